// Reads the level of a pyramid that suits the zoom, and labels cells that have the room.
#include "scene/data/cells.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "scene/parts/array_panel.h"
#include "scene/parts/member_labels.h"

namespace warpwalk::scene::data {
namespace {

constexpr double kFinestTexel = 0.7;  // pixels
constexpr double kPitchForHatching = 5;
constexpr double kPitchForGrid = 12;
constexpr float kMemberLine = 14;

Pixel pixel_of(Texel texel, const Palette* palette) {
  if (texel.holds != Holds::Number) return colour_of(texel.holds);
  return palette != nullptr ? (*palette)[texel.red]
                            : Pixel{texel.red, texel.green, texel.blue, 255};
}

// With a pixel for each texel of the level that is in view.
Image image_of(const Viewport& viewport, const Pyramid& still, const Colouring& colouring) {
  int level = 0;
  while (viewport.pitch() * static_cast<double>(int64_t{1} << level) < kFinestTexel) ++level;
  const Stretch seen = viewport.visible();
  const Spot first{seen.from.x >> level, seen.from.y >> level};
  Image image{.width = static_cast<uint32_t>(((seen.to.x - 1) >> level) - first.x + 1),
              .height = static_cast<uint32_t>(((seen.to.y - 1) >> level) - first.y + 1)};

  const Spot corner{first.x << level, first.y << level};
  const Box origin = viewport.box_of({corner, {corner.x + (int64_t{1} << level), corner.y}});
  const Box drawn = viewport.clipped(seen);
  image.shown = {(drawn.x - origin.x) / origin.w, (drawn.y - origin.y) / origin.w,
                 drawn.w / origin.w, drawn.h / origin.w};

  image.pixels.reserve(size_t{image.width} * image.height);
  const bool striped = viewport.pitch() < kPitchForHatching;
  const auto stripe = std::max<int64_t>(1, std::lround(2 / origin.w));
  std::vector<Texel> row(image.width);
  for (int64_t y = first.y; y < first.y + image.height; ++y) {
    still.read(colouring, level, {first.x, y}, row);
    int64_t x = first.x;
    for (const Texel texel : row) {
      Pixel& pixel = image.pixels.emplace_back(pixel_of(texel, colouring.palette()));
      if (striped && texel.holds == Holds::Unwritten && (x + y) / stripe % 3 == 0)
        pixel = kStripeColour;
      ++x;
    }
  }
  return image;
}

void hatch_unwritten(Canvas& canvas, const Viewport& viewport, const Image& image) {
  const Stretch seen = viewport.visible();
  for (int64_t y = 0; y < image.height; ++y) {
    const std::span row = std::span(image.pixels).subspan(y * image.width, image.width);
    for (auto from = row.begin();
         (from = std::find(from, row.end(), kUnwrittenColour)) != row.end();) {
      const auto to =
          std::find_if(from, row.end(), [](Pixel pixel) { return pixel != kUnwrittenColour; });
      canvas.hatch(viewport.clipped({{seen.from.x + (from - row.begin()), seen.from.y + y},
                                     {seen.from.x + (to - row.begin()), seen.from.y + y + 1}}),
                   Role::Muted, 0.5F);
      from = to;
    }
  }
}

void draw_grid(Canvas& canvas, const Viewport& viewport) {
  const Stretch seen = viewport.visible();
  const auto rule = [&](const Stretch& stretch) {
    const Box line = viewport.clipped(stretch);
    canvas.white_line({line.x, line.y}, {line.right(), line.bottom()}, 1, 0.18F);
  };
  for (int64_t x = seen.from.x + 1; x < seen.to.x; ++x) rule({{x, seen.from.y}, {x, seen.to.y}});
  for (int64_t y = seen.from.y + 1; y < seen.to.y; ++y) rule({{seen.from.x, y}, {seen.to.x, y}});
}

struct CellLabel {
  Point middle;
  std::vector<std::string> lines;
  bool on_dark = false;
};

// Every member, with its name if there is room, or else the one that is painted.
std::vector<std::string> lines_of(const Field& field, Spot spot, const Paint& paint, Box cell) {
  constexpr size_t kRoomForValue = 6;
  const std::vector<analysis::Member>& members = field.sheet().members;
  const size_t room = label_room(cell);
  if (static_cast<float>(members.size()) * kLabelLineHeight > cell.h - 2) {
    if (paint.in_colour()) return {};
    return {value_label(field.number(spot, paint.member), room)};
  }
  size_t longest_name = 0;
  for (const analysis::Member& member : members)
    longest_name = std::max(longest_name, short_name(member).size());
  const bool named = longest_name > 0 && longest_name + 1 + kRoomForValue <= room;
  std::vector<std::string> lines;
  for (size_t number = 0; number < members.size(); ++number) {
    const std::optional<analysis::Number> value = field.number(spot, number);
    const std::string name = named ? std::string(short_name(members[number])) + " " : "";
    lines.push_back(name + (value ? value_label(value, room - name.size()) : "?"));
  }
  return lines;
}

// All in one size. A value that does not fit is left out, and all are if many do not.
void draw_values(Canvas& canvas, const Viewport& viewport, const Field& field, const Paint& paint,
                 const Image& image) {
  const auto pitch = static_cast<float>(viewport.pitch());
  const Box cell{0, 0, pitch, pitch};
  const size_t room = label_room(cell);
  const Stretch seen = viewport.visible();
  std::vector<CellLabel> labels;
  size_t longest = 1;
  size_t too_long = 0;
  for (size_t at = 0; at < image.pixels.size(); ++at) {
    const Spot spot{seen.from.x + static_cast<int64_t>(at % image.width),
                    seen.from.y + static_cast<int64_t>(at / image.width)};
    const auto [red, green, blue, alpha] = image.pixels[at];
    if (alpha < UINT8_MAX) continue;
    CellLabel label{viewport.box_of({spot, {spot.x + 1, spot.y + 1}}).centre(),
                    lines_of(field, spot, paint, cell),
                    // Where white and black stand out equally, in squares for the light's sake.
                    21 * red * red + 72 * green * green + 7 * blue * blue < 100 * 118 * 118};
    size_t length = 0;
    for (const std::string& line : label.lines) length = std::max(length, line.size());
    if (length > room) {
      ++too_long;
    } else if (length > 0) {
      longest = std::max(longest, length);
      labels.push_back(std::move(label));
    }
  }
  if (labels.empty() || too_long > labels.size() / 2) return;

  const auto lines = static_cast<float>(labels.front().lines.size());
  const float leading = std::min(kMemberLine, (pitch - 2) / lines);
  const float size =
      std::clamp(std::min((pitch - 7) / (static_cast<float>(longest) * kMonoAdvance), leading - 1),
                 8.5F, 12.0F);
  for (const CellLabel& label : labels) {
    const Font font{size, label.on_dark ? Role::Paper : Role::Ink,
                    Shape::kMono | Shape::kCentred | Shape::kOnImage};
    Point at{label.middle.x, label.middle.y - leading * (lines - 1) / 2};
    for (const std::string& line : label.lines) {
      const Point half{text_width(line, font) / 2, size / 2};
      if (viewport.box().contains({at.x - half.x, at.y - half.y}) &&
          viewport.box().contains({at.x + half.x, at.y + half.y}))
        canvas.text(at, line, font);
      at.y += leading;
    }
  }
}

}  // namespace

double closest_pitch(const Sheet& sheet) {
  const auto lines = static_cast<double>(sheet.members.size());
  return lines == 1 ? 64 : std::max(68.0, lines * kMemberLine + 8);
}

Pixel colour_of(Holds holds) {
  if (holds == Holds::NaN) return kNanColour;
  if (holds == Holds::Infinity) return kInfinityColour;
  return holds == Holds::Unwritten ? kUnwrittenColour : Pixel{};
}

void draw_cells(Canvas& canvas, const Viewport& viewport, const Pyramid& still,
                const Colouring& colouring, const Paint& paint) {
  const Image image = image_of(viewport, still, colouring);
  // One row of a very wide sheet is still a line.
  const Box box = viewport.clipped(viewport.visible());
  canvas.image({box.x, box.y, std::max(box.w, 1.0F), std::max(box.h, 1.0F)}, image);
  if (viewport.pitch() >= kPitchForHatching) hatch_unwritten(canvas, viewport, image);
  if (viewport.pitch() >= kPitchForGrid) draw_grid(canvas, viewport);
  if (viewport.pitch() >= legible_pitch(1))
    draw_values(canvas, viewport, still.field(), paint, image);
}

}  // namespace warpwalk::scene::data
