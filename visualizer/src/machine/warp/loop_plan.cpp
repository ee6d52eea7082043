#include "machine/warp/loop_plan.h"

#include <utility>

#include "machine/fused.h"

namespace warpwalk::machine {
namespace {

using lang::kNone;
using lang::Op;
using lang::Operand;

constexpr uint32_t kLongestLap = 256;  // instructions

// What is known of a register at some point in a lap.
struct Known {
  enum class Kind : uint8_t {
    Fixed,    // the same in every lap
    Strided,  // linear in the lap's number
    Lanes,
  };

  Kind kind = Kind::Fixed;
  uint32_t slot = kNone;
  Operand origin = kNone;  // Strided: it is this register's first value, plus something fixed
  bool is_new = false;     // the lap has written it
};

using enum Known::Kind;

bool is_on_integers(const lang::Instruction& instruction) {
  return !lang::is_float(instruction.type) &&
         !(instruction.op == Op::Convert && lang::is_float(instruction.from));
}

// Of an instruction on integers, neither of which is Lanes.
Known result_of(const lang::Instruction& instruction, const Known& a, const Known& b) {
  if (a.kind == Fixed && b.kind == Fixed) return {Fixed};
  const Known& moving = a.kind == Strided ? a : b;
  const bool one_moves = a.kind != b.kind;
  switch (instruction.op) {
    case Op::Move:
      return {Strided, kNone, a.origin};
    case Op::Convert:
      if (lang::size_of(instruction.type) < 4) return {Lanes};
      return {Strided, kNone, a.origin};
    case Op::Add:
      return {Strided, kNone, one_moves ? moving.origin : kNone};
    case Op::Sub:
    case Op::Index:
      return {Strided, kNone, b.kind == Fixed ? a.origin : kNone};
    case Op::Mul:
      return {one_moves ? Strided : Lanes};
    case Op::Shl:
    case Op::Subscript:
      return {b.kind == Fixed ? Strided : Lanes};
    default:
      return {Lanes};
  }
}

// One pass over the loop's body, which takes the registers to start as `at_start` says.
class LapReader {
 public:
  LapReader(std::vector<Known> at_start, Operand zero) : known_(std::move(at_start)), zero_(zero) {}

  // Returns false if no plan can hold the instruction.
  bool read(const lang::Program& program, lang::Pc pc) {
    const lang::Instruction& instruction = program.code[pc];
    const Known a = known(instruction.a);
    const Known b = known(instruction.b);
    Known result{Lanes};
    if (instruction.op == Op::Load) {
      is_sound_ = is_sound_ && a.kind != Lanes && (instruction.flags & lang::kVolatile) == 0;
      plan_.on_lanes.push_back({pc, slot_of(instruction.a)});
      ++plan_.loads;
    } else if (instruction.op == Op::Move || instruction.op == Op::Builtin ||
               lang::is_arithmetic(instruction.op)) {
      if (is_on_integers(instruction) && a.kind != Lanes && b.kind != Lanes)
        result = result_of(instruction, a, b);
      if (result.kind == Lanes) {
        is_sound_ = is_sound_ && instruction.op != Op::Index;
        plan_.on_lanes.push_back({pc, lanes_of(instruction.a), lanes_of(instruction.b)});
      } else {
        plan_.on_slots.push_back({pc, on_slots(instruction)});
        plan_.on_slots.back().instruction.dst = result.slot = plan_.slots++;
      }
    } else if (is_fused(program, instruction)) {
      const std::vector<lang::Argument>& terms = program.calls[instruction.imm].arguments;
      plan_.on_lanes.push_back(
          {pc, lanes_of(terms[0].operand), lanes_of(terms[1].operand), lanes_of(terms[2].operand)});
    } else {
      return false;
    }
    result.is_new = true;
    known_[instruction.dst] = result;
    return true;
  }

  // Whether the lap leaves the register as it found it, plus something fixed.
  [[nodiscard]] bool moves_along(Operand reg) const { return known_[reg].origin == reg; }

  std::optional<LoopPlan> finish(const lang::Instruction& branch) {
    if (!is_sound_ || lang::is_float(branch.type) || known(branch.a).kind == Lanes ||
        known(branch.b).kind == Lanes)
      return std::nullopt;
    plan_.test = on_slots(branch);
    for (const auto& [reg, slot] : plan_.inputs) {
      if (known_[reg].is_new) plan_.inductions.push_back({slot, known_[reg].slot});
    }
    for (Operand reg = 0; reg < known_.size(); ++reg) {
      if (known_[reg].is_new && known_[reg].kind != Lanes)
        plan_.outputs.push_back({reg, known_[reg].slot});
    }
    return std::move(plan_);
  }

 private:
  [[nodiscard]] Known known(Operand operand) const {
    return operand < lang::kConstant ? known_[operand] : Known{};
  }

  // A constant keeps its own number.
  uint32_t slot_of(Operand operand) {
    if (operand >= lang::kConstant) return operand == kNone ? zero_ : operand;
    uint32_t& slot = known_[operand].slot;
    if (slot == kNone) plan_.inputs.push_back({operand, slot = plan_.slots++});
    return slot;
  }

  lang::Instruction on_slots(lang::Instruction instruction) {
    instruction.a = slot_of(instruction.a);
    instruction.b = slot_of(instruction.b);
    return instruction;
  }

  uint32_t lanes_of(Operand operand) {
    if (operand >= lang::kConstant) return kNone;
    const Known& value = known_[operand];
    if (value.kind == Strided || (value.kind == Fixed && value.is_new)) return slot_of(operand);
    if (!value.is_new) plan_.lanes_read.push_back(operand);
    return kNone;
  }

  std::vector<Known> known_;  // by register
  Operand zero_;
  LoopPlan plan_;
  bool is_sound_ = true;
};

}  // namespace

// Each register that the loop writes is taken for an induction, until a pass shows otherwise.
std::optional<LoopPlan> plan_loop(const lang::Program& program, lang::Pc branch, Operand zero) {
  const lang::Pc head = program.code[branch].imm;
  if (program.code[branch].op != Op::Branch || branch - head > kLongestLap) return std::nullopt;
  std::vector<Known> at_start(program.functions[program.origins[branch].function].registers);
  for (lang::Pc pc = head; pc < branch; ++pc) {
    if (const Operand dst = program.code[pc].dst; dst != kNone)
      at_start[dst] = {Strided, kNone, dst};
  }
  for (;;) {
    LapReader lap(at_start, zero);
    for (lang::Pc pc = head; pc < branch; ++pc) {
      if (!lap.read(program, pc)) return std::nullopt;
    }
    bool agrees = true;
    for (Operand reg = 0; reg < at_start.size(); ++reg) {
      if (at_start[reg].kind != Strided || lap.moves_along(reg)) continue;
      at_start[reg] = {Lanes};
      agrees = false;
    }
    if (agrees) return lap.finish(program.code[branch]);
  }
}

}  // namespace warpwalk::machine
