// Picking a race's accesses out of a recording.
#include "analysis/trace/race_story.h"

#include <algorithm>
#include <array>
#include <set>

#include "analysis/trace/lineage.h"

namespace warpwalk::analysis {
namespace {

constexpr size_t kMostTurnsEach = 3;

uint32_t phase_of(const Trace& trace, Touch touch) {
  return trace.statements[trace.requests[touch.request].statement].phase;
}

// The cell's part in an access, or the field that it touches of a struct.
std::optional<Number> value_of(const Trace& trace, Touch touch, const Cell& cell) {
  return trace.cell_count(touch) > 1 ? trace.value(touch, cell) : trace.value(touch);
}

// What the cell held just before the access.
std::optional<Number> held_before(const Trace& trace, Touch touch, const Cell& cell) {
  const std::optional<Touch> store = store_seen_by(trace, touch);
  const std::optional<Number> held =
      store ? value_of(trace, *store, cell) : trace.first_value(cell);
  // A block that is not in view may have written it since, and a load knows.
  const bool load = trace.requests[touch.request].kind == AccessKind::Load;
  return load && held ? value_of(trace, touch, cell) : held;
}

const machine::Allocation* result_of(const Trace& trace, const Array& array) {
  if (trace.after == nullptr || array.shared()) return nullptr;
  return trace.after->find(lang::address_of(array.allocation));
}

}  // namespace

LaneMask RaceStory::overtaker() const {
  if (!leader || !in_one_warp(parties[0], parties[1])) return 0;
  return 1U << (parties[1 - *leader].thread % machine::kWarpSize);
}

RaceStory race_story(const Trace& trace, const Finding& race) {
  RaceStory story{.parties = {race.threads[0], race.threads[1]}};
  const auto array = std::ranges::find(trace.arrays, race.element->allocation, &Array::allocation);
  if (array == trace.arrays.end()) return story;
  story.cell = {static_cast<ArrayId>(array - trace.arrays.begin()),
                array->index_at(race.element->offset), array->shared() ? race.threads[0].block : 0};

  std::array<std::vector<Touch>, 2> all;
  std::array<std::vector<Touch>, 2> racing;
  for (const Touch touch : trace.touches(story.cell)) {
    for (size_t party = 0; party < all.size(); ++party) {
      const Participant& one = story.parties[party];
      if (trace.thread(touch) != ThreadId{one.block, one.thread}) continue;
      all[party].push_back(touch);
      if (trace.requests[touch.request].site == one.site) racing[party].push_back(touch);
    }
  }
  // Within a block, only accesses between the same two barriers can race.
  if (race.threads[0].block == race.threads[1].block) {
    const auto phase = [&](Touch touch) { return phase_of(trace, touch); };
    for (size_t party = 0; party < all.size(); ++party) {
      std::erase_if(racing[party], [&](Touch touch) {
        return !std::ranges::binary_search(racing[1 - party], phase(touch), {}, phase);
      });
    }
  }
  if (racing[0].empty() || racing[1].empty()) return story;
  story.leader = racing[0].front() < racing[1].front() ? 0 : 1;

  for (size_t party = 0; party < all.size(); ++party) {
    const Touch racer = racing[party].front();
    std::vector<Touch>& own = all[party];
    std::erase_if(own,
                  [&](Touch touch) { return phase_of(trace, touch) != phase_of(trace, racer); });
    const size_t first = std::max<ptrdiff_t>(1, std::ranges::find(own, racer) - own.begin()) - 1;
    for (size_t i = first; i < std::min(own.size(), first + kMostTurnsEach); ++i) {
      const bool load = trace.requests[own[i].request].kind == AccessKind::Load;
      story.turns.push_back(
          {own[i], party, (load ? held_before : value_of)(trace, own[i], story.cell)});
    }
  }
  std::ranges::sort(story.turns, {}, &RaceStory::Turn::touch);
  story.before = held_before(trace, story.turns.front().touch, story.cell);
  return story;
}

std::optional<Difference> first_difference(const Trace& one, const Trace& other,
                                           const RaceStory& story) {
  std::set<Cell> affected;
  for (const Participant& party : story.parties) {
    for (const Touch touch : one.touches(ThreadId{party.block, party.thread})) {
      const bool reads_it = std::ranges::any_of(story.turns, [&](const RaceStory::Turn& turn) {
        return &story.parties[turn.party] == &party &&
               one.requests[turn.touch.request].kind != AccessKind::Store;
      });
      if (reads_it && one.requests[touch.request].kind != AccessKind::Load)
        affected.insert(one.cell(touch));
    }
  }
  std::optional<Difference> difference;
  for (ArrayId id = 0; id < one.arrays.size(); ++id) {
    const Array& array = one.arrays[id];
    const machine::Allocation* ours = result_of(one, array);
    const machine::Allocation* theirs = result_of(other, array);
    if (ours == nullptr || theirs == nullptr || array.writes == 0) continue;
    const machine::Contents& a = ours->contents;
    const machine::Contents& b = theirs->contents;
    const uint64_t cells = std::min({a.size(), b.size(), ours->size}) / array.element_size;
    std::vector<uint8_t> in_a(array.element_size);
    std::vector<uint8_t> in_b(array.element_size);
    for (uint64_t index = 0; index < cells; ++index) {
      const uint64_t at = index * array.element_size;
      if (!a.is_resident(at) && !b.is_resident(at)) continue;
      a.peek(at, in_a.data(), in_a.size());
      b.peek(at, in_b.data(), in_b.size());
      if (in_a == in_b) continue;
      const Cell cell{id, static_cast<int64_t>(index)};
      if (!difference) difference = Difference{cell};
      if (affected.erase(cell) > 0) difference->first = cell;
      ++difference->cells;
    }
  }
  return difference;
}

}  // namespace warpwalk::analysis
