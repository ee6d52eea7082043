// Halves a picture again and again, without losing what stands out in it.
#include "scene/data/pyramid.h"

#include <algorithm>
#include <cstdlib>

namespace warpwalk::scene::data {
namespace {

// Colours are averaged, and rounded up or down in turn. But a lone NaN or unwritten cell wins, and
// so does the larger of two differences.
Texel merged(Texel a, Texel b, bool diverges, int rounding) {
  if (a.holds != b.holds) return a.holds > b.holds ? a : b;
  if (diverges) return std::abs(a.red - kMiddleLevel) >= std::abs(b.red - kMiddleLevel) ? a : b;
  const auto mean = [&](int p, int q) { return static_cast<uint8_t>((p + q + rounding) / 2); };
  return {mean(a.red, b.red), mean(a.green, b.green), mean(a.blue, b.blue), a.holds};
}

// Moves on by one run, or to the start of a later row.
void pass(Spot& spot, int64_t width, int64_t rows) {
  spot.x += kLongestRun;
  if (spot.x >= width) spot = {0, spot.y + rows};
}

}  // namespace

bool Pyramid::survey(const Paint& paint, int64_t& budget) {
  const int64_t width = field_.sheet().width();
  for (const int64_t height = field_.sheet().height(); surveyed_.y < height;
       pass(surveyed_, width, 1)) {
    if (budget <= 0) return true;
    const int64_t count = std::min(kLongestRun, width - surveyed_.x);
    survey_.add(field_, paint, surveyed_, count);
    budget -= count;
  }
  return false;
}

bool Pyramid::build(const Colouring& colouring, int64_t& budget) {
  const bool diverges = colouring.diverges();
  for (std::vector<Texel> upper, lower; budget > 0;) {
    const int below = static_cast<int>(levels_.size()) - 1;
    const int64_t width = below > 0 ? levels_[below - 1].width : field_.sheet().width();
    const int64_t height = below > 0 ? levels_[below - 1].height : field_.sheet().height();
    if (levels_.empty() || built_.y >= height) {
      const Spot last =
          levels_.empty() ? Spot{width, height} : Spot{levels_.back().width, levels_.back().height};
      if (!levels_.empty() && last.x * last.y == 1) return false;
      const Spot next{(last.x + 1) / 2, (last.y + 1) / 2};
      levels_.push_back({next.x, next.y, std::vector<Texel>(next.x * next.y)});
      built_ = {};
      continue;
    }
    const int64_t count = std::min(kLongestRun, width - built_.x);
    upper.assign(count + 1, {});
    lower.assign(count + 1, {});
    read(colouring, below, built_, std::span(upper).first(count));
    if (built_.y + 1 < height)
      read(colouring, below, {built_.x, built_.y + 1}, std::span(lower).first(count));
    Level& level = levels_.back();
    Texel* halved = &level.texels[built_.y / 2 * level.width + built_.x / 2];
    for (int64_t x = 0; x < count; x += 2) {
      halved[x / 2] = merged(merged(upper[x], upper[x + 1], diverges, 0),
                             merged(lower[x], lower[x + 1], diverges, 0), diverges, 1);
    }
    budget -= 2 * count;
    pass(built_, width, 2);
  }
  return true;
}

void Pyramid::read(const Colouring& colouring, int level, Spot start, std::span<Texel> into) const {
  if (level == 0) return colouring.shade(field_, start, into);
  const Level& kept = levels_[std::min<size_t>(level, levels_.size()) - 1];
  std::copy_n(&kept.texels[start.y * kept.width + start.x], into.size(), into.begin());
}

}  // namespace warpwalk::scene::data
