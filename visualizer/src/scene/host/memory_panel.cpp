// Drawing the two memories.
#include "scene/host/memory_panel.h"

#include <algorithm>

#include "scene/host/events.h"
#include "scene/host/narration.h"
#include "scene/parts/panel.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;

constexpr size_t kMostBuffersASide = 6;
constexpr float kBufferPitch = 30;
constexpr float kMemoryHeader = 34;

std::vector<LegendEntry> contents_legend(const analysis::HostLog& log) {
  std::vector<LegendEntry> legend = {{kIdleLook, msg("calls-legend-unwritten")},
                                     {framed(Role::Read), msg("calls-legend-input")},
                                     {framed(Role::Write), msg("calls-legend-result")}};
  const auto fills = [](const HostEvent& event) {
    return event.kind == HostEvent::Kind::Fill && !event.computes();
  };
  if (std::ranges::any_of(log.events(), fills))
    legend.push_back({framed(Role::Muted), msg("calls-legend-filled")});
  return legend;
}

std::string copied_label(uint64_t in, uint64_t back) {
  return msg("calls-copied", {{"in", byte_size(in)}, {"back", byte_size(back)}}).str();
}

Message size_and_kind(const analysis::Buffer& buffer) {
  Message size = byte_size(buffer.bytes);
  if (buffer.space == machine::Space::Pinned) return msg("calls-size-pinned", {{"size", size}});
  if (buffer.space == machine::Space::Managed) return msg("calls-size-managed", {{"size", size}});
  return size;
}

Message memory_remark(bool host, size_t left_out, bool brief) {
  if (left_out > 0)
    return msg(brief ? "calls-arrays-left-out-brief" : "calls-arrays-left-out",
               {{"arrays", left_out}});
  if (host) return msg(brief ? "calls-host-remark-brief" : "calls-host-remark");
  return msg(brief ? "calls-device-remark-brief" : "calls-device-remark");
}

}  // namespace

MemoryPanel::MemoryPanel(const analysis::HostLog& log, float width)
    : log_(&log), width_(width), legend_(contents_legend(log)) {
  for (uint32_t id = 0; id < log.buffers().size(); ++id)
    sides_[log.buffers()[id].on_host() ? 0 : 1].push_back(id);
  rows_ = std::clamp<size_t>(std::max(sides_[0].size(), sides_[1].size()), 1, kMostBuffersASide);
  constexpr uint64_t kLongestSize = 1023 * 1024;
  const float totals = text_width(copied_label(kLongestSize, kLongestSize), kNote);
  totals_above_ = width < kNarrowWidth || legend_width(legend_) + totals > width;
}

Box MemoryPanel::card(size_t side) const {
  const float width = width_ * (width_ < kNarrowWidth ? 0.44F : 0.36F);
  return {side == 0 ? 0 : width_ - width, 0, width, kMemoryHeader + rows_ * kBufferPitch + 4};
}

float MemoryPanel::height() const {
  if (log_->buffers().empty()) return 0;
  return card(0).h + 6 + (totals_above_ ? kLineHeight : 0) + legend_height(legend_, width_);
}

std::optional<Box> MemoryPanel::box(uint32_t buffer) const {
  const size_t side = log_->buffers()[buffer].on_host() ? 0 : 1;
  const size_t row = std::ranges::find(sides_[side], buffer) - sides_[side].begin();
  if (row >= rows_) return std::nullopt;
  const Box inner = card(side).inset(width_ < kNarrowWidth ? 8 : kCardPadding);
  return Box{inner.x, kMemoryHeader + row * kBufferPitch, inner.w, kBufferPitch - 6};
}

std::vector<MemoryPanel::BufferState> MemoryPanel::states_after(uint32_t step) const {
  const std::vector<HostEvent>& events = log_->events();
  std::vector<BufferState> states(log_->buffers().size());
  // The log has none of the host's own stores. What it copies or a kernel reads, it had filled.
  const auto read = [&](uint32_t id) {
    if (!states[id].contents && log_->buffers()[id].on_host()) {
      states[id] = {true, Role::Read, log_->buffers()[id].bytes};
    }
  };
  for (auto event = events.rbegin(); event != events.rend(); ++event) {
    if (event->to != lang::kNone && event->kind != HostEvent::Kind::Free) {
      states[event->to] = {.exists = event->kind != HostEvent::Kind::Allocate};
    }
    if (event->from != lang::kNone) read(event->from);
  }
  for (const HostEvent& event : std::span(events).first(step)) {
    if (event.from != lang::kNone) read(event.from);
    std::ranges::for_each(event.reads, read);
    for (const uint32_t id : event.writes)
      states[id] = {true, Role::Write, log_->buffers()[id].bytes};
    if (event.to == lang::kNone) continue;
    BufferState& target = states[event.to];
    if (event.kind == HostEvent::Kind::Allocate || event.kind == HostEvent::Kind::Free) {
      target = {.exists = event.kind == HostEvent::Kind::Allocate};
      continue;
    }
    const std::optional<Role> arriving = event.from != lang::kNone ? states[event.from].contents
                                         : event.computes()        ? Role::Write
                                                                   : Role::Muted;
    target = {true, arriving, (arriving == target.contents ? target.bytes : 0) + event.bytes};
  }
  return states;
}

