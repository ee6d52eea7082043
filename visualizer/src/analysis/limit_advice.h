// Names the size to shrink when a run goes past its limit on steps or on memory.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/report.h"
#include "analysis/sizes.h"
#include "machine/events.h"

namespace warpwalk::analysis {

class LimitAdvice final : public machine::Observer {
 public:
  // Adds a paragraph to the finding that ended the run, if there is a size to name.
  void add_to(Finding& finding, Exceeded exceeded) const;

  void on_start(const machine::Machine& machine) override { machine_ = &machine; }
  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override;

 private:
  [[nodiscard]] std::vector<Size> sizes_in_memory() const;

  const machine::Machine* machine_ = nullptr;
  std::optional<machine::Launch> cut_short_;
};

}  // namespace warpwalk::analysis
