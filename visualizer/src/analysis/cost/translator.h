// Turns the steps of one warp into the instructions that nvcc would have made for them.
//
// It follows the run, as a tracing compiler does, so calls are inlined and loops unrolled for
// nothing. A register is a constant only if a compiler could have known it. Where a loop's test is
// not, the loop's variables stop being constants too.
#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include "analysis/cost/code_facts.h"
#include "analysis/cost/memory_code.h"
#include "analysis/cost/warp_code.h"
#include "machine/events.h"

namespace warpwalk::analysis::cost {

class Translator {
 public:
  // What is learnt of a kernel from any of its warps.
  struct Kernel {
    std::set<uint32_t> restricted;  // allocations, as for MemoryCode
    std::set<lang::Pc> combined;    // atomics that one lane does for its whole warp
  };

  Translator(CodeFacts& facts, const machine::Launch& launch, Kernel& kernel);
  Translator(const Translator&) = delete;
  Translator& operator=(const Translator&) = delete;
  ~Translator() = default;

  void step(const machine::Step& step, std::span<const PendingAccess> accesses, double weight);
  // `whole` is whether it has heard all of the warp's steps.
  WarpCode finish(bool whole);

 private:
  // Lanes that have parted write a register one after another.
  struct Register {
    Symbol value;
    machine::LaneMask lanes = machine::kAllLanes;  // that have this value,
    Symbol others;                                 // and what the rest have
  };
  struct Laps {
    uint32_t count = 0;
    Node began = 0;      // the present one
    bool fixed = false;  // their number is a constant, but too large to unroll whole
  };

  Register& register_at(uint32_t index);
  Symbol read(lang::Operand operand);
  void write(uint32_t index, Symbol value);
  [[nodiscard]] Symbol computed_by_machine(const lang::Instruction& instruction) const;
  Symbol result_of(const lang::Instruction& instruction, std::span<const PendingAccess> accesses);
  void copy(const lang::Instruction& instruction, std::span<const PendingAccess> accesses);
  Symbol call_native(const lang::Instruction& instruction, std::span<const PendingAccess> accesses);
  void branch(const lang::Instruction& instruction);
  void end_lap(const lang::Instruction& instruction, Symbol a, Symbol b);
  bool is_unrolled(Laps& laps);
  void fence(Operation::Kind kind, Node condition);

  CodeFacts& facts_;
  const lang::Program& program_;
  Kernel& kernel_;
  WarpCode code_;
  MemoryCode memory_;
  std::vector<Register> registers_;
  std::map<lang::Pc, Laps> laps_;  // by their loops' feet
  Node last_fence_ = 0;
  const machine::Step* step_ = nullptr;
};

}  // namespace warpwalk::analysis::cost
