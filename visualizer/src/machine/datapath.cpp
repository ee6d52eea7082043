#include "machine/datapath.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "machine/reals.h"

namespace warpwalk::machine {
namespace {

ArithmeticFault::Kind arithmetic_fault_kind(lang::Op op, int64_t b) {
  using Kind = ArithmeticFault::Kind;
  if (op == lang::Op::Shl || op == lang::Op::Shr) return Kind::ShiftTooFar;
  const bool divides = op == lang::Op::Div || op == lang::Op::Rem;
  return divides && b == 0 ? Kind::DivisionByZero : Kind::Overflow;
}

// Whether the value has tainted lanes that this use lets by.
template <uint32_t Lanes>
bool passes_on(const World& world, const Register<Lanes>& value, TaintedUse::Use use,
               const Actor& actor) {
  return Lanes > 1 && (value.tainted & actor.lanes) != 0 && world.taints.excuses(value.taint, use);
}

double real_from(uint64_t bits, lang::Scalar type) {
  return type == lang::Scalar::F64 ? std::bit_cast<double>(bits)
                                   : std::bit_cast<float>(static_cast<uint32_t>(bits));
}

}  // namespace

template <uint32_t Lanes>
void Datapath<Lanes>::decode() {
  const lang::Program& program = world_.program;
  const Active<Lanes> all(Lanes == 1 ? 1 : kAllLanes);
  constants_.resize(program.constants.size() + 1);
  for (size_t index = 0; index < program.constants.size(); ++index) {
    broadcast(constants_[index], program.constants[index], all);
  }
  const auto zero = static_cast<lang::Operand>(lang::kConstant + program.constants.size());
  broadcast(constants_.back(), 0, all);
  code_.clear();
  code_.reserve(program.code.size());
  for (Pc pc = 0; pc < program.code.size(); ++pc) {
    const lang::Instruction& instruction = program.code[pc];
    Code& decoded = code_.emplace_back(Code{instruction, program.origins[pc].function,
                                            select_operation<Lanes>(instruction, true)});
    if (decoded.a == lang::kNone) decoded.a = zero;
    if (decoded.b == lang::kNone) decoded.b = zero;
  }
}

template <uint32_t Lanes>
void Datapath<Lanes>::report_operands(const Code& instruction, const Reg& a, const Reg& b,
                                      TaintedUse::Use use, const Actor& actor) const {
  const lang::Origin& origin = world_.program.origins[&instruction - code_.data()];
  if (!passes_on(world_, a, use, actor)) require_written(a, use, actor, origin.a);
  if (!passes_on(world_, b, use, actor) && &a != &b) require_written(b, use, actor, origin.b);
}

// A subscript that leaves a row or a member. One that also leaves the allocation is left to the
// access, which reports it as an error.
template <uint32_t Lanes>
void Datapath<Lanes>::report_subscript(const Code& instruction, const Reg& array, const Reg& index,
                                       Actor actor) const {
  const auto subscript = [&](uint32_t lane) {
    return widened(index.value, lane, instruction.type);
  };
  for_each_lane(actor.lanes, [&](uint32_t lane) {
    const Address address =
        array.value.template get<Address>(lane) + subscript(lane) * instruction.imm;
    const Allocation* allocation = world_.memory.find(address);
    const bool inside = allocation != nullptr && allocation->holds(lang::offset_of(address), 1);
    if (!inside || subscript(lane) < instruction.extent) actor.lanes &= ~(1U << lane);
  });
  if (actor.lanes == 0) return;
  const lang::Origin& origin = world_.program.origins[&instruction - code_.data()];
  const auto first = static_cast<int32_t>(subscript(first_lane(actor.lanes)));
  world_.report_misuse(
      actor, FindingKind::OutOfBounds, Severity::Warning,
      msg("machine-no-such-element", {{"index", first},
                                      {"array", world_.program.sources.quote(origin.a).verbatim()},
                                      {"count", instruction.extent}}));
}

// The lanes that are before the start are a mistake of their own.
template <uint32_t Lanes>
void Datapath<Lanes>::report_axis(const Code& instruction, const Reg& index, const Reg& length,
                                  const Actor& actor) const {
  LaneMask negative = 0;
  for_each_lane(actor.lanes, [&](uint32_t lane) {
    if (index.value.template get<int64_t>(lane) < 0) negative |= 1U << lane;
  });
  for (const LaneMask lanes : {negative, actor.lanes & ~negative}) {
    if (lanes == 0) continue;
    world_.announce(&Observer::on_axis_fault,
                    AxisFault{{actor.warp, lanes, actor.site},
                              lang::Axis::unpack(instruction.imm),
                              index.value.template get<int64_t>(first_lane(lanes)),
                              length.value.template get<int64_t>(first_lane(lanes))});
  }
}

// Writing `1.0f / 0.0f` is a way to ask for infinity.
template <uint32_t Lanes>
void Datapath<Lanes>::report_non_finite(const Code& instruction, const Reg& a, const Reg& b,
                                        const Active<Lanes>& active, const Actor& actor) const {
  if (lang::is_constant(instruction.a) && lang::is_constant(instruction.b)) return;
  Halves<Lanes> result{};
  select_operation<Lanes>(instruction, false)(result, a.value, b.value, active, instruction.imm);
  const bool converts = instruction.op == lang::Op::Convert;
  for_each_lane(actor.lanes, [&](uint32_t lane) {
    const auto real = [lane](const Halves<Lanes>& value, lang::Scalar type) {
      return real_from(widened(value, lane, type), type);
    };
    NonFinite event{{actor.warp, 1U << lane, actor.site},
                    static_cast<Pc>(&instruction - code_.data()),
                    real(result, instruction.type),
                    {real(a.value, converts ? instruction.from : instruction.type)}};
    if (!converts) event.operands.push_back(real(b.value, instruction.type));
    world_.check_finite(event);
  });
}

template <uint32_t Lanes>
void Datapath<Lanes>::check_native_result(Pc pc, uint64_t result, const Actor& actor) const {
  NonFinite event{actor, pc, real_from(result, code_[pc].type), {}};
  if (std::isfinite(event.result)) return;
  const lang::Call& call = world_.program.calls[code_[pc].imm];
  for (size_t index = 0; index < arguments_.size(); ++index) {
    const lang::Scalar type = call.arguments[index].scalar;
    if (lang::is_float(type)) event.operands.push_back(real_from(arguments_[index], type));
  }
  world_.check_finite(event);
}

template <uint32_t Lanes>
void Datapath<Lanes>::compute_and_report(const Code& instruction, Reg& dst, const Reg& a,
                                         const Reg& b, const Active<Lanes>& active, Actor actor) {
  using Use = TaintedUse::Use;
  const Use use = instruction.op >= lang::Op::Subscript ? Use::Address : Use::Arithmetic;
  report_operands(instruction, a, b, use, actor);
  LaneMask passed = 0;
  uint32_t taint = dst.taint;
  for (const Reg* operand : {&a, &b}) {
    if (!passes_on(world_, *operand, use, actor)) continue;
    passed |= operand->tainted & active.bits;
    taint = Taints::computed(operand->taint);
  }

  Halves<Lanes> unused{};
  actor.lanes = instruction.operation(unused, a.value, b.value, active, instruction.imm) &
                ~(a.tainted | b.tainted);
  if (lang::is_float(instruction.type)) {
    if (actor.lanes != 0) report_non_finite(instruction, a, b, active, actor);
  } else if (instruction.op == lang::Op::Subscript) {
    report_axis(instruction, a, b, actor);
  } else if (actor.lanes != 0) {
    const uint32_t lane = first_lane(actor.lanes);
    const bool shifts = instruction.op == lang::Op::Shl || instruction.op == lang::Op::Shr;
    const auto left = static_cast<int64_t>(widened(a.value, lane, instruction.type));
    const auto right =
        static_cast<int64_t>(widened(b.value, lane, shifts ? lang::Scalar::I32 : instruction.type));
    const auto kind = arithmetic_fault_kind(instruction.op, right);
    world_.announce(&Observer::on_arithmetic_fault,
                    ArithmeticFault{kind, actor, instruction.op, instruction.type, left, right});
    if (Lanes == 1 && kind == ArithmeticFault::Kind::DivisionByZero) {
      throw Ending{.kind = Ending::Kind::Crashed, .site = actor.site};
    }
  }
  select_operation<Lanes>(instruction, false)(dst.value, a.value, b.value, active, instruction.imm);
  dst.tainted = (dst.tainted & ~active.bits) | passed;
  dst.taint = taint;
}

// Returns whether it could.
template <uint32_t Lanes>
bool Datapath<Lanes>::call_for_all(const Native& native, const Code& instruction, Reg* frame,
                                   LaneMask lanes) const {
  if constexpr (Lanes == kWarpSize) {
    if (native.of_reals == nullptr || instruction.dst == lang::kNone) return false;
    std::array<const Value*, Reals::kMostArguments> values{};
    size_t count = 0;
    for (const lang::Argument& argument : world_.program.calls[instruction.imm].arguments)
      values.at(count++) = &read(frame, argument.operand).value;
    return call_on_reals(native.of_reals, instruction.type, {values.data(), count},
                         Active<Lanes>(lanes), frame[instruction.dst].value);
  }
  return false;
}

template <uint32_t Lanes>
void Datapath<Lanes>::call_native(const Native& native, Pc pc, Reg* frame, const Actor& actor) {
  const Code& instruction = code_[pc];
  const lang::Call& call = world_.program.calls[instruction.imm];
  world_.here = actor.site;
  ++world_.changes;

  LaneMask passed = 0;
  uint32_t taint = 0;
  for (const lang::Argument& argument : call.arguments) {
    const Reg& value = read(frame, argument.operand);
    if ((value.tainted & actor.lanes) == 0) continue;
    if (passes_on(world_, value, TaintedUse::Use::Arithmetic, actor) &&
        takes_only_numbers(world_.program, call)) {
      passed |= value.tainted & actor.lanes;
      taint = Taints::computed(value.taint);
    } else {
      require_written(value, TaintedUse::Use::Argument, actor, argument.span);
    }
  }

  world_.steps += kStepsPerNativeCall * lane_count(actor.lanes);
  arguments_.resize(call.arguments.size());
  const LaneMask one_by_one =
      call_for_all(native, instruction, frame, actor.lanes) ? 0 : actor.lanes;
  for_each_lane(one_by_one, [&](uint32_t lane) {
    for (size_t index = 0; index < arguments_.size(); ++index) {
      const lang::Argument& argument = call.arguments[index];
      arguments_[index] = widened(read(frame, argument.operand).value, lane, argument.scalar);
    }
    NativeCall one(world_, {actor.warp, 1U << lane, actor.site}, pc, arguments_);
    native.run(one);
    if (Lanes > 1 && lang::is_float(instruction.type))
      check_native_result(pc, one.result(), one.actor());
    if (instruction.dst != lang::kNone) frame[instruction.dst].value.set(lane, one.result());
  });
  if (instruction.dst == lang::kNone) return;
  Reg& dst = frame[instruction.dst];
  dst.tainted = (dst.tainted & ~actor.lanes) | passed;
  if (passed != 0) dst.taint = taint;
}

bool takes_only_numbers(const lang::Program& program, const lang::Call& call) {
  return std::none_of(call.arguments.begin(), call.arguments.end(), [&](const auto& argument) {
    return argument.type != lang::kNone &&
           program.types[argument.type].kind == lang::Type::Kind::Pointer;
  });
}

uint32_t function_at(World& world, Address address, Pc site) {
  const uint64_t function = address - lang::function_address(0);
  if (function < world.program.functions.size() &&
      world.program.functions[function].begin != world.program.functions[function].end) {
    return static_cast<uint32_t>(function);
  }
  world.report_misuse({.site = site}, FindingKind::OutOfBounds, Severity::Error,
                      msg(address == 0 ? "machine-null-function" : "machine-wild-function"),
                      msg("machine-set-function-pointer"));
  throw Ending{.kind = Ending::Kind::Crashed, .site = site};
}

template class Datapath<1>;
template class Datapath<kWarpSize>;

}  // namespace warpwalk::machine
