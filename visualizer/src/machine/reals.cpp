#include "machine/reals.h"

#include <algorithm>
#include <cmath>

namespace warpwalk::machine {
namespace {

bool is_uniform(const Value& value, bool wide, const Active<kWarpSize>& active) {
  const uint32_t first = first_lane(active.bits);
  uint32_t differences = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    const uint32_t high = wide ? value.high[lane] ^ value.high[first] : 0;
    differences |= ((value.low[lane] ^ value.low[first]) | high) & active.words[lane];
  }
  return differences == 0;
}

// Calls visit(lane, place), where the places of the lanes follow on from 0.
template <class Visit>
void for_each_packed(LaneMask lanes, Visit visit) {
  if (lanes == kAllLanes) {
    for (uint32_t lane = 0; lane < kWarpSize; ++lane) visit(lane, lane);
  } else {
    for_each_lane(lanes, [&, place = 0U](uint32_t lane) mutable { visit(lane, place++); });
  }
}

template <class T>
bool call_as(RealFunction function, std::span<const Value* const> arguments,
             const Active<kWarpSize>& active, Value& dst) {
  constexpr bool kWide = sizeof(T) == 8;
  const bool once = std::ranges::all_of(
      arguments, [&](const Value* argument) { return is_uniform(*argument, kWide, active); });
  const LaneMask lanes = once ? 1U << first_lane(active.bits) : active.bits;
  Reals reals;
  reals.count = lane_count(lanes);
  reals.single = !kWide;
  for (size_t index = 0; index < arguments.size(); ++index) {
    for_each_packed(lanes, [&, &argument = *arguments[index]](uint32_t lane, uint32_t place) {
      reals.values[index][place] = argument.get<T>(lane);
    });
  }
  function(reals);
  if (once) reals.values[0].fill(double{reals.values[0][0]});

  Value results;
  uint32_t not_finite = 0;
  for_each_packed(active.bits, [&](uint32_t lane, uint32_t place) {
    const auto result = static_cast<T>(reals.values[0][place]);
    not_finite |= std::isfinite(result) ? 0 : 1;
    results.set(lane, result);
  });
  if (not_finite == 0) active.blend(dst, results, kWide);
  return not_finite == 0;
}

}  // namespace

bool call_on_reals(RealFunction function, lang::Scalar type,
                   std::span<const Value* const> arguments, const Active<kWarpSize>& active,
                   Value& dst) {
  return type == lang::Scalar::F32 ? call_as<float>(function, arguments, active, dst)
                                   : call_as<double>(function, arguments, active, dst);
}

}  // namespace warpwalk::machine
