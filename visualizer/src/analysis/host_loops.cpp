// A loop's start, step and bound are worked out again from its code, since the registers that held
// them have been used for other things since.
#include "analysis/host_loops.h"

#include <algorithm>
#include <optional>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {
namespace {

using lang::Op;
using lang::Pc;

constexpr size_t kMostFrames = 32;  // the loops of a deep recursion say nothing more

class LoopReader {
 public:
  LoopReader(const machine::Machine& machine, const machine::HostStep& frame)
      : machine_(machine), program_(machine.program()), frame_(frame) {}

  // The loop that the instruction at `foot` closes, with its counter on either side of the test.
  [[nodiscard]] std::optional<HostLoop> read(Pc foot) const {
    const lang::Instruction& test = program_.code[foot];
    const lang::Origin& origin = program_.origins[foot];
    if (test.op != Op::Branch || lang::is_float(test.type) || test.relation == lang::Relation::Eq ||
        (test.flags & lang::kWhenFalse) != 0)
      return std::nullopt;
    const std::optional<HostLoop> loop = read(foot, test.a, test.b, origin.b);
    return loop ? loop : read(foot, test.b, test.a, origin.a);
  }

 private:
  using Integer = std::optional<int64_t>;

  [[nodiscard]] std::optional<HostLoop> read(Pc foot, lang::Operand tested, lang::Operand limit,
                                             lang::Span bound_span) const {
    const lang::Instruction& test = program_.code[foot];
    const Pc top = test.imm;
    const Pc test_begin = program_.statement_at(foot).begin;
    lang::Operand counter = tested;
    lang::Scalar type = test.type;
    if (const Pc widened = writer_of(tested, test_begin, foot); widened != lang::kNone) {
      if (program_.code[widened].op != Op::Convert) return std::nullopt;
      counter = program_.code[widened].a;
      type = program_.code[widened].from;
    }
    const Pc step = writer_of(counter, top, test_begin);
    const Pc first =
        writer_of(counter, program_.functions[program_.origins[foot].function].begin, top);
    if (step == lang::kNone || writer_of(counter, top, step) != lang::kNone) return std::nullopt;

    const Integer stride = stride_at(step, counter);
    const Integer bound = value_of(limit, test.type, foot);
    const Integer now = held_in(counter, type);
    Integer start = first != lang::kNone ? result_of(first) : std::nullopt;
    // A pointer that came as an argument, as in `std::generate`, is counted from its array's start.
    if (!start && now && program_.code[step].op == Op::Index && stride > 0)
      start = lang::address_of(lang::allocation_of(*now));
    if (!stride || !start || !bound || !now || *stride == 0) return std::nullopt;
    const bool up = *stride > 0;
    const auto from_start = [&](int64_t to) {
      return static_cast<int64_t>(up ? uint64_t(to) - *start : uint64_t(*start) - to);
    };
    const bool inclusive =
        test.relation == lang::Relation::Le || test.relation == lang::Relation::Ge;
    const int64_t length = from_start(*bound);
    if (length <= 0 || from_start(*now) < 0) return std::nullopt;
    const uint64_t pace = up ? *stride : 0 - static_cast<uint64_t>(*stride);
    const uint64_t laps = (length - (inclusive ? 0 : 1)) / pace + 1;
    return HostLoop{foot, program_.statement_at(foot).span,
                    up ? bound_span : program_.origins[first].span,
                    std::min(laps - 1, from_start(*now) / pace), laps};
  }

  // The last instruction in [begin, end) that writes the register, or kNone.
  [[nodiscard]] Pc writer_of(lang::Operand held, Pc begin, Pc end) const {
    while (end > begin) {
      if (program_.code[--end].dst == held) return end;
    }
    return lang::kNone;
  }

  [[nodiscard]] Integer stride_at(Pc pc, lang::Operand counter) const {
    const lang::Instruction& step = program_.code[pc];
    if (step.a != counter || step.b == counter) return std::nullopt;
    const int64_t scale = step.op == Op::Index ? int64_t{step.imm}
                          : step.op == Op::Add ? 1
                          : step.op == Op::Sub ? -1
                                               : 0;
    const Integer amount = scale != 0 ? value_of(step.b, step.type, pc) : std::nullopt;
    return amount ? Integer(static_cast<uint64_t>(*amount) * scale) : std::nullopt;
  }

  static int64_t as(lang::Scalar type, uint64_t bits) {
    if (lang::size_of(type) == 8) return static_cast<int64_t>(bits);
    return lang::is_signed(type) ? int64_t{static_cast<int32_t>(bits)}
                                 : int64_t{static_cast<uint32_t>(bits)};
  }

  [[nodiscard]] Integer held_in(lang::Operand operand, lang::Scalar type) const {
    if (operand == lang::kNone || lang::is_float(type)) return std::nullopt;
    if (lang::is_constant(operand)) return as(type, program_.constants[operand - lang::kConstant]);
    const auto& held = machine_.host_stack().registers[frame_.base + operand];
    return held.tainted == 0 ? Integer(as(type, held.value.get<uint64_t>(0))) : std::nullopt;
  }

