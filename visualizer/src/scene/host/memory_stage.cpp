// Drawing the two memories.
#include "scene/host/memory_stage.h"

#include <algorithm>

#include "scene/host/host_words.h"
#include "scene/parts/panel.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;

constexpr size_t kMostBuffersASide = 6;
constexpr float kBufferPitch = 30;
constexpr float kStageHeads = 34;

std::vector<LegendEntry> contents_legend(const analysis::HostLog& log) {
  std::vector<LegendEntry> legend = {{kIdleLook, "nothing written"},
                                     {framed(Role::Read), "input"},
                                     {framed(Role::Write), "a kernel's result"}};
  if (std::ranges::count(log.events(), HostEvent::Kind::Fill, &HostEvent::kind) > 0)
    legend.push_back({framed(Role::Muted), "filled"});
  return legend;
}

}  // namespace

MemoryStage::MemoryStage(const analysis::HostLog& log, float width) : log_(&log), width_(width) {
  for (uint32_t id = 0; id < log.buffers().size(); ++id)
    sides_[log.buffers()[id].on_host() ? 0 : 1].push_back(id);
  rows_ = std::clamp<size_t>(std::max(sides_[0].size(), sides_[1].size()), 1, kMostBuffersASide);
}

Box MemoryStage::card(size_t side) const {
  const float width = width_ * (width_ < kNarrowWidth ? 0.44F : 0.36F);
  return {side == 0 ? 0 : width_ - width, 0, width, kStageHeads + rows_ * kBufferPitch + 4};
}

float MemoryStage::height() const {
  if (log_->buffers().empty()) return 0;
  return card(0).h + 6 + (width_ < kNarrowWidth ? kLineHeight : 0) +
         legend_height(contents_legend(*log_), width_);
}

std::optional<Box> MemoryStage::box(uint32_t buffer) const {
  const size_t side = log_->buffers()[buffer].on_host() ? 0 : 1;
  const size_t row = std::ranges::find(sides_[side], buffer) - sides_[side].begin();
  if (row >= rows_) return std::nullopt;
  const Box inner = card(side).inset(width_ < kNarrowWidth ? 8 : kCardPadding);
  return Box{inner.x, kStageHeads + row * kBufferPitch, inner.w, kBufferPitch - 6};
}

std::vector<MemoryStage::Holding> MemoryStage::holdings_after(uint32_t step) const {
  const std::vector<HostEvent>& events = log_->events();
  std::vector<Holding> holdings(log_->buffers().size());
  // The log has none of the host's own stores. What it copies or a kernel reads, it had filled.
  const auto read = [&](uint32_t id) {
    if (!holdings[id].contents && log_->buffers()[id].on_host()) {
      holdings[id] = {true, Role::Read, log_->buffers()[id].bytes};
    }
  };
  for (auto event = events.rbegin(); event != events.rend(); ++event) {
    if (event->to != lang::kNone && event->kind != HostEvent::Kind::Free) {
      holdings[event->to] = {.exists = event->kind != HostEvent::Kind::Allocate};
    }
    if (event->from != lang::kNone) read(event->from);
  }
  for (const HostEvent& event : std::span(events).first(step)) {
    if (event.from != lang::kNone) read(event.from);
    std::ranges::for_each(event.reads, read);
    for (const uint32_t id : event.writes)
      holdings[id] = {true, Role::Write, log_->buffers()[id].bytes};
    if (event.to == lang::kNone) continue;
    Holding& target = holdings[event.to];
    if (event.kind == HostEvent::Kind::Allocate || event.kind == HostEvent::Kind::Free) {
      target = {.exists = event.kind == HostEvent::Kind::Allocate};
      continue;
    }
    const std::optional<Role> arriving =
        event.from != lang::kNone ? holdings[event.from].contents : Role::Muted;
    target = {true, arriving, (arriving == target.contents ? target.bytes : 0) + event.bytes};
  }
  return holdings;
}

void MemoryStage::draw_buffer(Canvas& canvas, uint32_t id, const Holding& holding,
                              const std::string& name) const {
  const std::optional<Box> place = box(id);
  if (!place) return;
  if (!holding.exists) {
    canvas.dashed_outline(*place, Role::Rule, 1, 4);
    return;
  }
  const analysis::Buffer& buffer = log_->buffers()[id];
  const float share =
      holding.contents ? std::min(1.0, holding.bytes / std::max(1.0, 1.0 * buffer.bytes)) : 0;
  const Box empty{place->x + place->w * share, place->y, place->w * (1 - share), place->h};
  canvas.hatch(empty, Role::Muted, 0.25F);
  canvas.fill({place->x, place->y, place->w * share, place->h},
              holding.contents.value_or(Role::Muted), kTint, 4);
  canvas.outline(*place, holding.contents.value_or(Role::Muted), 1, 4);
  const char* kind = buffer.space == machine::Space::Pinned    ? "pinned "
                     : buffer.space == machine::Space::Managed ? "managed "
                                                               : "";
  const std::string size = (place->w > 190 ? kind : "") + bytes_in_words(buffer.bytes);
  const float y = place->centre().y;
  const Font small{11, Role::Ink};
  const float room = place->w - 14;
  if (text_width(name, kCode) + text_width(size, small) + 4 <= room) {
    canvas.text({place->right() - 7, y}, size, small.end_aligned());
    canvas.text({place->x + 7, y}, name, kCode.bold());
    return;
  }
  // The size goes below a long name.
  const Font font = small.with(Shape::kMono).bold();
  canvas.text({place->x + 7, y - 5}, shortened(name, font, room), font);
  canvas.text({place->x + 7, y + 6}, size, {9.5F, Role::Ink});
}

