// Finds the loop that made a run go past a limit.
#pragma once

#include <optional>
#include <span>

#include "analysis/finding.h"
#include "lang/bytecode.h"
#include "machine/events.h"

namespace warpwalk::analysis {

class LoopFinder final : public machine::Observer {
 public:
  [[nodiscard]] const std::optional<Finding>& endless_loop() const { return found_; }

  void on_start(const machine::Machine& machine) override { machine_ = &machine; }
  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override;
  void on_end(const machine::Ending& ending) override;

 private:
  [[nodiscard]] bool closes_loop(lang::Pc pc) const;
  [[nodiscard]] std::optional<lang::Pc> loop_around(lang::Pc site) const;

  const machine::Machine* machine_ = nullptr;
  std::optional<lang::Pc> kernel_loop_;  // the jump that closes it
  std::optional<lang::Pc> cut_launch_;   // the site of a launch that the ending cut short
  std::optional<Finding> found_;
};

}  // namespace warpwalk::analysis
