// One pass over a function's code, which follows its addresses and the values in memory that a
// thread still holds in registers. It finds the loads that are not needed, and the accesses that
// can leave a loop.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "lang/flow/aliasing.h"
#include "lang/flow/control_flow.h"

namespace warpwalk::lang::flow {

// What a call may do to its caller's memory. Bit k of a mask is for what argument k points at.
struct Summary {
  bool fences = false;  // or writes somewhere that no argument names
  bool reads_elsewhere = false;
  uint64_t reads = 0;
  uint64_t writes = 0;
};

class FunctionWalk {
 public:
  using Summaries = std::function<Summary(Pc call)>;

  FunctionWalk(Program& program, const Function& function, Summaries summary_of);

  Summary run();

 private:
  struct Held {
    Location location;
    Value value;
  };
  struct State {
    std::vector<Value> registers;
    std::vector<Held> held;
  };
  struct Loop {
    Pc top = 0;
    Pc back_edge = 0;
    size_t first_effect = 0;
    std::vector<Held> before;
    uint32_t counter_bit = 0;  // its own, in Value::counters
    bool unrolled = false;
  };

  void arrive(Pc pc);
  void join(State& into, const State& other, Pc pc);
  void execute(Pc pc);
  Value operand(Operand operand);
  [[nodiscard]] Location locate(const Value& address, uint32_t bytes) const;
  Location accessed(const Instruction& code);
  [[nodiscard]] bool never_changes(const Root& root) const;
  Value read(Pc pc, const Location& location);
  void write(Pc pc, const Location& location, const Value& value);
  void hold(const Location& location, const Value& value);
  void apply(const Effect& effect);
  Value call(Pc pc);
  [[nodiscard]] Summary native_summary(Pc pc) const;

  [[nodiscard]] Operand unrolled_counter(Pc top);
  [[nodiscard]] bool in_every_round(const Loop& loop, const Effect& effect) const;
  void enter_loop(Pc top);
  void leave_loop(const Loop& loop);
  [[nodiscard]] Fate fate_in(const Loop& loop, std::span<const Effect> body, size_t index) const;
  [[nodiscard]] Summary summarise() const;

  Program& program_;
  const Function& function_;
  Summaries summary_of_;
  ControlFlow control_;
  Numbering numbering_;
  State state_;
  bool reachable_ = true;
  std::map<Pc, State> waiting_;  // at the targets of forward jumps
  std::vector<Loop> loops_;
  std::vector<Effect> effects_;  // without those on local variables
};

}  // namespace warpwalk::lang::flow
