// The numbers that a reader could change, and that may set the size of a launch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "scene/session/execution.h"
#include "scene/session/load.h"

namespace warpwalk::scene::profile {

struct Knob {
  enum class Kind : uint8_t { Slider, Argument, Define, Source };

  Kind kind = Kind::Argument;
  std::string name;
  int64_t value = 0;
  size_t position = 0;              // among the arguments or the defines
  lang::Span span = {};             // in the source
  std::vector<int64_t> stops = {};  // the larger values that it can take, rising

  // The first stop that is no less than this, or else the last.
  [[nodiscard]] int64_t at_least(int64_t wanted) const;
};

// A figure's sliders; or else a harness's sizes; or else the numbers among the arguments and the
// defines, and those that the source names near the launch, in its order. Each can be raised.
std::vector<Knob> knobs_of(const Load& load, const Execution& execution,
                           const analysis::LaunchCounters& launch);

}  // namespace warpwalk::scene::profile
