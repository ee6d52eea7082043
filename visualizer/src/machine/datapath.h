// The half of the interpreter that the host and the warps share: decoded code, constants, and the
// instructions that touch only registers.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lang/bytecode.h"
#include "machine/alu.h"
#include "machine/registers.h"
#include "machine/world.h"

namespace warpwalk::machine {

constexpr uint64_t kStepsPerNativeCall = 4;  // for each lane

// An instruction with what running it needs close at hand. Unused sources read a constant zero.
template <uint32_t Lanes>
struct Decoded : lang::Instruction {
  uint32_t function = 0;
  Operation<Lanes> operation = nullptr;

  [[nodiscard]] bool has(lang::Flag flag) const { return (flags & flag) != 0; }
};

// What a call leaves behind to return to.
struct CallRecord {
  Pc call = 0;
  uint32_t base = 0;  // the caller's registers
  Pc site = 0;        // the innermost call that the learner wrote, this one included
};

// The innermost learner's instruction, for one at `pc` under these calls.
inline Pc site_of(const lang::Instruction& instruction, Pc pc, std::span<const CallRecord> calls) {
  return (instruction.flags & lang::kLibrary) != 0 && !calls.empty() ? calls.back().site : pc;
}

// An integer extended to 64 bits, or a float's bits.
template <uint32_t Lanes>
uint64_t widened(const Halves<Lanes>& value, uint32_t lane, lang::Scalar type) {
  if (lang::size_of(type) == 8) return value.template get<uint64_t>(lane);
  if (lang::is_signed(type)) return static_cast<int64_t>(value.template get<int32_t>(lane));
  return value.low[lane];
}

template <uint32_t Lanes>
class Datapath {
 public:
  using Reg = Register<Lanes>;
  using Code = Decoded<Lanes>;

  explicit Datapath(World& world) : world_(world) {}
  void decode();  // the program: before its first use, and whenever that has grown

  [[nodiscard]] const Code* code() const { return code_.data(); }
  [[nodiscard]] const Reg* constants() const { return constants_.data(); }
  [[nodiscard]] const Reg& read(const Reg* frame, lang::Operand operand) const {
    return (operand >= lang::kConstant ? constants_.data() : frame)[operand & ~lang::kConstant];
  }

  // `who` makes the Actor, and is called only when there is something to report.
  template <class Who>
  void compute(const Code& instruction, Reg* frame, const Active<Lanes>& active, Who who) {
    compute(instruction, frame[instruction.dst], read(frame, instruction.a),
            read(frame, instruction.b), active, who);
  }
  template <class Who>
  [[gnu::always_inline]] void compute(const Code& instruction, Reg& dst, const Reg& a, const Reg& b,
                                      const Active<Lanes>& active, Who who) {
    if (instruction.extent != 0 && active.any_reaches(b.value.low, instruction.extent))
        [[unlikely]] {
      report_subscript(instruction, a, b, who());
    }
    if (((a.tainted | b.tainted) & active.mask()) != 0 ||
        instruction.operation(dst.value, a.value, b.value, active, instruction.imm) != 0)
        [[unlikely]] {
      compute_and_report(instruction, dst, a, b, active, who());
      return;
    }
    dst.tainted &= ~active.mask();
  }

  // The lanes that take a branch.
  template <class Who>
  LaneMask decide(const Code& instruction, Reg* frame, const Active<Lanes>& active, Who who) {
    const Reg& a = read(frame, instruction.a);
    const Reg& b = read(frame, instruction.b);
    if (((a.tainted | b.tainted) & active.mask()) != 0) [[unlikely]] {
      report_operands(instruction, a, b, TaintedUse::Use::Branch, who());
    }
    const LaneMask holds = instruction.operation(frame->value, a.value, b.value, active, 0);
    return instruction.has(lang::kWhenFalse) ? holds ^ active.bits : holds;
  }

  static void move(Reg& dst, const Reg& from, lang::Scalar type, const Active<Lanes>& active) {
    active.blend(dst.value, from.value, lang::size_of(type) == 8);
    const LaneMask tainted = from.tainted & active.mask();
    dst.tainted = (dst.tainted & ~active.mask()) | tainted;
    if (tainted != 0) dst.taint = from.taint;
  }

  static void broadcast(Reg& dst, uint64_t bits, const Active<Lanes>& active) {
    Halves<Lanes> value;
    for (uint32_t lane = 0; lane < Lanes; ++lane) value.set(lane, bits);
    active.blend(dst.value, value, true);
    dst.tainted &= ~active.mask();
  }

  static void unset(Reg& dst, Pc site, const Active<Lanes>& active) {
    broadcast(dst, 0, active);
    dst.tainted |= active.bits;
    dst.taint = Taints::unset_at(site);
  }

  void pass_arguments(const lang::Call& call, const Reg* frame, Reg* callee,
                      const Active<Lanes>& active) const {
    for (const lang::Argument& argument : call.arguments) {
      move(*callee++, read(frame, argument.operand), argument.scalar, active);
    }
  }

  // Reports the lanes of `value` that nothing wrote, if there are any.
  void require_written(const Reg& value, TaintedUse::Use use, Actor actor, lang::Span span) const {
    actor.lanes &= value.tainted;
    if (actor.lanes != 0) world_.report_taint(actor, use, value.taint, span);
  }

  // Runs a library or runtime function once for each of the actor's lanes.
  void call_native(const Native& native, Pc pc, Reg* frame, const Actor& actor);

 private:
  void compute_and_report(const Code& instruction, Reg& dst, const Reg& a, const Reg& b,
                          const Active<Lanes>& active, Actor actor);
  bool call_for_all(const Native& native, const Code& instruction, Reg* frame,
                    LaneMask lanes) const;
  void report_non_finite(const Code& instruction, const Reg& a, const Reg& b,
                         const Active<Lanes>& active, const Actor& actor) const;
  void check_native_result(Pc pc, uint64_t result, const Actor& actor) const;
  void report_subscript(const Code& instruction, const Reg& array, const Reg& index,
                        Actor actor) const;
  void report_axis(const Code& instruction, const Reg& index, const Reg& length,
                   const Actor& actor) const;
  void report_operands(const Code& instruction, const Reg& a, const Reg& b, TaintedUse::Use use,
                       const Actor& actor) const;

  World& world_;
  std::vector<Code> code_;
  std::vector<Reg> constants_;
  std::vector<uint64_t> arguments_;
};

// A function of numbers alone, such as fmaxf, counts as arithmetic.
bool takes_only_numbers(const lang::Program& program, const lang::Call& call);

// The function that a pointer names, or the end of the run.
uint32_t function_at(World& world, Address address, Pc site);

extern template class Datapath<1>;
extern template class Datapath<kWarpSize>;

}  // namespace warpwalk::machine
