// The table of views.
#include "scene/session/catalogue.h"

#include <algorithm>
#include <array>

#include "machine/runtime/call.h"
#include "scene/host/host_view.h"
#include "scene/race/race_view.h"
#include "scene/session/figure_options.h"
#include "scene/views.h"
#include "scene/warp/warp_view.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using Needs = ViewKind::Needs;

// A calculator starts from the chosen launch, where its settings do not say otherwise.
ViewOptions with_launch(const Subject& subject, ViewOptions options) {
  if (subject.launch == nullptr) return options;
  const machine::Launch& launch = subject.launch->launch;
  const uint64_t shared =
      launch.dynamic_shared + machine::runtime::static_shared_bytes(
                                  *subject.program, subject.program->functions[launch.kernel]);
  options.settings.emplace("threads", std::to_string(launch.warps_in_block() * machine::kWarpSize));
  options.settings.emplace("shared", std::to_string((shared + 1023) / 1024));

  const analysis::Counters& total = subject.launch->total;
  const uint64_t bytes = total.global_load.bytes_moved() + total.global_store.bytes_moved() +
                         total.global_atomic.bytes_moved();
  if (total.flops > 0 && bytes > 0) {
    options.settings.emplace("marks", subject.launch->kernel + ", with no cache: " +
                                          std::to_string(1.0 * total.flops / bytes));
  }
  return options;
}

constexpr std::array<ViewKind, 8> kViewKinds = {{
    {"hierarchy", "Threads", Needs::Launch,
     [](const Subject& subject, const ViewOptions& options) {
       return make_hierarchy_view(*subject.trace, options);
     }},
    {"index", "Indices", Needs::Launch,
     [](const Subject& subject, const ViewOptions& options) {
       return make_index_view(*subject.trace, options);
     }},
    {"tiling", "Shared memory", Needs::Launch,
     [](const Subject& subject, const ViewOptions& options) {
       return make_tiling_view(*subject.trace, options, subject.second);
     }},
    {"warp", "Warp", Needs::Launch,
     [](const Subject& subject, const ViewOptions& options) {
       return make_warp_view(*subject.trace, options);
     }},
    {"host", "Host and device", Needs::Run,
     [](const Subject& subject, const ViewOptions& options) {
       return make_host_view(*subject.host, *subject.program, options);
     }},
    // A session draws any finding but a race with the view that view_for names.
    {"finding", "Finding", Needs::Launch,
     [](const Subject& subject, const ViewOptions& options) {
       if (subject.finding == nullptr || subject.second == nullptr) {
         return make_message_view("There is no finding to show.", options);
       }
       return make_race_view(*subject.trace, *subject.second, *subject.finding, options);
     }},
    {"occupancy", "Occupancy", Needs::Nothing,
     [](const Subject& subject, const ViewOptions& options) {
       return make_occupancy_view(with_launch(subject, options));
     }},
    {"roofline", "Roofline", Needs::Nothing,
     [](const Subject& subject, const ViewOptions& options) {
       return make_roofline_view(with_launch(subject, options));
     }},
}};

}  // namespace

std::span<const ViewKind> view_kinds() { return kViewKinds; }

const ViewKind& view_named(std::string_view name) {
  const auto found = std::ranges::find(kViewKinds, name, &ViewKind::name);
  if (found != kViewKinds.end()) return *found;
  std::vector<std::string> names;
  names.reserve(kViewKinds.size());
  for (const ViewKind& kind : kViewKinds) names.emplace_back(kind.name);
  throw BadRequest("There is no view " + code(name) + ". The views are " + listed(names) + ".");
}

bool stages_data(const analysis::Report& report, uint32_t launch) {
  return !report.program->functions[report.launches[launch].launch.kernel].shared.empty();
}

const ViewKind& view_for(const analysis::Finding& finding) {
  if (!finding.launch) return view_named("host");
  switch (info_of(finding.kind).view) {
    case lang::FindingView::Race: {
      const bool one_launch = finding.threads.size() > 1 && finding.element &&
                              finding.threads[0].launch == finding.threads[1].launch;
      return view_named(one_launch ? "finding" : "host");
    }
    case lang::FindingView::Cell:
      return view_named(finding.element ? "index" : "warp");
    case lang::FindingView::Warp:
      return view_named("warp");
    case lang::FindingView::Host:
      break;
  }
  return view_named("host");
}

}  // namespace warpwalk::scene
