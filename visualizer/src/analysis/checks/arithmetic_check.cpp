// Integer arithmetic that C++ leaves undefined, and that a GPU carries out without a word.
#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

using machine::ArithmeticFault;

class ArithmeticCheck final : public Check {
 public:
  using Check::Check;

  void on_arithmetic_fault(const ArithmeticFault& fault) override {
    findings().raise({.kind = kind_of(fault.kind), .span = span_of(fault.actor.site)}, fault.actor,
                     [&] { return Description{.message = describe(fault)}; });
  }

 private:
  static FindingKind kind_of(ArithmeticFault::Kind kind) {
    if (kind == ArithmeticFault::Kind::Overflow) return FindingKind::IntegerOverflow;
    return kind == ArithmeticFault::Kind::DivisionByZero ? FindingKind::DivisionByZero
                                                         : FindingKind::InvalidShift;
  }

  [[nodiscard]] Message computation_of(const ArithmeticFault& fault) const {
    if (fault.op == lang::Op::Neg) return msg("numeric-negation", {{"operand", fault.a}});
    const std::string_view sign = program().language->sign_of(fault.op, fault.type);
    return msg("numeric-operation", {{"left", fault.a}, {"operator", sign}, {"right", fault.b}});
  }

  [[nodiscard]] Message describe(const ArithmeticFault& fault) const {
    const Message expression = quote(span_of(fault.actor.site), msg("finding-an-expression"));
    const Message example = msg("numeric-first", {{"first", first_thread(fault.actor)},
                                                  {"computation", computation_of(fault)}});
    const uint32_t bits = lang::size_of(fault.type) * 8;
    if (fault.kind == ArithmeticFault::Kind::Overflow) {
      return msg(
          bits == 32 ? "numeric-int-overflow" : "numeric-long-overflow",
          {{"thread_count", kCountedLater}, {"expression", expression}, {"example", example}});
    }
    if (fault.kind == ArithmeticFault::Kind::DivisionByZero) {
      return msg("numeric-division-by-zero", {{"thread_count", kCountedLater},
                                              {"expression", expression},
                                              {"example", example},
                                              {"host", fault.actor.warp == nullptr}});
    }
    return msg("numeric-shift", {{"thread_count", kCountedLater},
                                 {"expression", expression},
                                 {"example", example},
                                 {"bits", bits},
                                 {"most", bits - 1}});
  }
};

}  // namespace

std::unique_ptr<Check> make_arithmetic_check(Findings& findings) {
  return std::make_unique<ArithmeticCheck>(findings);
}

}  // namespace warpwalk::analysis
