// A warp's history: a row for each statement, a column for each lane. Lanes that sit a statement
// out are what divergence looks like.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/trace/timeline.h"
#include "scene/canvas.h"
#include "scene/warp/lane_row.h"

namespace warpwalk::scene {

class LaneChart {
 public:
  struct Hit {
    uint32_t step = 0;
    std::optional<uint32_t> lane;
  };

  LaneChart(const analysis::Timeline& timeline, Point corner, float width, size_t most_rows);

  [[nodiscard]] float bottom() const;
  [[nodiscard]] size_t rows() const { return rows_; }
  void draw(Canvas& canvas, const analysis::WarpTrace& warp, uint32_t lane, double time) const;
  [[nodiscard]] std::optional<Hit> hit(Point point, const analysis::WarpTrace& warp,
                                       double time) const;

 private:
  // The statements that have a row at this time.
  [[nodiscard]] std::vector<analysis::StatementId> window(const analysis::WarpTrace& warp,
                                                          double time) const;
  [[nodiscard]] bool has_row(analysis::StatementId id) const;
  [[nodiscard]] Box row_box(size_t row) const;
  [[nodiscard]] LaneRow lanes_of(size_t row) const;
  void draw_row(Canvas& canvas, size_t row, analysis::StatementId id, double time) const;

  const analysis::Timeline* timeline_;
  Point corner_;
  float width_;
  bool narrow_;
  size_t rows_ = 1;
  std::vector<LegendEntry> legend_;
  std::string true_mark_ = msg("lanes-true").str();
  std::string false_mark_ = msg("lanes-false").str();
};

}  // namespace warpwalk::scene
