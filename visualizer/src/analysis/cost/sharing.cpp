#include "analysis/cost/sharing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace warpwalk::analysis::cost {

bool Sharing::in_use(const Visits& visits, uint32_t block) const {
  const uint32_t latest = std::ranges::max(visits);
  return latest != 0 && block - std::min(block, latest) <= wave;
}

void Sharing::touch(const Visitor& visitor, Flow flow, const Lines& lines) {
  const auto block = static_cast<uint32_t>(visitor.block + 1);
  const uint32_t unit = flow.writes ? kSectorBytes : kPieceBytes;
  const uint32_t sectors_in_unit = unit / kSectorBytes;
  auto& known = lines_[flow.writes ? 1 : 0];
  Reuse& sum = sums_[flow];
  Extent& extent = extents_[flow][0];
  for (const Line& line : lines) {
    extent = {std::min(extent.low, line.number), std::max(extent.high, line.number)};
    const uint64_t key = line.key(flow.allocation);
    Visits& visits = known[key];
    if (visitor.weight != 0 && !in_use(visits, block)) {
      const auto before = known.find(key - 1);
      if (before == known.end() || !in_use(before->second, block)) sum.lone_lines += visitor.weight;
    }
    for (uint32_t first = 0; first < kSectorsInLine; first += sectors_in_unit) {
      if (((line.sectors >> first) & ((1U << sectors_in_unit) - 1)) == 0) continue;
      const uint32_t latest = std::exchange(visits[first], block);
      if (latest == block) continue;
      const uint32_t distance = std::max(block, latest) - std::min(block, latest);
      (latest == 0 ? sum.fresh : sum.shared[std::bit_width(distance) - 1]) += unit * visitor.weight;
    }
  }
}

void Sharing::end_block(bool judged) {
  blocks_judged_ += judged ? 1 : 0;
  for (auto& [flow, extents] : extents_) {
    const uint32_t low = std::min(extents[0].low, extents[1].low);
    const uint32_t high = std::max(extents[0].high, extents[1].high);
    if (judged && low <= high) sums_[flow].reach += (high - low + 1.0) * kLineBytes;
    extents[1] = std::exchange(extents[0], {});
  }
}

void Sharing::forget_sums() {
  sums_.clear();
  blocks_judged_ = 0;
}

}  // namespace warpwalk::analysis::cost
