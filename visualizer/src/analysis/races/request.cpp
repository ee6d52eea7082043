// What a request stores, what orders it, and how its races are merged.
#include "analysis/races/request.h"

#include <algorithm>
#include <cstring>

namespace warpwalk::analysis {

CheckedRequest::Bits CheckedRequest::bits_stored(uint32_t lane) const {
  const Bits whole{access.stored[0].get<uint64_t>(lane),
                   access.width > 8 ? access.stored[1].get<uint64_t>(lane) : 0};
  Bits bits{};
  std::memcpy(bits.data(), whole.data(), access.width);
  return bits;
}

CheckedRequest::Bits CheckedRequest::bits_held(uint32_t lane) const {
  Bits held{};
  std::memcpy(held.data(), &access.allocation->contents.bytes[access.offsets[lane]], access.width);
  return held;
}

const machine::Work& CheckedRequest::work() const {
  return history.works[access.actor.warp->block->launch->work];
}

bool CheckedRequest::follows(Epoch earlier, Distance distance, uint32_t lane,
                             const Word* aside) const {
  const machine::Warp& warp = *access.actor.warp;
  const Ordering& ordering = history.ordering;
  if (distance == Distance::Launch) {
    const machine::WorkId theirs = ordering.launch_of(earlier).work;
    if (history.works.is_over(theirs, &work()) ||
        history.families.is_inherited(earlier, work().id) ||
        history.families.is_awaited(theirs, warp)) {
      return true;
    }
  }
  if (distance == Distance::Lane && ordering.ordered_by_mask(earlier, warp, lane)) return true;
  return history.handoffs.ordered(earlier, {&work(), &warp, lane}, aside);
}

void CheckedRequest::add_race(uint32_t lane, uint32_t cell, Race found) const {
  auto race = std::ranges::find_if(races, [&](const Race& some) {
    return some.other.site() == found.other.site() && some.distance == found.distance &&
           some.cause == found.cause;
  });
  if (race == races.end()) {
    found.offset = shadow.offset_of(cell);
    race = races.insert(race, found);
  }
  race->lanes |= machine::LaneMask{1} << lane;
}

}  // namespace warpwalk::analysis
