#include "machine/events.h"

namespace warpwalk::machine {

void Observer::on_strided_loads(std::span<const StridedLoad> loads, uint32_t laps) {
  PerLane<uint32_t> offsets;
  for (uint32_t lap = 0; lap < laps; ++lap) {
    for (const StridedLoad& load : loads) on_access(load.in_lap(lap, offsets));
  }
}

}  // namespace warpwalk::machine
