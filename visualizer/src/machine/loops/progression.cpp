#include "machine/loops/progression.h"

#include <array>
#include <cstddef>
#include <utility>

namespace warpwalk::machine::loops {
namespace {

// Keeps order and distance, whatever the type.
uint64_t rank_of(uint64_t bits, lang::Scalar type) {
  const bool wide = lang::size_of(type) == 8;
  const uint64_t sign = lang::is_signed(type) ? uint64_t{1} << (wide ? 63 : 31) : 0;
  return (wide ? bits : static_cast<uint32_t>(bits)) ^ sign;
}

}  // namespace

uint64_t laps_taken(const lang::Instruction& branch, Progression a, Progression b) {
  constexpr unsigned kLess = 1;
  constexpr unsigned kEqual = 2;
  constexpr unsigned kGreater = 4;
  constexpr std::array kHoldsWhen = {kEqual,         kLess | kGreater, kLess,
                                     kLess | kEqual, kGreater,         kGreater | kEqual};
  unsigned taken = kHoldsWhen[static_cast<size_t>(branch.relation)];
  if ((branch.flags & lang::kWhenFalse) != 0) taken = ~taken;

  int64_t gain = 0;  // of a on b
  if (__builtin_sub_overflow(a.stride, b.stride, &gain)) return 1;
  if (gain == 0) return kEveryLap;
  uint64_t chaser = rank_of(a.first, branch.type);
  uint64_t leader = rank_of(b.first, branch.type);
  if (gain < 0) std::swap(chaser, leader);
  if (chaser > leader) return kEveryLap;
  if (chaser == leader) return (taken & (gain > 0 ? kGreater : kLess)) != 0 ? kEveryLap : 1;
  const uint64_t gap = leader - chaser - ((taken & kEqual) != 0 ? 0 : 1);
  const uint64_t more = gap / Progression{0, gain}.pace();
  return more == kEveryLap ? more : more + 1;
}

}  // namespace warpwalk::machine::loops
