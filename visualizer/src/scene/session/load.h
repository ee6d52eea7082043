// All that a session is given to run and to draw.
#pragma once

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "lang/compile.h"
#include "machine/machine.h"
#include "scene/session/figure_options.h"

namespace warpwalk::scene {

struct Load {
  lang::CompileOptions compile;  // with no files, there are only the calculators
  machine::RunOptions run;       // the options' arguments follow these
  FigureOptions options;
  bool keep = false;                    // the reader's choices since the last load
  float height = ViewOptions{}.height;  // for a wide picture to keep within; a phone scrolls
  // What the options were resolved from, so that other positions of the sliders can be tried.
  schema::FigureOptions written = {};
  nlohmann::json positions = {};

  // Adds what the options say to the compilation and the run.
  void apply_options() {
    std::ranges::copy(options.defines, std::back_inserter(compile.defines));
    std::ranges::copy(options.arguments, std::back_inserter(run.arguments));
    if (!options.input.empty()) run.input = [text = options.input] { return text; };
    compile.function = options.function;
    if (options.schedule != 0) run.schedule = options.schedule;
  }
};

}  // namespace warpwalk::scene
