// Integer arithmetic on shapes, which costs one lane in place of 32, as a GPU's uniform datapath
// does. It takes an instruction only if no lane could go wrong, and otherwise returns false and
// changes nothing: the Datapath then does it lane by lane, and reports what it finds.
#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "machine/patterns.h"
#include "machine/warp/frame.h"
#include "machine/warp/paths.h"

namespace warpwalk::machine {

class UniformUnit {
 public:
  enum class Verdict : uint8_t { Fails, Holds, Unknown };

  void fit(const lang::Program& program);  // before its first use, and whenever that has grown

  [[nodiscard]] const Shape* constants() const { return constants_.data(); }

  // For the instructions whose result has a pattern if their operands do. `int` is the type of
  // most of those in loops, or in Python `int64`, so the others are kept out of line.
  template <lang::Op Op>
  [[gnu::always_inline]] bool compute(const lang::Instruction& instruction, Pc pc,
                                      const Frame& frame, LaneMask lanes) {
    const lang::Scalar type = Op == lang::Op::Convert ? instruction.from : instruction.type;
    if (type <= lang::Scalar::I32) return by_rule<Op, int32_t>(instruction, pc, frame, lanes);
    if (type == lang::Scalar::I64) return by_rule<Op, int64_t>(instruction, pc, frame, lanes);
    return !lang::is_float(type) && by_rule_for<Op>(type, instruction, pc, frame, lanes);
  }
  [[gnu::always_inline]] static bool subscript(const lang::Instruction& instruction,
                                               const Frame& frame, LaneMask lanes) {
    const Shape& index = frame.shape(instruction.a);
    const Shape& length = frame.shape(instruction.b);
    if (!index.covers(lanes) || !length.covers(lanes) || !length.is_uniform()) return false;
    const uint64_t first = index.first + (number<int64_t>(index) < 0 ? length.first : 0);
    if (first + index.pattern->least >= length.first || first + index.pattern->most >= length.first)
      return false;
    frame.assign(instruction.dst, lanes, first, index.pattern, true);
    return true;
  }
  // For the other arithmetic: comparisons, quotients, and anything whose operands are uniform.
  bool compute_other(const lang::Instruction& instruction, Pc pc, const Frame& frame,
                     LaneMask lanes);
  bool read_builtin(WarpState& warp, const lang::Instruction& instruction, const Frame& frame,
                    LaneMask lanes);
  // Any of those, or a Move.
  bool compute_any(WarpState& warp, const lang::Instruction& instruction, Pc pc, const Frame& frame,
                   LaneMask lanes);

  // Whether a Branch's or a Compare's relation holds for all the lanes, or for none.
  [[gnu::always_inline]] static Verdict decide(const lang::Instruction& instruction,
                                               const Frame& frame, LaneMask lanes) {
    const Shape& a = frame.shape(instruction.a);
    const Shape& b = frame.shape(instruction.b);
    if (!a.covers(lanes) || !b.covers(lanes)) return Verdict::Unknown;
    if (instruction.type <= lang::Scalar::I32) return compare<int32_t>(instruction.relation, a, b);
    return compare_for(instruction.type, instruction.relation, a, b);
  }

 private:
  // An instruction nearly always meets the patterns that it met last time.
  struct Memo {
    const Pattern* a = nullptr;
    const Pattern* b = nullptr;
    int64_t times = 0;  // or for a division, the divisor and lane 0's remainder
    const Pattern* result = nullptr;
    uint32_t allowance = 256;  // of new patterns
    Operation<1> on_one_lane = nullptr;
  };

  template <class T>
  static int64_t number(const Shape& shape) {
    return static_cast<int64_t>(static_cast<T>(shape.first));
  }
  // So far from the ends of a signed T that no pattern around it reaches them.
  template <class T>
  static bool is_modest(uint64_t number) {
    constexpr uint64_t kBound = uint64_t{1} << (sizeof(T) == 4 ? 30 : 61);
    return number + kBound < 2 * kBound;
  }
  // Whether each lane, as a T, is lane 0's number plus its distance, with no wrapping round.
  template <class T>
  static bool is_exact(const Shape& shape) {
    const int64_t first = number<T>(shape);
    return is_modest<T>(first) && (std::is_signed_v<T> || first + shape.pattern->least >= 0);
  }

  template <class T>
  static bool is_within(const Shape& index, uint32_t extent) {
    return number<T>(index) + index.pattern->least >= 0 &&
           number<T>(index) + index.pattern->most < extent;
  }

