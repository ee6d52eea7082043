// The rules by which the runtime accepts or refuses a launch.
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machine/runtime/call.h"
#include "machine/runtime/runtime.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine {
namespace {

struct LaunchError {
  Message reason;
  Status status = Status::InvalidValue;
};

std::string shape_text(const Dim3& shape) {
  std::string text = std::to_string(shape.x);
  if (shape.y != 1 || shape.z != 1) text += " x " + std::to_string(shape.y);
  if (shape.z != 1) text += " x " + std::to_string(shape.z);
  return text;
}

std::optional<LaunchError> check_axes(const Dim3& shape, const std::array<uint32_t, 3>& allowed,
                                      const char* whole) {
  const std::array asked{shape.x, shape.y, shape.z};
  for (size_t axis = 0; axis < asked.size(); ++axis) {
    if (asked[axis] <= allowed[axis]) continue;
    return LaunchError{
        msg("runtime-axis-too-long", {{"whole", whole},
                                      {"count", digits(asked[axis])},
                                      {"axis", std::string_view("xyz").substr(axis, 1)},
                                      {"limit", digits(allowed[axis])}})};
  }
  return std::nullopt;
}

std::optional<LaunchError> check_shape(const Launch& launch, const lang::Function& kernel) {
  const Dim3& grid = launch.grid;
  const Dim3& block = launch.block;
  if (grid.x == 0 || grid.y == 0 || grid.z == 0) {
    return LaunchError{msg("runtime-empty-grid", {{"shape", shape_text(grid)}})};
  }
  if (block.x == 0 || block.y == 0 || block.z == 0) {
    return LaunchError{msg("runtime-empty-block", {{"shape", shape_text(block)}})};
  }
  const uint32_t most = kernel.max_threads != 0 ? kernel.max_threads : device::kThreadsPerBlock;
  if (block.x > most || block.y > most || block.volume() > most) {
    const bool flat = block.y == 1 && block.z == 1;
    const std::string shape = shape_text(block) + (flat ? "" : " = " + digits(block.volume()));
    return LaunchError{
        msg("runtime-block-too-large",
            {{"shape", shape}, {"bounded", kernel.max_threads != 0}, {"limit", most}})};
  }
  if (auto error = check_axes(block, device::kLargestBlock, "block")) return error;
  return check_axes(grid, device::kLargestGrid, "grid");
}

std::optional<LaunchError> check_shared(const World& world, const Launch& launch) {
  const uint64_t room = runtime::most_dynamic_shared_bytes(world, launch.kernel);
  if (launch.dynamic_shared <= room) return std::nullopt;
  return LaunchError{msg("runtime-too-much-shared",
                         {{"bytes", digits(launch.dynamic_shared)}, {"room", digits(room)}})};
}

std::vector<LaunchKernel::Aggregate> read_aggregates(World& world, const Launch& launch) {
  const lang::Function& kernel = world.program.functions[launch.kernel];
  std::vector<LaunchKernel::Aggregate> aggregates;
  for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
    const lang::Type& type = world.program.types[kernel.variables[index].type];
    if (type.kind != lang::Type::Kind::Record) continue;
    const Location from =
        world.access({.site = launch.site}, launch.arguments[index], type.size, AccessKind::Load);
    aggregates.push_back(
        {index, from ? from.contents().slice(from.offset, type.size) : Contents{}});
  }
  return aggregates;
}

// A kernel faults on a placeholder, as on any host memory.
Status check_for_placeholders(World& world, const Launch& launch) {
  Status fault = Status::Success;
  const lang::Function& kernel = world.program.functions[launch.kernel];
  for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
    const lang::Type& type = world.program.types[kernel.variables[index].type];
    const Address address = launch.arguments[index];
    if (type.kind != lang::Type::Kind::Pointer ||
        !runtime::is_placeholder(world, launch.site, address)) {
      continue;
    }
    runtime::report_placeholder(world, launch.site, kernel.name, address,
                                msg("runtime-placeholder-in-launch"));
    fault = Status::IllegalAddress;
  }
  return fault;
}

}  // namespace

void issue_launch(World& world, Launch launch, uint64_t stream_handle) {
  RuntimeState& state = world.runtime;
  world.seconds_waited += clock_model::kRuntimeCall;
  const lang::Function& kernel = world.program.functions[launch.kernel];
  const auto fail = [&](Status status) {
    state.last_error = state.launch_status = status;
    world.announce(&Observer::on_call_failed, launch.site, std::string_view(kernel.name),
                   static_cast<int>(status));
  };
  state.launch_status = Status::Success;
  if (state.sticky != Status::Success) fail(state.sticky);
  if (state.pending_error != Status::Success) return;

  const std::optional<StreamId> stream = runtime::find_stream(world, stream_handle);
  std::optional<LaunchError> error = check_shape(launch, kernel);
  if (!error) error = check_shared(world, launch);
  if (!error && !stream) {
    error = {msg("runtime-launch-without-stream"), Status::InvalidResourceHandle};
  }
  if (!error && !kernel.kernel) {
    error = {msg("runtime-not-global"), Status::InvalidDeviceFunction};
  }
  if (error) {
    fail(error->status);
    world.announce(
        &Observer::on_api_error,
        ApiError{launch.site, FindingKind::InvalidLaunch, static_cast<int>(error->status), false,
                 msg("runtime-not-launched", {{"kernel", kernel.name}, {"reason", error->reason}}),
                 error->reason.advice()});
    return;
  }
  const Pc site = launch.site;
  std::vector<LaunchKernel::Aggregate> aggregates = read_aggregates(world, launch);
  const Status fault = check_for_placeholders(world, launch);
  world.commands->issue({LaunchKernel{std::move(launch), std::move(aggregates), fault},
                         stream.value(), site, kernel.name});
}

}  // namespace warpwalk::machine
