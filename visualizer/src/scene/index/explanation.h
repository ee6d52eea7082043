// What the index view explains at one time: the followed thread's latest statement, or its first
// if it has run none. With a cell selected, only the thread's accesses to that cell count.
#pragma once

#include <span>
#include <vector>

#include "analysis/trace/formula.h"
#include "scene/parts/focus.h"

namespace warpwalk::scene {

struct Explanation {
  Explanation(const analysis::Timeline& timeline, Moment now, const Focus& focus,
              std::span<const analysis::ArrayId> shown);

  [[nodiscard]] analysis::Formula formula() const;
  [[nodiscard]] Message describe() const;

  const analysis::Timeline& timeline;
  Moment now;
  Focus focus;
  std::vector<analysis::Touch> touches;    // all that the thread makes in the arrays shown
  std::vector<analysis::Touch> explained;  // those of them that it is about
  bool happens_now = false;                // they are this step's
};

}  // namespace warpwalk::scene
