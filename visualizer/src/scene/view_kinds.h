// Every view, with what it needs and what it can do. A session knows views by nothing else, so a
// new view is one more row in view_kinds.cpp.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "analysis/report.h"
#include "analysis/trace/host_log.h"
#include "analysis/trace/trace.h"
#include "harness/watch.h"
#include "scene/groundwork.h"
#include "scene/view.h"
#include "text/message.h"

namespace warpwalk::scene {

namespace profile {
struct Subject;
}

// What there is to draw. A view refers to it for as long as it lives.
struct Subject {
  const lang::Program* program = nullptr;
  const analysis::HostLog* host = nullptr;
  const analysis::Trace* trace = nullptr;
  const analysis::Trace* second = nullptr;  // the launch compared, or a race's other schedule
  const analysis::Finding* finding = nullptr;
  const analysis::LaunchCounters* launch = nullptr;  // the one chosen, recorded or not
  std::span<const harness::Difference> differences;  // between its results and a reference's
  const Groundwork* groundwork = nullptr;            // the view's own, once that is done
  const profile::Subject* profile = nullptr;
};

// A view that has a View::timeline can also be stepped through, and takes breakpoints.
struct ViewKind {
  enum class Needs : uint8_t { Nothing, Run, Launch, Estimate };
  enum Ability : uint8_t {
    kFollowsHost = 1,       // its step k shows the host's call k - 1
    kShowsFindings = 2,     // it stands for whichever view explains the chosen finding
    kReplaysRace = 4,       // Subject::second is the launch again, with the race gone the other way
    kComparesLaunches = 8,  // Subject::second is the launch that the options compare it with
    kReshapesArrays = 16,   // it lays arrays out by their shapes, which the reader may then choose
    kUsesProfile = 32,      // its launch is a profile's, so it need not wait for the checked run
  };

  std::string_view name;  // in a figure's options
  text::Id label;
  Needs needs = Needs::Nothing;
  uint8_t abilities = 0;
  std::optional<lang::FindingView> explains;
  // Unless it is told otherwise, a figure opens on the highest that suits its program.
  int preference = 0;
  // A menu each of whose choices is a picture of its own. All but the first sum up the launch.
  std::string_view mode_setting;
  bool (*suits_kernel)(const lang::Function& kernel) = nullptr;  // null if it suits every one
  std::unique_ptr<View> (*make)(const Subject&, const ViewOptions&) = nullptr;
  // For a view of what the launch leaves in memory. Its trace then has Trace::after.
  std::shared_ptr<Groundwork> (*make_groundwork)() = nullptr;

  [[nodiscard]] bool has(Ability ability) const { return (abilities & ability) != 0; }
  // Whether it has anything to show. There is no report without a program.
  [[nodiscard]] bool suits(const analysis::Report* report, std::optional<uint32_t> launch) const;
};

std::span<const ViewKind> view_kinds();
const ViewKind& view_named(std::string_view name);  // throws BadRequest
const ViewKind& view_with(ViewKind::Ability ability);
const ViewKind& view_for(const analysis::Finding& finding);  // the one that explains it best
const ViewKind& preferred_view(const analysis::Report* report, std::optional<uint32_t> launch);
const ViewKind& view_for_any_launch();  // the preferred one of those that suit every kernel

}  // namespace warpwalk::scene
