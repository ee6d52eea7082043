#include "analysis/cost/block_plan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace warpwalk::analysis::cost {
namespace {

constexpr double kMostProbes = 128;
constexpr double kMoreForUnevenBlocks = 4;
constexpr double kFewestProbes = 2;
constexpr double kShortestRun = 2;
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
  const double more = dearest_ > 2 * cheapest_ ? kMoreForUnevenBlocks : 1;
  const double affordable =
      probes_done_ == 0 ? 0 : (more * budget_ - spent_) * probes_done_ / spent_;
  const double probes = std::clamp(affordable, kFewestProbes * part, more * kMostProbes * part);
  const auto length = static_cast<uint64_t>(std::clamp(left / probes, 1.0, left));
  stratum_ = {begin, begin + length};
  // Steps of the golden ratio keep the probes out of line with the grid's rows, whatever those are.
  place_ = std::fmod(place_ + std::numbers::phi, 1.0);
  probe_ = begin + static_cast<uint64_t>(place_ * static_cast<double>(length));
}

void BlockPlan::probe_took(double effort, double effort_in_run, uint64_t wave) {
  spent_ += effort;
  dearest_ = std::max(dearest_, effort);
  cheapest_ = probes_done_ == 0 ? effort : std::min(cheapest_, effort);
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
