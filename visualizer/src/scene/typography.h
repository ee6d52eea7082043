// Fonts, and how wide text is in them: measuring, shortening, wrapping and styling a line.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/shape.h"
#include "text/message.h"

namespace warpwalk::scene {

struct Font {
  float size = 12;
  Role role = Role::Ink;
  uint8_t flags = 0;
  float opacity = 1;

  [[nodiscard]] Font in(Role other) const { return {size, other, flags, opacity}; }
  [[nodiscard]] Font with(Shape::Flag flag) const {
    return {size, role, static_cast<uint8_t>(flags | flag), opacity};
  }
  [[nodiscard]] Font faded(float by) const { return {size, role, flags, opacity * by}; }
  [[nodiscard]] Font bold() const { return with(Shape::kBold); }
  [[nodiscard]] Font centred() const { return with(Shape::kCentred); }
  [[nodiscard]] Font end_aligned() const { return with(Shape::kEndAligned); }
};

inline constexpr Font kHeading{13, Role::Ink, Shape::kBold};
inline constexpr Font kBody{13, Role::Ink};
inline constexpr Font kNote{12, Role::Muted};
inline constexpr Font kCode{13, Role::Ink, Shape::kMono};
inline constexpr Font kTick{10, Role::Muted, Shape::kMono};

inline constexpr float kMonoAdvance = 0.602F;  // in ems

// Exact for monospace and for East Asian characters. Otherwise an estimate, on the wide side for
// the usual system fonts.
float text_width(std::string_view text, const Font& font);
// In monospace characters, of which an East Asian one takes nearly two.
size_t mono_length(std::string_view text);
// The text, or as much as fits with an ellipsis.
std::string shortened(std::string_view text, const Font& font, float width);
// Broken where the script allows, and inside a word that is longer than a line.
std::vector<std::string> wrapped(std::string_view text, const Font& font, float width);
// The font, made smaller as far as the text needs in order to fit and can still be read.
Font shrunk_to_fit(std::string_view text, Font font, float width);

// A piece of a line of text in several styles.
struct Run {
  std::string text;
  Font font;
};
using Runs = std::vector<Run>;

float text_width(std::span<const Run> runs);
// All smaller by one factor, if that is enough for them to fit and they can still be read.
Runs shrunk_to_fit(Runs runs, float width);

struct ArgumentStyle {
  std::string_view argument;
  Font font;
};

// A message whose arguments have fonts of their own, wherever its language puts them. The styles
// also reach the arguments of a message that is itself an argument. Its pattern may only place
// those arguments, and not select on them or capitalise them.
Runs styled(const Message& message, const Font& plain, std::initializer_list<ArgumentStyle> styles);

// A title, and a muted remark after it.
Runs titled(const Message& title, const Message& remark, const Font& font = kHeading);

}  // namespace warpwalk::scene
