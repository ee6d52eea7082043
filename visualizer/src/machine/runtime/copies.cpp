// Every cudaMemcpy and cudaMemset. The prelude turns each into a box of rows and slices.
#include <array>
#include <cstring>

#include "machine/runtime/call.h"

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
  [[nodiscard]] bool pageable() const {
    return allocation->space == Space::Host || allocation->space == Space::Literal;
  }
};

Side side_at(NativeCall& call, size_t first) {
  const auto address = call.get<Address>(first);
  return {address, call.get<uint64_t>(first + 1), call.get<uint64_t>(first + 2),
          call.world().memory.find(address)};
}

Box box_at(const NativeCall& call, size_t first) {
  return {call.get<uint64_t>(first), call.get<uint64_t>(first + 1), call.get<uint64_t>(first + 2)};
}

bool is_empty(const Box& box) { return box.row_bytes == 0 || box.rows == 0 || box.slices == 0; }

// The runtime reaches both memories, and may write the constant one. It answers a bad range with
// an error code and not a crash.
bool check_side(NativeCall& call, const Side& side, const Box& box, AccessKind kind) {
  const Allocation* allocation = side.allocation;
  const bool constant = allocation != nullptr && allocation->space == Space::Constant;
  const auto wrong =
      find_fault(allocation, side.address, side.extent(box), constant ? AccessKind::Load : kind,
                 allocation != nullptr && side.on_device() && allocation->space != Space::Shared);
  if (!wrong) return true;
  call.world().announce(&Observer::on_memory_fault,
                        MemoryFault{*wrong, call.actor(), kind, side.address, side.extent(box),
                                    allocation, call.called_name()});
  return false;
}

Status check_pitch(NativeCall& call, const Side& side, const Box& box) {
  if (box.row_bytes <= side.pitch &&
      (box.slices == 1 || side.slice_pitch / side.pitch >= box.rows)) {
    return Status::Success;
  }
  return refuse(call, Status::InvalidPitchValue,
                called(call) + " is given rows of " + with_commas(box.row_bytes) +
                    " bytes that do not fit a pitch of " + with_commas(side.pitch),
                "Widths and pitches both count bytes, and a pitch is at least the width.");
}

std::string describe_side(const Side& side, const char* role) {
  const Allocation& allocation = *side.allocation;
  return std::string("the ") + role +
         (allocation.name.empty() ? "" : " `" + allocation.name + "`") + " is in " +
         (side.on_device() ? "device" : "host") + " memory";
}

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
  call.complain("wrong-memory-space", Severity::Error,
                called(call) + " is told " + kNames[direction] + ", but " + cause, advice);
  return false;
}

// Only the first rows are compared. A copy onto itself changes nothing.
void check_overlap(NativeCall& call, const Side& to, const Side& from, const Box& box) {
  const uint64_t apart = std::max(to.address, from.address) - std::min(to.address, from.address);
  if (apart == 0 || apart >= box.row_bytes) return;
  call.complain("race", Severity::Error,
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

// (to, pitch, slice pitch, from, pitch, slice pitch, row bytes, rows, slices, kind, stream, async)
Status copy_box(NativeCall& call) {
  World& world = call.world();
  const Side to = side_at(call, 0);
  const Side from = side_at(call, 3);
  const Box box = box_at(call, 6);
  const auto direction = call.get<int>(9);
  const auto stream = find_stream(world, call.get<uint64_t>(10));
  if (!stream) return refuse_stream(call);
  if (direction < 0 || direction > kInferred) {
    return refuse(call, Status::InvalidMemcpyDirection,
                  called(call) + " is given no valid direction");
  }
  if (is_empty(box)) return Status::Success;
  for (const Side* side : {&to, &from}) {
    if (const Status status = check_pitch(call, *side, box); status != Status::Success)
      return status;
  }
  if (!check_side(call, to, box, AccessKind::Store) ||
      !check_side(call, from, box, AccessKind::Load) ||
      !check_direction(call, to, from, direction)) {
    return Status::InvalidValue;
  }
  check_overlap(call, to, from, box);

  const Work& work = begin_transfer(call, *stream, &from, to, box);
  for_each_row(box, [&](uint64_t slice, uint64_t row) {
    const uint64_t source = from.row_offset(slice, row);
    const uint64_t target = to.row_offset(slice, row);
    world.announce(&Observer::on_range_access, RangeAccess{work.site, &work, AccessKind::Load,
                                                           from.allocation, source, box.row_bytes});
    world.announce(&Observer::on_range_access, RangeAccess{work.site, &work, AccessKind::Store,
                                                           to.allocation, target, box.row_bytes});
    to.allocation->contents.copy_from(target, from.allocation->contents, source, box.row_bytes);
  });
  // A copy within the device never holds up the host, and a copy into pageable memory always does.
  const bool blocks = call.get<bool>(11) ? to.pageable() : !(to.on_device() && from.on_device());
  if (blocks) world.host_waits(world.work.frontier(*stream), work.site, call.called_name());
  return Status::Success;
}

// (to, pitch, slice pitch, value, row bytes, rows, slices, stream, async)
Status fill_box(NativeCall& call) {
  World& world = call.world();
  const Side to = side_at(call, 0);
  const Box box = box_at(call, 4);
  const auto stream = find_stream(world, call.get<uint64_t>(7));
  if (!stream) return refuse_stream(call);
  if (is_empty(box)) return Status::Success;
  if (const Status status = check_pitch(call, to, box); status != Status::Success) return status;
  if (to.allocation != nullptr && to.pageable()) {
    call.complain("wrong-memory-space", Severity::Error,
                  called(call) + " sets device memory, but " + describe_side(to, "destination"),
                  "Pass the device pointer itself, with no `&`. For host memory, use `memset`.");
    return Status::InvalidValue;
  }
  if (!check_side(call, to, box, AccessKind::Store)) return Status::InvalidValue;

  const Work& work = begin_transfer(call, *stream, nullptr, to, box);
  Contents& contents = to.allocation->contents;
  for_each_row(box, [&](uint64_t slice, uint64_t row) {
    const uint64_t target = to.row_offset(slice, row);
    world.announce(&Observer::on_range_access, RangeAccess{work.site, &work, AccessKind::Store,
                                                           to.allocation, target, box.row_bytes});
    std::memset(&contents.bytes[target], call.get<int>(3), box.row_bytes);
    contents.set_state(target, box.row_bytes, ByteState::Written);
  });
  if (!call.get<bool>(8) && !to.on_device()) {
    world.host_waits(world.work.frontier(*stream), work.site, call.called_name());
  }
  return Status::Success;
}

constexpr Native kCopyNatives[] = {
    {"__cuda_copy", api<copy_box>},
    {"__cuda_fill", api<fill_box>},
};

}  // namespace

std::span<const Native> copy_natives() { return kCopyNatives; }

}  // namespace warpwalk::machine::runtime
