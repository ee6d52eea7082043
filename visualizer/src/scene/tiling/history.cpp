// Sorts a block's accesses into rounds.
#include "scene/tiling/history.h"

#include <map>
#include <set>

#include "analysis/trace/lineage.h"
#include "scene/parts/focus.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;

constexpr size_t kMostSources = 33;  // a warp's sum by shuffles, and the store itself

// A row covers all the cells touched. In shared memory it covers whole rows of the array, so that
// the rounds of one array line up.
void widen(History::Row& row, const analysis::Array& array, int64_t index) {
  const auto unit =
      static_cast<int64_t>(array.shared() ? std::max<uint64_t>(array.shape.stride, 1) : 1);
  const int64_t first = index / unit * unit;
  if (row.first == row.end) row.first = row.end = first;
  row.first = std::min(row.first, first);
  row.end = std::max(row.end, first + unit);
}

std::vector<History::Row> rows_of(const analysis::Timeline& timeline, uint64_t block) {
  const analysis::Trace& trace = timeline.trace();
  // By round, which is 0 for inputs, and then with shared memory first.
  std::map<std::tuple<uint32_t, bool, analysis::ArrayId>, History::Row> found;
  std::map<std::pair<History::Row*, int64_t>, Touch> last_stores;
  const auto wanted = [&](const analysis::Request& request) {
    const analysis::Array& array = trace.arrays[request.array];
    const bool reads_shared = array.shared() && request.kind == machine::AccessKind::Load;
    return !request.outside && !reads_shared && array.space != machine::Space::Constant;
  };
  for_each_touch_if(trace, block, wanted, [&](Touch touch) {
    const analysis::Request& request = trace.requests[touch.request];
    const analysis::Array& array = trace.arrays[request.array];
    const bool loads = request.kind == machine::AccessKind::Load;

    const uint32_t phase = trace.statements[request.statement].phase;
    History::Row& row = found[{loads ? 0 : phase + 1, !array.shared(), request.array}];
    row.array = request.array;
    for (const int64_t index : trace.indices(touch)) {
      widen(row, array, index);
      if (loads) continue;
      row.barriers = phase;
      row.last_step = std::max(row.last_step, timeline.moment_of(touch) + 1);
      Touch& last = last_stores[{&row, index}];
      last = std::max(last, touch);
    }
  });
  for (const auto& [cell, store] : last_stores) {
    cell.first->writes.push_back({cell.second, store, timeline.moment_of(store) + 1, {}});
  }
  std::vector<History::Row> rows;
  rows.reserve(found.size());
  for (auto& [key, row] : found) rows.push_back(std::move(row));
  return rows;
}

}  // namespace

const History::Write* History::Row::write_at(int64_t index) const {
  const auto found = std::ranges::lower_bound(writes, index, {}, &Write::index);
  return found != writes.end() && found->index == index ? &*found : nullptr;
}

History::History(const analysis::Timeline& timeline, uint64_t block, size_t most_rows)
    : rows(rows_of(timeline, block)), cut_short(rows.size() > most_rows) {
  if (cut_short) rows.resize(most_rows);
  const analysis::Trace& trace = timeline.trace();
  for (size_t number = 0; number < rows.size(); ++number) {
    for (Write& write : rows[number].writes) {
      for (const analysis::Ancestor& ancestor :
           analysis::lineage(trace, write.store, kMostSources)) {
        if (ancestor.child_of != 0 ||
            trace.requests[ancestor.touch.request].kind != machine::AccessKind::Load)
          continue;
        // A value is read from the last row that shows its cell and was there when it was loaded.
        analysis::Cell cell = trace.cell(ancestor.touch);
        // Where a vector goes to a vector, each of its cells keeps its place.
        if (trace.cell_count(ancestor.touch) == trace.cell_count(write.store))
          cell.index += write.index - trace.cell(write.store).index;
        for (size_t above = number; above-- > 0;) {
          const Write* later = rows[above].write_at(cell.index);
          if (rows[above].array != cell.array || !rows[above].holds(cell.index) ||
              (later != nullptr && later->step > timeline.moment_of(ancestor.touch)))
            continue;
          write.sources.push_back({above, cell.index});
          break;
        }
      }
    }
  }
}

std::vector<History::Node> History::lineage_of(Node node) const {
  std::set<Node> seen;
  for (std::vector<Node> pending = {node}; !pending.empty();) {
    const Node next = pending.back();
    pending.pop_back();
    if (!seen.insert(next).second) continue;
    if (const Write* write = rows[next.row].write_at(next.index)) {
      pending.insert(pending.end(), write->sources.begin(), write->sources.end());
      continue;
    }
    // A cell that its round left alone holds what it held before.
    for (size_t above = next.row; above-- > 0;) {
      if (rows[above].array != rows[next.row].array || !rows[above].holds(next.index)) continue;
      pending.push_back({above, next.index});
      break;
    }
  }
  return {seen.begin(), seen.end()};
}

}  // namespace warpwalk::scene
