// Sectors and wavefronts of one request.
#include "analysis/counters/traffic.h"

#include <algorithm>
#include <array>

namespace warpwalk::analysis {
namespace {

using machine::for_each_lane;
using machine::kWarpSize;
using machine::LaneMask;

bool pairs_share_addresses(const Offsets& addresses, LaneMask lanes, uint32_t apart) {
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    const bool both = machine::has_lane(lanes, lane) && machine::has_lane(lanes, lane ^ apart);
    if (both && addresses[lane] != addresses[lane ^ apart]) return false;
  }
  return true;
}

// The banks deliver 128 bytes at a time, so wide accesses are served a half or a quarter of a warp
// at a time. A load serves twice as many lanes if they pair up, one or two lanes apart, and each
// pair wants the same bytes.
uint32_t lanes_served_together(const Offsets& addresses, LaneMask lanes, uint32_t width,
                               bool is_load) {
  if (width <= kBankBytes) return kWarpSize;
  const uint32_t group = kBanks * kBankBytes / width;
  const bool paired = is_load && (pairs_share_addresses(addresses, lanes, 1) ||
                                  pairs_share_addresses(addresses, lanes, 2));
  return paired ? 2 * group : group;
}

// Calls serve(lane, wavefront) for each lane. A bank gives one word to a wavefront, however many
// lanes want that word. Aligned wide accesses collide in all their banks or in none, so the first
// word stands for the rest.
template <class Serve>
SharedTraffic serve_lanes(const Offsets& addresses, LaneMask lanes, uint32_t width, bool is_load,
                          Serve serve) {
  SharedTraffic traffic{.requests = 1, .lanes = machine::lane_count(lanes)};
  const uint32_t group = lanes_served_together(addresses, lanes, width, is_load);
  for (uint32_t first = 0; first < kWarpSize; first += group) {
    const LaneMask members = lanes & (machine::kAllLanes >> (kWarpSize - group) << first);
    if (members == 0) continue;
    std::array<std::array<uint32_t, kWarpSize>, kBanks> queues;
    std::array<uint8_t, kBanks> lengths{};
    for_each_lane(members, [&](uint32_t lane) {
      const uint32_t word = addresses[lane] / kBankBytes;
      auto& queue = queues[word % kBanks];
      uint8_t& length = lengths[word % kBanks];
      uint32_t turn = 0;
      while (turn < length && queue[turn] != word) ++turn;
      if (turn == length) queue[length++] = word;
      serve(lane, traffic.wavefronts + turn);
    });
    traffic.wavefronts += *std::max_element(lengths.begin(), lengths.end());
    ++traffic.ideal_wavefronts;
  }
  return traffic;
}

}  // namespace

GlobalTraffic global_request(const Offsets& offsets, LaneMask lanes, uint32_t width) {
  // A small hash table of the sectors, with the bytes at which lanes start in each.
  constexpr uint32_t kSlotBits = 7;
  std::array<uint32_t, 1 << kSlotBits> sectors;
  std::array<uint32_t, 1 << kSlotBits> starts{};
  static_assert(kSectorBytes == 32);

  GlobalTraffic traffic{.requests = 1, .lanes = machine::lane_count(lanes)};
  for_each_lane(lanes, [&](uint32_t lane) {
    const uint32_t sector = sector_of(offsets[lane]);
    uint32_t slot = sector * 0x9E3779B9 >> (32 - kSlotBits);
    while (starts[slot] != 0 && sectors[slot] != sector) slot = (slot + 1) % sectors.size();
    const uint32_t start = 1U << offsets[lane] % kSectorBytes;
    traffic.sectors += starts[slot] == 0 ? 1 : 0;
    traffic.bytes_used += (starts[slot] & start) == 0 ? width : 0;
    sectors[slot] = sector;
    starts[slot] |= start;
  });
  traffic.ideal_sectors = (traffic.bytes_used + kSectorBytes - 1) / kSectorBytes;
  return traffic;
}

SharedTraffic shared_request(const Offsets& addresses, LaneMask lanes, uint32_t width,
                             bool is_load) {
  return serve_lanes(addresses, lanes, width, is_load, [](uint32_t, uint64_t) {});
}

std::vector<LaneMask> wavefronts_of(const Offsets& addresses, LaneMask lanes, uint32_t width,
                                    bool is_load) {
  std::vector<LaneMask> wavefronts;
  serve_lanes(addresses, lanes, width, is_load, [&](uint32_t lane, uint64_t wavefront) {
    if (wavefront == wavefronts.size()) wavefronts.push_back(0);
    wavefronts[wavefront] |= LaneMask{1} << lane;
  });
  return wavefronts;
}

}  // namespace warpwalk::analysis
