// Counting what every thread did to every cell.
#include "analysis/trace/overview_builder.h"

#include <algorithm>
#include <utility>

namespace warpwalk::analysis {
namespace {

constexpr uint64_t kMostThreads = uint64_t{1} << 24;
constexpr uint64_t kMostCellsAnArray = uint64_t{1} << 22;
constexpr uint64_t kMostCells = 3 * kMostCellsAnArray;
constexpr uint64_t kMostLaterCells = uint64_t{1} << 25;  // for writers, and again for readers
constexpr size_t kMostStrayCells = 4096;

void count_use(CellUse& use, const Request& request, uint32_t lane, uint32_t thread) {
  const AccessKind kind = request.kind;
  if (kind == AccessKind::Load) {
    if (use.first_reader == lang::kNone) use.first_reader = thread;
    if (machine::has_lane(request.moving(), lane)) ++use.reads;
    return;
  }
  use.atomic = kind == AccessKind::Atomic && (use.writes == 0 || use.atomic);
  if (use.writes == 0) use.first_writer = thread;
  use.several_writers |= use.first_writer != thread;
  if (use.writes < UINT16_MAX) ++use.writes;
}

}  // namespace

OverviewBuilder::OverviewBuilder(const machine::Launch& launch) {
  overview_.block_size = static_cast<uint32_t>(launch.block.volume());
  const uint64_t blocks = std::min(launch.grid.volume(), kMostThreads / overview_.block_size);
  overview_.activity.resize(blocks * overview_.block_size);
  overview_.cut_short = blocks < launch.grid.volume();
  ended_.resize(blocks);
}

void OverviewBuilder::note(const machine::Actor& actor, Activity activity) {
  const uint64_t block = actor.warp->block->linear;
  if (block >= ended_.size()) return;
  uint8_t* threads = &overview_.activity[block * overview_.block_size + actor.warp->thread(0)];
  machine::for_each_lane(actor.lanes, [&](uint32_t lane) { threads[lane] |= activity; });
}

ArrayUse& OverviewBuilder::use_of(ArrayId id, const Array& array) {
  if (id >= overview_.arrays.size()) overview_.arrays.resize(id + 1);
  ArrayUse& use = overview_.arrays[id];
  if (use.cells.empty() && !array.shared()) {
    use.cells.resize(std::min({array.elements, kMostCellsAnArray, kMostCells - cells_}));
    cells_ += use.cells.size();
    overview_.cut_short |= use.cells.size() < array.elements;
  }
  return use;
}

void OverviewBuilder::note_later(ArrayUse& use, const Array& array, bool load, uint64_t index,
                                 uint32_t thread) {
  std::vector<uint32_t>& firsts = load ? use.later_readers : use.later_writers;
  if (firsts.empty()) {
    uint64_t& taken = load ? later_readers_ : later_writers_;
    firsts.resize(std::min(array.elements - use.cells.size(), kMostLaterCells - taken),
                  lang::kNone);
    taken += firsts.size();
  }
  index -= use.cells.size();
  if (index < firsts.size() && firsts[index] == lang::kNone) firsts[index] = thread;
}

void OverviewBuilder::count(const machine::Actor& actor, const Request& request, Array& array) {
  const bool load = request.kind == AccessKind::Load;
  const uint32_t covered = std::max(1U, request.width / array.element_size);
  if (!request.outside) {
    note(actor, array.shared() ? kShared : load ? kRead : kWrote);
    (load ? array.reads : array.writes) += machine::lane_count(request.lanes) * covered;
    if (load) array.loads += uint64_t{machine::lane_count(request.moving())} * covered;
    if (array.shared()) return;
  }
  const uint64_t first = actor.warp->block->linear * overview_.block_size + actor.warp->thread(0);
  ArrayUse& use = use_of(request.array, array);
  machine::for_each_lane(request.lanes, [&](uint32_t lane) {
    const auto thread = static_cast<uint32_t>(std::min<uint64_t>(first + lane, lang::kNone));
    const int64_t start = array.index_at(request.offsets[lane]);
    for (int64_t index = start; index < start + covered; ++index) {
      if (!request.outside) {
        if (std::cmp_less(index, use.cells.size())) {
          count_use(use.cells[index], request, lane, thread);
        } else {
          note_later(use, array, load, index, thread);
        }
      } else if (!array.holds(index) && use.outside.size() < kMostStrayCells) {
        count_use(use.outside[index], request, lane, thread);
      }
    }
  });
}

void OverviewBuilder::block_ended(uint64_t block) {
  if (block < ended_.size()) ended_[block] = true;
}

Overview OverviewBuilder::finish(const std::vector<Array>& arrays) {
  for (ArrayId id = 0; id < arrays.size(); ++id) use_of(id, arrays[id]);
  // Where no thread did anything, none stands out as idle.
  const bool any =
      std::ranges::any_of(overview_.activity, [](uint8_t activity) { return activity != 0; });
  for (uint64_t block = 0; block < ended_.size(); ++block) {
    const auto first = overview_.activity.begin() + block * overview_.block_size;
    const auto idle = any ? std::count(first, first + overview_.block_size, 0) : 0;
    overview_.working.push_back(overview_.block_size - idle);
    if (ended_[block]) overview_.idle_threads += idle;
    overview_.cut_short |= !ended_[block];
  }
  return std::move(overview_);
}

}  // namespace warpwalk::analysis
