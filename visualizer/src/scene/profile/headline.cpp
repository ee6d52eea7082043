// Laying out and drawing the headline.
#include "scene/profile/headline.h"

#include <algorithm>
#include <array>
#include <string>

#include "scene/parts/panel.h"
#include "scene/profile/amounts.h"
#include "scene/profile/narration.h"

namespace warpwalk::scene::profile {
namespace {

constexpr Font kKernelFont{14, Role::Ink, Shape::kMono | Shape::kBold};
constexpr Font kTotalFont{20, Role::Ink, Shape::kBold};
constexpr float kCardGap = 8;

// A time that means little is not drawn as if it were the news.
Font total_font(const Launch& launch) {
  return launch.estimate->too_small() ? kTotalFont.in(Role::Muted) : kTotalFont;
}

std::string estimated_time(const Launch& launch) {
  return msg("profile-about", {{"time", duration(launch.estimate->microseconds)}}).str();
}

std::string measured_time(const Launch& launch) {
  if (!launch.measured) return "";
  return msg("profile-measured", {{"time", duration(*launch.measured)}}).str();
}

}  // namespace

Headline::Headline(const Subject& subject, float width) : subject_(subject) {
  if (!subject.baseline) {
    launch_ = {0, 0, width, subject.launch.measured ? 62.0F : 46.0F};
    height_ = launch_.h;
    return;
  }
  const bool measured = subject.launch.measured || subject.baseline->measured;
  const float tall = measured ? 102 : 85;
  const bool wide = width >= kNarrowWidth;
  const float each = wide ? (width * 0.74F - 2 * kCardGap) / 2 : (width - kCardGap) / 2;
  baseline_ = {0, 0, each, tall};
  launch_ = {each + kCardGap, 0, each, tall};
  verdict_ =
      wide ? Box{launch_.right() + kCardGap, 0, width - launch_.right() - kCardGap, tall}
           : Box{0, tall + kCardGap, width, measured || subject.compares_runs() ? 66.0F : 48.0F};
  height_ = verdict_.bottom();
}

void Headline::list_parts(Parts& parts) const {
  if (subject_.baseline) parts.push_back({baseline_, explain_launch(*subject_.baseline)});
  parts.push_back({launch_, explain_launch(subject_.launch)});
}

void Headline::draw(Canvas& canvas) const {
  if (!subject_.baseline) return draw_alone(canvas);
  draw_one_of_two(canvas, *subject_.baseline, baseline_);
  draw_one_of_two(canvas, subject_.launch, launch_);
  draw_verdict(canvas);
}

void Headline::draw_alone(Canvas& canvas) const {
  const Launch& launch = subject_.launch;
  const float right = launch_.right() - 4;
  const float half = launch_.w / 2 - 8;
  const float used = std::max(
      {canvas.text_within({right, 14}, estimated_time(launch), total_font(launch).end_aligned(),
                          half),
       canvas.text_within({right, 35}, msg("profile-estimated").str(), kNote.end_aligned(), half),
       canvas.text_within({right, 52}, measured_time(launch), kHeading.end_aligned(), half)});
  const float room = right - used - 14;
  canvas.text_within({4, 14}, launch.kernel, kKernelFont, room);
  const Message shape =
      msg("profile-shape", {{"blocks", launch.grid.volume()}, {"threads", launch.block.volume()}});
  canvas.text_within({4, 35}, shape.str(), kNote, room);
}

void Headline::draw_one_of_two(Canvas& canvas, const Launch& launch, Box card) const {
  canvas.card(card);
  const Box inner = card.inset(kPad - 2);
  canvas.text_within({inner.x, card.y + 15}, name_of(launch).str(), kCode.bold(), inner.w);
  canvas.text_within({inner.x, card.y + 37}, estimated_time(launch), total_font(launch), inner.w);
  canvas.text_within({inner.x, card.y + 57}, msg("profile-estimated").str(), kNote, inner.w);
  canvas.text_within({inner.x, card.y + 75}, measured_time(launch), kHeading, inner.w);

  const double longer =
      std::max(subject_.launch.estimate->microseconds, subject_.baseline->estimate->microseconds);
  const float length = inner.w * static_cast<float>(launch.estimate->microseconds / longer);
  const bool is_baseline = &launch != &subject_.launch;
  canvas.fill({inner.x, card.bottom() - 16, std::max(length, 1.0F), 8},
              is_baseline ? kBaselineRole : kLaunchRole, is_baseline ? 0.45F : 1, 2);
}

void Headline::draw_verdict(Canvas& canvas) const {
  const Launch& before = *subject_.baseline;
  const Launch& after = subject_.launch;
  // Where one run has more launches, the two in view do different shares of the work.
  const bool by_runs = subject_.compares_runs() && before.run.launches != after.run.launches;
  const std::array launches{before.estimate->microseconds, after.estimate->microseconds};
  const std::array runs{before.run.microseconds, after.run.microseconds};
  const auto [then, now] = by_runs ? runs : launches;
  const Outcome outcome = outcome_of(then, now);
  const bool telling = !before.estimate->too_small() && !after.estimate->too_small();
  const bool fair = !sizes_differ(subject_);
  const Role role = !telling || !fair || outcome == Outcome::Same ? Role::Muted
                    : outcome == Outcome::Faster                  ? Role::Good
                                                                  : Role::Error;
  canvas.wash(verdict_, role, 0.12F, 8);

  const Message basis = !fair      ? msg("profile-by-other-size")
                        : !telling ? msg("profile-by-guess")
                        : by_runs  ? msg("profile-by-runs")
                                   : msg("profile-by-estimate");
  Message more;
  if (before.measured && after.measured) {
    more =
        msg("profile-measured-verdict", {{"verdict", verdict(*before.measured, *after.measured)}});
  } else if (by_runs) {
    more = msg("profile-launch-verdict", {{"verdict", verdict(launches[0], launches[1])}});
  } else if (subject_.compares_runs()) {
    more = msg("profile-run-verdict", {{"verdict", verdict(runs[0], runs[1])}});
  }
  const float room = verdict_.w - 16;
  const Point at{verdict_.centre().x, verdict_.centre().y - (more.empty() ? 9.0F : 18.0F)};
  canvas.text_within(at, verdict(then, now).str(), Font{16, role}.bold().centred(), room);
  canvas.text_within({at.x, at.y + 19}, basis.str(), kNote.centred(), room);
  if (!more.empty())
    canvas.text_within({at.x, at.y + 37}, more.str(), kNote.in(Role::Ink).bold().centred(), room);
}

}  // namespace warpwalk::scene::profile
