// Barriers that only some of a block's threads reach. A thread that left by `return` is excused;
// one that went around the barrier and carried on is not.
#include <algorithm>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

using machine::Arrival;
using machine::Barrier;

class BarrierCheck final : public Check {
 public:
  using Check::Check;

  void on_block_begin(const machine::Block& block) override {
    if (block.slot >= reported_.size()) reported_.resize(block.slot + 1);
    reported_[block.slot] = false;
  }

  void on_barrier(const Barrier& barrier) override {
    if (barrier.arrivals.empty() || is_uniform(barrier) || reported_[barrier.block->slot]) return;
    // From here on the block's threads are out of step, so later barriers would only echo this one.
    reported_[barrier.block->slot] = true;

    const Arrival& guilty = *std::max_element(
        barrier.arrivals.begin(), barrier.arrivals.end(), [&](const Arrival& a, const Arrival& b) {
          return nesting(a.actor.site) < nesting(b.actor.site);
        });
    const FindingKey key{.kind = FindingKind::DivergentBarrier, .span = span_of(guilty.actor.site)};
    for (const Arrival& arrival : barrier.arrivals) {
      if (arrival.place != guilty.place) continue;
      findings().raise(key, arrival.actor, [&] { return describe(barrier, arrival); });
    }
  }

 private:
  static bool is_uniform(const Barrier& barrier) {
    const uint32_t place = barrier.arrivals.front().place;
    return std::all_of(barrier.arrivals.begin(), barrier.arrivals.end(),
                       [&](const Arrival& arrival) { return arrival.place == place; }) &&
           std::all_of(barrier.ran_off.begin(), barrier.ran_off.end(),
                       [](machine::LaneMask lanes) { return lanes == 0; });
  }

  // How many jumps pass over an instruction. Of two barriers, the deeper one is the one skipped.
  [[nodiscard]] uint32_t nesting(lang::Pc site) const {
    const uint32_t owner = program().origins[site].function;
    if (owner == lang::kNone) return 0;
    uint32_t jumps = 0;
    for (lang::Pc pc = program().functions[owner].begin; pc < program().functions[owner].end;
         ++pc) {
      const lang::Instruction& jump = program().code[pc];
      if (!lang::is_jump(jump.op)) continue;
      if ((pc < site) != (jump.imm <= site)) ++jumps;
    }
    return jumps;
  }

  [[nodiscard]] Draft describe(const Barrier& barrier, const Arrival& guilty) const {
    const machine::Block& block = *barrier.block;
    const machine::Launch& launch = *block.launch;
    uint64_t waiting = 0;
    const Arrival* elsewhere = nullptr;
    for (const Arrival& arrival : barrier.arrivals) {
      if (arrival.place == guilty.place) {
        waiting += machine::lane_count(arrival.actor.lanes);
      } else if (elsewhere == nullptr) {
        elsewhere = &arrival;
      }
    }

    Draft draft{.message = join("only ", waiting, " of the block's ", launch.block.volume(),
                                " threads ", waiting == 1 ? "reaches" : "reach", " this barrier")};
    Participant other = participant_of(guilty.actor);
    std::string instead = "goes past it to the end of the kernel";
    if (elsewhere != nullptr) {
      other = participant_of(elsewhere->actor);
      const lang::Span span = span_of(other.site);
      instead = other.site == guilty.actor.site
                    ? "reaches it through a different call"
                    : join("waits at the barrier on ", line_of(span, guilty.actor.site));
      if (other.site != guilty.actor.site) draft.related.push_back({span, "others wait here"});
    } else {
      uint32_t warp = 0;
      while (barrier.ran_off[warp] == 0) ++warp;
      other.thread = (warp * machine::kWarpSize) + machine::first_lane(barrier.ran_off[warp]);
    }
    draft.others = {other};
    draft.advice = join(first_of(guilty.actor), " waits here, while thread ",
                        position_in(launch.block, other.thread), " ", instead,
                        ".\nAll threads of a block must reach the same `__syncthreads()`, or the "
                        "result is undefined. Move it out of any `if` or loop whose condition "
                        "differs between threads.");
    return draft;
  }

  std::vector<bool> reported_;  // by slot
};

}  // namespace

std::unique_ptr<Check> make_barrier_check(Findings& findings) {
  return std::make_unique<BarrierCheck>(findings);
}

}  // namespace warpwalk::analysis
