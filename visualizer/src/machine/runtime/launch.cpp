// The rules by which the runtime accepts or refuses a launch.
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machine/raw.h"
#include "machine/runtime/call.h"
#include "machine/runtime/capture.h"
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

// Its blocks must all be on the device at once.
std::optional<LaunchError> check_cooperative(World& world, const Launch& launch) {
  const auto threads = static_cast<uint32_t>(launch.block.volume());
  const uint32_t most =
      device::kSimulated.sms *
      runtime::resident_blocks(world, launch.kernel, threads, launch.dynamic_shared);
  if (launch.grid.volume() <= most) return std::nullopt;
  return LaunchError{msg("cooperation-too-many-blocks",
                         {{"blocks", digits(launch.grid.volume())}, {"most", digits(most)}}),
                     Status::CooperativeLaunchTooLarge};
}

// How many launches are pending on a GPU depends on its timing, so only what is certain is refused.
std::optional<LaunchError> check_pending(World& world, Pc site) {
  const Family& family = world.commands->family();
  const uint64_t limit = world.runtime.pending_launches;
  if (family.surely_pending() >= limit) {
    return LaunchError{msg("cooperation-too-many-pending", {{"limit", digits(limit)}}),
                       Status::LaunchPendingCountExceeded};
  }
  if (family.queued() == limit) {
    world.report_misuse({.site = site}, FindingKind::InvalidLaunch, Severity::Note,
                        msg("cooperation-many-pending", {{"limit", digits(limit)}}));
  }
  return std::nullopt;
}

std::optional<LaunchError> check_launch(World& world, const Launch& launch, const Actor& actor,
                                        bool has_stream) {
  const lang::Function& kernel = world.program.functions[launch.kernel];
  const bool by_kernel = actor.warp != nullptr;
  std::optional<LaunchError> error = check_shape(launch, kernel);
  if (!error) error = check_shared(world, launch);
  if (error && by_kernel) error->status = Status::InvalidConfiguration;
  if (!error && !has_stream) {
    error = {
        msg(by_kernel ? "cooperation-launch-in-foreign-stream" : "runtime-launch-without-stream"),
        Status::InvalidResourceHandle};
  }
  if (!error && !kernel.kernel) error = {msg("runtime-not-global"), Status::InvalidDeviceFunction};
  if (!error && launch.cooperative) error = check_cooperative(world, launch);
  if (!error && by_kernel) error = check_pending(world, launch.site);
  return error;
}

std::vector<LaunchKernel::Aggregate> read_aggregates(World& world, const Launch& launch,
                                                     const Actor& actor) {
  const lang::Function& kernel = world.program.functions[launch.kernel];
  std::vector<LaunchKernel::Aggregate> aggregates;
  for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
    const lang::Type& type = world.program.types[kernel.variables[index].type];
    if (type.kind != lang::Type::Kind::Record) continue;
    const Location from = world.access(actor, launch.arguments[index], type.size, AccessKind::Load);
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

// Whether a child can follow every pointer in a value of this type.
bool holds_reachable_pointers(World& world, const Actor& thread, std::string_view kernel,
                              lang::TypeId id, const uint8_t* bytes) {
  const auto& types = world.program.types;
  const lang::Type& type = types[id];
  if (type.kind == lang::Type::Kind::Pointer || type.kind == lang::Type::Kind::Reference)
    return runtime::check_reachable(world, thread, kernel, read_as<Address>(bytes));
  bool reachable = true;
  for (const lang::Type::Field& field : type.fields)
    reachable &= holds_reachable_pointers(world, thread, kernel, field.type, bytes + field.offset);
  for (uint64_t index = 0; index < type.count; ++index) {
    reachable &= holds_reachable_pointers(world, thread, kernel, type.element,
                                          bytes + index * types[type.element].size);
  }
  return reachable;
}

bool passes_reachable_pointers(World& world, const Actor& thread, const LaunchKernel& command) {
  const Launch& launch = command.launch;
  const lang::Function& kernel = world.program.functions[launch.kernel];
  for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(&launch.arguments[index]);
    for (const auto& [parameter, contents] : command.aggregates) {
      if (parameter == index) bytes = contents.ready ? contents.bytes.data() : nullptr;
    }
    if (bytes != nullptr &&
        !holds_reachable_pointers(world, thread, kernel.name, kernel.variables[index].type, bytes))
      return false;
  }
  return true;
}

