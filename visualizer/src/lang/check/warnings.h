// Code that is valid, and does not do what it seems to.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Warnings {
 public:
  Warnings(Checker& checker, std::vector<Diagnostic>& remarks);

  // For what is accepted here though nvcc objects to it.
  void tolerate(Span span, const Message& message);
  void check_availability(const Availability& availability, std::string_view name, Span span);
  void check_constant(const Expr* constant, const Type* to, bool for_kernel = false);
  void check_comma(const Expr* expr, bool is_shape);
  void check_arguments(const Function* function, std::span<Expr* const> arguments);

 private:
  void remark(Diagnostic::Kind kind, FindingKind topic, Span span, const Message& message,
              const Message& advice);
  void remark(Diagnostic::Kind kind, FindingKind topic, Span span, const Message& message) {
    remark(kind, topic, span, message, message.advice());
  }
  void check_fill_value(const Function* fill, Expr* given);

  const Sources& sources_;
  const Context& context_;
  Conversions& conversions_;
  std::vector<Diagnostic>& remarks_;
};

}  // namespace warpwalk::lang::cxx
