// Measures text without a font file, so that a layout is the same on every machine.
#include "scene/typography.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <variant>

#include "text/layout.h"
#include "text/unicode.h"

namespace warpwalk::scene {
namespace {

constexpr float kSmallestText = 9.5F;
constexpr std::string_view kEllipsis = "…";

constexpr float kBroadAdvance = 0.88F;

// In ems, at the regular weight of a proportional font.
constexpr auto kAsciiAdvances = [] {
  std::array<float, 128> ems{};
  ems.fill(0.67F);
  for (char letter = 'a'; letter <= 'z'; ++letter) ems[letter] = 0.6F;
  for (const char thin : std::string_view(" .,:;'!|ijl")) ems[thin] = 0.31F;
  for (const char narrow : std::string_view("()[]/-ftrI")) ems[narrow] = 0.4F;
  for (const char broad : std::string_view("mwMW%=+<>")) ems[broad] = kBroadAdvance;
  return ems;
}();

// Takes one character off the front, and returns its width in ems. Every label of every cell comes
// through here, so ASCII is not decoded.
float take_advance(std::string_view& text, const Font& font) {
  const auto byte = static_cast<unsigned char>(text.front());
  float ems = kBroadAdvance;
  if (byte < kAsciiAdvances.size()) {
    ems = kAsciiAdvances[byte];
    text.remove_prefix(1);
  } else if (const size_t columns = text::columns(text::take_character(text)); columns != 1) {
    return columns == 0 ? 0 : 1;
  }
  if ((font.flags & Shape::kMono) != 0) return kMonoAdvance;
  return (font.flags & Shape::kBold) != 0 ? ems * 1.13F : ems;
}

// The characters that fit after what is `used` already.
std::string_view fitting_prefix(std::string_view text, const Font& font, float used, float width) {
  for (std::string_view rest = text; !rest.empty();) {
    const size_t end = text.size() - rest.size();
    used += take_advance(rest, font) * font.size;
    if (used > width) return text.substr(0, end);
  }
  return text;
}

// At least one character. A name breaks after an underscore, if it has one.
std::string_view first_line_of(std::string_view word, const Font& font, float width) {
  const std::string_view fitting = fitting_prefix(word, font, 0, width);
  if (fitting.size() == word.size()) return word;
  if (fitting.empty()) return word.substr(0, std::max(1U, text::first_code_point(word).length));
  const size_t underscore = fitting.rfind('_');
  return underscore == std::string_view::npos ? fitting : fitting.substr(0, underscore + 1);
}

// While a message is formatted, this and a letter stand for each argument that has runs of its own.
constexpr char kPlaceholder = '\x1A';

}  // namespace

float text_width(std::string_view text, const Font& font) {
  float ems = 0;
  while (!text.empty()) ems += take_advance(text, font);
  return ems * font.size;
}

float text_width(std::span<const Run> runs) {
  float width = 0;
  for (const Run& run : runs) width += text_width(run.text, run.font);
  return width;
}

size_t mono_length(std::string_view text) {
  const float characters = text_width(text, {1, Role::Ink, Shape::kMono}) / kMonoAdvance;
  return static_cast<size_t>(std::ceil(characters - 0.01F));
}

std::string shortened(std::string_view text, const Font& font, float width) {
  if (text_width(text, font) <= width + 0.01F) return std::string(text);
  const float ellipsis = text_width(kEllipsis, font);
  if (ellipsis > width) return "";
  return std::string(fitting_prefix(text, font, ellipsis, width)).append(kEllipsis);
}

std::vector<std::string> wrapped(std::string_view text, const Font& font, float width) {
  std::vector<std::string> lines;
  std::string spaces;  // after the last word
  for (const std::string_view unit : text::break_units(text)) {
    std::string_view word = text::without_trailing_spaces(unit);
    const std::string_view following = unit.substr(word.size());
    while (!word.empty()) {
      const std::string_view piece = first_line_of(word, font, width);
      word.remove_prefix(piece.size());
      const bool joins = !lines.empty() &&
                         text_width(lines.back() + spaces, font) + text_width(piece, font) <= width;
      (joins ? lines.back().append(spaces) : lines.emplace_back()).append(piece);
      spaces.clear();
    }
    spaces = following;
  }
  return lines;
}

Font shrunk_to_fit(std::string_view text, Font font, float width) {
  while (font.size > kSmallestText && text_width(text, font) > width) font.size -= 0.5F;
  return font;
}

Runs shrunk_to_fit(Runs runs, float width) {
  const float needed = text_width(runs);
  if (needed <= width + 0.01F) return runs;
  Runs smaller = runs;
  for (Run& run : smaller) {
    run.font.size = std::floor(run.font.size * width / needed * 10) / 10;
    if (run.font.size < kSmallestText) return runs;
  }
  return smaller;
}

Runs styled(const Message& message, const Font& plain,
            std::initializer_list<ArgumentStyle> styles) {
  if (message.empty()) return {};
  Message::Node node = *message.node();
  std::vector<Runs> held_back;
  for (auto& [name, value] : node.arguments) {
    const auto* style = std::ranges::find(styles, name, &ArgumentStyle::argument);
    const bool has_style = style != styles.end();
    const auto* inner = std::get_if<Message>(&value);
    const auto* literal = std::get_if<std::string>(&value);
    if (has_style && (inner != nullptr || literal != nullptr)) {
      held_back.push_back({{inner != nullptr ? inner->str() : *literal, style->font}});
    } else if (inner != nullptr) {
      held_back.push_back(styled(*inner, plain, styles));
    } else {
      continue;
    }
    value = std::string{kPlaceholder, static_cast<char>('a' + held_back.size() - 1)};
  }

  Runs runs;
  const std::string formatted = Message::of(std::move(node)).str();
  for (std::string_view rest = formatted; !rest.empty();) {
    const size_t mark = std::min(rest.find(kPlaceholder), rest.size());
    if (mark > 0) runs.push_back({std::string(rest.substr(0, mark)), plain});
    const size_t argument = mark + 1 < rest.size() ? rest[mark + 1] - 'a' : held_back.size();
    if (argument < held_back.size())
      runs.insert(runs.end(), held_back[argument].begin(), held_back[argument].end());
    rest.remove_prefix(std::min(mark + 2, rest.size()));
  }
  return runs;
}

Runs titled(const Message& title, const Message& remark, const Font& font) {
  return {{title.str() + "  ", font}, {remark.str(), kNote}};
}

}  // namespace warpwalk::scene
