// Whether each byte of an allocation was ever written, at one bit for a byte.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace warpwalk::machine {

enum class ByteState : uint8_t {
  Written,
  Unwritten,
  Absent,  // holds a value shuffled from a lane that took no part
};

// A mask has a bit for each of `count` bytes, which is from 1 to kLongestMask.
class ByteStates {
 public:
  static constexpr uint32_t kLongestMask = 64;
  static constexpr uint64_t full_mask(uint32_t count) {
    return UINT64_MAX >> (kLongestMask - count);
  }

  [[nodiscard]] bool empty() const { return words_.empty(); }
  [[nodiscard]] size_t bytes_held() const { return words_.size() * sizeof(uint64_t); }
  [[nodiscard]] ByteState operator[](uint64_t offset) const {
    if (tainted(offset, 1) == 0) return ByteState::Written;
    return absent(offset, 1) != 0 ? ByteState::Absent : ByteState::Unwritten;
  }
  // The bytes that are not Written, and those of them that are Absent.
  [[nodiscard]] uint64_t tainted(uint64_t offset, uint32_t count) const {
    const uint32_t shift = offset % kLongestMask;
    const uint64_t* word = &words_[offset / kLongestMask];
    uint64_t mask = word[0] >> shift;
    if (shift + count > kLongestMask) mask |= word[1] << (kLongestMask - shift);
    return mask & full_mask(count);
  }
  [[nodiscard]] uint64_t absent(uint64_t offset, uint32_t count) const {
    return absent_at_ == 0 ? 0 : tainted(offset, count) & tainted(absent_at_ + offset, count);
  }
  [[nodiscard]] bool any_written(uint64_t offset, uint32_t count) const {
    return tainted(offset, count) != full_mask(count);
  }

  void assign(uint64_t size, bool written);
  void clear();
  // Each returns the bytes that were tainted.
  uint64_t set(uint64_t offset, uint32_t count, uint64_t tainted_mask, uint64_t absent_mask);
  uint64_t set_written(uint64_t offset, uint32_t count) { return exchange(offset, count, 0); }

 private:
  uint64_t exchange(uint64_t bit, uint32_t count, uint64_t mask) {
    const uint64_t before = tainted(bit, count);
    const uint32_t shift = bit % kLongestMask;
    uint64_t* word = &words_[bit / kLongestMask];
    word[0] ^= (before ^ mask) << shift;
    if (shift + count > kLongestMask) word[1] ^= (before ^ mask) >> (kLongestMask - shift);
    return before;
  }

  std::vector<uint64_t> words_;
  uint64_t absent_at_ = 0;  // where a second set of bits begins, once any byte has been Absent
};

}  // namespace warpwalk::machine
