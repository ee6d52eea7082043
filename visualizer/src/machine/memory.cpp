#include "machine/memory.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace warpwalk::machine {
namespace {

// How many dead allocations keep their number, so that a stale pointer can still be named.
constexpr size_t kDeadVariablesKept = 1024;
constexpr size_t kDeadHeapBlocksKept = 1 << 16;
// Smaller buffers are kept for the next user: variables come and go with every call.
constexpr size_t kBufferWorthFreeing = 1 << 14;

uint32_t mask_length(uint64_t bytes_left) {
  return static_cast<uint32_t>(std::min<uint64_t>(bytes_left, ByteStates::kLongestMask));
}

}  // namespace

bool Contents::written(uint64_t offset, uint64_t count) const {
  for (uint64_t done = 0; tainted != 0 && done < count; done += ByteStates::kLongestMask) {
    if (states.tainted(offset + done, mask_length(count - done)) != 0) return false;
  }
  return true;
}

void Contents::set_state(uint64_t offset, uint64_t count, ByteState state) {
  if (tainted == 0) {
    if (state == ByteState::Written || count == 0) return;
    states.assign(bytes.size(), true);
  }
  for (uint64_t done = 0; done < count; done += ByteStates::kLongestMask) {
    const uint32_t length = mask_length(count - done);
    const uint64_t mask = state == ByteState::Written ? 0 : ByteStates::full_mask(length);
    tainted -= std::popcount(
        states.set(offset + done, length, mask, state == ByteState::Absent ? mask : 0));
  }
  if (state != ByteState::Written) tainted += count;
  if (tainted == 0) forget_states();
}

void Contents::forget_states() { states.clear(); }

void Contents::copy_from(uint64_t offset, const Contents& from, uint64_t from_offset,
                         uint64_t count) {
  if (count == 0) return;
  std::memmove(bytes.data() + offset, from.bytes.data() + from_offset, count);
  if (from.written(from_offset, count)) {
    set_state(offset, count, ByteState::Written);
    return;
  }
  if (tainted == 0) states.assign(bytes.size(), true);
  for (uint64_t done = 0; done < count; done += ByteStates::kLongestMask) {
    const uint32_t length = mask_length(count - done);
    const uint64_t at = offset > from_offset ? count - done - length : done;  // they may overlap
    const uint64_t mask = from.states.tainted(from_offset + at, length);
    const uint64_t absent = from.states.absent(from_offset + at, length);
    tainted += std::popcount(mask);
    tainted -= std::popcount(states.set(offset + at, length, mask, absent));
  }
}

Contents Contents::slice(uint64_t offset, uint64_t count) const {
  Contents part{.bytes = std::vector<uint8_t>(count), .ready = true};
  part.copy_from(0, *this, offset, count);
  return part;
}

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
  in_use_ -= contents.bytes.size();
  contents.bytes.clear();
  if (contents.bytes.capacity() >= kBufferWorthFreeing) contents.bytes.shrink_to_fit();
  contents.forget_states();
  contents.tainted = 0;
  contents.ready = false;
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

void Memory::materialise(Allocation& allocation) {
  // Offsets into an allocation are 32 bits wide, and a vector of wasm32 holds half of that.
  const uint64_t most = std::min<uint64_t>(UINT32_MAX, PTRDIFF_MAX);
  const uint64_t copies = allocation.space == Space::Local ? kWarpSize : 1;
  const uint64_t each = allocation.size + allocation.spare;
  if (each > most / copies) throw MemoryExhausted{&allocation};
  const uint64_t size = each * copies;
  grow(size, &allocation);
  Contents& contents = allocation.contents;
  contents.bytes.assign(size, 0);
  if (!allocation.zeroed) {
    contents.states.assign(size, false);
    contents.tainted = size;
  }
  contents.ready = true;
}

Memory Memory::device_copy() const {
  Memory copy(limit_);
  for (const Allocation& original : allocations_) {
    Allocation& twin = copy.allocations_.emplace_back();
    static_cast<AllocationInfo&>(twin) = original;
    if (device_can_touch(original.space)) twin.contents = original.contents;
    copy.in_use_ += twin.contents.bytes.size();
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
