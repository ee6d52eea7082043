// Every cudaMemcpy and cudaMemset. Each moves a box of rows and slices.
#include <array>
#include <cstring>

#include "machine/heap.h"
#include "machine/runtime/call.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine::runtime {
namespace {

enum Direction : uint8_t { kHostToHost, kHostToDevice, kDeviceToHost, kDeviceToDevice, kInferred };

struct Box {
  uint64_t row_bytes = 0;
  uint64_t rows = 0;
  uint64_t slices = 0;

  [[nodiscard]] uint64_t bytes() const { return row_bytes * rows * slices; }
};

// One end of a copy.
struct Side {
  Address address = 0;
  uint64_t pitch = 0;
  uint64_t slice_pitch = 0;
  Allocation* allocation = nullptr;
  const RuntimeState::PinnedRange* pinned = nullptr;
  bool as_symbol = false;  // the call takes the host's name for a device variable

  // From the first byte to the last, or more than any allocation holds.
  [[nodiscard]] uint64_t extent(const Box& box) const {
    const auto estimate = static_cast<double>(box.slices - 1) * static_cast<double>(slice_pitch) +
                          static_cast<double>(box.rows - 1) * static_cast<double>(pitch);
    if (estimate > 1e18) return UINT64_MAX;
    const uint64_t to_last_row = (box.slices - 1) * slice_pitch + (box.rows - 1) * pitch;
    return std::max(box.row_bytes, to_last_row + box.row_bytes);
  }
  [[nodiscard]] uint64_t row_offset(uint64_t slice, uint64_t row) const {
    return lang::offset_of(address) + slice * slice_pitch + row * pitch;
  }
  [[nodiscard]] bool on_device() const { return !host_can_touch(allocation->space); }
  [[nodiscard]] bool on_host() const { return !on_device() && allocation->space != Space::Managed; }
  [[nodiscard]] bool on_kernel_heap() const {
    return allocation != nullptr && machine::on_kernel_heap(*allocation);
  }
  [[nodiscard]] bool pageable() const { return on_host() && pinned == nullptr; }
};

Side side_at(NativeCall& call, Address address, uint64_t pitch = 0, uint64_t slice_rows = 0) {
  World& world = call.world();
  return {address, pitch, pitch * slice_rows, world.memory.find(address),
          find_pinned(world, address)};
}

struct Copy {
  Side to;
  Side from;
  Box box;
  int direction = kInferred;
};

Box box_at(const NativeCall& call, size_t first) {
  return {call.get<uint64_t>(first), call.get<uint64_t>(first + 1), call.get<uint64_t>(first + 2)};
}

bool is_empty(const Box& box) { return box.row_bytes == 0 || box.rows == 0 || box.slices == 0; }

void complain_of_kernel_heap(NativeCall& call, Severity severity) {
  call.report_misuse(
      FindingKind::WrongMemorySpace, severity,
      called(call) + " is given memory that a kernel allocated",
      "The kernels' heap is for kernels alone. Have a kernel do the work, or copy the "
      "data into memory from `cudaMalloc`.");
}

bool check_placeholder(NativeCall& call, const Side& side) {
  if (side.as_symbol) return true;
  if (!is_placeholder(call.world(), call.actor().site, side.address)) return true;
  complain_of_placeholder(call.world(), call.actor().site, call.called_name(), side.address,
                          "Use `cudaMemcpyToSymbol` or `cudaMemcpyFromSymbol`, or get its device "
                          "address from `cudaGetSymbolAddress`.");
  return false;
}

// The runtime reaches both memories, and may write the constant one. It answers a bad range with
// an error code and not a crash.
bool check_side(NativeCall& call, const Side& side, const Box& box, AccessKind kind) {
  if (!check_placeholder(call, side)) return false;
  const Allocation* allocation = side.allocation;
  const bool constant = allocation != nullptr && allocation->space == Space::Constant;
  const auto wrong =
      find_fault(allocation, side.address, side.extent(box), constant ? AccessKind::Load : kind,
                 allocation != nullptr && side.on_device() && allocation->space != Space::Shared);
  if (!wrong) {
    if (side.pinned == nullptr || side.extent(box) <= side.pinned->end - side.address) return true;
    refuse_argument(call, "a range that starts in registered memory and ends outside it",
                    "Register all of it with one call of `cudaHostRegister`.");
    return false;
  }
  call.world().announce(&Observer::on_memory_fault,
                        MemoryFault{*wrong, call.actor(), kind, side.address, side.extent(box),
                                    allocation, call.called_name()});
  return wrong == MemoryFault::Kind::OutOfBounds &&
         allocation->reserves(lang::offset_of(side.address), side.extent(box));
}

Status refuse_pitch(NativeCall& call, Status status, uint64_t row_bytes, uint64_t pitch) {
  return refuse(call, status,
                called(call) + " is given rows of " + with_commas(row_bytes) +
                    " bytes that do not fit a pitch of " + with_commas(pitch),
                "Widths and pitches both count bytes, and a pitch is at least the width.");
}

Status refuse_height(NativeCall& call, Status status) {
  return refuse_argument(call, "more rows than a slice has",
                         "A pitched pointer's `ysize` is the number of rows in each slice.",
                         status);
}

// cudaPos and cudaPitchedPtr, as they follow each other in cudaMemcpy3DParms.
struct Window {
  uint64_t x = 0;
  uint64_t y = 0;
  uint64_t z = 0;
  Address base = 0;
  uint64_t pitch = 0;
  uint64_t width = 0;
  uint64_t height = 0;  // of a slice

