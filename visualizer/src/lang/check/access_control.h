// Who may use what: C++'s private and deleted members, and CUDA's execution spaces.
#pragma once

#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class AccessControl {
 public:
  explicit AccessControl(Checker& checker);

  void check_access(Access access, const Class* owner, std::string_view name, Span span);
  [[nodiscard]] bool callable_here(const Function* function) const;
  void check_callable(const Function* function, Span span);

 private:
  [[nodiscard]] bool may_access(Access access, const Class* owner) const;

  const Sources& sources_;
  const Context& context_;
};

}  // namespace warpwalk::lang::cxx
