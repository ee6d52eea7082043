#include "machine/commands/transfer.h"

#include <algorithm>
#include <span>

#include "machine/clock.h"
#include "machine/commands/processor.h"
#include "machine/raw.h"
#include "machine/runtime/runtime.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine {
namespace {

template <class Visit>
void for_each_row(const Box& box, Visit visit) {
  for (uint64_t slice = 0; slice < box.slices; ++slice) {
    for (uint64_t row = 0; row < box.rows; ++row) visit(slice, row);
  }
}

// Memory may have been freed while the command stood in its stream.
bool is_still_there(World& world, const Command& command, const Endpoint& end, const Box& box,
                    AccessKind kind) {
  const Allocation* allocation = end.allocation;
  const bool reserved =
      allocation != nullptr && allocation->reserves(lang::offset_of(end.address), end.extent(box));
  return reserved || check_endpoint(world, end, box, kind, command.site, command.function);
}

const Work& begin_transfer(World& world, const QueuedCommand& queued, const Endpoint* from,
                           const Endpoint& to, const Box& box) {
  double rate = clock_model::kDeviceBytesPerSecond;
  double* link_free_at = nullptr;
  if (from != nullptr && !(from->on_device() && to.on_device())) {
    link_free_at = to.on_device() ? &world.runtime.upload_free_at : &world.runtime.download_free_at;
    rate = from->pageable() || to.pageable() ? clock_model::kPageableBytesPerSecond
                                             : clock_model::kPinnedBytesPerSecond;
  }
  const uint64_t steps = box.bytes() / kBytesPerStep + box.rows * box.slices;
  world.steps += steps;
  world.device_steps += steps;  // the copy takes its stream's time, not the host's
  ++world.changes;
  const Work& work = world.log_work(from != nullptr ? Work::Kind::Copy : Work::Kind::Fill, queued,
                                    link_free_at != nullptr ? *link_free_at : 0);
  world.work.set_duration(work.id,
                          clock_model::kWorkLatency + static_cast<double>(box.bytes()) / rate);
  if (link_free_at != nullptr) *link_free_at = work.end;
  world.announce(&Observer::on_transfer, Transfer{&work, queued.command.function,
                                                  from != nullptr ? from->allocation : nullptr,
                                                  to.allocation, box.bytes()});
  return work;
}

void announce_row(World& world, const Work& work, AccessKind kind, const Allocation& allocation,
                  uint64_t offset, uint64_t bytes) {
  world.announce(&Observer::on_range_access,
                 RangeAccess{work.site, &work, kind, &allocation, offset, bytes});
  if (kind == AccessKind::Store) world.commands->note_write(allocation, offset, bytes, work.end);
}

// A blank page holds no address.
void learn_addresses(World& world, const Contents& contents, uint64_t offset, uint64_t bytes) {
  for_each_page_of(offset, bytes, [&](uint64_t start, uint64_t length) {
    if (contents.is_resident(start))
      runtime::learn_addresses(world, std::span(&contents.bytes[start], length));
  });
}

void move_rows(World& world, const Work& work, const Endpoint& to, const Endpoint& from,
               const Box& box) {
  const RuntimeState& state = world.runtime;
  const Contents& contents = to.allocation->contents;
  const uint64_t bytes = box.row_bytes;
  // Work behind a failed launch never runs. What it leaves unwritten is no second mistake.
  const bool dropped =
      failed(state.pending_error) && world.work.ordered(state.faulted_work, work.id);
  for_each_row(box, [&](uint64_t slice, uint64_t row) {
    const uint64_t source = from.row_offset(slice, row);
    const uint64_t target = to.row_offset(slice, row);
    announce_row(world, work, AccessKind::Load, *from.allocation, source, bytes);
    announce_row(world, work, AccessKind::Store, *to.allocation, target, bytes);
    if (dropped) {
      world.memory.touch(*to.allocation, target, bytes)
          .set_state(target, bytes, ByteState::Written);
      return;
    }
    world.memory.copy(*to.allocation, target, *from.allocation, source, bytes);
    if (from.on_device() && !to.on_device()) learn_addresses(world, contents, target, bytes);
  });
}

}  // namespace

