// Vector clocks that share their unchanged parts, so that a tick costs the logarithm of the number
// of timelines, and a join little more than what the two clocks did not know of each other.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace warpwalk::machine {

// A timeline must always go on from its latest clock, or from one that includes it.
class VectorClocks {
 public:
  using Clock = uint32_t;  // never changes; 0 is the beginning of time
  using Timeline = uint32_t;

  [[nodiscard]] bool includes(Clock later, Clock earlier) const;
  [[nodiscard]] Clock tick(Clock clock, Timeline timeline);
  [[nodiscard]] Clock join(Clock clock, Clock other, Timeline timeline);
  [[nodiscard]] size_t bytes() const { return nodes_.size() * sizeof(Node); }

 private:
  // A clock is the root of a binary tree with a node for each timeline, whose number plus one
  // spells the path to it, lowest bit first. Time is counted in nodes made, so a clock knows all
  // that a subtree holds once it has seen the subtree's maker at a later time.
  struct Node {
    uint32_t time = 0;
    Timeline maker = 0;
    std::array<uint32_t, 2> children{};
  };

  uint32_t add(Node node, Timeline maker);
  uint32_t merge(uint32_t left, uint32_t right, const std::array<Clock, 2>& roots, Timeline maker);

  std::deque<Node> nodes_{Node{}};  // a vector would need twice the room as it grew
};

}  // namespace warpwalk::machine
