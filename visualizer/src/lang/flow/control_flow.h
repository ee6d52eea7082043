// The loops of one function's bytecode, and which of its instructions always run together.
#pragma once

#include <cstdint>
#include <vector>

#include "lang/bytecode.h"

namespace warpwalk::lang::flow {

class ControlFlow {
 public:
  ControlFlow(const Program& program, const Function& function);

  // The last jump back to `top`, or kNone if no loop starts there.
  [[nodiscard]] Pc back_edge_to(Pc top) const { return back_edges_[top - begin_]; }
  // Whether a thread that runs either instruction runs the other as often.
  [[nodiscard]] bool run_together(Pc a, Pc b) const {
    return regions_[a - begin_] == regions_[b - begin_];
  }
  [[nodiscard]] uint64_t jumps() const { return jumps_; }

 private:
  Pc begin_;
  uint64_t jumps_ = 0;
  std::vector<Pc> back_edges_;
  std::vector<uint64_t> regions_;  // a hash of the jumps that skip or repeat each instruction
};

}  // namespace warpwalk::lang::flow
