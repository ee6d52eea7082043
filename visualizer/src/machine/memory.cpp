#include "machine/memory.h"

#include <algorithm>
#include <cstring>

namespace warpwalk::machine {
namespace {

// How many dead allocations keep their number, so that a stale pointer can still be named.
constexpr size_t kDeadVariablesKept = 1024;
constexpr size_t kDeadHeapBlocksKept = 1 << 16;
// Paging a smaller allocation would save little, and slow its first accesses.
constexpr uint64_t kLargestUnpaged = 16 * Contents::kPageBytes;

}  // namespace

Memory::Memory(uint64_t limit) : by_id_{nullptr}, limit_(limit) {}

Allocation& Memory::allocate(Space space, Maker maker, uint64_t size, lang::Span made_at) {
  const bool variable = maker == Maker::Stack;
  std::deque<uint32_t>& dead = variable ? dead_stack_ : dead_heap_;
  auto id = static_cast<uint32_t>(by_id_.size());
  if (dead.size() > (variable ? kDeadVariablesKept : kDeadHeapBlocksKept)) {
    id = dead.front();
    dead.pop_front();
  } else {
    if (id == lang::kCodeAllocation) throw MemoryExhausted{};
    charge(sizeof(Allocation));
    by_id_.push_back(&allocations_.emplace_back());
  }
  Allocation& made = *by_id_[id];
  made.id = id;
  made.serial = ++serials_;
  made.space = space;
  made.maker = maker;
  made.live = true;
  made.expired = 0;
  made.zeroed = false;
  made.size = size;
  made.spare = 0;
  made.pitch = made.row_bytes = made.rows = 0;
  made.shape.clear();
  made.name.clear();
  made.type = lang::kNone;
  made.made_at = made_at;
  made.freed_at = {};
  return made;
}

void Memory::release(Allocation& allocation, lang::Span freed_at) {
  discard(allocation.contents);
  // A heap block's number waits long for its next user.
  if (allocation.maker != Maker::Stack) allocation.contents = {};
  allocation.live = false;
  allocation.freed_at = freed_at;
  (allocation.maker == Maker::Stack ? dead_stack_ : dead_heap_).push_back(allocation.id);
}

void Memory::discard(Contents& contents) {
  in_use_ -= contents.bytes_held();
  contents.close();
}

void Memory::charge(int64_t bytes) {
  if (bytes > 0) return grow(bytes, nullptr);
  in_use_ += bytes;
}

void Memory::grow(uint64_t bytes, const Allocation* allocation) {
  constexpr uint64_t kGrowthWorthTelling = 1 << 20;
  limit_reached_ = in_use_ + bytes > limit_;
  if (limit_reached_) throw MemoryExhausted{allocation};
  in_use_ += bytes;
  growth_ += bytes;
  if (growth_ < kGrowthWorthTelling || !shed_) return;
  growth_ = 0;
  shed_();
}

uint64_t Memory::room() const {
  constexpr uint64_t kLeastRoom = 8 << 20;
  return std::max({limit_ - in_use_, limit_ / 16, kLeastRoom});
}

Contents& Memory::open(Allocation& allocation) {
  Contents& contents = allocation.contents;
  if (contents.is_open()) return contents;
  const uint64_t copies = allocation.space == Space::Local ? kWarpSize : 1;
  const uint64_t size = (allocation.size + allocation.spare) * copies;
  // A variable starts afresh each time that it is declared, which needs all of it at hand.
  const bool whole = size <= kLargestUnpaged || allocation.space == Space::Shared ||
                     (allocation.maker == Maker::Stack && allocation.type != lang::kNone);
  if (whole && size > Contents::kReach) throw MemoryExhausted{&allocation, true};
  grow(whole ? size : Contents::table_bytes(size), &allocation);
  if (whole) {
    contents.open_whole(size, allocation.zeroed);
  } else {
    contents.open_paged(size, allocation.zeroed);
  }
  return contents;
}

void Memory::page_in(Allocation& allocation, uint64_t offset, uint64_t count) {
  Contents& contents = open(allocation);
  const uint64_t missing = contents.ready ? 0 : contents.bytes_missing(offset, count);
  if (missing == 0) return;
  if (offset + count > Contents::kReach && in_use_ + missing <= limit_)
    throw MemoryExhausted{&allocation, true};
  grow(missing, &allocation);
  contents.make_resident(offset, count);
  if (contents.ready) in_use_ -= Contents::table_bytes(contents.size());
}

void Memory::clear(Allocation& allocation, uint64_t offset, uint64_t count, Page blank) {
  Contents& contents = open(allocation);
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t length) {
    if (contents.clear_page(start, length, blank)) return;
    std::memset(&touch(allocation, start, length).bytes[start], 0, length);
    contents.set_state(start, length,
                       blank == Page::Zeros ? ByteState::Written : ByteState::Unwritten);
  });
}

void Memory::fill(Allocation& allocation, uint64_t offset, uint64_t count, uint8_t byte) {
  if (byte == 0) return clear(allocation, offset, count, Page::Zeros);
  std::memset(&touch(allocation, offset, count).bytes[offset], byte, count);
  allocation.contents.set_state(offset, count, ByteState::Written);
}

void Memory::copy(Allocation& to, uint64_t offset, Allocation& from, uint64_t from_offset,
                  uint64_t count) {
  const auto copy_bytes = [&](uint64_t start, uint64_t source, uint64_t length) {
    touch(from, source, length);
    touch(to, start, length).copy_from(start, from.contents, source, length);
  };
  const bool overlaps_ahead = &to == &from && offset > from_offset && offset < from_offset + count;
  if (overlaps_ahead || (to.contents.ready && from.contents.ready))
    return copy_bytes(offset, from_offset, count);
  open(from);
  for_each_page_of(offset, count, [&](uint64_t start, uint64_t length) {
    const uint64_t source = from_offset + (start - offset);
    const Page page = from.contents.pages_over(source, length);
    if (page == Page::Resident) return copy_bytes(start, source, length);
    clear(to, start, length, page);
  });
}

Memory Memory::device_copy() const {
  Memory copy(limit_);
  for (const Allocation& original : allocations_) {
    Allocation& twin = copy.allocations_.emplace_back();
    static_cast<AllocationInfo&>(twin) = original;
    if (device_can_touch(original.space)) twin.contents = original.contents;
    copy.in_use_ += twin.contents.bytes_held();
    copy.by_id_.push_back(&twin);
  }
  copy.dead_stack_ = dead_stack_;
  copy.dead_heap_ = dead_heap_;
  copy.serials_ = serials_;
  return copy;
}

void Memory::reserve(const AllocationInfo& original) {
  while (by_id_.size() <= original.id) {
    Allocation& unused = allocations_.emplace_back();
    unused.id = static_cast<uint32_t>(by_id_.size());
    unused.live = false;
    by_id_.push_back(&unused);
  }
  std::erase(dead_stack_, original.id);
  std::erase(dead_heap_, original.id);
  serials_ = std::max(serials_, original.serial);
}

Allocation& Memory::adopt(const AllocationInfo& original) {
  if (original.id >= by_id_.size()) reserve(original);
  Allocation& twin = *by_id_[original.id];
  if (twin.serial != original.serial || !original.live) discard(twin.contents);
  static_cast<AllocationInfo&>(twin) = original;
  return twin;
}

}  // namespace warpwalk::machine
