// The table of views, and ways to look one up.
#include "scene/view_kinds.h"

#include <algorithm>
#include <array>
#include <vector>

#include "scene/data/data_view.h"
#include "scene/host/host_view.h"
#include "scene/profile/profile_view.h"
#include "scene/race/race_view.h"
#include "scene/schema/bad_request.h"
#include "scene/views.h"
#include "scene/warp/warp_view.h"

namespace warpwalk::scene {
namespace {

using lang::FindingView;
using Needs = ViewKind::Needs;

// In the order of their tabs.
constexpr auto kViewKinds = std::to_array<ViewKind>({
    {.name = "hierarchy",
     .label = text::Id("session-view-hierarchy"),
     .needs = Needs::Launch,
     .make = [](const Subject& of,
                const ViewOptions& options) { return make_hierarchy_view(*of.trace, options); }},
    {.name = "index",
     .label = text::Id("session-view-index"),
     .needs = Needs::Launch,
     .abilities = ViewKind::kReshapesArrays,
     .explains = FindingView::Cell,
     .preference = 3,
     .make =
         [](const Subject& of, const ViewOptions& options) {
           return make_index_view(*of.trace, options, of.differences);
         }},
    {.name = "tiling",
     .label = text::Id("session-view-tiling"),
     .needs = Needs::Launch,
     .abilities = ViewKind::kComparesLaunches | ViewKind::kReshapesArrays,
     .preference = 4,
     .mode_setting = "show",
     .suits_kernel = [](const lang::Function& kernel) { return !kernel.shared.empty(); },
     .make =
         [](const Subject& of, const ViewOptions& options) {
           return make_tiling_view(*of.trace, options, of.second);
         }},
    {.name = "warp",
     .label = text::Id("session-view-warp"),
     .needs = Needs::Launch,
     .explains = FindingView::Warp,
     .make = [](const Subject& of,
                const ViewOptions& options) { return make_warp_view(*of.trace, options); }},
    {.name = "data",
     .label = text::Id("session-view-data"),
     .needs = Needs::Launch,
     .mode_setting = "when",
     .make =
         [](const Subject& of, const ViewOptions& options) {
           return data::make_view(*of.trace, of.groundwork, options);
         },
     .make_groundwork = data::make_groundwork},
    {.name = "host",
     .label = text::Id("session-view-host"),
     .needs = Needs::Run,
     .abilities = ViewKind::kFollowsHost,
     .explains = FindingView::Host,
     .preference = 2,
     .make =
         [](const Subject& of, const ViewOptions& options) {
           return make_host_view(*of.host, *of.program, options);
         }},
    {.name = "finding",
     .label = text::Id("session-view-finding"),
     .needs = Needs::Launch,
     .abilities = ViewKind::kShowsFindings | ViewKind::kReplaysRace,
     .explains = FindingView::Race,
     .make =
         [](const Subject& of, const ViewOptions& options) {
           if (of.finding == nullptr || of.second == nullptr)
             return make_message_view(msg("session-no-finding"), options);
           return make_race_view(*of.trace, *of.second, *of.finding, options);
         }},
    {.name = "profile",
     .label = text::Id("session-view-profile"),
     .needs = Needs::Estimate,
     .abilities = ViewKind::kUsesProfile,
     .make = [](const Subject& of,
                const ViewOptions& options) { return profile::make_view(*of.profile, options); }},
    {.name = "occupancy",
     .label = text::Id("session-view-occupancy"),
     .abilities = ViewKind::kUsesProfile,
     .preference = 1,
     .make =
         [](const Subject& of, const ViewOptions& options) {
           return make_occupancy_view(options, of.program, of.launch);
         }},
    {.name = "roofline",
     .label = text::Id("session-view-roofline"),
     .abilities = ViewKind::kUsesProfile,
     .make = [](const Subject& of,
                const ViewOptions& options) { return make_roofline_view(options, of.launch); }},
});

template <class Test>
const ViewKind& most_preferred(Test passes) {
  return *std::ranges::max_element(
      kViewKinds, {}, [&](const ViewKind& kind) { return passes(kind) ? kind.preference : -1; });
}

// The picture that its kind asks for, unless this finding lacks what that is drawn from.
FindingView picture_of(const analysis::Finding& finding) {
  if (!finding.launch) return FindingView::Host;
  if (finding.view) return *finding.view;
  const FindingView wanted = info_of(finding.kind).view;
  if (wanted == FindingView::Cell && !finding.element) return FindingView::Warp;
  const bool two_of_one_launch = finding.threads.size() > 1 && finding.element &&
                                 finding.threads[0].launch == finding.threads[1].launch;
  return wanted == FindingView::Race && !two_of_one_launch ? FindingView::Host : wanted;
}

}  // namespace

bool ViewKind::suits(const analysis::Report* report, std::optional<uint32_t> launch) const {
  if (needs == Needs::Nothing) return true;
  if (report == nullptr) return false;
  if (needs == Needs::Run) return true;
  // A profile may get further than a run that was cut short.
  const bool cut_short =
      report->outcome == analysis::Outcome::Stopped || report->outcome == analysis::Outcome::Limit;
  if (!launch) return needs == Needs::Estimate && cut_short;
  return suits_kernel == nullptr ||
         suits_kernel(report->program->functions[report->launches[*launch].launch.kernel]);
}

std::span<const ViewKind> view_kinds() { return kViewKinds; }

const ViewKind& view_named(std::string_view name) {
  const auto found = std::ranges::find(kViewKinds, name, &ViewKind::name);
  if (found != kViewKinds.end()) return *found;
  std::vector<std::string_view> names(kViewKinds.size());
  std::ranges::transform(kViewKinds, names.begin(), &ViewKind::name);
  throw BadRequest(msg("option-no-view", {{"name", name}, {"views", list_of_names(names)}}));
}

const ViewKind& view_with(ViewKind::Ability ability) {
  return most_preferred([&](const ViewKind& kind) { return kind.has(ability); });
}

const ViewKind& view_for(const analysis::Finding& finding) {
  const FindingView picture = picture_of(finding);
  return most_preferred([&](const ViewKind& kind) { return kind.explains == picture; });
}

const ViewKind& preferred_view(const analysis::Report* report, std::optional<uint32_t> launch) {
  // How the simulator does a library's work is not the first thing to learn about it.
  if (launch && report->launches[*launch].stand_in) return view_with(ViewKind::kFollowsHost);
  return most_preferred([&](const ViewKind& kind) { return kind.suits(report, launch); });
}

const ViewKind& view_for_any_launch() {
  return most_preferred([](const ViewKind& kind) {
    return kind.needs == Needs::Launch && kind.suits_kernel == nullptr;
  });
}

}  // namespace warpwalk::scene
