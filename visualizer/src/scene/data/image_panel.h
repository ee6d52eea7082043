// One layer of the data view: its title, rulers, image, footprints and key.
#pragma once

#include <cstdint>
#include <optional>

#include "scene/canvas.h"
#include "scene/data/dataset.h"
#include "scene/data/viewport.h"

namespace warpwalk::scene::data {

class ImagePanel {
 public:
  static constexpr float kMostTrim = 78;  // the height of all but the image

  // The slot's height is the most that the image may take.
  ImagePanel(const analysis::Trace& trace, const Dataset& dataset, size_t number, Box slot);

  void zoom_from(double pitch) { viewport_.zoom_from(pitch); }
  void aim(double zoom, Position centre) { viewport_.aim(zoom, centre); }
  void draw(Canvas& canvas, uint32_t still, std::optional<Spot> selected) const;

  [[nodiscard]] size_t number() const { return number_; }  // among the dataset's layers
  [[nodiscard]] const Sheet& sheet() const { return layer().sheet; }
  [[nodiscard]] const Footprints& footprints() const { return dataset_.footprints[number_]; }
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] Position middle() const {
    return middle_of({{}, {sheet().width(), sheet().height()}});
  }
  [[nodiscard]] float bottom() const;

 private:
  [[nodiscard]] const Layer& layer() const { return dataset_.layers[number_]; }
  [[nodiscard]] const Reel& reel() const { return *dataset_.reels[number_]; }
  [[nodiscard]] Runs title(uint32_t still) const;
  [[nodiscard]] std::vector<Holds> oddities() const;

  void draw_rulers(Canvas& canvas) const;
  void draw_footprints(Canvas& canvas) const;
  void draw_scale(Canvas& canvas, Box line) const;
  void draw_oddities(Canvas& canvas, Box line) const;

  const analysis::Trace& trace_;
  const Dataset& dataset_;
  size_t number_;
  Box slot_;
  Viewport viewport_;
};

}  // namespace warpwalk::scene::data
