// Surveys values, and turns them into texels.
#include "scene/data/colouring.h"

#include <algorithm>
#include <vector>

namespace warpwalk::scene::data {
namespace {

constexpr size_t kColourChannels = 3;
constexpr size_t kAlpha = 3;
constexpr double kTopLevel = 255;

std::vector<Sample> samples_of(const Field& field, Spot start, size_t member, size_t count) {
  std::vector<Sample> samples(count);
  field.read(start, member, samples);
  return samples;
}

// One sample for each cell. Of a colour, it is the channel that stands out most.
std::vector<Sample> telling_samples(const Field& field, const Paint& paint, Spot start,
                                    size_t count, Range& range) {
  std::vector<Sample> telling;
  const size_t first = paint.in_colour() ? 0 : paint.member;
  for (size_t member = first; member < first + (paint.in_colour() ? kColourChannels : 1);
       ++member) {
    std::vector<Sample> samples = samples_of(field, start, member, count);
    Range found = range;
    for (const Sample& sample : samples) {
      if (sample.holds != Holds::Number) continue;
      found.low = sample.value < found.low ? sample.value : found.low;
      found.high = sample.value > found.high ? sample.value : found.high;
    }
    range = found;
    for (size_t cell = 0; cell < telling.size(); ++cell) {
      const Sample& old = telling[cell];
      Sample& now = samples[cell];
      if (old.holds == now.holds ? std::abs(old.value) > std::abs(now.value)
                                 : old.holds > now.holds)
        now = old;
    }
    telling = std::move(samples);
  }
  return telling;
}

// An image keeps its brightness: bytes run to 255, and fractions to 1.
Range scale_of_image(const Sheet& sheet, Range found) {
  constexpr double kMostLabels = 31;  // a mask, or a map of classes, would be all black
  if (found.low >= 0 && found.high <= 1) return {0, 1};
  const bool bytes = sheet.has_bytes() && found.high > kMostLabels;
  return bytes ? Range{0, kTopLevel} : found;
}

}  // namespace

void Range::include(const Range& other) {
  low = std::min(low, other.low);
  high = std::max(high, other.high);
}

void Survey::add(const Field& field, const Paint& paint, Spot start, int64_t count) {
  for (const Sample& sample : telling_samples(field, paint, start, count, range)) {
    Count& alike = counts[static_cast<size_t>(sample.holds)];
    if (alike.cells++ == 0) alike.first = start;
    if (sample.holds == Holds::Number && sample.value != 0) ++nonzero;
    ++start.x;
  }
}

Colouring::Colouring(const Field& field, Paint paint, Range found, std::optional<Range> given)
    : paint_(paint) {
  if (found.empty()) found = {0, 0};
  if (field.is_difference()) {
    found = given.value_or(found);
    const double reach = std::max(std::abs(found.low), std::abs(found.high));
    scale_ = {-reach, reach};
    palette_ = &diverging_palette();
  } else if (paint.style == Paint::Style::Heat) {
    scale_ = given.value_or(found);
    palette_ = &heat_palette();
  } else {
    scale_ = given.value_or(scale_of_image(field.sheet(), found));
    if (!paint.in_colour()) palette_ = &grey_palette();
  }
  // In halves, since the whole width may be more than a double holds.
  const double half = scale_.high / 2 - scale_.low / 2;
  if (half > 0) levels_a_unit_ = (diverges() ? kTopLevel - 1 : kTopLevel) / 2 / half;
}

uint8_t Colouring::level_of(double value) const {
  const double level = diverges() ? kMiddleLevel + value * levels_a_unit_
                                  : (value / 2 - scale_.low / 2) * levels_a_unit_ * 2;
  return level > 0 ? static_cast<uint8_t>(std::rint(level < kTopLevel ? level : kTopLevel)) : 0;
}

void Colouring::shade(const Field& field, Spot start, std::span<Texel> into) const {
  const size_t count = into.size();
  if (palette_ != nullptr) {
    Range ignored;
    const std::vector<Sample> samples = telling_samples(field, paint_, start, count, ignored);
    for (size_t cell = 0; cell < count; ++cell)
      into[cell] = {.red = level_of(samples[cell].value), .holds = samples[cell].holds};
    return;
  }
  const std::vector<Sample> red = samples_of(field, start, 0, count);
  const std::vector<Sample> green = samples_of(field, start, 1, count);
  const std::vector<Sample> blue = samples_of(field, start, 2, count);
  for (size_t cell = 0; cell < count; ++cell) {
    into[cell] = {level_of(red[cell].value), level_of(green[cell].value),
                  level_of(blue[cell].value),
                  std::max(red[cell].holds, std::max(green[cell].holds, blue[cell].holds))};
  }
  if (paint_.style != Paint::Style::ColourWithAlpha) return;

  // Over the usual chequerboard.
  constexpr int64_t kSquare = 8;
  const std::vector<Sample> alpha = samples_of(field, start, kAlpha, count);
  const double opaque = field.sheet().has_bytes() ? kTopLevel : std::max(1.0, scale_.high);
  for (size_t cell = 0; cell < count; ++cell) {
    Texel& texel = into[cell];
    texel.holds = std::max(texel.holds, alpha[cell].holds);
    if (texel.holds != Holds::Number) continue;
    const double cover = std::clamp(alpha[cell].value / opaque, 0.0, 1.0);
    const double ground = ((start.x + cell) / kSquare + start.y / kSquare) % 2 == 0 ? 204 : 153;
    for (uint8_t* channel : {&texel.red, &texel.green, &texel.blue})
      *channel = static_cast<uint8_t>(ground + (*channel - ground) * cover);
  }
}

}  // namespace warpwalk::scene::data
