// A card that works out a thread's own expressions, each built-in variable in its colour:
//
//   i = blockIdx.x * blockDim.x + threadIdx.x
//     =     2      *     8      +      3      = 19
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/trace/formula.h"
#include "analysis/trace/timeline.h"
#include "scene/canvas.h"

namespace warpwalk::scene {

class FormulaCard {
 public:
  FormulaCard() = default;
  // The card keeps one size: enough for each of the samples, within reason.
  FormulaCard(std::span<const analysis::Formula> samples, float width);

  void place(Point corner) { corner_ = corner; }
  [[nodiscard]] Box bounds() const;

  // `otherwise` is shown when a recorded thread's formula is empty. Equations from `reached` on are
  // faint.
  void draw(Canvas& canvas, const analysis::Trace& trace, analysis::ThreadId thread,
            const analysis::Formula& formula, const Message& otherwise, size_t reached) const;

 private:
  using Line = std::vector<Run>;

  [[nodiscard]] std::vector<Line> typeset(const analysis::Formula& formula, size_t reached) const;

  Point corner_;
  float width_ = 0;
  Font font_ = kCode;
  size_t columns_ = 0;
  size_t lines_ = 0;
  bool stacked_ = true;  // numbers go below their symbols, not after them
};

// Adds the equations that the formula does not have yet.
void extend(analysis::Formula& formula, const analysis::Formula& more);

// How many of its equations the thread has come to by a step.
size_t equations_reached(const analysis::Timeline& timeline, analysis::ThreadId thread,
                         uint32_t step, const analysis::Formula& formula);

// Why the thread did nothing, if a guard stopped it.
analysis::Formula guard_formula(const analysis::Trace& trace, analysis::ThreadId thread);
// Some thread in view that a guard stopped.
std::optional<analysis::ThreadId> an_idle_thread(const analysis::Trace& trace);

}  // namespace warpwalk::scene
