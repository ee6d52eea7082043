#include "machine/warp/uniform_unit.h"

#include <bit>

namespace warpwalk::machine {
namespace {

// What a number that is not negative is divided by, or 0 if the instruction is no such division.
uint32_t divisor_of(lang::Op op, uint64_t b) {
  if (op == lang::Op::Shr) return b < 31 ? 1U << b : 0;
  if (b > INT32_MAX) return 0;
  if (op == lang::Op::And) return std::has_single_bit(b + 1) ? b + 1 : 0;
  return op == lang::Op::Div || op == lang::Op::Rem ? b : 0;
}

}  // namespace

void UniformUnit::fit(const lang::Program& program) {
  memos_.resize(program.code.size());
  constants_.clear();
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

bool UniformUnit::compute_other(const lang::Instruction& instruction, Pc pc, const Frame& frame,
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
  if (!a.covers(lanes) || !b.covers(lanes) || !b.is_uniform() || instruction.op == Op::Index ||
      lang::is_float(instruction.op == Op::Convert ? instruction.from : instruction.type)) {
    return false;
  }
  if (!a.is_uniform()) return divide(instruction, pc, frame, lanes);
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

// The pattern of `i / n` or `i % n` depends on where lane 0 falls between two multiples of n.
bool UniformUnit::divide(const lang::Instruction& instruction, Pc pc, const Frame& frame,
                         LaneMask lanes) {
  const Shape& a = frame.shape(instruction.a);
  const Shape& b = frame.shape(instruction.b);
  const bool wide = lang::size_of(instruction.type) == 8;
  const uint32_t divisor = divisor_of(instruction.op, wide && instruction.op != lang::Op::Shr
                                                          ? b.first
                                                          : static_cast<uint32_t>(b.first));
  if (divisor == 0 || !is_exact<uint32_t>(a) || (wide && a.first > UINT32_MAX)) return false;
  const bool gives_quotient = instruction.op == lang::Op::Div || instruction.op == lang::Op::Shr;
  const auto result_for = [=](uint32_t value) {
    return gives_quotient ? value / divisor : value % divisor;
  };

  const auto first = static_cast<uint32_t>(a.first);
  const int64_t place = first % divisor;
  Memo& memo = memos_[pc];
  if (place + a.pattern->least >= 0 && place + a.pattern->most < divisor) {
    frame.assign(instruction.dst, lanes, result_for(first), gives_quotient ? &kUniform : a.pattern,
                 wide);
    return true;
  }
  if (const int64_t key = place << 32 | divisor; memo.a != a.pattern || memo.times != key) {
    if (memo.allowance == 0) return false;
    PerLane<uint32_t> results;
    for (uint32_t lane = 0; lane < kWarpSize; ++lane)
      results[lane] = result_for(first + a.pattern->distances[lane]);
    memo.a = a.pattern;
    memo.times = key;
    memo.result = patterns_.of(results, memo.allowance);
  }
  if (memo.result != nullptr)
    frame.assign(instruction.dst, lanes, result_for(first), memo.result, wide);
  return memo.result != nullptr;
}

bool UniformUnit::read_builtin(WarpState& warp, const lang::Instruction& instruction,
                               const Frame& frame, LaneMask lanes) {
  const uint32_t variable = instruction.imm / 3;
  const uint32_t axis = instruction.imm % 3;
  const bool wide = lang::size_of(instruction.type) == 8;
  if (variable != 0) {
    const Block& block = *warp.block;
    const Dim3& whole = variable == 1   ? block.index
                        : variable == 2 ? block.launch->block
                                        : block.launch->grid;
    frame.assign(instruction.dst, lanes,
                 axis == 0   ? whole.x
                 : axis == 1 ? whole.y
                             : whole.z,
                 &kUniform, wide);
    return true;
  }
  const Pattern*& pattern = warp.thread_patterns[axis];
  uint32_t allowance = 1;
  if (pattern == nullptr) pattern = patterns_.of(warp.thread_index[axis], allowance);
  if (pattern != nullptr)
    frame.assign(instruction.dst, lanes, warp.thread_index[axis][0], pattern, wide);
  return pattern != nullptr;
}

bool UniformUnit::compute_any(WarpState& warp, const lang::Instruction& instruction, Pc pc,
                              const Frame& frame, LaneMask lanes) {
  using enum lang::Op;
  switch (instruction.op) {
    case Move: {
      const Shape& from = frame.shape(instruction.a);
      if (from.covers(lanes))
        frame.assign(instruction.dst, lanes, from.first, from.pattern,
                     lang::size_of(instruction.type) == 8);
      return from.covers(lanes);
    }
    case Builtin:
      return read_builtin(warp, instruction, frame, lanes);
    case Add:
      return compute<Add>(instruction, pc, frame, lanes);
    case Sub:
      return compute<Sub>(instruction, pc, frame, lanes);
    case Mul:
      return compute<Mul>(instruction, pc, frame, lanes);
    case Shl:
      return compute<Shl>(instruction, pc, frame, lanes);
    case Subscript:
      return subscript(instruction, frame, lanes);
    case Index:
      return compute<Index>(instruction, pc, frame, lanes);
    case Convert:
      return compute<Convert>(instruction, pc, frame, lanes);
    default:
      return compute_other(instruction, pc, frame, lanes);
  }
}

}  // namespace warpwalk::machine