Endpoint::Endpoint(World& world, const PitchedAddress& at)
    : PitchedAddress(at),
      allocation(world.memory.find(address)),
      pinned(find_pinned(world, address)) {}

uint64_t Endpoint::extent(const Box& box) const {
  const auto estimate = static_cast<double>(box.slices - 1) * static_cast<double>(slice_pitch) +
                        static_cast<double>(box.rows - 1) * static_cast<double>(pitch);
  if (estimate > 1e18) return UINT64_MAX;
  const uint64_t to_last_row = (box.slices - 1) * slice_pitch + (box.rows - 1) * pitch;
  return std::max(box.row_bytes, to_last_row + box.row_bytes);
}

// A transfer reaches both memories, and may write the constant one. A bad range is no crash.
bool check_endpoint(World& world, const Endpoint& end, const Box& box, AccessKind kind, Pc site,
                    std::string_view function) {
  const Allocation* allocation = end.allocation;
  const uint64_t extent = end.extent(box);
  const bool constant = allocation != nullptr && allocation->space == Space::Constant;
  const auto wrong =
      find_fault(allocation, end.address, extent, constant ? AccessKind::Load : kind,
                 allocation != nullptr && end.on_device() && allocation->space != Space::Shared);
  if (!wrong) return true;
  world.announce(
      &Observer::on_memory_fault,
      MemoryFault{*wrong, {.site = site}, kind, end.address, extent, allocation, function});
  return wrong == MemoryFault::Kind::OutOfBounds &&
         allocation->reserves(lang::offset_of(end.address), extent);
}

void stage_source(World& world, Copy& copy) {
  const Endpoint from(world, copy.from);
  const Box& box = copy.box;
  Allocation& buffer =
      world.memory.allocate(Space::Host, Maker::Stack, box.bytes(), from.allocation->made_at);
  buffer.name = from.allocation->name;
  copy.from = {buffer.address(), box.row_bytes, box.row_bytes * box.rows};
  copy.staged = true;
  for_each_row(box, [&](uint64_t slice, uint64_t row) {
    world.memory.copy(buffer, (slice * box.rows + row) * box.row_bytes, *from.allocation,
                      from.row_offset(slice, row), box.row_bytes);
  });
}

void execute_copy(World& world, const QueuedCommand& queued, const Copy& copy) {
  const Endpoint to(world, copy.to);
  const Endpoint from(world, copy.from);
  if (!copy.box.empty() && is_still_there(world, queued.command, to, copy.box, AccessKind::Store) &&
      is_still_there(world, queued.command, from, copy.box, AccessKind::Load)) {
    move_rows(world, begin_transfer(world, queued, &from, to, copy.box), to, from, copy.box);
  }
  if (copy.staged) world.memory.release(*from.allocation, world.span_at(queued.command.site));
}

void execute_fill(World& world, const QueuedCommand& queued, const Fill& fill) {
  const Endpoint to(world, fill.to);
  const Box& box = fill.box;
  if (box.empty() || !is_still_there(world, queued.command, to, box, AccessKind::Store)) return;
  const Work& work = begin_transfer(world, queued, nullptr, to, box);
  for_each_row(box, [&](uint64_t slice, uint64_t row) {
    const uint64_t target = to.row_offset(slice, row);
    announce_row(world, work, AccessKind::Store, *to.allocation, target, box.row_bytes);
    world.memory.fill(*to.allocation, target, box.row_bytes, static_cast<uint8_t>(fill.value));
    if (fill.width == 1 || fill.value == 0) return;
    Contents& contents = world.memory.touch(*to.allocation, target, box.row_bytes);
    for (uint64_t at = 0; at < box.row_bytes; at += fill.width)
      write_bits(&contents.bytes[target + at], fill.width, fill.value);
  });
}

}  // namespace warpwalk::machine
