// What moves in the tiling view: the values on their way, and arrows from cell to cell.
#pragma once

#include "scene/tiling/block_state.h"
#include "scene/tiling/layout.h"

namespace warpwalk::scene {

// Of this step's transfers, or else of where a selected cell's value came from.
void draw_arrows(Canvas& canvas, const TilingLayout& layout, const BlockState& state);

inline Role role_of_store(const analysis::Trace& trace, analysis::Touch store) {
  return in_shared(trace, store) ? Role::Shared : Role::Write;
}

}  // namespace warpwalk::scene
