#include "analysis/cost/translator.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "analysis/cost/arithmetic.h"

namespace warpwalk::analysis::cost {
namespace {

using lang::Op;

// nvcc runs this many laps of a counted loop between two tests, if a lap is short and straight.
constexpr uint32_t kUnrolling = 4;
constexpr Node kLongestUnrolledLap = 48;
constexpr uint32_t kUnrollingOfShortest = 16;
constexpr Node kShortestLaps = 10;
// It goes further if it knows how many laps there are.
constexpr uint32_t kMostLapsUnrolledWhole = 128;
constexpr Node kLongestFixedUnrolling = 256;

}  // namespace

Translator::Translator(CodeFacts& facts, const machine::Launch& launch, Kernel& kernel)
    : facts_(facts), program_(facts.program()), kernel_(kernel), memory_(code_, kernel.restricted) {
  // Parameters are operands in constant memory, and so are the members of a struct among them.
  const lang::Function& function = program_.functions[launch.kernel];
  for (uint32_t index = 0; index < launch.arguments.size(); ++index) {
    const bool is_struct =
        index < function.parameters &&
        program_.types[function.variables[index].type].kind == lang::Type::Kind::Record;
    register_at(index).value =
        is_struct ? Symbol{0, launch.arguments[index]} : Symbol{code_.add({.words = 0})};
  }
}

Translator::Register& Translator::register_at(uint32_t index) {
  if (index >= registers_.size()) registers_.resize(index + 1);
  return registers_[index];
}

Symbol Translator::read(lang::Operand operand) {
  if (operand == lang::kNone) return {};
  if (lang::is_constant(operand)) return {0, program_.constants[operand - lang::kConstant]};
  Register& held = register_at(step_->base + operand);
  if ((step_->actor.lanes & ~held.lanes) != 0 && held.value != held.others)
    held = {.value = {code_.add({.sources = {held.value.node, held.others.node}})}};
  return held.value;
}

void Translator::write(uint32_t index, Symbol value) {
  Register& held = register_at(index);
  const machine::LaneMask lanes = step_->actor.lanes;
  if ((held.lanes & ~lanes) != 0) held.others = held.value;
  held.value = value;
  held.lanes = lanes;
}

Symbol Translator::computed_by_machine(const lang::Instruction& instruction) const {
  const machine::Value& value = step_->registers[step_->base + instruction.dst].value;
  const uint32_t lane = machine::first_lane(step_->actor.lanes);
  const bool wide = instruction.op == Op::Index || instruction.op == Op::Local ||
                    (instruction.op != Op::Compare && lang::size_of(instruction.type) == 8);
  return {0, wide ? value.get<uint64_t>(lane) : value.get<uint32_t>(lane)};
}

void Translator::step(const machine::Step& step, std::span<const PendingAccess> accesses,
                      double weight) {
  step_ = &step;
  code_.weight = static_cast<float>(weight);
  code_.site = step.actor.site;
  const lang::Instruction& instruction = program_.code[step.pc];
  switch (instruction.op) {
    case Op::Store: {
      Symbol address = read(instruction.a);
      address.addend += instruction.imm;
      if (!accesses.empty()) memory_.store(accesses[0], address, read(instruction.b));
      break;
    }
    case Op::Copy:
    case Op::Zero:
      copy(instruction, accesses);
      break;
    case Op::Jump:
    case Op::Branch:
      branch(instruction);
      break;
    case Op::Call: {
      uint32_t parameter = step.other_base;
      for (const lang::Argument& argument : program_.calls[instruction.imm].arguments)
        write(parameter++, read(argument.operand));
      break;
    }
    case Op::Return:
      if (step.call != lang::kNone && program_.code[step.call].dst != lang::kNone)
        write(step.other_base + program_.code[step.call].dst, read(instruction.a));
      break;
    default:
      const Symbol result = result_of(instruction, accesses);
      if (instruction.dst != lang::kNone) write(step.base + instruction.dst, result);
  }
}

Symbol Translator::result_of(const lang::Instruction& instruction,
                             std::span<const PendingAccess> accesses) {
  if (lang::is_arithmetic(instruction.op)) {
    const Symbol a = read(instruction.a);
    const Symbol b = read(instruction.b);
    if (a.is_constant() && b.is_constant()) return computed_by_machine(instruction);
    return compute(code_, instruction, a, b, facts_.inlined_at(step_->pc));
  }
  switch (instruction.op) {
    case Op::Move:
      return read(instruction.a);
    case Op::Local:
      return computed_by_machine(instruction);
    case Op::Builtin: {
      constexpr uint32_t kFirstSize = 6;  // blockDim and gridDim are in constant memory
      constexpr uint32_t kFirstOfBlock = 3;
      const bool varies = instruction.imm < kFirstOfBlock;
      const Operation index{.recipe = &kThreadIndex,
                            .natural = true,
                            .traits = static_cast<uint8_t>(varies ? Operation::kVaries : 0)};
      return {code_.add(WarpCode::key_of({instruction.imm, 0, 0, 0}),
                        instruction.imm < kFirstSize ? index : Operation{.words = 0})};
    }
    case Op::Load: {
      Symbol address = read(instruction.a);
      address.addend += instruction.imm;
      return accesses.empty() ? Symbol{} : memory_.load(accesses[0], address);
    }
    case Op::CallNative:
      return call_native(instruction, accesses);
    default:
      return {};
  }
}

// Each piece has its load, unless it is cleared, and then its store.
void Translator::copy(const lang::Instruction& instruction,
                      std::span<const PendingAccess> accesses) {
  Symbol to = read(instruction.a);
  Symbol from = read(instruction.b);
  const PendingAccess* load = nullptr;
  for (const PendingAccess& access : accesses) {
    if (access.kind == machine::AccessKind::Load) {
      load = &access;
      continue;
    }
    memory_.copy(access, to, std::exchange(load, nullptr), from);
    to.addend += access.width;
    from.addend += access.width;
  }
}

Symbol Translator::call_native(const lang::Instruction& instruction,
                               std::span<const PendingAccess> accesses) {
  using Builtin = machine::WarpBuiltin;
  const CodeFacts::Call& call = facts_.call_at(step_->pc);
  const std::vector<lang::Argument>& arguments = program_.calls[instruction.imm].arguments;
  std::array<Symbol, 3> given{};
  for (size_t index = 0; index < std::min(given.size(), arguments.size()); ++index)
    given[index] = read(arguments[index].operand);
  Operation made{.recipe = call.recipe,
                 .words = static_cast<uint8_t>(lang::size_of(instruction.type) == 8 ? 2 : 1),
                 .needed = instruction.dst == lang::kNone,
                 .sources = {given[0].node, given[1].node, given[2].node}};

  if (call.builtin == nullptr) {
    if (made.needed) return {code_.add(made)};
    if (made.sources == std::array<Node, 3>{}) return computed_by_machine(instruction);
    const WarpCode::Key key =
        WarpCode::key_of({program_.calls[instruction.imm].callee, given[0].node, given[0].addend,
                          given[1].node, given[1].addend, given[2].node, given[2].addend});
    return {code_.add(key, made)};
  }
  if (call.builtin->has(Builtin::kAtomic) && !accesses.empty()) {
    const bool one_address = (code_[given[0].node].traits & Operation::kVaries) == 0;
    const bool combined = one_address && !call.of_floats && !call.builtin->has(Builtin::kSwaps);
    if (combined) kernel_.combined.insert(step_->pc);
    const bool counts = !call.of_floats && made.needed && given[1] == Symbol{0, 1};
    return memory_.atomic(accesses[0], given[0], {given[1], call.of_floats, counts || combined});
  }
  if (call.builtin->has(Builtin::kMovesValue)) {
    made.recipe = &kShuffle;
    made.kind = Operation::Kind::Shuffle;
    made.cycles = made.least_cycles = made.words;
  } else if (call.builtin->meeting == Builtin::Meeting::Block) {
    memory_.forget_loads();
    fence(Operation::Kind::Barrier, given[0].node);
    return {last_fence_};
  } else if (made.needed) {
    memory_.forget_loads();
  }
  return {code_.add(made)};
}

void Translator::fence(Operation::Kind kind, Node condition) {
  code_[condition].steers = true;
  last_fence_ = code_.add(
      {.recipe = &kPlain, .kind = kind, .words = 0, .needed = true, .sources = {condition}});
}

// Whether this lap runs on into the next with no test between them.
bool Translator::is_unrolled(Laps& laps) {
  const CodeFacts::Loop& loop = facts_.loop_at(step_->pc);
  const Node length = code_.end() - laps.began;
  if (!loop.counted || loop.may_wrap) return false;
  if (laps.count == 1) return true;  // where the first began is not known
  if (last_fence_ > laps.began) return false;
  if (laps.fixed)
    return laps.count % std::bit_floor(kLongestFixedUnrolling / (length + 1) | 1) != 0;
  if (length > kLongestUnrolledLap) return false;
  const bool narrow = lang::size_of(program_.code[step_->pc].type) < 8;
  return laps.count % (narrow && length <= kShortestLaps ? kUnrollingOfShortest : kUnrolling) != 0;
}

void Translator::end_lap(const lang::Instruction& instruction, Symbol a, Symbol b) {
  Laps& laps = laps_[step_->pc];
  ++laps.count;
  const bool goes_on = step_->taken != 0;
  const bool known = instruction.op == Op::Branch && a.is_constant() && b.is_constant();
  laps.fixed |= known;
  if (program_.script != nullptr && !laps.fixed && facts_.loop_at(step_->pc).counted)
    code_.add({.recipe = &kRangeStep, .words = 0, .needed = true});
  const bool seamless = known ? laps.count < kMostLapsUnrolledWhole : goes_on && is_unrolled(laps);
  if (!seamless) {
    const bool tests = instruction.op == Op::Branch && !known;
    fence(Operation::Kind::Branch, tests ? compute(code_, instruction, a, b, {}).node : 0);
  }
  if (!seamless && goes_on) {
    for (const lang::Operand variable : facts_.loop_at(step_->pc).variables) {
      Symbol& value = register_at(step_->base + variable).value;
      if (!value.is_constant() && value.addend == 0) continue;
      const int alignment = alignment_of(code_, value);
      value = {code_.add({.recipe = &kInteger,
                          .alignment = static_cast<uint8_t>(alignment),
                          .sources = {value.node}})};
    }
  }
  laps.began = code_.end();
  if (goes_on) return;
  if (!laps.fixed)
    memory_.forget_loads();  // no register outlasts a lap of a loop of unknown length
  laps = {};
}

void Translator::branch(const lang::Instruction& instruction) {
  const Symbol a = read(instruction.a);
  const Symbol b = read(instruction.b);
  if (instruction.imm <= step_->pc) return end_lap(instruction, a, b);
  if (a.is_constant() && b.is_constant()) return;

  // A test against so small a number guards an array's first edge.
  constexpr uint64_t kWidestBorder = 8;
  for (const auto& [bound, value] : {std::pair(a, b), std::pair(b, a)}) {
    if (bound.is_constant() && bound.addend <= kWidestBorder) code_[value.node].natural = true;
  }
  const Node condition = compute(code_, instruction, a, b, {}).node;
  const CodeFacts::Predicated* body = facts_.predicated_at(step_->pc);
  if (body == nullptr) return fence(Operation::Kind::Branch, condition);
  code_[condition].needed = code_[condition].steers = true;
  if (step_->taken == step_->actor.lanes) {
    code_.add({.recipe = &body->recipe,
               .words = 0,
               .needed = true,
               .sources = {condition},
               .cycles = body->accesses});
  }
}

WarpCode Translator::finish(bool whole) {
  if (!whole) {
    for (const Register& held : registers_) code_[held.value.node].needed = true;
    memory_.keep_variables();
  }
  code_.find_needed();
  return std::move(code_);
}

}  // namespace warpwalk::analysis::cost
