// Barriers that only some of a block's threads reach. A thread that left by `return` is excused;
// one that went around the barrier and carried on is not.
#include <algorithm>
#include <vector>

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

    const Arrival& skipped = *std::max_element(
        barrier.arrivals.begin(), barrier.arrivals.end(), [&](const Arrival& a, const Arrival& b) {
          return nesting(a.actor.site) < nesting(b.actor.site);
        });
    const FindingKey key{.kind = FindingKind::DivergentBarrier,
                         .span = span_of(skipped.actor.site)};
    for (const Arrival& arrival : barrier.arrivals) {
      if (arrival.place != skipped.place) continue;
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

  [[nodiscard]] Description describe(const Barrier& barrier, const Arrival& skipped) const {
    const machine::Launch& launch = *barrier.block->launch;
    uint64_t waiting = 0;
    const Arrival* elsewhere = nullptr;
    for (const Arrival& arrival : barrier.arrivals) {
      if (arrival.place == skipped.place) {
        waiting += machine::lane_count(arrival.actor.lanes);
      } else if (elsewhere == nullptr) {
        elsewhere = &arrival;
      }
    }

    const lang::Pc site = skipped.actor.site;
    const Participant other =
        elsewhere != nullptr ? participant_of(elsewhere->actor) : first_to_bypass(barrier, skipped);
    const Message first = first_thread(skipped.actor);
    const Message second = thread_name(launch, other.thread);
    Description description{
        .message = msg("unsynced-barrier", {{"waiting", waiting}, {"size", launch.block.volume()}}),
        .others = {other}};
    if (other.site == site) {
      description.advice =
          msg(elsewhere == nullptr ? "unsynced-barrier-bypassed" : "unsynced-barrier-other-call",
              {{"first", first}, {"other", second}});
    } else {
      description.advice =
          msg("unsynced-barrier-other-line",
              {{"first", first}, {"other", second}, {"line", line_of(span_of(other.site), site)}});
      description.related.push_back({span_of(other.site), msg("unsynced-others-wait-here")});
    }
    description.add_paragraph(msg("unsynced-barrier-rule"));
    return description;
  }

  static Participant first_to_bypass(const Barrier& barrier, const Arrival& skipped) {
    uint32_t warp = 0;
    while (barrier.ran_off[warp] == 0) ++warp;
    Participant thread = participant_of(skipped.actor);
    thread.thread = (warp * machine::kWarpSize) + machine::first_lane(barrier.ran_off[warp]);
    return thread;
  }

  std::vector<bool> reported_;  // by slot
};

}  // namespace

std::unique_ptr<Check> make_barrier_check(Findings& findings) {
  return std::make_unique<BarrierCheck>(findings);
}

}  // namespace warpwalk::analysis
