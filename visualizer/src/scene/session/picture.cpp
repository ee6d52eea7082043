// Making a view, and drawing its frames.
#include "scene/session/picture.h"

#include <algorithm>
#include <utility>

#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/schema/bad_request.h"
#include "scene/session/profiling.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

Message why_nothing_ran(const Execution* execution) {
  if (execution == nullptr) return msg("session-no-program");
  const analysis::Report& report = execution->report();
  if (report.outcome == analysis::Outcome::Rejected)
    return msg(execution->harnessed() ? "session-not-harnessed" : "session-not-compiled");
  return msg(report.launches.empty() ? "session-no-kernel" : "session-not-recorded");
}

}  // namespace

void Picture::compose(std::shared_ptr<const Execution> execution, const Viewpoint& viewpoint,
                      std::shared_ptr<const Groundwork> groundwork) {
  view_.reset();  // before what it refers to
  groundwork_ = std::move(groundwork);
  execution_ = std::move(execution);
  trace_ = second_ = nullptr;
  if (viewpoint.needs_trace()) {
    const Execution::Wanted wanted = viewpoint.wanted(*execution_);
    trace_ = execution_->trace();
    if (wanted.compared || wanted.race != nullptr) second_ = execution_->second();
  }
  caption.reset();
  breakpoint_block.reset();
  kind_ = &viewpoint.drawn_kind();
  view_ = make_view(*kind_, viewpoint);
}

std::unique_ptr<View> Picture::make_view(const ViewKind& kind, const Viewpoint& viewpoint) const {
  ViewOptions options{width, viewpoint.settings};
  if (width >= kNarrowWidth) options.height = height;
  if (viewpoint.shows_finding()) {
    const auto& [name, value] = info_of(viewpoint.finding->kind).setting;
    if (!name.empty()) options.settings.emplace(name, value);
  }
  const Execution* run = execution_.get();
  const bool ran = run != nullptr && run->report().outcome != analysis::Outcome::Rejected;
  const bool lacking = kind.needs == ViewKind::Needs::Launch ? trace_ == nullptr : !ran;
  if (kind.needs != ViewKind::Needs::Nothing && lacking)
    return make_message_view(why_nothing_ran(run), options);
  const std::optional<uint32_t> launch = viewpoint.launch;
  std::optional<profile::Subject> estimated;
  if (kind.needs == ViewKind::Needs::Estimate) {
    estimated = profile::subject_of(*run, viewpoint);
    if (!estimated) return make_message_view(profile::why_no_estimate(*run, viewpoint), options);
  }
  return kind.make({.program = program(),
                    .host = ran ? &run->host() : nullptr,
                    .trace = trace_.get(),
                    .second = second_.get(),
                    .finding = viewpoint.finding,
                    .launch = ran ? viewpoint.counted(*run) : nullptr,
                    .differences = ran && launch ? run->differences(*launch)
                                                 : std::span<const harness::Difference>(),
                    .groundwork = &kind == kind_ ? groundwork_.get() : nullptr,
                    .profile = estimated ? &*estimated : nullptr},
                   options);
}

const View& Picture::view() const {
  if (!exists()) throw BadRequest(msg("option-no-picture"));
  return *view_;
}

Frame Picture::frame(const std::optional<Selection>& hovered) const {
  Selection shown = hovered.value_or(selection);
  shown.marked_only = !hovered && shown.cell && selected_at != time;
  Frame drawn = view().frame(time, shown);
  if (caption && caption->time == time && caption->selection == shown) {
    drawn.description = caption->sentence.str();
    drawn.lines = {caption->line};
  }
  return drawn;
}

const lang::Program* Picture::program() const {
  return execution_ != nullptr ? execution_->report().program.get() : nullptr;
}

analysis::ThreadId Picture::thread() const {
  if (trace_ == nullptr) return {};
  return focus_on(*trace_, selection, typical_thread(*trace_)).thread;
}

const analysis::Hit* Picture::host_stop() const {
  return caption && caption->host_stop && caption->time == time ? &*caption->host_stop : nullptr;
}

const analysis::WarpTrace* Picture::followed_warp() const {
  return view().timeline() != nullptr ? trace_->warp_of(thread()) : nullptr;
}

Picture::Moment Picture::moment() const {
  Moment moment{
      .kind = kind_, .at_opening = time == view().opening_step(), .at_end = time >= view().steps()};
  if (const analysis::WarpTrace* warp = followed_warp())
    moment.statements = view().timeline()->begun(*warp, time).size();
  return moment;
}

double Picture::time_of(const Moment& moment) const {
  const analysis::WarpTrace* warp = followed_warp();
  if (kind_ != moment.kind && (moment.at_opening || !moment.statements || warp == nullptr))
    return view().opening_step();
  if (moment.at_end) return view().steps();
  if (warp == nullptr) return std::min<double>(time, view().steps());
  const size_t reached = std::min(moment.statements.value_or(0), warp->statements.size());
  return reached == 0 ? 0 : view().timeline()->moment_of(warp->statements[reached - 1]) + 1;
}

}  // namespace warpwalk::scene
