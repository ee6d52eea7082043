// Every cudaMemcpy and cudaMemset: each reads its arguments, and issues a Copy or a Fill.
#include <optional>

#include "machine/runtime/call.h"
#include "machine/runtime/capture.h"
#include "machine/runtime/copy_checks.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine::runtime {
namespace {

// cudaPos and cudaPitchedPtr, as they follow each other in cudaMemcpy3DParms.
struct Window {
  uint64_t x = 0;
  uint64_t y = 0;
  uint64_t z = 0;
  Address base = 0;
  uint64_t pitch = 0;
  uint64_t width = 0;
  uint64_t height = 0;  // of a slice

  [[nodiscard]] PitchedAddress start() const {
    return {base + (z * height + y) * pitch + x, pitch, pitch * height};
  }
};

// A pitch or a height that the copy never steps by may be left at 0.
Status check_window(NativeCall& call, const Window& window, const Box& box) {
  if ((box.rows > 1 || box.slices > 1) && box.row_bytes > window.pitch)
    return refuse_pitch(call, Status::InvalidPitchValue, box.row_bytes, window.pitch);
  if (box.slices > 1 && box.rows > window.height)
    return refuse_height(call, Status::InvalidPitchValue);
  if (window.pitch != 0 && window.x + box.row_bytes > window.pitch)
    return refuse_pitch(call, Status::InvalidValue, window.x + box.row_bytes, window.pitch);
  if (window.height != 0 && window.y + box.rows > window.height)
    return refuse_height(call, Status::InvalidValue);
  return Status::Success;
}

// The last two arguments of every copy and fill are its stream, and whether it is asynchronous.
std::optional<StreamId> stream_of_transfer(NativeCall& call) {
  return find_stream(call.world(), call.get<uint64_t>(call.count() - 2));
}
bool is_asynchronous(const NativeCall& call) { return call.get<bool>(call.count() - 1); }

// The end of a copy, if any, for which the call takes the host's name for a device variable.
enum class Symbol : uint8_t { None, Destination, Source };

Status issue_from_kernel(NativeCall& call, StreamId stream, const Copy& copy, int direction) {
  World& world = call.world();
  if (direction != kDeviceToDevice && direction != kInferred) {
    return refuse(call, msg("cooperation-copy-direction", {{"call", call.called_name()}}),
                  Status::InvalidMemcpyDirection);
  }
  const auto check_end = [&](const PitchedAddress& end, AccessKind kind) {
    return check_reachable(world, call.actor(), call.called_name(), end.address) &&
           check_range(call, Endpoint(world, end), copy.box, kind);
  };
  return check_end(copy.to, AccessKind::Store) && check_end(copy.from, AccessKind::Load)
             ? issue(call, stream, copy)
             : Status::InvalidValue;
}

Status issue_copy(NativeCall& call, Copy copy, int direction, Symbol symbol = Symbol::None) {
  World& world = call.world();
  const Endpoint to(world, copy.to);
  const Endpoint from(world, copy.from);
  if (failed(world.runtime.sticky)) return world.runtime.sticky;
  const auto stream = stream_of_transfer(call);
  if (!stream) return refuse_stream(call);
  if (call.on_device()) return issue_from_kernel(call, *stream, copy, direction);
  if (direction < 0 || direction > kInferred) {
    return refuse(call, msg("memcpy-no-direction", {{"call", call.called_name()}}),
                  Status::InvalidMemcpyDirection);
  }
  const auto check_end = [&](const Endpoint& end, Symbol role, AccessKind kind) {
    return (symbol == role || check_not_placeholder(call, end.address)) &&
           check_range(call, end, copy.box, kind);
  };
  if (!check_not_kernel_heap(call, to, Severity::Error) ||
      !check_not_kernel_heap(call, from, Severity::Error) ||
      !check_end(to, Symbol::Destination, AccessKind::Store) ||
      !check_end(from, Symbol::Source, AccessKind::Load) ||
      !check_direction(call, to, from, direction)) {
    return Status::InvalidValue;
  }
  check_overlap(call, to, from, copy.box);
  if (is_recorded(world, *stream)) return issue(call, *stream, copy);

  // A copy within the device never holds up the host. One within the host, or into pageable
  // memory, always does.
  const bool blocks = is_asynchronous(call) ? to.pageable() || (to.on_host() && from.on_host())
                                            : !(to.on_device() && from.on_device());
  if (!blocks && from.pageable() && !world.commands->is_clear(*stream)) stage_source(world, copy);
  const Status status = issue(call, *stream, copy);
  return blocks && !failed(status) ? wait_for(call, Wait::For::Stream, *stream) : status;
}

// Like every copy and fill, one of no bytes succeeds whatever else is wrong.
Status copy_windows(NativeCall& call, const Window& to, const Window& from, const Box& box,
                    int direction) {
  if (box.empty()) return Status::Success;
  for (const Window* window : {&to, &from}) {
    if (const Status status = check_window(call, *window, box); failed(status)) return status;
  }
  return issue_copy(call, {to.start(), from.start(), box}, direction);
}

// (to, pitch, from, pitch, row bytes, rows, direction, ...)
Status copy_rows(NativeCall& call) {
  return copy_windows(call, {.base = call.get<Address>(0), .pitch = call.get<uint64_t>(1)},
                      {.base = call.get<Address>(2), .pitch = call.get<uint64_t>(3)},
                      {call.get<uint64_t>(4), call.get<uint64_t>(5)}, call.get<int>(6));
}

// (parameters, their source's position, their destination's, their extent, their direction, ...)
Status copy_box(NativeCall& call) {
  if (call.get<Address>(0) == 0)
    return refuse(call, msg("memcpy-null-parameters", {{"call", call.called_name()}}));
  const auto from = call.load<Window>(call.get<Address>(1));
  const auto to = call.load<Window>(call.get<Address>(2));
  const auto box = call.load<Box>(call.get<Address>(3));
  const auto direction = call.load<int>(call.get<Address>(4));
  if (!from || !to || !box || !direction) return Status::InvalidValue;
  return copy_windows(call, *to, *from, *box, *direction);
}

// (to, its device, from, its device, bytes, ...)
Status copy_between_peers(NativeCall& call) {
  const Box box{call.get<uint64_t>(4)};
  if (box.empty()) return Status::Success;
  for (const size_t device : {1, 3}) {
    if (const Status status = check_device(call, call.get<int>(device)); failed(status))
      return status;
  }
  return issue_copy(call, {{call.get<Address>(0)}, {call.get<Address>(2)}, box}, kDeviceToDevice);
}

// (symbol, offset, the other end, bytes, direction, whether it is to the symbol, ...)
Status copy_symbol(NativeCall& call) {
  const Box box{call.get<uint64_t>(3)};
  const auto direction = call.get<int>(4);
  const auto inwards = call.get<bool>(5);
  if (box.empty()) return Status::Success;
  if (const Status status = check_symbol(call, call.get<Address>(0)); failed(status)) return status;
  const PitchedAddress symbol{call.get<Address>(0) + call.get<uint64_t>(1)};
  const AccessKind kind = inwards ? AccessKind::Store : AccessKind::Load;
  if (!check_range(call, Endpoint(call.world(), symbol), box, kind)) return Status::InvalidValue;
  if (direction == kHostToHost || direction == (inwards ? kDeviceToHost : kHostToDevice)) {
    call.report_misuse(FindingKind::WrongMemorySpace, Severity::Error,
                       msg("memcpy-symbol-on-host", {{"call", call.called_name()}}));
    return Status::InvalidMemcpyDirection;
  }
  const PitchedAddress other{call.get<Address>(2)};
  return inwards ? issue_copy(call, {symbol, other, box}, direction, Symbol::Destination)
                 : issue_copy(call, {other, symbol, box}, direction, Symbol::Source);
}

// (to, pitch, rows in a slice, value, its bytes, row bytes, rows, slices, ...)
Status fill_box(NativeCall& call) {
  World& world = call.world();
  const auto pitch = call.get<uint64_t>(1);
  const auto slice_rows = call.get<uint64_t>(2);
  const Fill fill{.to = {call.get<Address>(0), pitch, pitch * slice_rows},
                  .box = {call.get<uint64_t>(5), call.get<uint64_t>(6), call.get<uint64_t>(7)},
                  .value = call.get<uint32_t>(3),
                  .width = call.get<uint32_t>(4)};
  const Endpoint to(world, fill.to);
  const Box& box = fill.box;
  if (box.empty()) return Status::Success;
  if (failed(world.runtime.sticky)) return world.runtime.sticky;
  const auto stream = stream_of_transfer(call);
  if (!stream) return refuse_stream(call);
  if ((box.rows > 1 || box.slices > 1) && box.row_bytes > pitch)
    return refuse_pitch(call, Status::InvalidValue, box.row_bytes, pitch);
  if ((box.rows > 1 || box.slices > 1) && box.rows > slice_rows)
    return refuse_height(call, Status::InvalidValue);
  const bool is_target =
      call.on_device() ? check_reachable(world, call.actor(), call.called_name(), to.address)
                       : check_fill_target(call, to) && check_not_placeholder(call, to.address);
  if (!is_target || !check_range(call, to, box, AccessKind::Store)) {
    return Status::InvalidValue;
  }
  // The manual forbids this as it does a copy, but the driver lets it pass.
  if (!call.on_device()) check_not_kernel_heap(call, to, Severity::Warning);

  const bool blocks = !is_asynchronous(call) && !to.on_device();
  const Status status = issue(call, *stream, fill);
  return blocks && !failed(status) ? wait_for(call, Wait::For::Stream, *stream) : status;
}

constexpr Native kCopyNatives[] = {
    {"__cuda_copy", api_despite_faults<copy_rows>},
    {"__cuda_copy_box", api_despite_faults<copy_box>},
    {"__cuda_copy_peer", api_despite_faults<copy_between_peers>},
    {"__cuda_copy_symbol", api_despite_faults<copy_symbol>},
    {"__cuda_fill", api_despite_faults<fill_box>},
};

}  // namespace

std::span<const Native> copy_natives() { return kCopyNatives; }

}  // namespace warpwalk::machine::runtime