  [[nodiscard]] Side side(NativeCall& call) const {
    return side_at(call, base + (z * height + y) * pitch + x, pitch, height);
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

std::string describe_side(const Side& side, const char* role) {
  const std::string& name = side.allocation->name;
  return std::string("the ") + role + (name.empty() ? "" : " `" + name + "`") + " is in " +
         (side.on_device() ? "device" : "host") + " memory";
}

// The runtime refuses only pageable memory where it was told of the device's. It finds out the
// rest from the pointers, though its manual leaves that undefined.
bool check_direction(NativeCall& call, const Side& to, const Side& from, int direction) {
  if (direction == kInferred) return true;
  const auto fits = [](const Side& side, bool device) {
    return device ? !side.pageable() : !side.on_device();
  };
  const bool to_fits = fits(to, direction == kHostToDevice || direction == kDeviceToDevice);
  const bool from_fits = fits(from, direction == kDeviceToHost || direction == kDeviceToDevice);
  if (to_fits && from_fits) return true;
  static constexpr std::array kNames{"`cudaMemcpyHostToHost`", "`cudaMemcpyHostToDevice`",
                                     "`cudaMemcpyDeviceToHost`", "`cudaMemcpyDeviceToDevice`"};
  const size_t actual =
      (to.on_device() ? kHostToDevice : 0) | (from.on_device() ? kDeviceToHost : 0);
  std::string cause = to_fits ? "" : describe_side(to, "destination");
  if (!from_fits) cause += (to_fits ? "" : " and ") + describe_side(from, "source");
  // Where both ends are wrong, only the learner knows which way the data should go.
  const bool swapped = !to_fits && !from_fits && to.on_device() != from.on_device();
  std::string advice = "The destination comes first, as in an assignment. ";
  if (!swapped) {
    advice += std::string(
                  "Check that both pointers are the ones you mean. If they are, the "
                  "direction is ") +
              kNames[actual] + ".";
  } else if (direction == kDeviceToHost) {
    advice +=
        "To bring results back to the host, swap the two pointers. To send input to the device, "
        "keep them and write `cudaMemcpyHostToDevice`.";
  } else {
    advice +=
        "To send input to the device, swap the two pointers. To bring results back to the host, "
        "keep them and write `cudaMemcpyDeviceToHost`.";
  }
  const bool refused = (!to_fits && to.pageable()) || (!from_fits && from.pageable());
  if (!refused) advice += "\nThe driver lets this pass, but CUDA does not promise that it will.";
  call.report_misuse(FindingKind::WrongMemorySpace, refused ? Severity::Error : Severity::Warning,
                     called(call) + " is told " + kNames[direction] + ", but " + cause, advice);
  return !refused;
}

// Only the first rows are compared. A copy onto itself changes nothing.
void check_overlap(NativeCall& call, const Side& to, const Side& from, const Box& box) {
  const uint64_t apart = std::max(to.address, from.address) - std::min(to.address, from.address);
  if (apart == 0 || apart >= box.row_bytes) return;
  call.report_misuse(FindingKind::Race, Severity::Error,
                     called(call) + " is given a source and a destination that overlap",
                     "They start " + with_commas(apart) + " bytes apart, and the copy covers " +
                         with_commas(box.row_bytes) +
                         ". Its bytes move in no fixed order: copy through a second array.");
}

const Work& begin_transfer(NativeCall& call, StreamId stream, const Side* from, const Side& to,
                           const Box& box) {
  World& world = call.world();
  double rate = clock_model::kDeviceBytesPerSecond;
  double* link_free_at = nullptr;
  if (from != nullptr && !(from->on_device() && to.on_device())) {
    link_free_at = to.on_device() ? &world.runtime.upload_free_at : &world.runtime.download_free_at;
    rate = from->pageable() || to.pageable() ? clock_model::kPageableBytesPerSecond
                                             : clock_model::kPinnedBytesPerSecond;
  }
  if (from != nullptr) world.memory.touch(*from->allocation);
  world.memory.touch(*to.allocation);
  const uint64_t steps = box.bytes() / kBytesPerStep + box.rows * box.slices;
  call.spend(steps);
  world.device_steps += steps;  // the copy takes its stream's time, not the host's
  const Work& work =
      queue_work(world, from != nullptr ? Work::Kind::Copy : Work::Kind::Fill, stream,
                 call.actor().site, link_free_at != nullptr ? *link_free_at : 0);
  world.work.set_duration(work.id,
                          clock_model::kWorkLatency + static_cast<double>(box.bytes()) / rate);
  if (link_free_at != nullptr) *link_free_at = work.end;
  world.announce(&Observer::on_transfer,
                 Transfer{&work, call.called_name(), from != nullptr ? from->allocation : nullptr,
                          to.allocation, box.bytes()});
  return work;
}

template <class Visit>
void for_each_row(const Box& box, Visit visit) {
  for (uint64_t slice = 0; slice < box.slices; ++slice) {
    for (uint64_t row = 0; row < box.rows; ++row) visit(slice, row);
  }
}

void move_rows(World& world, const Copy& copy, const Work& work) {
  const RuntimeState& state = world.runtime;
  const Contents& from = copy.from.allocation->contents;
  Contents& to = copy.to.allocation->contents;
  const uint64_t bytes = copy.box.row_bytes;
  // Work behind a failed launch never runs. What it leaves unwritten is no second mistake.
  const bool dropped = failed(state.doomed) && world.work.ordered(state.doomed_work, work.id);
  for_each_row(copy.box, [&](uint64_t slice, uint64_t row) {
    const uint64_t source = copy.from.row_offset(slice, row);
    const uint64_t target = copy.to.row_offset(slice, row);
    world.announce(&Observer::on_range_access, RangeAccess{work.site, &work, AccessKind::Load,
                                                           copy.from.allocation, source, bytes});
    world.announce(&Observer::on_range_access, RangeAccess{work.site, &work, AccessKind::Store,
                                                           copy.to.allocation, target, bytes});
    if (dropped) {
      to.set_state(target, bytes, ByteState::Written);
      return;
    }
    to.copy_from(target, from, source, bytes);
    if (copy.from.on_device() && !copy.to.on_device())
      learn_addresses(world, std::span(to.bytes).subspan(target, bytes));
  });
}

Status refuse_direction(NativeCall& call) {
  return refuse_argument(call, "no valid direction", "", Status::InvalidMemcpyDirection);
}

// The last two arguments of every copy and fill are its stream, and whether it is asynchronous.
std::optional<StreamId> stream_of_transfer(NativeCall& call) {
  return find_stream(call.world(), call.get<uint64_t>(call.count() - 2));
}
bool is_asynchronous(const NativeCall& call) { return call.get<bool>(call.count() - 1); }

Status queue_copy(NativeCall& call, const Copy& copy) {
  World& world = call.world();
  const auto& [to, from, box, direction] = copy;
  if (failed(world.runtime.sticky)) return world.runtime.sticky;
  const auto stream = stream_of_transfer(call);
  if (!stream) return refuse_stream(call);
  if (direction < 0 || direction > kInferred) return refuse_direction(call);
  if (to.on_kernel_heap() || from.on_kernel_heap()) {
    complain_of_kernel_heap(call, Severity::Error);
    return Status::InvalidValue;
  }
  if (!check_side(call, to, box, AccessKind::Store) ||
      !check_side(call, from, box, AccessKind::Load) ||
      !check_direction(call, to, from, direction)) {
    return Status::InvalidValue;
  }
  check_overlap(call, to, from, box);

  const Work& work = begin_transfer(call, *stream, &from, to, box);
  move_rows(world, copy, work);
  // A copy within the device never holds up the host. One within the host, or into pageable
  // memory, always does.
  const bool blocks = is_asynchronous(call) ? to.pageable() || (to.on_host() && from.on_host())
                                            : !(to.on_device() && from.on_device());
  if (blocks) world.host_waits(world.work.frontier(*stream), work.site, call.called_name());
  return Status::Success;
}

// Like every copy and fill, one of no bytes succeeds whatever else is wrong.
Status copy_windows(NativeCall& call, const Window& to, const Window& from, const Box& box,
                    int direction) {
  if (is_empty(box)) return Status::Success;
  for (const Window* window : {&to, &from}) {
    if (const Status status = check_window(call, *window, box); failed(status)) return status;
  }
  return queue_copy(call, {to.side(call), from.side(call), box, direction});
}

// (to, pitch, from, pitch, row bytes, rows, direction, ...)
Status copy_rows(NativeCall& call) {
  return copy_windows(call, {.base = call.get<Address>(0), .pitch = call.get<uint64_t>(1)},
                      {.base = call.get<Address>(2), .pitch = call.get<uint64_t>(3)},
                      {call.get<uint64_t>(4), call.get<uint64_t>(5), 1}, call.get<int>(6));
}

// (parameters, their source's position, their destination's, their extent, their direction, ...)
Status copy_box(NativeCall& call) {
  if (call.get<Address>(0) == 0) return refuse_argument(call, "a null pointer for its parameters");
  const auto from = call.load<Window>(call.get<Address>(1));
  const auto to = call.load<Window>(call.get<Address>(2));
  const auto box = call.load<Box>(call.get<Address>(3));
  const auto direction = call.load<int>(call.get<Address>(4));
  if (!from || !to || !box || !direction) return Status::InvalidValue;
  return copy_windows(call, *to, *from, *box, *direction);
}

// (to, its device, from, its device, bytes, ...)
Status copy_between_peers(NativeCall& call) {
  const Box box{call.get<uint64_t>(4), 1, 1};
  if (is_empty(box)) return Status::Success;
  for (const size_t device : {1, 3}) {
    if (const Status status = check_device(call, call.get<int>(device)); failed(status))
      return status;
  }
  return queue_copy(call, {side_at(call, call.get<Address>(0)), side_at(call, call.get<Address>(2)),
                           box, kDeviceToDevice});
}

// (symbol, offset, the other end, bytes, direction, whether it is to the symbol, ...)
Status copy_symbol(NativeCall& call) {
  const Box box{call.get<uint64_t>(3), 1, 1};
  const auto direction = call.get<int>(4);
  const auto inwards = call.get<bool>(5);
  if (is_empty(box)) return Status::Success;
  if (const Status status = check_symbol(call, call.get<Address>(0)); failed(status)) return status;
  Side symbol = side_at(call, call.get<Address>(0) + call.get<uint64_t>(1));
  symbol.as_symbol = true;
  if (!check_side(call, symbol, box, inwards ? AccessKind::Store : AccessKind::Load))
    return Status::InvalidValue;
  if (direction == kHostToHost || direction == (inwards ? kDeviceToHost : kHostToDevice)) {
    call.report_misuse(FindingKind::WrongMemorySpace, Severity::Error,
                       called(call) + " is given a direction that puts the variable on the host",
                       "Leave the direction out, or write `cudaMemcpyDefault`.");
    return Status::InvalidMemcpyDirection;
  }
  const Side other = side_at(call, call.get<Address>(2));
  return queue_copy(call, {inwards ? symbol : other, inwards ? other : symbol, box, direction});
}

// (to, pitch, rows in a slice, value, row bytes, rows, slices, ...)
Status fill_box(NativeCall& call) {
  World& world = call.world();
  const auto slice_rows = call.get<uint64_t>(2);
  const Side to = side_at(call, call.get<Address>(0), call.get<uint64_t>(1), slice_rows);
  const Box box = box_at(call, 4);
  if (is_empty(box)) return Status::Success;
  if (failed(world.runtime.sticky)) return world.runtime.sticky;
  const auto stream = stream_of_transfer(call);
  if (!stream) return refuse_stream(call);
  if ((box.rows > 1 || box.slices > 1) && box.row_bytes > to.pitch)
    return refuse_pitch(call, Status::InvalidValue, box.row_bytes, to.pitch);
  if ((box.rows > 1 || box.slices > 1) && box.rows > slice_rows)
    return refuse_height(call, Status::InvalidValue);
  if (to.allocation != nullptr && to.allocation->maker != Maker::CudaMallocHost && to.pageable()) {
    call.report_misuse(
        FindingKind::WrongMemorySpace, Severity::Error,
        called(call) + " sets device memory, but " + describe_side(to, "destination"),
        "Pass the device pointer itself, with no `&`. For host memory, use `memset`.");
    return Status::InvalidValue;
  }
  if (!check_side(call, to, box, AccessKind::Store)) return Status::InvalidValue;

  // The manual forbids this as it does a copy, but the driver lets it pass.
  if (to.on_kernel_heap()) complain_of_kernel_heap(call, Severity::Warning);

  const Work& work = begin_transfer(call, *stream, nullptr, to, box);
  Contents& contents = to.allocation->contents;
  for_each_row(box, [&](uint64_t slice, uint64_t row) {
    const uint64_t target = to.row_offset(slice, row);
    world.announce(&Observer::on_range_access, RangeAccess{work.site, &work, AccessKind::Store,
                                                           to.allocation, target, box.row_bytes});
    std::memset(&contents.bytes[target], call.get<int>(3), box.row_bytes);
    contents.set_state(target, box.row_bytes, ByteState::Written);
  });
  if (!is_asynchronous(call) && !to.on_device()) {
    world.host_waits(world.work.frontier(*stream), work.site, call.called_name());
  }
  return Status::Success;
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
