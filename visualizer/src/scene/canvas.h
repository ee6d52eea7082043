// Drawing into a frame: the primitives, and the pieces that all views share.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/shape.h"
#include "scene/typography.h"
#include "text/message.h"

namespace warpwalk::scene {

inline constexpr float kLineHeight = 19;
inline constexpr float kLabelLineHeight = 9.5F;  // the least
inline constexpr float kSectionGap = 18;
inline constexpr float kArrowWidth = 1.5F;
inline constexpr float kArrowHead = 6;
inline constexpr float kTint = 0.2F;  // the opacity of a fill that text can be read on

// How a cell or a thread is painted. A legend shows the same looks.
struct Look {
  Role role = Role::Rule;
  float fill = 0;  // opacity
  bool outlined = false;
  bool hatched = false;

  bool operator==(const Look&) const = default;
};

inline constexpr Look kBlankLook{Role::Muted, 0.13F};
inline constexpr Look kIdleLook{Role::Muted, 0.06F, false, true};
inline constexpr Look kFaultLook{Role::Error, kTint, true, true};
constexpr Look solid(Role role) { return {role, 1}; }
constexpr Look tinted(Role role) { return {role, kTint}; }
constexpr Look framed(Role role) { return {role, kTint, true}; }

// How many characters Canvas::label can fit in a cell.
size_t label_room(Box box);
// Of a label's longest line.
size_t label_length(std::string_view label);
// The least pitch of square cells in which labels of so many characters read well.
float legible_pitch(size_t characters);

struct LegendEntry {
  LegendEntry(Look look, const Message& label) : look(look), label(label.str()) {}

  Look look;
  std::string label;
};

float legend_width(std::span<const LegendEntry> entries);  // in one line
float legend_height(std::span<const LegendEntry> entries, float width);

class Canvas {
 public:
  Canvas(float width, float height) { frame_ = {.width = width, .height = height}; }

  void fill(Box box, Role role, float opacity = 1, float radius = 0);
  // A fill that text can be read on. The strength is about that of a fill of this opacity.
  void wash(Box box, Role role, float strength, float radius = 0);
  void outline(Box box, Role role, float width = 1, float radius = 0, float opacity = 1);
  void dashed_outline(Box box, Role role, float width = 1, float radius = 0);
  void dot(Point centre, Role role, float radius);
  void hatch(Box box, Role role, float opacity = 1);
  void line(Point from, Point to, Role role, float width = 1, float opacity = 1, float bend = 0);
  void dashed_line(Point from, Point to, Role role, float width = 1);
  void arrow(Point from, Point to, Role role, float opacity = 1);
  void image(Box box, Image image);
  // White, whatever the theme, to be seen on an image.
  void white_line(Point from, Point to, float width, float opacity);

  // `at.y` is the middle of the line of text. These return the width used.
  float text(Point at, std::string_view text, const Font& font);
  // Smaller if it would not fit the width, and shortened if that is not enough.
  float text_within(Point at, std::string_view text, const Font& font, float width);
  float runs(Point at, std::span<const Run> runs, float width);  // shortened to fit
  // Wrapped from the box's top, and shortened to fit it.
  void paragraph(Box box, std::string_view text, const Font& font);

  // A title with a muted remark after it, in one line whose top is at.y. Titles shrink before
  // they are shortened.
  void heading(Point at, const Message& title, const Message& remark, float width);
  // At the top of a slot, from `left` on, or from further left if it would not fit.
  void title_over(float left, Box slot, Runs title);
  void card(Box box);
  void cell(Box box, const Look& look);
  // Centred in a cell of that look, if it can be read at a size that fits. Cells of one grid pass
  // the length of their `longest` label, so that all get the same size. Of several lines, it
  // shows as many as fit.
  void label(Box box, std::string_view text, const Look& look, size_t longest = 0);
  // From the edge of one cell to the edge of another, drawn as far as `progress`. It fades where it
  // crosses the text drawn so far.
  void link(Box from, Box to, Role role, float progress = 1, float bend = 0.1F);
  void ring(Box box);  // marks the selection
  void legend(Point at, std::span<const LegendEntry> entries, float width);

  void describe(const Message& sentence) { frame_.description = sentence.str(); }
  void light(LitLine line);

  Frame finish() { return std::move(frame_); }

 private:
  void add(const Shape& shape);
  void arrow_head(Point from, Point to, Role role, float opacity, float bend);

  Frame frame_;
  std::vector<Box> text_boxes_;
};

// Progress through one step, from 0 to 1, that starts and stops gently.
constexpr float eased(float t) {
  t = std::clamp(t, 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
constexpr Box mix(Box a, Box b, float t) {
  return {mix(a.x, b.x, t), mix(a.y, b.y, t), mix(a.w, b.w, t), mix(a.h, b.h, t)};
}

// A time as the step that is being reached, and how far along it is: 1 at rest.
struct Moment {
  Moment(double time, uint32_t steps);

  uint32_t step = 0;
  float progress = 1;
};

}  // namespace warpwalk::scene
