// Laying out and drawing the bars.
#include "scene/profile/limit_bars.h"

#include <algorithm>
#include <string>

#include "scene/profile/amounts.h"
#include "scene/profile/narration.h"

namespace warpwalk::scene::profile {
namespace {

using analysis::Limit;

constexpr Font kLimitFont{12};
constexpr Font kTimeFont{11, Role::Muted};
constexpr float kBarGap = 6;  // on each side of a bar
constexpr float kWidestRow = 34;

std::vector<const Launch*> launches_of(const Subject& subject) {
  if (!subject.baseline) return {&subject.launch};
  return {&*subject.baseline, &subject.launch};
}

// The largest share of a launch's time that it would take alone.
double weight_of(const Subject& subject, Limit limit) {
  double weight = 0;
  for (const Launch* launch : launches_of(subject))
    weight =
        std::max(weight, launch->estimate->microseconds_of(limit) / launch->estimate->microseconds);
  return weight;
}

// The weightiest of those that a launch has any use for, in their usual order.
std::vector<Limit> limits_of(const Subject& subject, size_t most = analysis::kLimits) {
  const auto weight = [&](Limit limit) { return weight_of(subject, limit); };
  std::vector<Limit> limits;
  for (size_t number = 0; number < analysis::kLimits; ++number) {
    if (const auto limit = static_cast<Limit>(number); weight(limit) > 0) limits.push_back(limit);
  }
  while (limits.size() > most) limits.erase(std::ranges::min_element(limits, {}, weight));
  return limits;
}

float least_pitch(const Subject& subject) { return subject.baseline ? 27 : 21; }

std::string time_label(const analysis::Estimate& estimate, Limit limit) {
  const Message time = duration(estimate.microseconds_of(limit));
  return (limit == estimate.limited_by ? msg("profile-the-limit", {{"time", time}}) : time).str();
}

}  // namespace

float LimitBars::best_height(const Subject& subject) {
  return kTitleRoom + least_pitch(subject) * static_cast<float>(limits_of(subject).size()) + 6;
}

LimitBars::LimitBars(const Subject& subject, Box card)
    : subject_(subject),
      card_(card),
      limits_(limits_of(subject,
                        static_cast<size_t>((card.h - kTitleRoom - 6) / least_pitch(subject)))) {
  const float inner = card.w - 2 * kPad;
  double longest = 0;
  float time_width = 0;
  for (const Limit limit : limits_) {
    label_width_ = std::max(label_width_, text_width(label_of(limit).str(), kLimitFont.bold()));
    for (const Launch* launch : launches_of(subject)) {
      longest = std::max(longest, launch->estimate->microseconds_of(limit));
      time_width =
          std::max(time_width, text_width(time_label(*launch->estimate, limit), kTimeFont.bold()));
    }
  }
  label_width_ = std::min(label_width_, inner * 0.43F);
  const float bar_room = inner - label_width_ - 2 * kBarGap - std::min(time_width, inner * 0.3F);
  scale_ = longest > 0 ? static_cast<float>(bar_room / longest) : 0;
}

Box LimitBars::row(size_t number) const {
  const float pitch =
      std::min(kWidestRow, (card_.h - kTitleRoom - 6) / static_cast<float>(limits_.size()));
  return {card_.x + kPad, card_.y + kTitleRoom - 2 + pitch * static_cast<float>(number),
          card_.w - 2 * kPad, pitch};
}

void LimitBars::list_parts(Parts& parts) const {
  for (size_t number = 0; number < limits_.size(); ++number) {
    const Box box = row(number);
    parts.push_back(
        {{box.x - 5, box.y, box.w + 10, box.h}, explain_limit(subject_, limits_[number])});
  }
}

void LimitBars::draw(Canvas& canvas) const {
  canvas.card(card_);
  canvas.heading({card_.x + kPad, card_.y + 9}, msg("profile-bars-title"),
                 msg("profile-bars-remark"), card_.w - 2 * kPad);
  for (size_t number = 0; number < limits_.size(); ++number) {
    const Box box = row(number);
    const Limit limit = limits_[number];
    const bool limiting = limit == subject_.launch.estimate->limited_by;
    if (limiting) canvas.wash({box.x - 5, box.y, box.w + 10, box.h}, kLimitRole, 0.16F, 5);
    canvas.text_within({box.x, box.centre().y}, label_of(limit).str(),
                       limiting ? kLimitFont.bold() : kLimitFont, label_width_);
    const float height = subject_.baseline ? 12 : 14;
    const std::vector<const Launch*> launches = launches_of(subject_);
    Box slot{box.x + label_width_ + kBarGap,
             box.centre().y - height * static_cast<float>(launches.size()) / 2,
             box.w - label_width_ - kBarGap, height};
    for (const Launch* launch : launches) {
      draw_bar(canvas, slot, *launch, limit);
      slot.y += height;
    }
  }
}

void LimitBars::draw_bar(Canvas& canvas, Box slot, const Launch& launch, Limit limit) const {
  const analysis::Estimate& estimate = *launch.estimate;
  const bool limiting = limit == estimate.limited_by;
  const float length = std::max(1.0F, scale_ * static_cast<float>(estimate.microseconds_of(limit)));
  const Box bar{slot.x, slot.y + 1, length, slot.h - 2};
  if (&launch != &subject_.launch) {
    canvas.fill(bar, kBaselineRole, 0.45F, 2);
  } else if (limiting && !subject_.baseline) {
    canvas.outline(bar, kLimitRole, 1, 2);
    canvas.wash(bar, kLimitRole, 1, 2);
  } else {
    canvas.fill(bar, kLaunchRole, 1, 2);
  }
  canvas.text_within({bar.right() + kBarGap, slot.centre().y}, time_label(estimate, limit),
                     limiting ? kTimeFont.in(Role::Ink).bold() : kTimeFont,
                     slot.w - length - kBarGap);
}

}  // namespace warpwalk::scene::profile
