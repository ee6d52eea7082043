// What one of a warp's requests costs: its lanes above, and below them the sectors of global memory
// or the banks of shared memory that they reach. A shuffle is drawn in the same way. A narrow
// picture stands upright, with the lanes on its left, so that every cell keeps its number.
#pragma once

#include <optional>
#include <span>

#include "analysis/trace/trace.h"
#include "scene/canvas.h"
#include "scene/warp/lane_row.h"

namespace warpwalk::scene {

class RequestPicture {
 public:
  // Sized for the deepest bank conflict of the trace.
  RequestPicture(const analysis::Trace& trace, Point corner, float width);

  [[nodiscard]] Box bounds() const { return bounds_; }
  [[nodiscard]] LaneRow lanes() const;
  [[nodiscard]] LaneRow receivers() const;  // the same lanes after a shuffle

  // The lane here, or the first of those that ask for the bank's word here.
  [[nodiscard]] std::optional<uint32_t> lane_at(Point point,
                                                const analysis::Request& request) const;

  // `lane` is the one to pick out; `progress` is how far the data has come.
  void draw(Canvas& canvas, const analysis::Request& request, uint32_t lane, float progress) const;
  void draw(Canvas& canvas, const analysis::Statement& statement, uint32_t lane,
            float progress) const;

 private:
  [[nodiscard]] Message caption(const analysis::Request& request, uint32_t lane) const;
  void draw_lanes(Canvas& canvas, machine::LaneMask active, uint32_t lane) const;
  void draw_sectors(Canvas& canvas, const analysis::Request& request, uint32_t lane,
                    float progress) const;
  void draw_banks(Canvas& canvas, const analysis::Request& request, uint32_t lane,
                  float progress) const;
  void draw_wire(Canvas& canvas, uint32_t from, Point to, Role role, bool picked,
                 float progress) const;
  void draw_summary(Canvas& canvas, const Message& summary, bool wasteful,
                    std::span<const LegendEntry> legend) const;
  // Where the wires end: a y, or an x if the picture is upright.
  [[nodiscard]] float beyond() const;
  // Across all banks: a band that starts this far beyond the wires, and the words of one wavefront.
  [[nodiscard]] LaneRow band(float from, float depth) const;
  [[nodiscard]] LaneRow words(size_t wavefront, size_t wavefronts) const;
  [[nodiscard]] Point wire_end(Box cell) const;

  const analysis::Trace* trace_;
  bool upright_;
  Box bounds_;
  float depth_;  // of the sectors, or of the banks' stacks, when they lie below the lanes
};

}  // namespace warpwalk::scene
