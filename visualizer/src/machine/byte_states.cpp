#include "machine/byte_states.h"

#include <algorithm>

namespace warpwalk::machine {
namespace {

uint64_t words_for(uint64_t bytes) {
  return (bytes + ByteStates::kLongestMask - 1) / ByteStates::kLongestMask;
}

}  // namespace

void ByteStates::reset(uint64_t size) {
  words_.reset(words_for(size));
  absent_.clear();
}

void ByteStates::start(uint64_t offset, uint64_t count, bool written) {
  std::fill_n(words_.data() + words_for(offset), words_for(count), written ? 0 : UINT64_MAX);
}

void ByteStates::start(uint64_t offset, uint64_t count, const ByteStates& source) {
  const uint64_t first = words_for(offset);
  std::copy_n(&source.words_[first], words_for(count), &words_[first]);
  if (source.absent_.empty()) return;
  absent_.resize(words_.size());
  std::copy_n(&source.absent_[first], words_for(count), &absent_[first]);
}

uint64_t ByteStates::set(uint64_t offset, uint32_t count, uint64_t tainted_mask,
                         uint64_t absent_mask) {
  if (absent_mask != 0) absent_.resize(words_.size());
  if (!absent_.empty()) exchange(absent_.data(), offset, count, absent_mask);
  return exchange(words_.data(), offset, count, tainted_mask);
}

}  // namespace warpwalk::machine
