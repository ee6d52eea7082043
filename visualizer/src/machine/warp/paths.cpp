#include "machine/warp/paths.h"

#include <algorithm>

namespace warpwalk::machine {
namespace {

Pc position_at_depth(const Path& path, size_t depth) {
  return depth < path.calls.size() ? path.calls[depth].call : path.pc;
}

bool in_same_call(const Path& a, const Path& b) {
  return std::equal(a.calls.begin(), a.calls.end(), b.calls.begin(), b.calls.end(),
                    [](const CallRecord& x, const CallRecord& y) { return x.call == y.call; });
}

}  // namespace

std::strong_ordering compare_progress(const Path& a, const Path& b) {
  const size_t shared = std::min(a.calls.size(), b.calls.size());
  for (size_t depth = 0; depth <= shared; ++depth) {
    const auto order = position_at_depth(a, depth) <=> position_at_depth(b, depth);
    if (std::is_neq(order)) return order;
  }
  return a.calls.size() <=> b.calls.size();  // about to make a call is behind being inside it
}

Path* WarpState::next_path() {
  if (paths.size() == 1) return paths[0].state == Path::State::Ready ? paths.data() : nullptr;
  Path* first = nullptr;
  bool joined = false;
  const bool some_ahead = ahead != 0 && (lanes_in(Path::State::Ready) & ahead) != 0;
  const LaneMask eligible = some_ahead ? ahead : kAllLanes;
  for (Path& path : paths) {
    if (path.state != Path::State::Ready || (path.lanes & eligible) == 0) continue;
    const auto order =
        first == nullptr ? std::strong_ordering::less : compare_progress(path, *first);
    if (std::is_lt(order)) {
      first = &path;
    } else if (std::is_eq(order)) {
      first->lanes |= path.lanes;
      path.lanes = 0;
      joined = true;
    }
  }
  if (!joined) return first;
  std::erase_if(paths, [](const Path& path) { return path.lanes == 0; });
  return next_path();
}

Pc WarpState::meeting_point(const Path& path) const {
  Pc nearest = lang::kNone;
  for (const Path& other : paths) {
    const bool apart = (path.lanes & ahead) != 0 && (other.lanes & ahead) == 0;
    if (&other != &path && other.state == Path::State::Ready && !apart &&
        in_same_call(path, other)) {
      nearest = std::min(nearest, other.pc);
    }
  }
  return nearest;
}

void WarpState::Locals::set_users(LaneMask lanes, lang::Span where) {
  const bool changes = (users == 0) != (lanes == 0);
  users = lanes;
  for (size_t slot = 0; changes && slot < slots.size(); ++slot) {
    if (slots[slot] == nullptr) continue;
    slots[slot]->live = lanes != 0;
    slots[slot]->freed_at = where;
  }
}

WarpState::Locals& WarpState::locals_of(size_t depth, uint32_t function, size_t slots) {
  if (locals.size() <= depth) locals.resize(depth + 1);
  for (Locals& known : locals[depth]) {
    if (known.function == function) return known;
  }
  return locals[depth].emplace_back(Locals{function, std::vector<Allocation*>(slots)});
}

Value& WarpState::further_result(size_t index) {
  if (further_results.size() < index) further_results.resize(index);
  return further_results[index - 1];
}

LaneMask WarpState::lanes_in(Path::State state) const {
  LaneMask lanes = 0;
  for (const Path& path : paths) lanes |= path.state == state ? path.lanes : 0;
  return lanes;
}

}  // namespace warpwalk::machine
