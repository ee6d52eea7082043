// The rules by which the runtime accepts or refuses a launch.
#include <optional>
#include <string>

#include "machine/runtime/call.h"
#include "machine/runtime/runtime.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine {
namespace {

struct Objection {
  std::string message;
  std::string advice;
  Status status = Status::InvalidValue;
};

std::string shape_text(const Dim3& shape) {
  std::string text = std::to_string(shape.x);
  if (shape.y != 1 || shape.z != 1) text += " x " + std::to_string(shape.y);
  if (shape.z != 1) text += " x " + std::to_string(shape.z);
  return text;
}

std::optional<Objection> check_axes(const Dim3& shape, const std::array<uint32_t, 3>& allowed,
                                    const char* whole, const char* parts) {
  const std::array asked{shape.x, shape.y, shape.z};
  for (size_t axis = 0; axis < asked.size(); ++axis) {
    if (asked[axis] <= allowed[axis]) continue;
    return Objection{std::string("its ") + whole + " has " + with_commas(asked[axis]) + " " +
                         parts + " along " + "xyz"[axis] + ", and the limit is " +
                         with_commas(allowed[axis]),
                     "The x axis has the most room. A negative size also turns into a huge one."};
  }
  return std::nullopt;
}

std::optional<Objection> check_shape(const Launch& launch, const lang::Function& kernel) {
  const Dim3& grid = launch.grid;
  const Dim3& block = launch.block;
  if (grid.x == 0 || grid.y == 0 || grid.z == 0) {
    return Objection{
        "its grid has " + shape_text(grid) + " blocks",
        "Integer division rounds down. Round up instead: (n + threads - 1) / threads."};
  }
  if (block.x == 0 || block.y == 0 || block.z == 0) {
    return Objection{"its blocks have " + shape_text(block) + " threads",
                     "Each size of a block must be at least 1."};
  }
  const uint32_t most = kernel.max_threads != 0 ? kernel.max_threads : device::kThreadsPerBlock;
  if (block.x > most || block.y > most || block.volume() > most) {
    const bool flat = block.y == 1 && block.z == 1;
    return Objection{"a block of " + shape_text(block) +
                         (flat ? "" : " = " + with_commas(block.volume())) + " threads is over " +
                         (kernel.max_threads != 0 ? "its `__launch_bounds__`" : "the limit") +
                         " of " + std::to_string(most),
                     "Use smaller blocks, and more of them. The order is <<<blocks, threads>>>."};
  }
  if (auto objection = check_axes(block, device::kLargestBlock, "block", "threads"))
    return objection;
  return check_axes(grid, device::kLargestGrid, "grid", "blocks");
}

std::optional<Objection> check_shared(const World& world, const Launch& launch) {
  const uint64_t room = runtime::most_dynamic_shared_bytes(world, launch.kernel);
  if (launch.dynamic_shared <= room) return std::nullopt;
  return Objection{"it asks for " + with_commas(launch.dynamic_shared) +
                       " bytes of dynamic shared memory, and a block has room for " +
                       with_commas(room),
                   "The third launch argument is the bytes for one block, not for the whole grid."};
}

// A struct is passed as the address of the host's copy, which kernels may not read.
void move_aggregates_to_device(World& world, Launch& launch) {
  const lang::Function& kernel = world.program.functions[launch.kernel];
  for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
    const lang::Variable& parameter = kernel.variables[index];
    const lang::Type& type = world.program.types[parameter.type];
    if (type.kind != lang::Type::Kind::Record) continue;
    const Place from = world.reach({nullptr, 1, launch.site}, launch.arguments[index], type.size,
                                   AccessKind::Load);
    Allocation& copy =
        world.memory.allocate(Space::Parameter, Maker::Stack, type.size, parameter.span);
    copy.name = parameter.name;
    copy.type = parameter.type;
    if (from) world.memory.touch(copy).copy_from(0, from.contents(), from.offset, type.size);
    launch.arguments[index] = copy.address();
  }
}

// A kernel faults on a placeholder, as on any host memory.
void check_for_placeholders(World& world, const Launch& launch) {
  const lang::Function& kernel = world.program.functions[launch.kernel];
  for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
    const lang::Type& type = world.program.types[kernel.variables[index].type];
    const Address address = launch.arguments[index];
    if (type.kind != lang::Type::Kind::Pointer ||
        !runtime::is_placeholder(world, launch.site, address)) {
      continue;
    }
    runtime::complain_of_placeholder(
        world, launch.site, kernel.name, address,
        "Use it by name inside the kernel, or get its device address from `cudaGetSymbolAddress`.");
    world.runtime.doomed = Status::IllegalAddress;
    world.runtime.doomed_work = launch.work;
  }
}

}  // namespace

bool queue_launch(World& world, Launch& launch, uint64_t stream_handle) {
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
  if (state.doomed != Status::Success) return false;

  const std::optional<StreamId> stream = runtime::find_stream(world, stream_handle);
  std::optional<Objection> objection = check_shape(launch, kernel);
  if (!objection) objection = check_shared(world, launch);
  if (!objection && !stream) {
    objection = {"its stream was never created, or was destroyed",
                 "The stream is the fourth launch argument. Make it with `cudaStreamCreate`.",
                 Status::InvalidResourceHandle};
  }
  if (!objection && !kernel.kernel) {
    objection = {"it is not a `__global__` function", {}, Status::InvalidDeviceFunction};
  }
  if (objection) {
    fail(objection->status);
    world.announce(
        &Observer::on_api_error,
        ApiError{launch.site, FindingKind::InvalidLaunch, static_cast<int>(objection->status),
                 false, "`" + kernel.name + "` is not launched: " + objection->message,
                 objection->advice});
    return false;
  }
  move_aggregates_to_device(world, launch);
  launch.work = runtime::queue_work(world, Work::Kind::Launch, *stream, launch.site).id;
  check_for_placeholders(world, launch);
  launch.index = state.launches++;
  return true;
}

}  // namespace warpwalk::machine
