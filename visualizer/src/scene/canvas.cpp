// Drawing into a frame.
#include "scene/canvas.h"

#include <array>
#include <cmath>
#include <utility>

#include "scene/settings.h"

namespace warpwalk::scene {
namespace {

constexpr float kSmallestLabel = 8.5F;
constexpr float kSwatch = 11;
constexpr float kSwatchGap = 5;
constexpr float kLegendGap = 14;

float entry_width(const LegendEntry& entry) {
  return kSwatch + kSwatchGap + text_width(entry.label, kNote);
}

// Where each entry starts, from the legend's corner.
std::vector<Point> flow_legend(std::span<const LegendEntry> entries, float width) {
  std::vector<Point> places;
  Point next;
  for (const LegendEntry& entry : entries) {
    const float needed = entry_width(entry);
    if (next.x > 0 && next.x + needed > width) next = {0, next.y + kLineHeight};
    places.push_back(next);
    next.x += needed + kLegendGap;
  }
  return places;
}

float corner_of(Box box) {
  const float side = std::min(box.w, box.h);
  return side < 7 ? 0 : std::min(side * 0.16F, 4.0F);
}

}  // namespace

size_t label_room(Box box) {
  if (std::min(box.w, box.h) < kSmallestLabel) return 0;
  return static_cast<size_t>((box.w - 2.5F) / (kSmallestLabel * kMonoAdvance));
}

size_t label_length(std::string_view label) {
  size_t longest = 0;
  for (const std::string_view line : split_list(label, '\n'))
    longest = std::max(longest, mono_length(line));
  return longest;
}

float legible_pitch(size_t characters) {
  constexpr std::array<float, 5> kPitches = {15, 15, 17, 20, 25};
  return kPitches[std::min(characters, kPitches.size() - 1)];
}

float legend_width(std::span<const LegendEntry> entries) {
  if (entries.empty()) return 0;
  return flow_legend(entries, INFINITY).back().x + entry_width(entries.back());
}

float legend_height(std::span<const LegendEntry> entries, float width) {
  return entries.empty() ? 0 : flow_legend(entries, width).back().y + kLineHeight;
}

void Canvas::add(const Shape& shape) {
  if (shape.opacity > 0) frame_.shapes.push_back(shape);
}

void Canvas::fill(Box box, Role role, float opacity, float radius) {
  if (box.w > 0 && box.h > 0) add({ShapeKind::Fill, role, 0, box, 0, radius, opacity});
}

void Canvas::wash(Box box, Role role, float strength, float radius) {
  if (role < Role::BlockIdx) {
    fill(box, role, strength, radius);
  } else if (box.w > 0 && box.h > 0) {
    add({ShapeKind::Fill, role, Shape::kWash, box, 0, radius, std::min(strength * 1.25F, 0.66F)});
  }
}

void Canvas::outline(Box box, Role role, float width, float radius, float opacity) {
  if (box.w > 0 && box.h > 0) add({ShapeKind::Outline, role, 0, box, width, radius, opacity});
}

void Canvas::dashed_outline(Box box, Role role, float width, float radius) {
  if (box.w > 0 && box.h > 0) add({ShapeKind::Outline, role, Shape::kDashed, box, width, radius});
}

void Canvas::dot(Point centre, Role role, float radius) {
  const Box box = Box{centre.x, centre.y, 0, 0}.inset(-radius);
  fill(box.inset(-2), Role::Paper, 1, radius + 2);
  fill(box, role, 1, radius);
}

void Canvas::hatch(Box box, Role role, float opacity) {
  if (box.w > 0 && box.h > 0) add({ShapeKind::Hatch, role, 0, box, 1, 0, opacity});
}

void Canvas::line(Point from, Point to, Role role, float width, float opacity, float bend) {
  const Box span{from.x, from.y, to.x - from.x, to.y - from.y};
  add({ShapeKind::Line, role, 0, span, width, bend, opacity});
}

void Canvas::dashed_line(Point from, Point to, Role role, float width) {
  const Box span{from.x, from.y, to.x - from.x, to.y - from.y};
  add({ShapeKind::Line, role, Shape::kDashed, span, width});
}

void Canvas::arrow(Point from, Point to, Role role, float opacity) {
  line(from, to, role, kArrowWidth, opacity);
  arrow_head(from, to, role, opacity, 0);
}

void Canvas::image(Box box, Image image) {
  if (box.w <= 0 || box.h <= 0) return;
  add({.kind = ShapeKind::Image, .box = box, .text = static_cast<uint32_t>(frame_.images.size())});
  frame_.images.push_back(std::move(image));
}

void Canvas::white_line(Point from, Point to, float width, float opacity) {
  const Box span{from.x, from.y, to.x - from.x, to.y - from.y};
  add({ShapeKind::Line, Role::Paper, Shape::kOnImage, span, width, 0, opacity});
}

void Canvas::arrow_head(Point from, Point to, Role role, float opacity, float bend) {
  const Point span{to.x - from.x, to.y - from.y};
  // The head follows the curve's last direction, which is away from its control point.
  Point along{span.x / 2 + bend * span.y, span.y / 2 - bend * span.x};
  const float length = std::sqrt(along.x * along.x + along.y * along.y);
  if (length < 1) return;
  along = {along.x / length * kArrowHead, along.y / length * kArrowHead};
  for (const float side : {-0.55F, 0.55F}) {
    const Point barb{to.x - along.x - side * along.y, to.y - along.y + side * along.x};
    line(barb, to, role, kArrowWidth, opacity);
  }
}

float Canvas::text(Point at, std::string_view text, const Font& font) {
  const float width = text_width(text, font);
  if (text.empty() || font.opacity <= 0) return width;
  const Box box{at.x, at.y + font.size * 0.35F, width, 0};
  const auto index = static_cast<uint32_t>(frame_.texts.size());
  add({ShapeKind::Text, font.role, font.flags, box, font.size, 0, font.opacity, index});
  frame_.texts.emplace_back(text);
  const float before = (font.flags & Shape::kCentred) != 0      ? width / 2
                       : (font.flags & Shape::kEndAligned) != 0 ? width
                                                                : 0;
  text_boxes_.push_back(
      Box{at.x - before, at.y - font.size * 0.4F, width, font.size * 0.8F}.inset(-1.5F));
  return width;
}

float Canvas::text_within(Point at, std::string_view text, const Font& font, float width) {
  const Font fitted = shrunk_to_fit(text, font, width);
  return this->text(at, shortened(text, fitted, width), fitted);
}

float Canvas::runs(Point at, std::span<const Run> runs, float width) {
  float used = 0;
  for (const Run& run : runs) {
    const std::string shown = shortened(run.text, run.font, width - used);
    used +=
        text({at.x + used, at.y}, shown, used > 0 ? run.font.with(Shape::kContinues) : run.font);
    if (shown != run.text) break;
  }
  return used;
}

void Canvas::paragraph(Box box, std::string_view text, const Font& font) {
  std::vector<std::string> lines = wrapped(text, font, box.w);
  const size_t room = std::max<size_t>(1, static_cast<size_t>(box.h / kLineHeight + 0.01F));
  if (lines.size() > room) {
    size_t start = 0;
    for (size_t line = 0; line + 1 < room; ++line)
      start = text.find(lines[line], start) + lines[line].size();
    lines[room - 1] = shortened(text.substr(text.find(lines[room - 1], start)), font, box.w);
    lines.resize(room);
  }
  Point at{(font.flags & Shape::kCentred) != 0 ? box.centre().x : box.x, box.y + kLineHeight / 2};
  for (const std::string& line : lines) {
    this->text(at, line, font);
    at.y += kLineHeight;
  }
}

void Canvas::heading(Point at, const Message& title, const Message& remark, float width) {
  runs({at.x, at.y + kLineHeight / 2}, shrunk_to_fit(titled(title, remark), width), width);
}

void Canvas::title_over(float left, Box slot, Runs title) {
  title = shrunk_to_fit(std::move(title), slot.w);
  left = std::max(slot.x, std::min(left, slot.right() - text_width(title)));
  runs({left, slot.y + kLineHeight / 2}, title, slot.right() - left);
}

void Canvas::card(Box box) { fill(box, Role::Panel, 1, 8); }

void Canvas::cell(Box box, const Look& look) {
  const float radius = corner_of(box);
  // Under a few pixels a pattern is noise, so a stronger fill stands in for it.
  const bool tiny = std::min(box.w, box.h) < 5;
  if (look.fill > 0.7F) {
    fill(box, look.role, look.fill, radius);
  } else {
    wash(box, look.role,
         !tiny                      ? look.fill
         : look.outlined            ? 0.7F
         : look.role == Role::Muted ? look.fill
                                    : look.fill * 1.5F,
         radius);
  }
  if (tiny) return;
  if (look.hatched) hatch(box.inset(radius / 4), look.role, 0.5F);
  if (look.outlined) outline(box.inset(0.5F), look.role, 1, radius);
}

void Canvas::label(Box box, std::string_view text, const Look& look, size_t longest) {
  longest = std::max(longest, label_length(text));
  if (text.empty() || longest > label_room(box)) return;
  Font font{1, look.fill > 0.7F ? Role::Paper : Role::Ink, Shape::kMono | Shape::kCentred};
  if (look == kBlankLook || look == kIdleLook) font.role = Role::Muted;
  const float fits = (box.w - 7) / (static_cast<float>(longest) * kMonoAdvance);
  const float tall = std::max(box.h * 0.55F, std::min(box.h - 2.5F, 10.5F));
  font.size =
      std::floor(std::clamp(std::min(fits, tall), kSmallestLabel, box.h >= 32 ? 14.0F : 12.0F) *
                 2) /
      2;
  if (text.find('\n') == std::string_view::npos) {
    this->text(box.centre(), text, font);
    return;
  }
  const std::vector<std::string_view> lines = split_list(text, '\n');
  const size_t shown = std::clamp<size_t>((box.h - 1) / kLabelLineHeight, 1, lines.size());
  const float pitch = std::min(font.size + 1, (box.h - 1) / static_cast<float>(shown));
  font.size = std::max(kSmallestLabel, pitch - 1);
  Point at{box.centre().x, box.centre().y - pitch * static_cast<float>(shown - 1) / 2};
  for (size_t number = 0; number < shown; ++number, at.y += pitch) {
    std::string line(lines[number]);
    const bool more = number + 1 == shown && shown < lines.size();
    if (more && static_cast<float>(line.size() + 1) * font.size * kMonoAdvance < box.w) line += "…";
    this->text(at, line, font);
  }
}

void Canvas::ring(Box box) {
  const float radius = corner_of(box);
  outline(box.inset(-0.5F), Role::Paper, 3, radius);
  outline(box.inset(-1), Role::Ink, 2, radius + 1);
}

void Canvas::legend(Point at, std::span<const LegendEntry> entries, float width) {
  const std::vector<Point> places = flow_legend(entries, width);
  for (size_t i = 0; i < entries.size(); ++i) {
    const Point corner{at.x + places[i].x, at.y + places[i].y + kLineHeight / 2};
    cell({corner.x, corner.y - kSwatch / 2, kSwatch, kSwatch}, entries[i].look);
    const float indent = kSwatch + kSwatchGap;
    text({corner.x + indent, corner.y}, shortened(entries[i].label, kNote, width - indent), kNote);
  }
}

void Canvas::light(LitLine line) {
  if (line.line != 0 && std::ranges::find(frame_.lines, line) == frame_.lines.end()) {
    frame_.lines.push_back(line);
  }
}

Moment::Moment(double time, uint32_t steps) {
  time = time > 0 ? std::min(time, static_cast<double>(steps)) : 0;  // also for NaN
  step = static_cast<uint32_t>(std::ceil(time));
  progress = static_cast<float>(1 - (step - time));
}

}  // namespace warpwalk::scene
