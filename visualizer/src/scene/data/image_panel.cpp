// Sizes a panel, and draws what stands around and on its cells.
#include "scene/data/image_panel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>

#include "scene/data/cells.h"
#include "scene/data/narration.h"
#include "scene/parts/panel.h"
#include "text/numbers.h"

namespace warpwalk::scene::data {
namespace {

constexpr float kRulerHeight = 14;
constexpr float kKeyGap = 4;
constexpr float kSwatchSide = 10;

// A wrapped array's rows go by the index of their first cell.
int64_t row_label(const Sheet& sheet, int64_t y) {
  return sheet.wrapped ? y * sheet.columns * sheet.channels : sheet.coordinates({0, y}).row;
}

Viewport viewport_in(Box slot, const Sheet& sheet) {
  constexpr double kLargestWhole = 44;
  constexpr double kLeastSide = 140;  // so that a thin sheet has room to be zoomed
  const float margin = text_width(std::to_string(row_label(sheet, sheet.rows - 1)), kTick) + 5;
  const auto width = static_cast<double>(sheet.width());
  const auto height = static_cast<double>(sheet.height());
  const Size room{slot.w - margin, slot.h};
  const double closest = closest_pitch(sheet);
  const double largest = sheet.members.size() > 1 ? closest : kLargestWhole;
  const double whole = std::min({room.w / width, room.h / height, largest});
  const auto side = [&](double cells, double most) {
    const double least = whole < largest ? std::min({cells * closest, kLeastSide, most}) : 0;
    return static_cast<float>(std::max(cells * whole, least));
  };
  const Size size{side(width, room.w), side(height, room.h)};
  const float left = slot.x + std::floor(margin + (room.w - size.w) / 2);
  const Box box{left, slot.y + kTitleHeight + kRulerHeight, size.w, size.h};
  return {box, sheet, whole, std::min<double>(closest, std::min(size.w, size.h))};
}

// A power of two, as the sizes of blocks mostly are.
int64_t tick_interval(double pitch, float room) {
  return static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(std::ceil(room / pitch))));
}

// On the page's colour, so that it shows on any colours.
void draw_edges(Canvas& canvas, const Viewport& viewport, std::span<const Stretch> edges, Role role,
                bool dashed) {
  std::vector<Box> lines;
  for (const Stretch& edge : edges) {
    if (const Box line = viewport.clipped(edge); line.w >= -0.01F && line.h >= -0.01F)
      lines.push_back(line);
  }
  for (const Box& line : lines)
    canvas.line({line.x, line.y}, {line.right(), line.bottom()}, Role::Paper, dashed ? 3 : 4);
  for (const Box& line : lines) {
    if (dashed) {
      canvas.dashed_line({line.x, line.y}, {line.right(), line.bottom()}, role, 1.5F);
    } else {
      canvas.line({line.x, line.y}, {line.right(), line.bottom()}, role, 2);
    }
  }
}

// From afar, only its bounds, and large enough to be seen.
void draw_footprint(Canvas& canvas, const Viewport& viewport, const Footprint& footprint, Role role,
                    bool dashed = false) {
  constexpr size_t kMostEdges = 4000;
  constexpr double kLeastPixels = 7;
  if (footprint.empty()) return;
  if (viewport.pitch() >= 2 && footprint.edges.size() <= kMostEdges)
    return draw_edges(canvas, viewport, footprint.edges, role, dashed);
  const auto growth = [&](int64_t cells) {
    return std::max<int64_t>(0, std::llround(kLeastPixels / viewport.pitch()) - cells) / 2;
  };
  const Stretch& bounds = footprint.bounds;
  const Spot by{growth(bounds.width()), growth(bounds.height())};
  const Spot from{bounds.from.x - by.x, bounds.from.y - by.y};
  const Spot to{bounds.to.x + by.x, bounds.to.y + by.y};
  const std::vector<Stretch> sides = {
      {from, {to.x, from.y}}, {from, {from.x, to.y}}, {{from.x, to.y}, to}, {{to.x, from.y}, to}};
  draw_edges(canvas, viewport, sides, role,
             dashed || (!footprint.is_rectangle() && by.x + by.y == 0));
}