  template <class T>
  [[gnu::always_inline]] static Verdict compare(lang::Relation relation, const Shape& a,
                                                const Shape& b) {
    enum Order : uint8_t { kLess = 1, kEqual = 2, kGreater = 4 };
    static constexpr uint8_t kHoldsFor[] = {kEqual,         kLess | kGreater, kLess,
                                            kLess | kEqual, kGreater,         kGreater | kEqual};
    const int holds_for = kHoldsFor[static_cast<size_t>(relation)];
    const auto verdict = [=](int possible) {
      if ((possible & holds_for) == 0) return Verdict::Fails;
      return (possible & ~holds_for) == 0 ? Verdict::Holds : Verdict::Unknown;
    };
    if (!is_exact<T>(a) || !is_exact<T>(b)) return Verdict::Unknown;
    const int64_t difference = number<T>(a) - number<T>(b);
    const int64_t most = difference + a.pattern->most - b.pattern->least;
    if (most < 0) return verdict(kLess);
    const int64_t least = difference + a.pattern->least - b.pattern->most;
    if (least > 0) return verdict(kGreater);
    return verdict((least < 0 ? kLess : 0) | kEqual | (most > 0 ? kGreater : 0));
  }
  static Verdict compare_for(lang::Scalar type, lang::Relation relation, const Shape& a,
                             const Shape& b);

  template <lang::Op Op, class T>
  [[gnu::always_inline]] bool by_rule(const lang::Instruction& instruction, Pc pc,
                                      const Frame& frame, LaneMask lanes) {
    using enum lang::Op;
    constexpr bool kWraps = std::is_unsigned_v<T>;
    const Shape& a = frame.shape(instruction.a);
    const Shape& b = frame.shape(instruction.b);
    if (!a.covers(lanes) || !b.covers(lanes)) return false;
    const auto x = static_cast<uint64_t>(number<T>(a));
    const auto y = static_cast<uint64_t>(number<T>(b));
    uint64_t first = x;
    const Pattern* pattern = nullptr;
    bool wide = sizeof(T) == 8;

    if constexpr (Op == Add || Op == Sub) {
      first = Op == Add ? x + y : x - y;
      if (kWraps || (is_modest<T>(x) && is_modest<T>(y) && is_modest<T>(first)))
        pattern = sum(pc, a.pattern, b.pattern, Op == Add ? 1 : -1);
    } else if constexpr (Op == Mul) {
      first = x * y;
      if (!kWraps && !(is_modest<int32_t>(x) && is_modest<int32_t>(y) && is_modest<T>(first)))
        return false;
      if (b.is_uniform()) {
        pattern = sum(pc, &kUniform, a.pattern, number<T>(b));
      } else if (a.is_uniform()) {
        pattern = sum(pc, &kUniform, b.pattern, number<T>(a));
      }
    } else if constexpr (Op == Shl) {
      const auto count = static_cast<uint32_t>(y);
      if (!b.is_uniform() || count >= 32) return false;
      first = x << count;
      pattern = sum(pc, &kUniform, a.pattern, int64_t{1} << count);
    } else if constexpr (Op == Index) {
      if (!is_exact<T>(b) || (instruction.extent != 0 && !is_within<T>(b, instruction.extent)))
        return false;
      first = a.first + y * instruction.imm;
      pattern = sum(pc, a.pattern, b.pattern, instruction.imm);
      wide = true;
    } else {
      static_assert(Op == Convert);
      const uint32_t size = lang::size_of(instruction.type);
      if (size >= 4 && !lang::is_float(instruction.type) && (size <= sizeof(T) || is_exact<T>(a)))
        pattern = a.pattern;
      wide = size == 8;
    }
    if (pattern == nullptr) return false;
    frame.assign(instruction.dst, lanes, first, pattern, wide);
    return true;
  }
  template <lang::Op Op>
  [[gnu::noinline]] bool by_rule_for(lang::Scalar type, const lang::Instruction& instruction, Pc pc,
                                     const Frame& frame, LaneMask lanes) {
    if (type == lang::Scalar::U32) return by_rule<Op, uint32_t>(instruction, pc, frame, lanes);
    return by_rule<Op, uint64_t>(instruction, pc, frame, lanes);
  }

  // The pattern of a + b * times.
  [[gnu::always_inline]] const Pattern* sum(Pc pc, const Pattern* a, const Pattern* b,
                                            int64_t times) {
    if (b == &kUniform) return a;
    Memo& memo = memos_[pc];
    if (memo.a != a || memo.b != b || memo.times != times) [[unlikely]]
      learn_sum(memo, a, b, times);
    return memo.result;
  }
  void learn_sum(Memo& memo, const Pattern* a, const Pattern* b, int64_t times);
  bool divide(const lang::Instruction& instruction, Pc pc, const Frame& frame, LaneMask lanes);

  Patterns patterns_;
  std::vector<Shape> constants_;
  std::vector<Memo> memos_;  // by pc
};

}  // namespace warpwalk::machine
