// Places among the steps of a view that follows the host, whose step k shows the log's call k - 1.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "analysis/finding.h"
#include "analysis/trace/breakpoint_search.h"
#include "analysis/trace/host_log.h"
#include "scene/shape.h"

namespace warpwalk::scene {

class HostSteps {
 public:
  HostSteps(const analysis::HostLog& log, const lang::Program& program)
      : log_(log), program_(program) {}

  // That of the first call on a line.
  [[nodiscard]] std::optional<uint32_t> on_line(std::string_view file, uint32_t line) const;
  // That of the call on a finding's line, or else of its launch, or else of the last call above.
  [[nodiscard]] uint32_t near(const analysis::Finding& finding) const;
  // That of the last call which the host has made by then.
  [[nodiscard]] uint32_t at(analysis::RunPoint point) const;
  // The threads of a launch that the step shows are still ahead of this point.
  [[nodiscard]] analysis::RunPoint point_of(uint32_t step) const;

 private:
  [[nodiscard]] LitLine line_of(lang::Span span) const;

  const analysis::HostLog& log_;
  const lang::Program& program_;
};

}  // namespace warpwalk::scene
