#include "analysis/cost/cache_replay.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace warpwalk::analysis::cost {
namespace {

using namespace device::performance;
using Kind = Operation::Kind;

// The blocks on an SM are not in step, so not all of them are filling L1 at any one time.
constexpr double kShareOfBlocksLoading = 2.0 / 3;
constexpr int kRequestsInTurn = 4;
constexpr uint32_t kRoundsInFlight =
    1;  // a line that another warp asked for so lately is not in yet

// The sectors of every piece that has one of these.
uint8_t whole_pieces(uint8_t sectors) {
  return sectors | (sectors & 0b0101) << 1 | (sectors & 0b1010) >> 1;
}

}  // namespace

// The microbenchmarks lose nothing at the capacity, and all at about 1.4 times that.
double share_kept(double bytes, double mib) {
  constexpr double kSlope = 2.5;
  return std::clamp(1 - kSlope * (bytes / (mib * device::kMiB) - 1), 0.0, 1.0);
}

void CacheReplay::play(std::span<WarpCode> warps, const Company& company, double times,
                       Demands& demands) {
  company_ = company;
  ++block_;
  std::vector<Node> next(warps.size(), 1);
  for (bool going = true; going; ++round_) {
    going = false;
    for (uint32_t warp = 0; warp < warps.size(); ++warp) {
      WarpCode& code = warps[warp];
      Node& at = next[warp];
      for (int served = 0;
           served < kRequestsInTurn && at < code.end() && code[at].kind != Kind::Barrier; ++at) {
        Operation& operation = code[at];
        if (!operation.needed || operation.line_count == 0) continue;
        serve({operation, warp, demands[operation.site], operation.weight * times},
              code.lines_of(operation));
        going = true;
        ++served;
      }
    }
    if (going) continue;
    for (uint32_t warp = 0; warp < warps.size(); ++warp) {
      if (next[warp] == warps[warp].end()) continue;
      ++next[warp];  // past the barrier
      going = true;
    }
    round_ += kRoundsInFlight;
  }
}

void CacheReplay::serve(const Turn& turn, std::span<const Line> lines) {
  const Operation& operation = turn.operation;
  if (operation.weight < std::exchange(last_weight_, operation.weight)) {
    for (Clock* clock : {&l1_, &l2_}) clock->now += std::exchange(clock->owed, 0);
  }
  const double sent_before = turn.demand[SectorsMissed] + turn.demand[SectorsStored];
  for (const Line& line : lines) {
    History& history = lines_[line.key(operation.allocation)];
    // Blocks on an SM share L1, but what one leaves there for the next is no block's own.
    const bool own = std::exchange(history.block, block_) == block_;
    const double age = (l1_.now - history.l1_time) *
                       (own ? std::max(1.0, kShareOfBlocksLoading * company_.blocks_on_sm) : 1);
    if (age > company_.l1_bytes) history.in_l1 = 0;
    if (!own) history.touched = history.stale = {};
    if (operation.kind == Kind::Atomic) {
      turn.demand[AtomicSectors] += line.sector_count() * turn.weight;
      reach_l2(turn, line, history, false);
      reach_l2(turn, line, history, true);
    } else if (operation.writes) {
      store(turn, line, history);
    } else {
      load(turn, line, history);
    }
  }
  // Side by side, 32 lanes fill as many sectors as each has bytes, and one more if out of line.
  const double sent = turn.demand[SectorsMissed] + turn.demand[SectorsStored] - sent_before;
  turn.demand[SectorsScattered] += std::max(0.0, sent - (operation.width + 1) * turn.weight);
}