  // What the instruction at `pc` would find in an operand, if its statement ran now.
  [[nodiscard]] Integer value_of(lang::Operand operand, lang::Scalar type, Pc pc) const {
    if (operand == lang::kNone) return std::nullopt;
    const Pc writer = writer_of(operand, program_.statement_at(pc).begin, pc);
    return writer != lang::kNone ? result_of(writer) : held_in(operand, type);
  }

  [[nodiscard]] Integer result_of(Pc pc) const {
    const lang::Instruction& made = program_.code[pc];
    // A statement may be thousands of operators long.
    if (--patience_ < 0 || lang::is_float(made.type)) return std::nullopt;
    if (made.op == Op::Move) return value_of(made.a, made.type, pc);
    if (made.op == Op::Convert) return value_of(made.a, made.from, pc);
    if (made.op == Op::Local) {
      const machine::Allocation* slot = machine_.host_stack().slots[frame_.first_slot + made.imm];
      return slot != nullptr ? Integer(slot->address()) : std::nullopt;
    }
    const bool on_pointer = made.op == Op::Load || made.op == Op::Index;
    const Integer a = value_of(made.a, on_pointer ? lang::Scalar::U64 : made.type, pc);
    if (a && made.op == Op::Load) return loaded(static_cast<uint64_t>(*a) + made.imm, made.type);
    const Integer b = a ? value_of(made.b, made.type, pc) : std::nullopt;
    if (!b) return std::nullopt;
    const auto left = static_cast<uint64_t>(*a);
    const auto right = static_cast<uint64_t>(*b);
    switch (made.op) {
      case Op::Index:
        return left + right * made.imm;
      case Op::Add:
        return as(made.type, left + right);
      case Op::Sub:
        return as(made.type, left - right);
      case Op::Mul:
        return as(made.type, left * right);
      case Op::Div:
        return *b > 0 ? Integer(*a / *b) : std::nullopt;
      case Op::Shl:
        return as(made.type, left << (right % 64));
      case Op::Shr:
        return *a >> (right % 64);
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] Integer loaded(lang::Address address, lang::Scalar type) const {
    const machine::Allocation* allocation = machine_.memory().find(address);
    if (allocation == nullptr || !allocation->live) return std::nullopt;
    const std::optional<Number> number = number_in(*allocation, lang::offset_of(address), type);
    return number ? Integer(as(type, number->bits)) : std::nullopt;
  }

  const machine::Machine& machine_;
  const lang::Program& program_;
  machine::HostStep frame_;
  mutable int patience_ = 100;
};

std::vector<machine::HostStep> outer_frames(const machine::Machine& machine) {
  std::vector<machine::HostStep> frames = machine.host_frames();
  frames.resize(std::min(frames.size(), kMostFrames));
  return frames;
}

// The jumps back of the loops around an instruction, the outermost first, since it closes last.
std::vector<Pc> feet_around(const lang::Program& program, Pc pc) {
  std::vector<Pc> feet;
  for (Pc foot = program.functions[program.origins[pc].function].end; foot-- > pc;) {
    if (lang::is_jump(program.code[foot].op) && program.code[foot].imm <= pc) feet.push_back(foot);
  }
  return feet;
}

}  // namespace

std::vector<uint64_t> position_of(const machine::Machine& machine) {
  std::vector<uint64_t> position;
  for (const machine::HostStep& frame : outer_frames(machine)) {
    for (const Pc foot : feet_around(machine.program(), frame.pc)) {
      position.push_back(machine.program().code[foot].imm);
      const std::optional<HostLoop> loop = LoopReader(machine, frame).read(foot);
      if (!loop) return position;
      position.push_back(loop->done);
    }
    position.push_back(frame.pc);
  }
  position.push_back(machine.progress().blocks_in_run);
  return position;
}

std::vector<HostLoop> host_loops(const machine::Machine& machine) {
  const lang::Program& program = machine.program();
  std::vector<HostLoop> loops;
  lang::Span caller;  // the learner's statement that is under way
  for (const machine::HostStep& frame : outer_frames(machine)) {
    const lang::Function& function = program.functions[program.origins[frame.pc].function];
    const bool in_library = program.sources.in_library(function.span);
    if (!in_library) caller = program.statement_at(frame.pc).span;
    for (const Pc foot : feet_around(program, frame.pc)) {
      std::optional<HostLoop> loop = LoopReader(machine, frame).read(foot);
      if (!loop) continue;
      if (program.sources.in_library(loop->span)) loop->span = loop->bound = caller;
      if (!loop->span.empty()) loops.push_back(*loop);
    }
  }
  return loops;
}

}  // namespace warpwalk::analysis
