// What of a run is to be drawn: in which view, of which launch or finding, and with what selected.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/session/execution.h"
#include "scene/session/figure_options.h"
#include "scene/view_kinds.h"

namespace warpwalk::scene {

namespace profile {
struct Launch;
}

struct Viewpoint {
  const ViewKind* kind = &preferred_view(nullptr, std::nullopt);  // the one whose tab is chosen
  std::optional<uint32_t> launch;
  std::optional<uint32_t> compared;
  const analysis::Finding* finding = nullptr;  // in the run's report
  SettingMap settings;
  Selection selection;
  // Names of arrays and cells mean something only once the launch has been recorded.
  bool names_resolved = false;

  // For the profile view. The baseline is what it compares with, as its menu names that.
  std::string baseline;
  std::shared_ptr<const profile::Launch> pinned;  // outlasts the run
  std::vector<schema::Measurement> measured;

  [[nodiscard]] bool on_findings() const { return kind->has(ViewKind::kShowsFindings); }
  [[nodiscard]] bool shows_finding() const { return finding != nullptr && on_findings(); }
  [[nodiscard]] const ViewKind& drawn_kind() const;
  [[nodiscard]] bool needs_trace() const;
  [[nodiscard]] bool on_profile(const Execution& execution) const;
  // The report whose launches the view numbers: the profile's, or the checked run's.
  [[nodiscard]] const analysis::Report& listing(const Execution& execution) const;
  [[nodiscard]] const analysis::LaunchCounters* counted(
      const Execution& execution) const;  // or null
  // The recordings to draw it from, if it needs a trace.
  [[nodiscard]] Execution::Wanted wanted(const Execution& execution) const;

  // Goes to the finding's launch and its first thread.
  void aim_at(const analysis::Finding& aim, const Execution& execution);
};

}  // namespace warpwalk::scene
