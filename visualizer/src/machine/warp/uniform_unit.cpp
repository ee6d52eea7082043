#include "machine/warp/uniform_unit.h"

namespace warpwalk::machine {

UniformUnit::UniformUnit(const lang::Program& program) : memos_(program.code.size()) {
  for (const uint64_t bits : program.constants)
    constants_.push_back({.first = bits, .lanes = kAllLanes});
  constants_.push_back({.lanes = kAllLanes});  // the zero that unused operands read
}

[[gnu::noinline]] void UniformUnit::learn_sum(Memo& memo, const Pattern* a, const Pattern* b,
                                              int64_t times) {
  memo.a = a;
  memo.b = b;
  memo.times = times;
  memo.result = memo.allowance == 0 ? nullptr : patterns_.sum(*a, *b, times, memo.allowance);
}

UniformUnit::Verdict UniformUnit::compare_for(lang::Scalar type, lang::Relation relation,
                                              const Shape& a, const Shape& b) {
  if (type == lang::Scalar::U32) return compare<uint32_t>(relation, a, b);
  if (type == lang::Scalar::U64) return compare<uint64_t>(relation, a, b);
  return type == lang::Scalar::I64 ? compare<int64_t>(relation, a, b) : Verdict::Unknown;
}

bool UniformUnit::compute_once(const lang::Instruction& instruction, Pc pc, const Frame& frame,
                               LaneMask lanes) {
  using lang::Op;
  if (instruction.op == Op::Compare) {
    const Verdict verdict = decide(instruction, frame, lanes);
    if (verdict == Verdict::Unknown) return false;
    frame.assign(instruction.dst, lanes, verdict == Verdict::Holds ? 1 : 0, &kUniform, false);
    return true;
  }
  const Shape& a = frame.shape(instruction.a);
  const Shape& b = frame.shape(instruction.b);
  // The host's operations differ from the device's only for floats.
  if (!a.covers(lanes) || !b.covers(lanes) || !a.is_uniform() || !b.is_uniform() ||
      instruction.op == Op::Index ||
      lang::is_float(instruction.op == Op::Convert ? instruction.from : instruction.type)) {
    return false;
  }
  Operation<1>& operation = memos_[pc].on_one_lane;
  if (operation == nullptr) operation = select_operation<1>(instruction, true);
  Halves<1> left;
  Halves<1> right;
  Halves<1> result;
  left.set(0, a.first);
  right.set(0, b.first);
  if (operation(result, left, right, Active<1>(), instruction.imm) != 0) return false;
  const bool wide = lang::size_of(instruction.type) == 8;
  frame.assign(instruction.dst, lanes, result.get<uint64_t>(0), &kUniform, wide);
  return true;
}

void UniformUnit::recognise(Pc pc, const Frame& frame, lang::Operand dst) {
  uint32_t& allowance = memos_[pc].allowance;
  if (allowance == 0) return;
  if (const Pattern* pattern = patterns_.of(frame.read(dst).value.low, allowance))
    frame.describe(dst, pattern);
}

const Pattern* UniformUnit::pattern_of(const PerLane<uint32_t>& values) {
  uint32_t allowance = 1;
  return patterns_.of(values, allowance);
}

}  // namespace warpwalk::machine