void CacheReplay::load(const Turn& turn, Line line, History& history) {
  Demand& demand = turn.demand;
  demand[DistinctRead] += line.bytes * turn.weight;
  demand[SectorsLoaded] += line.sector_count() * turn.weight;
  if (history.in_l1 == 0) l1_.advance(kLineBytes, turn.operation.weight);
  history.l1_time = l1_.now;
  reach_l2(turn, line, history, false);

  const int missed = std::popcount<uint8_t>(line.sectors & ~history.in_l1);
  if (missed == 0) {
    turn.operation.misses |=
        history.filled_by != turn.warp && round_ - history.filled_in < kRoundsInFlight;
    return;
  }
  turn.operation.misses = true;
  history.in_l1 |= line.sectors;
  history.filled_by = turn.warp;
  history.filled_in = round_;
  demand[Wavefronts] += turn.weight * missed / kSectorsInLine;  // to fill the line
  demand[SectorsMissed] += missed * turn.weight;
  demand[L2Nanoseconds] += std::max(1 / kL2LinesRead, missed / kL2SectorsRead) * turn.weight;
}

// L1 passes every store on. It keeps a copy of a thread's own variables.
void CacheReplay::store(const Turn& turn, const Line& line, History& history) {
  Demand& demand = turn.demand;
  const int sectors = line.sector_count();
  const bool whole_sectors = line.bytes >= sectors * kSectorBytes;
  const double lines_rate = whole_sectors ? kL2LinesWritten : kL2PartSectorsWritten;
  demand[DistinctWritten] += line.bytes * turn.weight;
  demand[SectorsStored] += sectors * turn.weight;
  demand[L2Nanoseconds] += std::max(1 / lines_rate, sectors / kL2SectorsWritten) * turn.weight;
  demand[StoreCycles] += (sectors + (line.bytes < kLineBytes ? 1 : 0)) * turn.weight;
  if (turn.operation.kind == Kind::Local) {
    if (history.in_l1 == 0) l1_.advance(kLineBytes, turn.operation.weight);
    history.in_l1 |= line.sectors;
    history.l1_time = l1_.now;
  }
  reach_l2(turn, line, history, true);
}

void CacheReplay::reach_l2(const Turn& turn, const Line& line, History& history, bool writes) {
  const Operation& operation = turn.operation;
  if (operation.kind == Kind::Local) return;  // each wave uses the same addresses again
  const uint8_t wanted = writes ? line.sectors : whole_pieces(line.sectors);
  const uint8_t had = history.touched[1] | (writes ? 0 : history.touched[0]);
  const uint8_t held = history.touched[0] | history.touched[1];
  const double kept =
      share_kept((l2_.now - history.l2_time) * company_.blocks_on_gpu, kL2PrivateMib);
  if (held != 0 && kept < 1) {
    history.stale = {held, history.touched[1]};
    history.lost = static_cast<float>(1 - kept);
  }
  const bool in_l1 = !writes && (line.sectors & ~history.in_l1) == 0;
  const uint8_t asked = in_l1 ? 0 : wanted;
  uint8_t& stale = history.stale[writes ? 1 : 0];
  const double first = std::popcount<uint8_t>(wanted & ~had) * kSectorBytes;
  const double late = std::popcount<uint8_t>(asked & stale) * kSectorBytes * history.lost;
  stale &= ~asked;
  turn.demand[LateRepeats] += late * turn.weight;
  history.touched[writes ? 1 : 0] |= wanted;
  if (held == 0 || kept < 1) l2_.advance(kLineBytes * (held == 0 ? 1 : 1 - kept), operation.weight);
  history.l2_time = l2_.now;

  Footprint& footprint = footprints_[{operation.allocation, writes}];
  footprint.bytes_asked += line.bytes * turn.weight;
  if (first + late == 0) return;
  footprint.first_touches += first * turn.weight;
  footprint.late_repeats += late * turn.weight;
  footprint.by_site[operation.site] += (first + late) * turn.weight;
  footprint.low = std::min(footprint.low, uint64_t{line.number} * kLineBytes);
  footprint.high = std::max(footprint.high, (line.number + uint64_t{1}) * kLineBytes);
  footprint.goes_further |= operation.weight > 1 || (operation.traits & Operation::kTicket) != 0;
}

}  // namespace warpwalk::analysis::cost
