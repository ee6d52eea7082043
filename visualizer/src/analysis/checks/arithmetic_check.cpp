// Integer arithmetic that C++ leaves undefined, and that a GPU carries out without a word.
#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

using machine::ArithmeticFault;

class ArithmeticCheck final : public Check {
 public:
  using Check::Check;

  void on_arithmetic_fault(const ArithmeticFault& fault) override {
    const lang::Span span = span_of(fault.actor.site);
    const auto raise = [&](FindingKind kind, auto describe) {
      findings().raise({.kind = kind, .span = span}, fault.actor,
                       [&] { return describe(fault, quote(span, "an expression")); });
    };
    switch (fault.kind) {
      case ArithmeticFault::Kind::Overflow:
        raise(FindingKind::IntegerOverflow, overflow);
        break;
      case ArithmeticFault::Kind::DivisionByZero:
        raise(FindingKind::DivisionByZero, by_zero);
        break;
      case ArithmeticFault::Kind::ShiftTooFar:
        raise(FindingKind::InvalidShift, too_far);
        break;
    }
  }

 private:
  static std::string first_sum(const ArithmeticFault& fault) {
    const std::string sum = fault.op == lang::Op::Neg ? join("-(", fault.a, ")")
                                                      : join(fault.a, symbol_of(fault.op), fault.b);
    return join(first_of(fault.actor), " computes ", sum, ".");
  }

  static Draft overflow(const ArithmeticFault& fault, const std::string& expression) {
    const bool is_int = lang::size_of(fault.type) == 4;
    return {
        .verb = "overflow",
        .message = join(is_int ? "an `int`" : "a 64-bit integer", " in ", expression),
        .advice = join(first_sum(fault),
                       is_int ? " An `int` holds -2147483648 to 2147483647.\nConvert an operand "
                                "to `long long` or `size_t` first: storing the result in a "
                                "wider variable comes too late."
                              : " The result does not fit in 64 bits.\nIf it is meant to wrap "
                                "around, use an unsigned type.")};
  }

  static Draft by_zero(const ArithmeticFault& fault, const std::string& expression) {
    return {
        .verb = "divide",
        .message = join("an integer by zero in ", expression),
        .advice = join(first_sum(fault), "\n",
                       fault.actor.warp == nullptr ? "On a CPU this ends the program."
                                                   : "A GPU carries on with a meaningless result.",
                       " Test the divisor first.")};
  }

  static Draft too_far(const ArithmeticFault& fault, const std::string& expression) {
    const uint32_t bits = lang::size_of(fault.type) * 8;
    return {.verb = "shift",
            .message = join("a ", bits, "-bit value too far in ", expression),
            .advice = join(first_sum(fault), "\nThe count must be from 0 to ", bits - 1,
                           ". Beyond that, a CPU and a GPU give different answers.")};
  }
};

}  // namespace

std::unique_ptr<Check> make_arithmetic_check(Findings& findings) {
  return std::make_unique<ArithmeticCheck>(findings);
}

}  // namespace warpwalk::analysis
