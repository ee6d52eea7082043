#include "analysis/cost/warp_code.h"

#include <algorithm>
#include <ranges>

namespace warpwalk::analysis::cost {
namespace {

// A value that goes unused for more operations than this is worked out again.
constexpr Node kLongestKept = 400;

}  // namespace

WarpCode::Key WarpCode::key_of(std::initializer_list<uint64_t> parts) {
  Key key = 0;
  for (const uint64_t part : parts) key = (key ^ (key >> 29) ^ part) * 0x9E3779B97F4A7C15 + 1;
  return (key ^ (key >> 29)) * 0xBF58476D1CE4E5B9;
}

Node WarpCode::add(Operation operation) {
  operation.site = site;
  operation.weight = weight;
  operation.last_seen = end();
  for (const Node source : operation.sources) operation.traits |= operations_[source].traits;
  operations_.push_back(operation);
  return end() - 1;
}

Node WarpCode::add(Key key, const Operation& operation) {
  if (const Node known = find(key)) return known;
  const Node node = add(operation);
  remember(key, node);
  return node;
}

Node WarpCode::find(Key key) {
  for (const Entry& entry : known_[key >> (64 - kSetBits)]) {
    Node& last_seen = operations_[entry.node].last_seen;
    if (entry.tag != static_cast<uint32_t>(key) || end() - last_seen > kLongestKept) continue;
    last_seen = end();
    return entry.node;
  }
  return 0;
}

void WarpCode::remember(Key key, Node node) {
  *std::ranges::min_element(known_[key >> (64 - kSetBits)], {}, [&](const Entry& entry) {
    return entry.node == 0 ? 0 : operations_[entry.node].last_seen;
  }) = {static_cast<uint32_t>(key), node};
}

void WarpCode::attach(const Lines& lines, Operation& operation) {
  operation.first_line = static_cast<uint32_t>(lines_.size());
  operation.line_count = lines.size();
  lines_.insert(lines_.end(), lines.begin(), lines.end());
}

void WarpCode::find_needed() {
  for (const Operation& operation : std::views::reverse(operations_)) {
    if (!operation.needed) continue;
    for (const Node source : operation.sources) operations_[source].needed = true;
  }
}

}  // namespace warpwalk::analysis::cost
