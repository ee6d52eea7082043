// Between the names that options use, such as "reduce#2" or "c[2][3]", and numbers in one run.
// Each function that reads a name throws BadRequest if the run has no such thing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/report.h"
#include "analysis/trace/trace.h"
#include "scene/schema/bad_request.h"
#include "scene/session/figure_options.h"

namespace warpwalk::scene {

uint32_t launch_named(const analysis::Report& report, std::string_view name);
std::string name_of_launch(const analysis::Report& report, uint32_t launch);
Control launch_control(const analysis::Report& report, uint32_t launch);

// Its place among the findings of its kind, from 1.
uint32_t number_of_finding(const analysis::Report& report, const analysis::Finding& finding);

Selection selection_named(const analysis::Trace& trace, const NamedSelection& named);
NamedSelection name_of_selection(const analysis::Trace& trace, const Selection& selection);

// "start", "end", "barrier#2", "line 12" or a step's number.
uint32_t time_named(const View& view, analysis::ThreadId thread, std::string_view name);

// Whether a control can be set to this.
void check_value(const Control& control, const std::string& value);

analysis::ArrayId array_named(const analysis::Trace& trace, std::string_view name);
// Applies a setting such as "shape.a", whose value is "6x8" or "2x6x8".
void reshape(analysis::Trace& trace, std::string_view setting, std::string_view shape);
Control shape_control(const analysis::Array& array);

}  // namespace warpwalk::scene
