#include "machine/patterns.h"

#include <algorithm>

namespace warpwalk::machine {
namespace {

constexpr size_t kMostPatterns = 1 << 15;

// A different odd multiplier for each lane.
constexpr PerLane<uint32_t> kLaneWeights = [] {
  PerLane<uint32_t> weights{};
  uint64_t state = 1;
  for (uint32_t& weight : weights) {
    state = state * 6364136223846793005 + 1442695040888963407;
    weight = static_cast<uint32_t>(state >> 32) | 1;
  }
  return weights;
}();

Pattern pattern_with(const PerLane<int32_t>& distances) {
  Pattern pattern{.distances = distances, .quad_stride = static_cast<uint32_t>(distances[1])};
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    pattern.least = std::min(pattern.least, distances[lane]);
    pattern.most = std::max(pattern.most, distances[lane]);
    pattern.bits |= distances[lane];
    if (lane % 4 != 0 && distances[lane] - distances[lane - 1] != distances[1])
      pattern.quad_stride = Pattern::kIrregular;
  }
  return pattern;
}

}  // namespace

const Pattern* Patterns::of(const PerLane<uint32_t>& values, uint32_t& allowance) {
  PerLane<int32_t> distances;
  uint32_t any = 0;
  uint32_t magnitudes = 0;
  uint32_t hash = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    const uint32_t distance = values[lane] - values[0];
    distances[lane] = static_cast<int32_t>(distance);
    any |= distance;
    magnitudes |= distances[lane] < 0 ? -distance : distance;
    hash += (distance ^ (distance >> 11)) * kLaneWeights[lane];
  }
  if (any == 0) return &kUniform;
  if (magnitudes >= Pattern::kFarthest) return nullptr;
  if (const auto known = by_hash_.find(hash); known != by_hash_.end())
    return known->second.distances == distances ? &known->second : nullptr;
  if (allowance == 0 || by_hash_.size() == kMostPatterns) return nullptr;
  --allowance;
  return &by_hash_.emplace(hash, pattern_with(distances)).first->second;
}

const Pattern* Patterns::sum(const Pattern& a, const Pattern& b, int64_t times,
                             uint32_t& allowance) {
  const int64_t most_times = Pattern::kFarthest / std::max({-b.least, b.most, 1});
  if (times < -most_times || times > most_times) return nullptr;
  PerLane<uint32_t> values;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    values[lane] = a.distances[lane] + b.distances[lane] * static_cast<uint32_t>(times);
  }
  return of(values, allowance);
}

}  // namespace warpwalk::machine
