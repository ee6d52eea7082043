#include "analysis/cost/block_plan.h"

#include <algorithm>

#include "analysis/cost/warp_code.h"

namespace warpwalk::analysis::cost {
namespace {

constexpr double kMostProbes = 128;
constexpr double kFewestProbes = 3;
constexpr double kShortestRun = 4;
constexpr double kMostWavesInRun = 4;

}  // namespace

BlockPlan::BlockPlan(machine::Dim3 grid, double budget)
    : grid_(grid), blocks_(grid.volume()), budget_(budget), judged_{0, blocks_} {}

BlockPlan::Role BlockPlan::role_of(uint64_t block) {
  choose_probe_from(block);
  const auto has_it = [&](const Range& range) { return range.has(block); };
  return {.stands_for = block == probe_ ? static_cast<double>(stratum_.end - stratum_.begin) : 0,
          .in_run = judged_.has(block) || std::ranges::any_of(warming_, has_it),
          .judged = judged_.has(block)};
}

uint64_t BlockPlan::next_watched(uint64_t block) {
  choose_probe_from(block);
  uint64_t next = probe_;
  for (const Range& range : {judged_, warming_[0], warming_[1], warming_[2]}) {
    if (block < range.end) next = std::min(next, std::max(block, range.begin));
  }
  return next;
}

// The rest of the grid is shared out among as many probes as the rest of the budget pays for. The
// last block stands for itself alone, since it often differs, and shows where the arrays end.
void BlockPlan::choose_probe_from(uint64_t block) {
  if (block <= probe_) return;
  const uint64_t begin = stratum_.end;
  if (begin + 1 >= blocks_) {
    stratum_ = {begin, begin + 1};
    probe_ = begin;
    return;
  }
  const auto left = static_cast<double>(blocks_ - 1 - begin);
  const double part = left / static_cast<double>(blocks_);
  const double affordable = probes_done_ == 0 ? 0 : (budget_ - spent_) * probes_done_ / spent_;
  const double probes = std::clamp(affordable, kFewestProbes * part, kMostProbes * part);
  const auto length = static_cast<uint64_t>(std::clamp(left / probes, 1.0, left));
  stratum_ = {begin, begin + length};
  probe_ = begin + (WarpCode::key_of({begin}) >> 32) % length;
}

void BlockPlan::probe_took(double effort, double effort_in_run, uint64_t wave) {
  spent_ += effort;
  if (probes_done_++ != 0) return;
  const double longest = std::max(kShortestRun, kMostWavesInRun * static_cast<double>(wave));
  const auto length =
      static_cast<uint64_t>(std::clamp(budget_ / effort_in_run, kShortestRun, longest));
  if (length < blocks_) place_run(length);
}

// It lies in the middle of the grid in each dimension, where the blocks have all their neighbours.
void BlockPlan::place_run(uint64_t length) {
  const uint64_t half = length / 2;
  const uint64_t row = grid_.x;
  const uint64_t plane = row * grid_.y;
  const uint64_t centre = grid_.z / 2 * plane + grid_.y / 2 * row + row / 2;
  const uint64_t begin = std::clamp(centre, half, blocks_ - half);
  judged_ = {begin, begin + half};
  warming_[0] = {begin - half, begin};
  if (row <= begin) warming_[1] = {begin - row, begin - row + half};
  if (plane <= begin) warming_[2] = {begin - plane, begin - plane + half};
}

}  // namespace warpwalk::analysis::cost
