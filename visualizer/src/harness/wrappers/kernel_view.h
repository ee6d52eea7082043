// What the kernel that a wrapper launches first would be given if it were alone, put in the
// wrapper's own terms. Its code says things that no run shows, such as what a tensor must hold.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/wrappers/contract.h"

namespace warpwalk::harness::wrappers {

class KernelView {
 public:
  // The attempt has made a launch.
  KernelView(const Subject& subject, const Instance& wrapper, Probe& probe, const Attempt& attempt,
             const std::vector<Symbol>& symbols);

  // The kernel's size that this symbol is passed as. May be null.
  [[nodiscard]] const Size* size_for(uint32_t symbol) const;
  // The kernel's array that was reached so. May be null.
  [[nodiscard]] const Array* array_for(const Reach& reach) const {
    return plan_.array(reach.parameter);
  }
  // What every size must be a multiple of, for the kernel's vectors.
  [[nodiscard]] const Size* strictest() const;
  // `names` are those of the symbols. A size that is the kernel's alone is added to the plan.
  Formula translate(const Formula& formula, const std::vector<std::string>& names,
                    Plan& plan) const;

 private:
  // A symbol plus a number, or only a number.
  struct Argument {
    uint32_t symbol = lang::kNone;
    int64_t number = 0;
  };

  Plan plan_;
  std::map<std::string, Argument> arguments_;  // by the parameter's name
};

}  // namespace warpwalk::harness::wrappers
