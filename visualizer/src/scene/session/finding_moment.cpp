// Looks through a picture's steps for the one at which a finding happened.
#include "scene/session/finding_moment.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "scene/session/host_steps.h"

namespace warpwalk::scene {
namespace {

using lang::FindingKind;

std::optional<uint32_t> step_of_access(const Picture& picture, const analysis::Finding& finding,
                                       analysis::ThreadId culprit) {
  const std::optional<Cell>& cell = picture.selection.cell;
  if (!cell || finding.threads.empty()) return std::nullopt;
  const analysis::Trace& trace = *picture.trace();
  const analysis::Timeline& timeline = *picture.view().timeline();
  std::optional<uint32_t> last_store;  // a value that is not finite counts only if it is that one's
  for (const analysis::Touch touch : trace.touches({cell->array, cell->index, culprit.block})) {
    const analysis::Request& request = trace.requests[touch.request];
    const bool unwritten = finding.kind == FindingKind::UninitializedRead &&
                           request.kind != machine::AccessKind::Store;
    const bool here = request.site == finding.threads[0].site || unwritten;
    if (here && trace.thread(touch) == culprit) return timeline.moment_of(touch) + 1;
    if (finding.kind == FindingKind::NonFinite && request.kind != machine::AccessKind::Load)
      last_store = std::max(last_store.value_or(0), timeline.moment_of(touch) + 1);
  }
  return last_store;
}

uint32_t step_in_launch(const Picture& picture, const analysis::Finding& finding) {
  const View& view = picture.view();
  const analysis::ThreadId culprit{picture.selection.block.value_or(picture.thread().block),
                                   picture.selection.thread.value_or(picture.thread().thread)};
  const analysis::WarpTrace* warp =
      view.timeline() != nullptr ? picture.trace()->warp_of(culprit) : nullptr;
  if (warp == nullptr) return view.opening_step();
  // One ends the launch, and the other is known only at its end.
  if (finding.kind == FindingKind::StackOverflow || finding.kind == FindingKind::WrongResult)
    return view.steps();
  if (const auto step = step_of_access(picture, finding, culprit)) return *step;

  const lang::Span span = finding.threads.empty()
                              ? finding.span
                              : picture.program()->origins[finding.threads[0].site].span;
  const auto first = std::ranges::find_if(warp->statements, [&](analysis::StatementId id) {
    const analysis::Statement& statement = picture.trace()->statements[id];
    return statement.span.file == span.file && statement.span.begin < span.end &&
           span.begin < statement.span.end && machine::has_lane(statement.lanes, culprit.lane());
  });
  if (first == warp->statements.end()) return view.opening_step();
  return view.timeline()->moment_of(*first) + 1;
}

uint32_t step_on_host(const Navigator& navigator, const analysis::Finding& finding) {
  const uint32_t last = navigator.picture.view().steps();
  if (finding.kind == FindingKind::Deadlock) return last;  // it ends the run
  const HostSteps host(navigator.execution()->host(), *navigator.picture.program());
  return std::min(last, host.near(finding));
}

bool follows_bystander(const Navigator& navigator, const analysis::Finding& finding) {
  if (navigator.picture.trace() == nullptr || finding.threads.empty()) return false;
  const analysis::Participant& culprit = finding.threads[0];
  return culprit.launch == navigator.viewpoint.launch &&
         navigator.picture.thread() != analysis::ThreadId{culprit.block, culprit.thread};
}

}  // namespace

double arrive_at_finding(Navigator& navigator) {
  Picture& picture = navigator.picture;
  const analysis::Finding& finding = *navigator.viewpoint.finding;
  const ViewKind& kind = navigator.viewpoint.drawn_kind();

  const double time = kind.has(ViewKind::kFollowsHost) ? step_on_host(navigator, finding)
                                                       : step_in_launch(picture, finding);
  // The replay of a race tells the finding in its own words, and so does a wrong cell.
  if (kind.has(ViewKind::kReplaysRace) ||
      (finding.kind == FindingKind::WrongResult && picture.selection.cell) ||
      finding.span.empty() || follows_bystander(navigator, finding))
    return time;
  const uint32_t line = picture.program()->sources.position(finding.span).line;
  picture.caption = {time,
                     picture.selection,
                     msg("session-finding", {{"line", line}, {"finding", finding.message}}),
                     {finding.span.file, line}};
  return time;
}

}  // namespace warpwalk::scene
