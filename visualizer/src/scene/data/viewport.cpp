// Between cells and pixels.
#include "scene/data/viewport.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "scene/settings.h"
#include "text/numbers.h"

namespace warpwalk::scene::data {
namespace {

constexpr int kDigits = 10;

// A sheet that is shorter than the view stands in its middle.
double centre_within(double centre, int64_t length, double seen) {
  const auto whole = static_cast<double>(length);
  return seen >= whole ? whole / 2 : std::clamp(centre, seen / 2, whole - seen / 2);
}

}  // namespace

std::vector<double> numbers_in(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view piece : split_list(text, ',')) {
    const std::string digits(piece);
    char* end = nullptr;
    numbers.push_back(std::strtod(digits.c_str(), &end));
    if (digits.empty() || *end != '\0' || !std::isfinite(numbers.back())) return {};
  }
  return numbers;
}

Position middle_of(const Stretch& stretch) {
  return {static_cast<double>(stretch.from.x + stretch.to.x) / 2,
          static_cast<double>(stretch.from.y + stretch.to.y) / 2};
}

Camera Camera::read(const ViewOptions& options) {
  Settings given(options);
  const std::string zoom = given.text(kZoomSetting);
  Camera camera{.on_block = zoom == kZoomToBlock};
  for (const double factor : numbers_in(zoom)) camera.zoom = std::max(1.0, factor);
  const std::string centres = given.text(kCentreSetting);
  for (const std::string_view centre : split_list(centres, ';')) {
    if (const std::vector<double> at = numbers_in(centre); at.size() == 2)
      camera.centres.push_back({at[1], at[0]});
  }
  return camera;
}

SettingMap Camera::written() const {
  std::string list;
  for (const Position centre : centres) {
    list += (list.empty() ? "" : "; ") + text::significant(centre.y, kDigits) + ", " +
            text::significant(centre.x, kDigits);
  }
  return {{kZoomSetting, text::significant(zoom, kDigits)}, {kCentreSetting, list}};
}

Viewport::Viewport(Box box, const Sheet& sheet, double whole_pitch, double closest_pitch)
    : box_(box),
      size_{sheet.width(), sheet.height()},
      whole_pitch_(whole_pitch),
      closest_pitch_(std::max(whole_pitch, closest_pitch)) {
  aim(1, {});
}

double Viewport::pitch_at(double zoom) const {
  return std::clamp(unit_pitch_ * zoom, whole_pitch_, closest_pitch_);
}

double Viewport::zoom_to_fit(const Stretch& stretch) const {
  const auto with_margin = [](int64_t cells) { return static_cast<double>(cells + 2) * 1.1; };
  return std::min(box_.w / with_margin(stretch.width()), box_.h / with_margin(stretch.height())) /
         unit_pitch_;
}

void Viewport::aim(double zoom, Position centre) {
  pitch_ = pitch_at(zoom);
  centre_ = {centre_within(centre.x, size_.x, box_.w / pitch_),
             centre_within(centre.y, size_.y, box_.h / pitch_)};
}

Position Viewport::position_at(Point point) const {
  return {centre_.x + (point.x - box_.centre().x) / pitch_,
          centre_.y + (point.y - box_.centre().y) / pitch_};
}

Position Viewport::centre_after_zoom(double zoom, Point about) const {
  const Position fixed = position_at(about);
  const double kept = pitch_ / pitch_at(zoom);
  return {fixed.x + (centre_.x - fixed.x) * kept, fixed.y + (centre_.y - fixed.y) * kept};
}

Spot Viewport::spot_at(Point point) const {
  const Position at = position_at(point);
  return {static_cast<int64_t>(std::floor(at.x)), static_cast<int64_t>(std::floor(at.y))};
}

Stretch Viewport::visible() const {
  constexpr float kSliver = 0.01F;
  const Box inner = box_.inset(kSliver);
  const Spot first = spot_at({inner.x, inner.y});
  const Spot last = spot_at({inner.right(), inner.bottom()});
  Stretch seen{{std::max<int64_t>(first.x, 0), std::max<int64_t>(first.y, 0)},
               {std::min(last.x + 1, size_.x), std::min(last.y + 1, size_.y)}};
  // In a sheet of millions of cells a side, a sliver is many.
  if (pitch_ == whole_pitch_) seen = {{}, size_};
  return seen;
}

bool Viewport::shows(Position position) const {
  const double margin = std::min(0.5, box_.h / pitch_ / 4) - 1e-3;
  return std::abs(position.x - centre_.x) <= box_.w / pitch_ / 2 - margin &&
         std::abs(position.y - centre_.y) <= box_.h / pitch_ / 2 - margin;
}

Box Viewport::box_of(const Stretch& stretch) const {
  const auto pixels = [&](double cells) { return static_cast<float>(cells * pitch_); };
  return {box_.centre().x + pixels(static_cast<double>(stretch.from.x) - centre_.x),
          box_.centre().y + pixels(static_cast<double>(stretch.from.y) - centre_.y),
          pixels(static_cast<double>(stretch.width())),
          pixels(static_cast<double>(stretch.height()))};
}

// Its width or height is negative if it is out of view.
Box Viewport::clipped(const Stretch& stretch) const {
  const Box from = box_of({stretch.from, stretch.from});
  const Box to = box_of({stretch.to, stretch.to});
  const float left = std::max(from.x, box_.x);
  const float top = std::max(from.y, box_.y);
  return {left, top, std::min(to.x, box_.right()) - left, std::min(to.y, box_.bottom()) - top};
}

}  // namespace warpwalk::scene::data