Status try_launch(World& world, Launch launch, uint64_t stream_handle, const Actor& actor) {
  const RuntimeState& state = world.runtime;
  if (failed(state.pending_error)) return state.sticky;
  const std::string_view name = world.program.launch_name(launch.kernel, launch.site);
  const std::optional<StreamId> stream = runtime::find_stream(world, stream_handle);
  if (const std::optional<LaunchError> error =
          check_launch(world, launch, actor, stream.has_value())) {
    if (stream) runtime::invalidate_capture(world, *stream);
    world.announce(
        &Observer::on_api_error,
        ApiError{actor.site, FindingKind::InvalidLaunch, static_cast<int>(error->status),
                 world.result_used(actor.site),
                 msg("runtime-not-launched", {{"kernel", name}, {"reason", error->reason}}),
                 error->reason.advice()});
    return error->status;
  }
  LaunchKernel command{.launch = std::move(launch)};
  command.aggregates = read_aggregates(world, command.launch, actor);
  if (actor.warp == nullptr) {
    command.fault = check_for_placeholders(world, command.launch);
  } else if (!passes_reachable_pointers(world, actor, command)) {
    return Status::Success;
  }
  return runtime::issue(world, actor, {std::move(command), stream.value(), actor.site, name});
}

// Reads the arguments through an array of their addresses. A struct is left where it is.
bool read_arguments(NativeCall& call, Address addresses, Launch& launch) {
  const lang::Function& kernel = call.program().functions[launch.kernel];
  for (size_t index = 0; index < kernel.parameters; ++index) {
    const lang::Type& type = call.program().types[kernel.variables[index].type];
    const auto address = call.load<Address>(addresses + index * sizeof(Address));
    if (!address) return false;
    launch.arguments.push_back(*address);
    launch.unwritten.push_back(lang::kNone);
    if (type.kind == lang::Type::Kind::Record) continue;
    const lang::Scalar scalar =
        type.kind == lang::Type::Kind::Scalar ? type.scalar : lang::Scalar::U64;
    const Location value = call.world().access(call.actor(), *address, lang::size_of(scalar),
                                               AccessKind::Load, call.called_name());
    if (!value) return false;
    launch.arguments.back() = read_scalar(value.bytes(), scalar);
    if (!value.contents().written(value.offset, lang::size_of(scalar)))
      launch.unwritten.back() = launch.site;
  }
  return true;
}

// (kernel, grid, block, addresses of the arguments, shared bytes, stream, whether cooperative)
Status launch_by_address(NativeCall& call) {
  Launch launch{.grid = call.load<Dim3>(call.get<Address>(1)).value_or(Dim3{}),
                .block = call.load<Dim3>(call.get<Address>(2)).value_or(Dim3{}),
                .dynamic_shared = call.get<uint64_t>(4),
                .site = call.actor().site,
                .cooperative = call.get<bool>(6)};
  if (const Status status = runtime::find_kernel(call, 0, launch.kernel); failed(status))
    return status;
  const auto addresses = call.get<Address>(3);
  if (addresses == 0 && call.program().functions[launch.kernel].parameters != 0)
    return runtime::refuse(call, msg("runtime-no-arguments", {{"call", call.called_name()}}));
  if (!read_arguments(call, addresses, launch)) return Status::InvalidValue;
  return try_launch(call.world(), std::move(launch), call.get<uint64_t>(5), call.actor());
}

constexpr Native kLaunchNatives[] = {
    {"__cuda_launch", runtime::api<launch_by_address>},
    {"__dynamic_shared_bytes",
     [](NativeCall& call) { call.give(call.world().launch->dynamic_shared); }},
    {"__is_cooperative", [](NativeCall& call) { call.give(call.world().launch->cooperative); }},
};

}  // namespace

Launch launch_from(uint32_t kernel, std::span<const uint64_t> operands, Pc site) {
  const auto dim3_at = [&](size_t first) {
    return Dim3{static_cast<uint32_t>(operands[first]), static_cast<uint32_t>(operands[first + 1]),
                static_cast<uint32_t>(operands[first + 2])};
  };
  const auto arguments = operands.subspan(lang::kLaunchArguments);
  return {.kernel = kernel,
          .grid = dim3_at(0),
          .block = dim3_at(3),
          .dynamic_shared = operands[6],
          .arguments = {arguments.begin(), arguments.end()},
          .unwritten = std::vector<Pc>(arguments.size(), lang::kNone),
          .site = site};
}

Status issue_launch(World& world, Launch launch, uint64_t stream_handle) {
  world.seconds_waited += clock_model::kRuntimeCall;
  const Pc site = launch.site;
  const std::string_view name = world.program.launch_name(launch.kernel, site);
  const Status status = try_launch(world, std::move(launch), stream_handle, {.site = site});
  if (!failed(status)) return status;
  world.runtime.last_error = status;
  world.announce(&Observer::on_call_failed, site, name, static_cast<int>(status));
  return status;
}

void issue_child_launch(World& world, const Actor& thread, uint32_t kernel,
                        std::span<const uint64_t> operands) {
  constexpr uint64_t kStepsPerLaunch = 200;
  world.steps += kStepsPerLaunch;
  ++world.changes;
  const Status status =
      try_launch(world, launch_from(kernel, operands, thread.site), operands[7], thread);
  if (failed(status)) runtime::last_error(world, thread) = status;
}

std::span<const Native> runtime::launch_natives() { return kLaunchNatives; }

}  // namespace warpwalk::machine
