// The part of a sheet that a panel shows, and how the reader moves it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scene/data/footprint.h"
#include "scene/view.h"

namespace warpwalk::scene::data {

using SettingMap = decltype(ViewOptions::settings);

inline constexpr const char* kZoomSetting = "zoom";
inline constexpr const char* kCentreSetting = "centre";
inline constexpr const char* kZoomToBlock = "block";

// A point of a sheet, in cells. The middle of cell (0, 0) is at (0.5, 0.5).
struct Position {
  double x = 0;
  double y = 0;
};

Position middle_of(const Stretch& stretch);

// All panels share a zoom, and each has a centre of its own: a block reads one place of a matrix
// and writes another.
struct Camera {
  static Camera read(const ViewOptions& options);
  [[nodiscard]] SettingMap written() const;

  double zoom = 1;        // at 1, each sheet is whole
  bool on_block = false;  // whatever zoom fits the selected block
  std::vector<Position> centres;
};

class Viewport {
 public:
  // Pitches are pixels a cell. It stays within the sheet, and never goes past `closest`.
  Viewport(Box box, const Sheet& sheet, double whole_pitch, double closest_pitch);

  // A zoom multiplies this pitch, so that the cells of several sheets come to be of one size. A
  // small sheet stays whole until then.
  void zoom_from(double pitch) { unit_pitch_ = pitch; }
  void aim(double zoom, Position centre);
  // Where the centre goes if the cell under the point stays there.
  [[nodiscard]] Position centre_after_zoom(double zoom, Point about) const;

  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] double pitch() const { return pitch_; }
  [[nodiscard]] double zoom_to_fit(const Stretch& stretch) const;  // with a margin round it
  [[nodiscard]] double most_zoom() const { return closest_pitch_ / unit_pitch_; }
  [[nodiscard]] Position centre() const { return centre_; }
  [[nodiscard]] Stretch visible() const;  // the cells that are in view, in whole or in part
  [[nodiscard]] bool shows(Position position) const;

  [[nodiscard]] Box box_of(const Stretch& stretch) const;  // may reach far outside
  [[nodiscard]] Box clipped(const Stretch& stretch) const;
  [[nodiscard]] Spot spot_at(Point point) const;

 private:
  [[nodiscard]] double pitch_at(double zoom) const;
  [[nodiscard]] Position position_at(Point point) const;

  Box box_;
  Spot size_;
  double whole_pitch_;
  double closest_pitch_;
  double unit_pitch_ = whole_pitch_;
  double pitch_ = 1;
  Position centre_;
};

// The finite numbers of a list with commas; none if anything else is in it.
std::vector<double> numbers_in(std::string_view text);

}  // namespace warpwalk::scene::data
