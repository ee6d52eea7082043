// Whether each byte of an allocation was ever written, at one bit for a byte.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "machine/buffer.h"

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
  [[nodiscard]] ByteState operator[](uint64_t offset) const {
    if (tainted(offset, 1) == 0) return ByteState::Written;
    return absent(offset, 1) != 0 ? ByteState::Absent : ByteState::Unwritten;
  }
  // The bytes that are not Written, and those of them that are Absent.
  [[nodiscard]] uint64_t tainted(uint64_t offset, uint32_t count) const {
    return bits(words_.data(), offset, count);
  }
  [[nodiscard]] uint64_t absent(uint64_t offset, uint32_t count) const {
    return absent_.empty() ? 0 : tainted(offset, count) & bits(absent_.data(), offset, count);
  }
  [[nodiscard]] bool any_written(uint64_t offset, uint32_t count) const {
    return tainted(offset, count) != full_mask(count);
  }

  // Makes room for the states of `size` bytes. Each run of them must then be started, from a
  // multiple of kLongestMask, before it is used.
  void reset(uint64_t size);
  void start(uint64_t offset, uint64_t count, bool written);
  void start(uint64_t offset, uint64_t count, const ByteStates& source);
  void clear() { words_.clear(); }
  // Each returns the bytes that were tainted.
  uint64_t set(uint64_t offset, uint32_t count, uint64_t tainted_mask, uint64_t absent_mask);
  uint64_t set_written(uint64_t offset, uint32_t count) {
    return exchange(words_.data(), offset, count, 0);
  }

 private:
  static uint64_t bits(const uint64_t* words, uint64_t first, uint32_t count) {
    const uint32_t shift = first % kLongestMask;
    const uint64_t* word = &words[first / kLongestMask];
    uint64_t mask = word[0] >> shift;
    if (shift + count > kLongestMask) mask |= word[1] << (kLongestMask - shift);
    return mask & full_mask(count);
  }
  static uint64_t exchange(uint64_t* words, uint64_t first, uint32_t count, uint64_t mask) {
    const uint64_t before = bits(words, first, count);
    const uint32_t shift = first % kLongestMask;
    uint64_t* word = &words[first / kLongestMask];
    word[0] ^= (before ^ mask) << shift;
    if (shift + count > kLongestMask) word[1] ^= (before ^ mask) >> (kLongestMask - shift);
    return before;
  }

  Buffer<uint64_t> words_;
  std::vector<uint64_t> absent_;  // a second set of bits, once any byte has been Absent
};

}  // namespace warpwalk::machine
