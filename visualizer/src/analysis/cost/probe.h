// One block that is followed step by step, to find what the GPU would do for it.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "analysis/cost/cache_replay.h"
#include "analysis/cost/demand.h"
#include "analysis/cost/translator.h"
#include "analysis/cost/workload.h"

namespace warpwalk::analysis::cost {

class Probe {
 public:
  Probe(CodeFacts& facts, const machine::Launch& launch, Translator::Kernel& kernel);

  void access(const PendingAccess& access) { pending_.push_back(access); }
  void step(const machine::Step& step, double weight);

  // These are for after its last step, in this order.
  void finish();
  [[nodiscard]] uint32_t registers() const;
  // What its addresses and branches depend on, as Operation's traits.
  [[nodiscard]] uint8_t steered_by() const;
  // Adds what the block asks for, `times` over, and returns how long it takes with an SM to itself.
  BlockTime run_alone(CacheReplay& caches, const CacheReplay::Company& company, double times,
                      Demands& demands);

  [[nodiscard]] uint64_t steps() const { return translated_; }
  [[nodiscard]] bool cut_short() const { return left_out_ > 0; }

 private:
  CodeFacts& facts_;
  std::deque<Translator> translators_;  // by warp
  std::vector<WarpCode> code_;
  std::vector<PendingAccess> pending_;  // of the step that is under way
  uint64_t translated_ = 0;
  uint32_t warps_seen_ = 0;  // a bit for each
  Demand counts_;            // of those steps, with their weights
  double left_out_ = 0;      // the weight of steps for which there was no room
};

}  // namespace warpwalk::analysis::cost
