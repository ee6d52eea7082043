// Who touched each cell of an array, and when.
#include "scene/index/cell_map.h"

#include <utility>

namespace warpwalk::scene {
namespace {

bool is_padding(const analysis::Array& array, uint64_t index) {
  return array.shape.stride > array.shape.columns &&
         index % array.shape.stride >= array.shape.columns;
}

}  // namespace

void CellMap::survey(const analysis::Timeline& timeline) {
  const analysis::Trace& trace = timeline.trace();
  uses_.assign(lattice().tiles(), {});
  const analysis::ArrayUse& use = trace.overview->arrays[id()];
  for (size_t index = 0; index < use.cells.size(); ++index)
    note(timeline, static_cast<int64_t>(index), use.cells[index]);
  for (const auto& [index, cell] : use.outside) note(timeline, index, cell);

  for (analysis::RequestId number = 0; number < trace.requests.size(); ++number) {
    const analysis::Request& request = trace.requests[number];
    if (request.array != id()) continue;
    const uint32_t step =
        std::min(timeline.moment_of(request.statement), timeline.duration() - 1) + 1;
    machine::for_each_lane(request.lanes, [&](uint32_t lane) {
      for_each_tile(trace, {number, lane}, [&](size_t tile) {
        uint32_t& first = request.kind == machine::AccessKind::Load ? uses_[tile].first_read
                                                                    : uses_[tile].first_write;
        first = std::min(first, step);
      });
    });
  }
}

// What blocks out of view did appears at the last step.
void CellMap::note(const analysis::Timeline& timeline, int64_t index,
                   const analysis::CellUse& use) {
  const std::optional<size_t> tile = tile_of(index);
  if (!tile) return;
  TileUse& known = uses_[*tile];
  if (use.first_reader != lang::kNone) known.first_read = timeline.duration();
  if (use.writes > 0) known.first_write = timeline.duration();
  known.outside |= !array().holds(index);

  const analysis::Trace& trace = timeline.trace();
  const uint32_t owner = use.writes > 0   ? use.first_writer
                         : use.reads == 1 ? use.first_reader
                                          : lang::kNone;
  if (owner != lang::kNone && !lattice().binned()) {
    const machine::Dim3 block = trace.launch.grid.at(trace.overview->thread(owner).block);
    known.darker = (block.x + block.y + block.z) % 2 == 1;
  }

  Coverage coverage = Coverage::Once;
  if (use.writes == 0)
    coverage = known.outside || is_padding(array(), index) ? Coverage::None : Coverage::Never;
  if (use.several_writers) coverage = use.atomic ? Coverage::Atomic : Coverage::Several;
  known.coverage = std::max(known.coverage, coverage);
}

ArrayPanel::Looks CellMap::by_access(uint32_t step) const {
  Looks looks = blank();
  for (size_t tile = 0; tile < looks.size(); ++tile) {
    const TileUse& use = uses_[tile];
    if (std::min(use.first_read, use.first_write) > step) continue;
    const Role role = use.first_write <= step ? Role::Write : Role::Read;
    looks[tile] = use.outside ? kFaultLook
                              : Look{role, use.darker ? 0.27F : 0.14F, false, looks[tile].hatched};
  }
  return looks;
}

ArrayPanel::Looks CellMap::by_coverage(uint32_t step, bool ended) const {
  constexpr std::array<Look, 5> kLooks = {kBlankLook, kWrittenOnceLook, kAtomicLook,
                                          kNeverWrittenLook, kWrittenBySeveralLook};
  Looks looks = by_access(step);
  if (array().writes == 0 || array().shared()) return looks;
  for (size_t tile = 0; tile < looks.size(); ++tile) {
    const TileUse& use = uses_[tile];
    if (use.outside || use.coverage == Coverage::None) continue;
    const bool due = use.coverage == Coverage::Never ? ended : use.first_write <= step;
    looks[tile] = due ? kLooks[static_cast<size_t>(use.coverage)] : kBlankLook;
  }
  return looks;
}

Message CoverageCounts::describe(std::string_view array) const {
  text::Messages parts;
  if (once > 0) parts.push_back(msg("mapping-cells-once", {{"cells", once}}));
  if (several > 0) parts.push_back(msg("mapping-cells-several", {{"cells", several}}));
  if (atomic > 0) parts.push_back(msg("mapping-cells-atomic", {{"cells", atomic}}));
  if (never > 0) parts.push_back(msg("mapping-cells-never", {{"cells", never}}));
  if (outside > 0) parts.push_back(msg("mapping-cells-outside", {{"cells", outside}}));
  return msg("mapping-coverage", {{"array", array}, {"counts", text::all_of(std::move(parts))}});
}

CoverageCounts count_coverage(const analysis::Trace& trace, analysis::ArrayId id) {
  const analysis::ArrayUse& use = trace.overview->arrays[id];
  CoverageCounts counts{.outside = use.outside.size()};
  for (size_t index = 0; index < use.cells.size(); ++index) {
    const analysis::CellUse& cell = use.cells[index];
    if (cell.several_writers) {
      ++(cell.atomic ? counts.atomic : counts.several);
    } else if (cell.writes > 0) {
      ++counts.once;
    } else if (!is_padding(trace.arrays[id], index)) {
      ++counts.never;
    }
  }
  return counts;
}

}  // namespace warpwalk::scene
