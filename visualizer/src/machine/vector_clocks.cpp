#include "machine/vector_clocks.h"

#include <algorithm>

namespace warpwalk::machine {

bool VectorClocks::includes(Clock later, Clock earlier) const {
  if (earlier == 0) return true;
  uint32_t node = later;
  for (uint32_t path = nodes_[earlier].maker + 1; path > 1; path >>= 1) {
    node = nodes_[node].children[path & 1];
  }
  return earlier < nodes_[node].time;
}

VectorClocks::Clock VectorClocks::tick(Clock clock, Timeline timeline) {
  const Clock root = add(nodes_[clock], timeline);
  uint32_t node = root;
  for (uint32_t path = timeline + 1; path > 1; path >>= 1) {
    const uint32_t child = add(nodes_[nodes_[node].children[path & 1]], timeline);
    nodes_[node].children[path & 1] = child;
    node = child;
  }
  nodes_[node].time = static_cast<uint32_t>(nodes_.size());
  return root;
}

VectorClocks::Clock VectorClocks::join(Clock clock, Clock other, Timeline timeline) {
  const Clock merged = merge(clock, other, {clock, other}, timeline);
  return merged == clock || merged == other ? merged : tick(merged, timeline);
}

uint32_t VectorClocks::add(Node node, Timeline maker) {
  node.maker = maker;
  nodes_.push_back(node);
  return static_cast<uint32_t>(nodes_.size() - 1);
}

uint32_t VectorClocks::merge(uint32_t left, uint32_t right, const std::array<Clock, 2>& roots,
                             Timeline maker) {
  if (includes(roots[0], right)) return left;
  if (includes(roots[1], left)) return right;
  Node both{.time = std::max(nodes_[left].time, nodes_[right].time)};
  for (size_t side = 0; side < both.children.size(); ++side) {
    both.children[side] =
        merge(nodes_[left].children[side], nodes_[right].children[side], roots, maker);
  }
  return add(both, maker);
}

}  // namespace warpwalk::machine
