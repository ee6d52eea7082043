// Finds the edges of a set of cells.
#include "scene/data/footprint.h"

#include <algorithm>
#include <utility>

#include "scene/parts/focus.h"

namespace warpwalk::scene::data {
namespace {

// The upright edges round cells that are sorted by column and then by row.
std::vector<Stretch> upright_edges(const std::vector<Spot>& spots) {
  std::vector<Stretch> edges;
  for (const int64_t side : {0, 1}) {
    for (const Spot spot : spots) {
      if (std::ranges::binary_search(spots, Spot{spot.x + 2 * side - 1, spot.y})) continue;
      const Spot top{spot.x + side, spot.y};
      if (edges.empty() || edges.back().to != top) edges.push_back({top, top});
      ++edges.back().to.y;
    }
  }
  return edges;
}

Spot transposed(Spot spot) { return {spot.y, spot.x}; }

}  // namespace

Footprint::Footprint(std::vector<Spot> spots) {
  if (spots.empty()) return;
  std::ranges::sort(spots);
  spots.erase(std::ranges::unique(spots).begin(), spots.end());
  cells = std::ssize(spots);
  edges = upright_edges(spots);
  const int64_t left = spots.front().x;
  const int64_t right = spots.back().x + 1;

  std::ranges::transform(spots, spots.begin(), transposed);
  std::ranges::sort(spots);
  for (const Stretch& edge : upright_edges(spots))
    edges.push_back({transposed(edge.from), transposed(edge.to)});
  bounds = {{left, spots.front().x}, {right, spots.back().x + 1}};
}

Footprints footprints_on(const Sheet& sheet, const analysis::Trace& trace, uint64_t block,
                         std::optional<uint32_t> thread) {
  std::vector<Spot> writes;
  std::vector<Spot> reads;
  std::vector<Spot> thread_reads;
  const auto on_sheet = [&](const analysis::Request& request) {
    return request.array == sheet.array && !request.outside;
  };
  for_each_touch_if(trace, block, on_sheet, [&](analysis::Touch touch) {
    const bool load = trace.requests[touch.request].kind == machine::AccessKind::Load;
    for (const int64_t index : trace.indices(touch)) {
      const std::optional<Spot> spot = sheet.spot_of(index);
      if (!spot) continue;
      std::vector<Spot>& spots = load ? reads : writes;
      if (spots.empty() || spots.back() != *spot) spots.push_back(*spot);
      if (load && trace.thread(touch).thread == thread) thread_reads.push_back(*spot);
    }
  });
  return {Footprint(std::move(writes)), Footprint(std::move(reads)),
          Footprint(std::move(thread_reads))};
}

}  // namespace warpwalk::scene::data
