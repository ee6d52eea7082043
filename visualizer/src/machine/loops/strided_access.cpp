#include "machine/loops/strided_access.h"

#include <algorithm>
#include <cstring>

#include "machine/raw.h"

namespace warpwalk::machine::loops {

StridedAccess::StridedAccess(Memory& memory, AccessKind kind, Progression address,
                             lang::Scalar type)
    : allocation_(memory.find(address.first)),
      offset_{static_cast<uint64_t>(lang::offset_of(address.first)), address.stride},
      kind_(kind),
      type_(type),
      width_(lang::size_of(type)) {
  if (find_fault(allocation_, address.first, width_, kind, false)) allocation_ = nullptr;
}

uint64_t StridedAccess::laps_in_bounds() const {
  return allocation_ == nullptr ? 0 : offset_.laps_from_zero_to(allocation_->size - width_);
}

StridedAccess::Extent StridedAccess::extent(uint64_t lap, uint64_t count) const {
  return {offset_.at(offset_.stride < 0 ? lap + count - 1 : lap),
          offset_.pace() * (count - 1) + width_};
}

bool StridedAccess::conflicts_with(const StridedAccess& other, uint64_t laps) const {
  if (allocation_ != other.allocation_) return false;
  const bool in_step = offset_.stride == other.offset_.stride;
  const uint64_t together = in_step ? std::min<uint64_t>(laps, kWarpSize) : laps;
  const Extent ours = extent(0, together);
  const Extent theirs = other.extent(0, together);
  if (ours.begin >= theirs.begin + theirs.size || theirs.begin >= ours.begin + ours.size)
    return false;
  const uint64_t pace = offset_.pace();
  if (!in_step || pace == 0) return true;
  // A group loads before it stores, so a load may run ahead.
  const bool ahead = offset_.stride > 0 ? theirs.begin >= ours.begin + width_
                                        : other.offset_.first + other.width_ <= offset_.first;
  if (ahead && other.kind_ == AccessKind::Load) return false;
  // They may be different members of the elements of one array.
  const uint64_t apart = (theirs.begin % pace + pace - ours.begin % pace) % pace;
  return apart < width_ || apart + other.width_ > pace;
}

Contents& StridedAccess::touch(Memory& memory, uint64_t lap, uint32_t count) const {
  if (allocation_->contents.ready) return allocation_->contents;
  if (offset_.pace() <= Contents::kPageBytes) {
    const auto [begin, size] = extent(lap, count);
    return memory.touch(*allocation_, begin, size);
  }
  for (uint32_t lane = 0; lane < count; ++lane)
    memory.touch(*allocation_, offset_.at(lap + lane), width_);
  return allocation_->contents;
}

uint32_t StridedAccess::load(Memory& memory, uint64_t lap, uint32_t count, Value& into) const {
  const Contents& contents = touch(memory, lap, count);
  const int64_t stride = offset_.stride;
  const uint64_t start = offset_.at(lap);
  if (contents.tainted != 0 && !(stride == width_ && contents.written(start, count * stride))) {
    uint32_t written = 0;
    while (written < count && contents.states.tainted(offset_.at(lap + written), width_) == 0)
      ++written;
    count = written;
  }
  const uint8_t* bytes = contents.bytes.data() + start;
  if (width_ == 4 && stride == 4 && count == kWarpSize) {
    std::memcpy(into.low.data(), bytes, sizeof into.low);
  } else if (width_ == 4) {
    for (uint32_t lane = 0; lane < count; ++lane)
      into.low[lane] = read_as<uint32_t>(bytes + lane * stride);
  } else {
    for (uint32_t lane = 0; lane < count; ++lane)
      into.set(lane, read_scalar(bytes + lane * stride, type_));
  }
  return count;
}

void StridedAccess::store(Memory& memory, uint64_t lap, uint32_t count, const Value& from) const {
  Contents& contents = touch(memory, lap, count);
  const int64_t stride = offset_.stride;
  uint8_t* bytes = contents.bytes.data() + offset_.at(lap);
  if (width_ == 4 && stride == 4 && count == kWarpSize) {
    std::memcpy(bytes, from.low.data(), sizeof from.low);
  } else {
    for (uint32_t lane = stride == 0 ? count - 1 : 0; lane < count; ++lane)
      write_bits(bytes + lane * stride, width_, from.get<uint64_t>(lane));
  }
  if (contents.tainted == 0) return;
  if (offset_.pace() <= width_) {
    const auto [begin, size] = extent(lap, count);
    return contents.set_state(begin, size, ByteState::Written);
  }
  for (uint32_t lane = 0; lane < count; ++lane)
    mark_written(contents, offset_.at(lap + lane), width_);
}

void StridedAccess::announce(World& world, uint64_t laps, Pc site) const {
  if (!is_shared_with_device(*allocation_)) return;
  const uint64_t together = offset_.pace() <= width_ ? laps : 1;
  for (uint64_t lap = 0; lap < laps; lap += together) {
    const auto [begin, size] = extent(lap, together);
    world.access({nullptr, 1, site}, allocation_->address() + begin, size, kind_);
  }
}

}  // namespace warpwalk::machine::loops
