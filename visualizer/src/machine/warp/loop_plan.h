// What a loop with no branch or store in it does in each lap, such as the inner loop of a matrix
// product. Its integers move by a fixed stride from lap to lap, so they need working out only for
// the ends of the loop: see strided_loop.h.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lang/bytecode.h"

namespace warpwalk::machine {

// A slot holds one such integer: a register as the lap finds it, or an instruction's result.
struct LoopPlan {
  // A register and the slot that it fills, or that it is left with.
  struct Binding {
    lang::Operand reg = 0;
    uint32_t slot = 0;
  };
  // A register that each lap moves along, by the same amount.
  struct Induction {
    uint32_t before = 0;  // slots
    uint32_t after = 0;
  };
  // An instruction on slots alone, whose operands are numbered to match.
  struct OnSlots {
    lang::Pc pc = 0;
    lang::Instruction instruction;
  };
  // A load, a move, a fused sum or arithmetic on lanes. An operand that is in no slot is in its own
  // register.
  struct OnLanes {
    lang::Pc pc = 0;
    uint32_t a = lang::kNone;  // slots
    uint32_t b = lang::kNone;
    uint32_t c = lang::kNone;
  };

  std::vector<Binding> inputs;
  std::vector<Induction> inductions;
  std::vector<OnSlots> on_slots;
  std::vector<OnLanes> on_lanes;
  std::vector<Binding> outputs;
  lang::Instruction test;                 // the jump back, on slots
  std::vector<lang::Operand> lanes_read;  // registers whose lanes it reads before it writes them
  uint32_t slots = 0;
  uint32_t loads = 0;
};

// For the loop that this branch jumps back in. `zero` is the constant that stands for an unused
// operand. Gives nothing if the loop is of another kind.
std::optional<LoopPlan> plan_loop(const lang::Program& program, lang::Pc branch,
                                  lang::Operand zero);

}  // namespace warpwalk::machine
