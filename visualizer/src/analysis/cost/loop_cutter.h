// Shortens the long counted loops of the blocks that are watched. Such a loop keeps its first laps,
// and the later half of those stand for all the rest.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "analysis/cost/code_facts.h"
#include "machine/events.h"

namespace warpwalk::analysis::cost {

class LoopCutter {
 public:
  // Where one warp stands.
  struct Warp {
    struct Loop {
      lang::Pc foot = 0;
      uint32_t depth = 0;  // of calls
      uint64_t laps = 0;
      uint64_t began = 0;  // the warp's steps at the end of the first lap
      int64_t gap = 0;     // between the two sides of its test, after the latest
      double outer_weight = 1;
      bool weighted = false;
    };

    std::vector<Loop> loops;  // the innermost last
    uint64_t steps = 0;
    double weight = 1;  // for how many steps the next one stands: 0 in the laps that are cut
  };

  // A loop is cut once a warp has spent `quota` steps in it, if most of it is still to come.
  LoopCutter(CodeFacts& facts, uint64_t quota) : facts_(facts), quota_(quota) {}

  // Returns the weight of this step.
  double follow(Warp& warp, const machine::Step& step);
  // Whether that step jumped back into laps that are cut.
  [[nodiscard]] bool at_cut() const { return at_cut_; }
  [[nodiscard]] bool has_cut() const { return !laps_kept_.empty(); }

 private:
  void end_lap(Warp& warp, const machine::Step& step);
  [[nodiscard]] int64_t gap_at(const machine::Step& step) const;

  CodeFacts& facts_;
  uint64_t quota_;
  // By foot. It holds for all warps, so that they agree on how many barriers a loop has.
  std::map<lang::Pc, uint64_t> laps_kept_;
  bool at_cut_ = false;
};

}  // namespace warpwalk::analysis::cost
