// Finds where a Python answer takes the check's data off the GPU, or puts its own there. It could
// then compute the result with NumPy.
#pragma once

#include <optional>

#include "analysis/finding.h"
#include "machine/events.h"

namespace warpwalk::analysis {

class DetourFinder final : public machine::Observer {
 public:
  [[nodiscard]] const std::optional<Finding>& detour() const { return found_; }

  void on_start(const machine::Machine& machine) override { machine_ = &machine; }
  void on_transfer(const machine::Transfer& transfer) override;

 private:
  const machine::Machine* machine_ = nullptr;
  std::optional<Finding> found_;
};

}  // namespace warpwalk::analysis
