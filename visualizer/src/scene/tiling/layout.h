// Where things stand in the tiling view: global memory, and below it one block with its shared
// memory and its threads. Matrices line up, inputs over their tiles; flat arrays flow downwards,
// with the outputs on a card of their own.
#pragma once

#include <deque>
#include <vector>

#include "scene/parts/array_panel.h"
#include "scene/parts/thread_panels.h"

namespace warpwalk::scene {

struct TilingLayout {
  TilingLayout(const analysis::Trace& trace, const ArrayChoice& choice, Size room);
  TilingLayout(const TilingLayout&) = delete;
  TilingLayout& operator=(const TilingLayout&) = delete;

  [[nodiscard]] const ArrayPanel* panel_of(analysis::ArrayId id) const;  // null if it is not shown

  std::deque<ArrayPanel> arrays;
  std::vector<analysis::ArrayId> shown;
  BlockPanel threads;
  std::vector<Box> global_cards;
  Box block_card;
  Box barrier;  // empty if the kernel has no barrier
  float bottom = 0;

 private:
  void lay_out(float width, float largest);

  std::vector<Panel*> above_;  // the panels of each card
  std::vector<Panel*> inside_;
  std::vector<Panel*> below_;
  bool barriers_;
};

}  // namespace warpwalk::scene
