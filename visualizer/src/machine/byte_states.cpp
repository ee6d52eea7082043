#include "machine/byte_states.h"

namespace warpwalk::machine {

void ByteStates::assign(uint64_t size, bool written) {
  words_.assign((size + kLongestMask - 1) / kLongestMask, written ? 0 : UINT64_MAX);
  absent_at_ = 0;
}

void ByteStates::clear() {
  constexpr size_t kWordsWorthFreeing = 256;  // variables come and go with every call
  words_.clear();
  if (words_.capacity() >= kWordsWorthFreeing) words_.shrink_to_fit();
}

uint64_t ByteStates::set(uint64_t offset, uint32_t count, uint64_t tainted_mask,
                         uint64_t absent_mask) {
  if (absent_mask != 0 && absent_at_ == 0) {
    absent_at_ = uint64_t{kLongestMask} * words_.size();
    words_.resize(2 * words_.size());
  }
  if (absent_at_ != 0) exchange(absent_at_ + offset, count, absent_mask);
  return exchange(offset, count, tainted_mask);
}

}  // namespace warpwalk::machine