void draw_selected(Canvas& canvas, const Viewport& viewport, Spot spot) {
  constexpr float kLeastSide = 5;
  const Box cell = viewport.clipped({spot, {spot.x + 1, spot.y + 1}});
  if (cell.w <= 0 || cell.h <= 0) return;
  canvas.ring(cell.inset(std::min(0.0F, (static_cast<float>(viewport.pitch()) - kLeastSide) / 2)));
}

}  // namespace

ImagePanel::ImagePanel(const analysis::Trace& trace, const Dataset& dataset, size_t number,
                       Box slot)
    : trace_(trace),
      dataset_(dataset),
      number_(number),
      slot_(slot),
      viewport_(viewport_in(slot, sheet())) {}

float ImagePanel::bottom() const {
  return viewport_.box().bottom() + kKeyGap + kLineHeight * (oddities().empty() ? 1 : 2);
}

// What it has besides numbers, at any time.
std::vector<Holds> ImagePanel::oddities() const {
  std::vector<Holds> found;
  for (const Holds holds : {Holds::NaN, Holds::Infinity, Holds::Unwritten}) {
    const auto has = [&](const Pyramid& still) { return still.found().of(holds).cells > 0; };
    if (std::ranges::any_of(reel().stills, has)) found.push_back(holds);
  }
  return found;
}

Runs ImagePanel::title(uint32_t still) const {
  const analysis::Array& array = trace_.arrays[sheet().array];
  std::string shape = std::to_string(array.elements);
  if (!sheet().wrapped) {
    shape = std::to_string(sheet().rows) + " × " + std::to_string(sheet().columns);
    if (sheet().slices > 1) shape.insert(0, std::to_string(sheet().slices) + " × ");
    if (sheet().channels > 1) shape += " × " + std::to_string(sheet().channels);
  }
  Message when;
  if (layer().when == When::EveryLaunch && !dataset_.launches.empty()) {
    when = msg("data-title-launches", {{"launches", dataset_.launches[still]}});
  } else if (array.writes > 0) {
    when = msg("data-title-when", {{"when", key_of(layer().when)}});
  }
  Runs runs = titled(
      text::verbatim(name_of(trace_, layer())),
      text::series({when, msg("data-title-shape", {{"shape", shape}, {"type", array.type_name}})}),
      kCode.bold());
  if (text_width(shrunk_to_fit(runs, slot_.w)) <= slot_.w) return runs;
  return titled(text::verbatim(name_of(trace_, layer())),
                text::first_of({when, text::verbatim(shape)}), kCode.bold());
}

void ImagePanel::draw(Canvas& canvas, uint32_t still, std::optional<Spot> selected) const {
  const Box& box = viewport_.box();
  canvas.title_over(box.x, slot_, title(still));
  draw_rulers(canvas);
  draw_cells(canvas, viewport_, reel().stills[still], *reel().colouring, layer().paint);
  canvas.outline(box.inset(0.5F), Role::Rule);
  draw_footprints(canvas);
  if (selected) draw_selected(canvas, viewport_, *selected);

  constexpr float kLeastKeyWidth = 240;
  const float width = std::min(slot_.w, std::max(box.w, kLeastKeyWidth));
  const float left = std::max(slot_.x, std::min(box.centre().x - width / 2, slot_.right() - width));
  Box line{left, box.bottom() + kKeyGap, width, kLineHeight};
  draw_scale(canvas, line);
  line.y += kLineHeight;
  draw_oddities(canvas, line);
}

void ImagePanel::draw_rulers(Canvas& canvas) const {
  const Stretch seen = viewport_.visible();
  const Box& box = viewport_.box();
  const auto middle_of_cell = [&](Spot spot) {
    return viewport_.box_of({spot, {spot.x + 1, spot.y + 1}}).centre();
  };
  // Each slice counts from 0, so the next tick is looked for within the slice.
  const auto for_each_tick = [](int64_t from, int64_t to, int64_t interval, int64_t length,
                                int64_t period, auto visit) {
    const int64_t slices_apart = (interval + period - 1) / period;
    for (int64_t start = from / period * period; start < to; start += period * slices_apart) {
      const int64_t first = std::max<int64_t>(0, from - start + interval - 1) / interval * interval;
      for (int64_t at = first; at < length && start + at < to; at += interval) {
        if (at == 0 || length == period || at + interval <= period) visit(start + at, at);
      }
    }
  };
  const float widest = text_width(std::to_string(sheet().columns - 1), kTick);
  for_each_tick(seen.from.x, seen.to.x, tick_interval(viewport_.pitch(), widest + 10),
                sheet().columns, sheet().period().x, [&](int64_t x, int64_t column) {
                  const std::string label =
                      std::to_string(sheet().wrapped ? column * sheet().channels : column);
                  const float at = middle_of_cell({x, 0}).x;
                  if (at >= box.x && at + text_width(label, kTick) / 2 <= box.right())
                    canvas.text({at, box.y - kRulerHeight / 2}, label, kTick.centred());
                });
  for_each_tick(seen.from.y, seen.to.y, tick_interval(viewport_.pitch(), 20), sheet().rows,
                sheet().period().y, [&](int64_t y, int64_t /*row*/) {
                  const float at = middle_of_cell({0, y}).y;
                  if (at >= box.y && at <= box.bottom())
                    canvas.text({box.x - 4, at}, std::to_string(row_label(sheet(), y)),
                                kTick.end_aligned());
                });
}

