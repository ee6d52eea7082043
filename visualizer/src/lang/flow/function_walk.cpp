#include "lang/flow/function_walk.h"

#include <algorithm>
#include <utility>

#include "lang/flow/merging.h"

namespace warpwalk::lang::flow {
namespace {

// These keep the pass linear. Past them, accesses count as they are written.
constexpr size_t kMostHeld = 64;
constexpr size_t kMostEffectsInLoop = 256;
constexpr uint64_t kMostRegistersCopied = 4'000'000;
constexpr size_t kDeepestUnrolled = 8;
constexpr uint32_t kArgumentsInMask = 64;

template <class Held>
const Held* find_held(const std::vector<Held>& held, const Location& location) {
  const auto found = std::ranges::find_if(
      held, [&](const Held& each) { return each.location.contains(location); });
  return found == held.end() ? nullptr : &*found;
}

}  // namespace

FunctionWalk::FunctionWalk(Program& program, const Function& function, Summaries summary_of)
    : program_(program),
      function_(function),
      summary_of_(std::move(summary_of)),
      control_(program, function),
      numbering_(program) {}

Summary FunctionWalk::run() {
  if (control_.jumps() * (function_.registers + kMostHeld) > kMostRegistersCopied)
    return {.fences = true};
  for (uint32_t index = 0; index < function_.registers; ++index) {
    state_.registers.push_back(numbering_.unknown(0, {Root::Kind::Parameter, index}));
  }
  for (Pc pc = function_.begin; pc < function_.end; ++pc) {
    arrive(pc);
    if (reachable_) execute(pc);
    while (!loops_.empty() && loops_.back().back_edge <= pc) {
      leave_loop(loops_.back());
      loops_.pop_back();
    }
  }
  merge_accesses(function_, control_, effects_);
  return summarise();
}

void FunctionWalk::arrive(Pc pc) {
  if (auto jumped = waiting_.extract(pc)) {
    if (reachable_) join(jumped.mapped(), state_, pc);
    state_ = std::move(jumped.mapped());
    reachable_ = true;
  }
  if (control_.back_edge_to(pc) != kNone) enter_loop(pc);
}

// Keeps what holds on both ways to `pc`.
void FunctionWalk::join(State& into, const State& other, Pc pc) {
  const auto either = [&](Value& value, const Value& rival) {
    const Root root = value.root == rival.root ? value.root : Root{};
    if (!value.same_as(rival)) value = numbering_.unknown(pc + 1);
    value.root = root;
  };
  for (size_t index = 0; index < into.registers.size(); ++index) {
    either(into.registers[index], other.registers[index]);
  }
  std::vector<Held> both;
  for (Held& held : into.held) {
    const Held* twin = find_held(other.held, held.location);
    if (twin == nullptr) continue;
    either(held.value, twin->value);
    both.push_back(held);
  }
  into.held = std::move(both);
}

Value FunctionWalk::operand(Operand operand) {
  if (operand == kNone) return {};
  return is_constant(operand) ? numbering_.constant(operand) : state_.registers[operand];
}

Location FunctionWalk::locate(const Value& address, uint32_t bytes) const {
  const Root& root = address.root;
  const bool shared =
      root.kind == Root::Kind::DynamicShared ||
      (root.kind == Root::Kind::Global && program_.globals[root.index].storage == Storage::Shared);
  return {.address = address, .bytes = bytes, .in_shared = shared};
}

// Of a Load or a Store.
Location FunctionWalk::accessed(const Instruction& code) {
  Location location = locate(operand(code.a), size_of(code.type));
  location.address.addend = static_cast<int64_t>(location.address.addend + uint64_t{code.imm});
  location.alignment = 1U << code.log_alignment;
  location.misalignment = code.imm % location.alignment;
  return location;
}

void FunctionWalk::execute(Pc pc) {
  const Instruction& code = program_.code[pc];
  const bool is_volatile = (code.flags & kVolatile) != 0;
  if (is_volatile) apply({.pc = pc});
  Value result;
  switch (code.op) {
    case Op::Load:
      result = read(pc, accessed(code));
      break;
    case Op::Store:
      write(pc, accessed(code), operand(code.b));
      break;
    case Op::Copy:
      read(pc, locate(operand(code.b), code.imm));
      [[fallthrough]];
    case Op::Zero:
      write(pc, locate(operand(code.a), code.imm), numbering_.unknown(pc + 1));
      break;
    case Op::Jump:
    case Op::Branch:
      if (code.imm > pc) {
        const auto [entry, first] = waiting_.try_emplace(code.imm, state_);
        if (!first) join(entry->second, state_, code.imm);
      }
      reachable_ = code.op == Op::Branch;
      break;
    case Op::Return:
      reachable_ = false;
      break;
    case Op::Call:
    case Op::CallNative:
      result = call(pc);
      break;
    default:
      result = code.op == Op::Unset || code.dst == kNone
                   ? numbering_.unknown(pc + 1)
                   : numbering_.result(code, operand(code.a), operand(code.b));
  }
  if (is_volatile) apply({.pc = pc});
  if (code.dst != kNone) state_.registers[code.dst] = result;
}

// Constant memory, literals, and a struct that was passed to a kernel.
bool FunctionWalk::never_changes(const Root& root) const {
  if (root.kind == Root::Kind::Global) {
    const Storage storage = program_.globals[root.index].storage;
    return storage == Storage::Constant || storage == Storage::Literal;
  }
  return root.kind == Root::Kind::Parameter && function_.kernel &&
         root.index < function_.parameters &&
         program_.types[function_.variables[root.index].type].kind == Type::Kind::Record;
}

Value FunctionWalk::read(Pc pc, const Location& location) {
  MemoryUse& use = program_.origins[pc].read;
  use.root = location.address.root;
  if (never_changes(use.root)) return numbering_.pure(Op::Load, location.bytes, location.address);
  apply({Effect::Kind::Read, pc, location, &use});
  const Held* held = find_held(state_.held, location);
  if (held != nullptr) use.fate = Fate::Dropped;
  if (held != nullptr && held->location.bytes == location.bytes) return held->value;
  const Value value = numbering_.unknown(pc + 1);
  hold(location, value);
  return value;
}

void FunctionWalk::write(Pc pc, const Location& location, const Value& value) {
  MemoryUse& use = program_.origins[pc].write;
  use.root = location.address.root;
  apply({Effect::Kind::Write, pc, location, &use});
  hold(location, value);
}

void FunctionWalk::hold(const Location& location, const Value& value) {
  if (state_.held.size() == kMostHeld) state_.held.pop_back();
  state_.held.insert(state_.held.begin(), {location, value});
}

void FunctionWalk::apply(const Effect& effect) {
  if (!effect.location.is_local()) effects_.push_back(effect);
  std::erase_if(state_.held,
                [&](const Held& held) { return clobbers(function_, effect, held.location); });
}

Value FunctionWalk::call(Pc pc) {
  const Instruction& code = program_.code[pc];
  Call& called = program_.calls[code.imm];
  for (Argument& argument : called.arguments) argument.root = operand(argument.operand).root;
  const Summary summary = code.op == Op::Call ? summary_of_(pc) : native_summary(pc);
  if (summary.fences) apply({.pc = pc});
  if (summary.reads_elsewhere) apply({.kind = Effect::Kind::Read, .pc = pc});

  Value result = numbering_.pure(Op::Call, called.callee, {});
  for (size_t index = 0; index < called.arguments.size(); ++index) {
    const Value argument = operand(called.arguments[index].operand);
    const uint64_t bit = index < kArgumentsInMask ? uint64_t{1} << index : 0;
    if ((summary.reads & bit) != 0) apply({Effect::Kind::Read, pc, locate(argument, 0)});
    if ((summary.writes & bit) != 0) apply({Effect::Kind::Write, pc, locate(argument, 0)});
    result = numbering_.pure(Op::Call, 0, result, argument);
  }
  const bool is_pure =
      code.op == Op::Call && !summary.fences && !summary.reads_elsewhere && summary.reads == 0;
  return is_pure ? result : numbering_.unknown(pc + 1);
}

// Maths, shuffles and votes leave memory alone, but for the local variables that they are given.
Summary FunctionWalk::native_summary(Pc pc) const {
  const Instruction& code = program_.code[pc];
  const Call& called = program_.calls[code.imm];
  Summary summary{.fences = program_.natives[called.callee].starts_with("__syncthreads")};
  for (size_t index = 0; index < called.arguments.size(); ++index) {
    const Argument& argument = called.arguments[index];
    if (argument.type == kNone || program_.types[argument.type].kind != Type::Kind::Pointer)
      continue;
    if (argument.root.kind != Root::Kind::Local || index >= kArgumentsInMask)
      return {.fences = true};
    summary.writes |= uint64_t{1} << index;
  }
  summary.fences |= code.dst == kNone && summary.writes == 0;
  return summary;
}

// nvcc unrolls a short loop that counts from one constant to another. This is its counter, if the
// loop at `top` is one.
Operand FunctionWalk::unrolled_counter(Pc top) {
  constexpr int64_t kMostRounds = 16;
  const Pc back_edge = control_.back_edge_to(top);
  if (top == function_.begin || back_edge == top || !control_.run_together(top, back_edge))
    return kNone;
  const Instruction& test = program_.code[back_edge];
  const Instruction& step = program_.code[back_edge - 1];
  if (test.op != Op::Branch || test.relation != Relation::Lt || !is_constant(test.b) ||
      step.op != Op::Add || step.dst != test.a || step.a != test.a || !is_constant(step.b) ||
      program_.code[top - 1].op != Op::Branch) {
    return kNone;
  }
  const Value first = operand(test.a);
  const uint64_t span = static_cast<uint64_t>(operand(test.b).addend) - first.addend;
  const bool is_short =
      first.number == 0 && span / kMostRounds <= static_cast<uint64_t>(operand(step.b).addend);
  const auto sets_counter = [&](const Instruction& code) { return code.dst == test.a; };
  const auto body = std::span(program_.code).subspan(top, back_edge - 1 - top);
  return is_short && std::ranges::none_of(body, sets_counter) ? test.a : kNone;
}

bool FunctionWalk::in_every_round(const Loop& loop, const Effect& effect) const {
  const Pc pc = effect.unrolled_at == kNone ? effect.pc : effect.unrolled_at;
  return control_.run_together(loop.top, pc) && control_.run_together(pc, loop.back_edge);
}

// Forgets all that an earlier round may have changed. A pointer that only steps keeps its root.
void FunctionWalk::enter_loop(Pc top) {
  const Pc back_edge = control_.back_edge_to(top);
  if (!std::exchange(reachable_, true)) {
    for (Value& value : state_.registers) value = numbering_.unknown(top + 1);
    state_.held.clear();
  }
  const uint32_t bit = loops_.size() < kDeepestUnrolled ? 1U << loops_.size() : 0;
  const Operand counter = bit != 0 ? unrolled_counter(top) : kNone;
  for (Pc pc = top; pc <= back_edge; ++pc) {
    const Instruction& code = program_.code[pc];
    if (code.dst == kNone) continue;
    Value& value = state_.registers[code.dst];
    const bool steps = code.op == Op::Index && code.a == code.dst;
    value = numbering_.unknown(top + 1, steps ? value.root : Root{});
  }
  if (counter != kNone) {
    state_.registers[counter].born = 0;
    state_.registers[counter].counters = bit;
  }
  loops_.push_back(
      {top, back_edge, effects_.size(), std::exchange(state_.held, {}), bit, counter != kNone});
}

void FunctionWalk::leave_loop(const Loop& loop) {
  const auto body = std::span(effects_).subspan(loop.first_effect);
  if (body.size() > kMostEffectsInLoop) return;
  Instruction& back_edge = program_.code[loop.back_edge];
  for (size_t index = 0; index < body.size(); ++index) {
    MemoryUse* use = body[index].use;
    if (use == nullptr || use->fate == Fate::Dropped) continue;
    const Fate fate = fate_in(loop, body, index);
    if (fate == Fate::AsWritten) continue;
    if (fate == Fate::Hoisted && back_edge.extent == 0) {
      if (program_.hoisting_loops == UINT16_MAX) continue;
      back_edge.extent = ++program_.hoisting_loops;
    }
    use->fate = fate;
    use->loops[use->loops[0] == 0 ? 0 : 1] = back_edge.extent;
  }
  for (Effect& effect : body) {
    if (loop.unrolled && in_every_round(loop, effect)) effect.unrolled_at = loop.top - 1;
  }
  for (const Held& held : loop.before) {
    const auto spoils = [&](const Effect& each) {
      return clobbers(function_, each, held.location);
    };
    if (!held.location.is_local() && std::ranges::none_of(body, spoils))
      hold(held.location, held.value);
  }
}

Fate FunctionWalk::fate_in(const Loop& loop, std::span<const Effect> body, size_t index) const {
  const Effect& access = body[index];
  Location location = access.location;
  if (location.address.born > loop.top || (location.address.counters & loop.counter_bit) != 0)
    return Fate::AsWritten;
  // Unrolled inner loops make it several accesses, any of which a write could meet.
  if (loop.counter_bit != 0 && location.address.counters > loop.counter_bit) location.bytes = 0;
  const bool always = in_every_round(loop, access);

  if (access.kind == Effect::Kind::Write) {  // stays in a register while nothing else could see it
    const bool is_seen = std::ranges::any_of(body, [&](const Effect& other) {
      return other.kind == Effect::Kind::Fence ||
             (!location.contains(other.location) && may_alias(function_, location, other.location));
    });
    return always && !is_seen ? Fate::Hoisted : Fate::AsWritten;
  }

  const auto spoils = [&](const Effect& other) { return clobbers(function_, other, location); };
  if (std::ranges::any_of(body.first(index), spoils)) return Fate::AsWritten;
  // The next round finds the value if nothing spoils it, or if this round has it again by its end.
  if (std::ranges::any_of(body, spoils) && find_held(state_.held, location) == nullptr)
    return Fate::AsWritten;
  if (find_held(loop.before, location) != nullptr) return Fate::Dropped;
  return always ? Fate::Hoisted : Fate::AsWritten;
}

Summary FunctionWalk::summarise() const {
  Summary summary;
  for (const Effect& effect : effects_) {
    const Root& root = effect.location.address.root;
    const bool is_read = effect.kind == Effect::Kind::Read;
    if (root.kind == Root::Kind::Parameter && root.index < kArgumentsInMask) {
      (is_read ? summary.reads : summary.writes) |= uint64_t{1} << root.index;
    } else {
      (is_read ? summary.reads_elsewhere : summary.fences) = true;
    }
  }
  return summary;
}

}  // namespace warpwalk::lang::flow