void MemoryStage::draw_event(Canvas& canvas, const HostEvent& event, const Holding& source,
                             float progress) const {
  const auto mark = [&](uint32_t id, Role role) {
    if (const std::optional<Box> place = box(id)) canvas.outline(place->inset(-1), role, 2.5F, 5);
  };
  for (const uint32_t id : event.reads) mark(id, Role::Read);
  for (const uint32_t id : event.writes) mark(id, Role::Write);
  if (event.kind == HostEvent::Kind::Launch)
    canvas.outline(card(1).inset(1), Role::ThreadIdx, 2, 8);
  if (event.kind == HostEvent::Kind::Wait) canvas.outline(card(0).inset(1), Role::Warning, 2, 8);
  if (event.to == lang::kNone || event.kind == HostEvent::Kind::Free) return;
  const Role role = role_of(*log_, event);
  mark(event.to, role);
  if (event.kind != HostEvent::Kind::Copy) return;
  const std::optional<Box> from = box(event.from);
  const std::optional<Box> to = box(event.to);
  if (!from || !to) return;
  if (from->x != to->x) {
    const bool rightwards = from->x < to->x;
    canvas.arrow({rightwards ? from->right() + 4 : from->x - 4, from->centre().y},
                 {rightwards ? to->x - 5 : to->right() + 5, to->centre().y}, role);
  }
  if (progress < 1)
    canvas.fill(mix(*from, *to, progress), source.contents.value_or(Role::Muted), 0.5F, 4);
}

void MemoryStage::draw_totals(Canvas& canvas, uint32_t step) const {
  std::array<uint64_t, 4> moved{};
  for (const HostEvent& event : std::span(log_->events()).first(step)) {
    if (event.kind == HostEvent::Kind::Copy)
      moved[static_cast<size_t>(route_of(*log_, event))] += event.bytes;
  }
  const bool narrow = width_ < kNarrowWidth;
  const float top = card(0).h + 6;
  canvas.legend({0, top + (narrow ? kLineHeight : 0)}, contents_legend(*log_), width_);
  const std::string text =
      "Copied: " + bytes_in_words(moved[static_cast<size_t>(Route::ToDevice)]) + " in, " +
      bytes_in_words(moved[static_cast<size_t>(Route::ToHost)]) + " back";
  const Font font = kNote.in(Role::Ink);
  canvas.text({narrow ? 0 : width_, top + kLineHeight / 2}, text,
              narrow ? font : font.end_aligned());
}

void MemoryStage::draw(Canvas& canvas, Moment now) const {
  if (log_->buffers().empty()) return;
  for (size_t side = 0; side < sides_.size(); ++side) {
    const Box place = card(side);
    const size_t hidden = sides_[side].size() - std::min(rows_, sides_[side].size());
    const std::string remark = hidden > 0  ? grouped(hidden) + " more not shown"
                               : side == 0 ? "the CPU's memory"
                                           : "the GPU's memory";
    canvas.card(place);
    if (sides_[side].empty())
      canvas.text({place.x + kCardPadding, kStageHeads + 10}, "no arrays in play", kNote);
    const bool roomy = place.w > 200;
    canvas.heading({place.x + kCardPadding, 8}, side == 0 ? "Host" : "Device",
                   roomy        ? remark
                   : hidden > 0 ? "+" + grouped(hidden)
                   : side == 0  ? "CPU"
                                : "GPU",
                   place.w - 2 * kCardPadding);
  }
  const std::vector<Holding> holdings =
      holdings_after(now.progress < 0.9F ? now.step - 1 : now.step);
  const HostEvent& event = log_->events()[std::max(now.step, 1U) - 1];
  for (uint32_t id = 0; id < holdings.size(); ++id)
    draw_buffer(canvas, id, holdings[id], name_of(*log_, event, id));
  draw_totals(canvas, now.step);
  if (now.step == 0) return;
  draw_event(canvas, event, event.from != lang::kNone ? holdings[event.from] : Holding{},
             eased(now.progress));
}

}  // namespace warpwalk::scene