void MemoryPanel::draw_buffer(Canvas& canvas, uint32_t id, const BufferState& state,
                              const std::string& name) const {
  const std::optional<Box> place = box(id);
  if (!place) return;
  if (!state.exists) {
    canvas.dashed_outline(*place, Role::Rule, 1, 4);
    return;
  }
  const analysis::Buffer& buffer = log_->buffers()[id];
  const float share =
      state.contents ? std::min(1.0, state.bytes / std::max(1.0, 1.0 * buffer.bytes)) : 0;
  const Box empty{place->x + place->w * share, place->y, place->w * (1 - share), place->h};
  canvas.hatch(empty, Role::Muted, 0.25F);
  canvas.fill({place->x, place->y, place->w * share, place->h},
              state.contents.value_or(Role::Muted), kTint, 4);
  canvas.outline(*place, state.contents.value_or(Role::Muted), 1, 4);
  const std::string size = (place->w > 190 ? size_and_kind(buffer) : byte_size(buffer.bytes)).str();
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
  canvas.text_within({place->x + 7, y + 6}, size, {9.5F, Role::Ink}, room);
}

void MemoryPanel::draw_event(Canvas& canvas, const HostEvent& event, const BufferState& source,
                             float progress) const {
  const auto mark = [&](uint32_t id, Role role) {
    if (const std::optional<Box> place = box(id)) canvas.outline(place->inset(-1), role, 2.5F, 5);
  };
  for (const uint32_t id : event.reads) mark(id, Role::Read);
  for (const uint32_t id : event.writes) mark(id, Role::Write);
  if (event.computes()) canvas.outline(card(1).inset(1), Role::ThreadIdx, 2, 8);
  if (event.kind == HostEvent::Kind::Wait) canvas.outline(card(0).inset(1), Role::Warning, 2, 8);
  if (event.to == lang::kNone || event.kind == HostEvent::Kind::Free) return;
  const Role role = role_of(*log_, event);
  mark(event.to, event.computes() ? Role::Write : role);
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

void MemoryPanel::draw_totals(Canvas& canvas, uint32_t step) const {
  std::array<uint64_t, 4> moved{};
  for (const HostEvent& event : std::span(log_->events()).first(step)) {
    if (event.kind == HostEvent::Kind::Copy)
      moved[static_cast<size_t>(direction_of(*log_, event))] += event.bytes;
  }
  const float top = card(0).h + 6;
  canvas.legend({0, top + (totals_above_ ? kLineHeight : 0)}, legend_, width_);
  const std::string text = copied_label(moved[static_cast<size_t>(CopyDirection::ToDevice)],
                                        moved[static_cast<size_t>(CopyDirection::ToHost)]);
  const Font font = kNote.in(Role::Ink);
  canvas.text({totals_above_ ? 0 : width_, top + kLineHeight / 2}, text,
              totals_above_ ? font : font.end_aligned());
}

void MemoryPanel::draw_card(Canvas& canvas, size_t side) const {
  const Box place = card(side);
  const float left = place.x + kCardPadding;
  const float room = place.w - 2 * kCardPadding;
  canvas.card(place);
  if (sides_[side].empty())
    canvas.text_within({left, kMemoryHeader + 10}, msg("calls-no-arrays").str(), kNote, room);
  const bool host = side == 0;
  const size_t left_out = sides_[side].size() - std::min(rows_, sides_[side].size());
  const Message title = msg(host ? "calls-host-title" : "calls-device-title");
  const bool brief =
      place.w <= 200 || text_width(titled(title, memory_remark(host, left_out, false))) > room;
  canvas.heading({left, 8}, title, memory_remark(host, left_out, brief), room);
}

void MemoryPanel::draw(Canvas& canvas, Moment now) const {
  if (log_->buffers().empty()) return;
  for (size_t side = 0; side < sides_.size(); ++side) draw_card(canvas, side);
  const std::vector<BufferState> states =
      states_after(now.progress < 0.9F ? now.step - 1 : now.step);
  const HostEvent& event = log_->events()[std::max(now.step, 1U) - 1];
  for (uint32_t id = 0; id < states.size(); ++id)
    draw_buffer(canvas, id, states[id], buffer_label(*log_, event, id).str());
  draw_totals(canvas, now.step);
  if (now.step == 0) return;
  draw_event(canvas, event, event.from != lang::kNone ? states[event.from] : BufferState{},
             eased(now.progress));
}

}  // namespace warpwalk::scene