void ImagePanel::draw_footprints(Canvas& canvas) const {
  constexpr double kPitchForThreads = 4;
  const auto& [writes, reads, thread_reads] = footprints();
  // What the block writes in an array of the same shape: the reads around that are its halo.
  for (size_t other = 0; other < dataset_.layers.size() && writes.empty(); ++other) {
    const Footprint& tile = dataset_.footprints[other].block_writes;
    if (dataset_.layers[other].sheet.matches(sheet()) && !tile.empty() &&
        tile.cells < reads.cells && reads.bounds.contains(tile.bounds) && viewport_.pitch() >= 2)
      draw_footprint(canvas, viewport_, tile, Role::Write, true);
  }
  draw_footprint(canvas, viewport_, reads, Role::Read);
  draw_footprint(canvas, viewport_, writes, Role::Write);
  if (viewport_.pitch() >= kPitchForThreads)
    draw_footprint(canvas, viewport_, thread_reads, Role::ThreadIdx);
}

void ImagePanel::draw_scale(Canvas& canvas, Box line) const {
  const auto numbers = [](const Pyramid& still) { return !still.found().range.empty(); };
  if (std::ranges::none_of(reel().stills, numbers)) return;
  const Colouring& colouring = *reel().colouring;
  const std::string low = scale_text(colouring.scale().low);
  const std::string high = scale_text(colouring.scale().high);
  const float y = line.centre().y;
  const Palette* palette = colouring.palette();
  if (palette == nullptr) {
    canvas.text_within({line.x, y}, msg("data-colour-scale", {{"low", low}, {"high", high}}).str(),
                       kNote, line.w);
    return;
  }
  constexpr float kGap = 5;
  float left = line.x;
  if (sheet().members.size() > 1 && !layer().paint.in_colour()) {
    const std::string& member = sheet().members[layer().paint.member].path;
    left += canvas.text_within({left, y}, member, kTick.in(Role::Ink), line.w / 4) + 2 * kGap;
  }
  left += canvas.text({left, y}, low, kTick) + kGap;
  if (low == high) return;
  const float right =
      line.right() - canvas.text({line.right(), y}, high, kTick.end_aligned()) - kGap;
  const auto levels = static_cast<uint32_t>(palette->size());
  canvas.image(
      {left, y - 4, right - left, 8},
      {levels, 1, {0, 0, static_cast<float>(levels), 1}, {palette->begin(), palette->end()}});
}

void ImagePanel::draw_oddities(Canvas& canvas, Box line) const {
  constexpr float kIndent = kSwatchSide + 4;
  constexpr float kGap = 10;
  float left = line.x;
  for (const Holds holds : oddities()) {
    if (line.right() - left < 3 * kIndent) return;
    const Box swatch{left, line.centre().y - kSwatchSide / 2, kSwatchSide, kSwatchSide};
    canvas.image(swatch, {1, 1, {0, 0, 1, 1}, {colour_of(holds)}});
    if (holds == Holds::Unwritten) canvas.hatch(swatch, Role::Muted, 0.5F);
    const std::string label = holds == Holds::NaN        ? "NaN"
                              : holds == Holds::Infinity ? "inf"
                                                         : msg("data-unwritten").str();
    left += kIndent;
    left += canvas.text_within({left, line.centre().y}, label, kNote, line.right() - left) + kGap;
  }
}

}  // namespace warpwalk::scene::data
