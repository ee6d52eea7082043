// Laying out and drawing the levels of memory, one below another.
#include "scene/profile/memory_path.h"

#include <algorithm>
#include <string>

#include "device/gpus.h"
#include "scene/profile/amounts.h"
#include "scene/profile/narration.h"

namespace warpwalk::scene::profile {
namespace {

using analysis::Limit;

constexpr float kLevelHeight = 24;
constexpr float kWidestPipe = 24;
constexpr Font kPipeFont{11.5F};

// By level: its name, and the link on its way to the lanes.
constexpr std::array kLevelNames = {text::Id("profile-dram"), text::Id("profile-l2"),
                                    text::Id("profile-l1"), text::Id("profile-shared"),
                                    text::Id("profile-lanes")};
constexpr std::array kLinks = {&analysis::Estimate::dram, &analysis::Estimate::l2,
                               &analysis::Estimate::l1, &analysis::Estimate::shared};

double share_of_peak(const analysis::Estimate& estimate) {
  return total(estimate.dram) / estimate.microseconds / 1e3 /
         device::kSimulated.gigabytes_per_second;
}

}  // namespace

MemoryPath::MemoryPath(const Subject& subject, Box card) : subject_(subject), card_(card) {
  gap_ = (card.h - kTitleRoom - kPad - 4 * kLevelHeight) / 3;
  const auto row = [&](float number) {
    return Box{card.x + kPad, card.y + kTitleRoom + number * (kLevelHeight + gap_),
               card.w - 2 * kPad, kLevelHeight};
  };
  levels_ = {row(0), row(1), row(2), row(2), row(3)};
  levels_[L1].w = levels_[Shared].w = (row(2).w - 8) / 2;
  levels_[Shared].x = row(2).right() - levels_[Shared].w;
  for (const Level level : {Dram, L2, L1, Shared})
    widest_ = std::max(widest_, std::ranges::max(pipes_below(level)));
}

std::array<double, 2> MemoryPath::pipes_below(Level level) const {
  const analysis::Link& link = *subject_.launch.estimate.*kLinks[level];
  if (!subject_.baseline) return {link.read_bytes, link.write_bytes};
  return {total(*subject_.baseline->estimate.*kLinks[level]), total(link)};
}

bool MemoryPath::limits(Level level) const {
  const analysis::Estimate& estimate = *subject_.launch.estimate;
  switch (estimate.limited_by) {
    case Limit::Dram:
      return level == Dram;
    case Limit::L2:
      return level == L2;
    case Limit::L1:
      return level == L1 || (level == Shared && total(estimate.shared) > 0);
    case Limit::Issue:
    case Limit::Integer:
    case Limit::Double:
    case Limit::Special:
      return level == Lanes;
    default:
      return false;
  }
}

Message MemoryPath::remark_on(Level level) const {
  using analysis::Estimate;
  const auto hits = [&](Message (*rate)(const Estimate&)) {
    return msg("profile-hits", {{"percent", before_and_after(subject_, rate)}});
  };
  switch (level) {
    case Dram:
      return msg("profile-of-peak", {{"percent", before_and_after(subject_, [](const Estimate& e) {
                                        return whole_percent(share_of_peak(e));
                                      })}});
    case L2:
      return hits([](const Estimate& e) { return whole_percent(e.l2_hit_rate); });
    case L1:
      return hits([](const Estimate& e) { return whole_percent(e.l1_hit_rate); });
    default:
      return {};
  }
}

Message MemoryPath::explain(Level level) const {
  const analysis::Estimate& estimate = *subject_.launch.estimate;
  if (level == Lanes) {
    return msg("profile-about-lanes", {{"instructions", amount(estimate.instructions)},
                                       {"flops", amount(estimate.flops)}});
  }
  const analysis::Link& link = estimate.*kLinks[level];
  const Message traffic =
      msg("profile-traffic", {{"read", bytes(link.read_bytes)},
                              {"written", bytes(link.write_bytes)},
                              {"rate", bandwidth(total(link), estimate.microseconds)}});
  const double hit_rate = level == L1 ? estimate.l1_hit_rate : estimate.l2_hit_rate;
  const bool caches = level == L1 || level == L2;
  return text::sentences(
      {msg(kLevelNames[level]).attribute("about"), total(link) > 0 ? traffic : Message(),
       caches ? msg("profile-hit-rate", {{"percent", whole_percent(hit_rate)}}) : Message()});
}

void MemoryPath::list_parts(Parts& parts) const {
  for (const Level level : {Dram, L2, L1, Shared, Lanes}) {
    Box box = levels_[level];
    if (level != Lanes) box.h += gap_ - 4;
    parts.push_back({box, explain(level)});
  }
}

void MemoryPath::draw(Canvas& canvas) const {
  canvas.card(card_);
  canvas.heading({card_.x + kPad, card_.y + 9}, msg("profile-path-title"),
                 msg("profile-path-remark"), card_.w - 2 * kPad);
  for (const Level level : {Dram, L2, L1, Shared}) draw_link(canvas, level);
  for (const Level level : {Dram, L2, L1, Shared, Lanes}) draw_level(canvas, level);
}

void MemoryPath::draw_level(Canvas& canvas, Level level) const {
  const Box box = levels_[level];
  const bool unused = level == Shared && std::ranges::max(pipes_below(Shared)) == 0;
  if (unused) {
    canvas.dashed_outline(box.inset(0.5F), Role::Rule, 1, 6);
  } else {
    canvas.fill(box, Role::Paper, 1, 6);
    if (limits(level)) canvas.wash(box, kLimitRole, kTint, 6);
    canvas.outline(box.inset(0.5F), limits(level) ? kLimitRole : Role::Rule, limits(level) ? 2 : 1,
                   6);
  }
  const Box inner = box.inset(9);
  const float y = box.centre().y;
  const Message remark = remark_on(level);
  const float used =
      canvas.text_within({inner.x, y}, msg(kLevelNames[level]).str(), unused ? kNote : kHeading,
                         inner.w * (remark.empty() ? 1 : 0.5F));
  canvas.text_within({inner.right(), y}, remark.str(), kNote.end_aligned(), inner.w - used - 4);
}

// The links that have the card's width say what their two pipes are, and so serve as the legend.
Message MemoryPath::pipe_label(Level level, size_t side) const {
  Message size = bytes(pipes_below(level)[side]);
  if (level >= L1) return size;
  if (!subject_.baseline)
    return msg(side == 0 ? "profile-read" : "profile-written", {{"bytes", size}});
  const Launch& launch = side == 0 ? *subject_.baseline : subject_.launch;
  return msg("profile-moved-by", {{"bytes", size}, {"launch", name_of(launch)}});
}

void MemoryPath::draw_link(Canvas& canvas, Level level) const {
  const Box box{levels_[level].x + 8, levels_[level].bottom(), levels_[level].w - 8, gap_};
  const std::array<double, 2> pipes = pipes_below(level);
  if (std::ranges::max(pipes) == 0) return;
  for (const size_t side : {0, 1}) {
    const float width = std::max(2.0F, kWidestPipe * static_cast<float>(pipes[side] / widest_));
    const float x = box.x + kWidestPipe / 2 + (side == 0 ? 0 : kWidestPipe + 2);
    const Role role = subject_.baseline ? std::array{kBaselineRole, kLaunchRole}[side]
                                        : std::array{Role::Read, Role::Write}[side];
    const Box pipe{x - width / 2, box.y, width, box.h};
    const Point top{x, box.y + 5};
    const Point bottom{x, box.bottom() - 5};
    if (pipes[side] == 0) {
      canvas.dashed_line(top, bottom, Role::Rule);
    } else if (subject_.baseline) {
      canvas.fill(pipe, role, side == 0 ? 0.45F : 1);
    } else {
      canvas.wash(pipe, role, 0.34F);
      canvas.arrow(side == 0 ? top : bottom, side == 0 ? bottom : top, role);
    }
    const Point at{box.x + 2 * kWidestPipe + 9, box.centre().y + (side == 0 ? -7.0F : 7.0F)};
    canvas.text_within(at, pipe_label(level, side).str(),
                       kPipeFont.in(pipes[side] > 0 ? role : Role::Muted), box.right() - at.x);
  }
}

}  // namespace warpwalk::scene::profile
