// A thread's variables at any time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/timeline.h"
#include "analysis/trace/variable_value.h"

namespace warpwalk::analysis {

// Those in scope once the thread's latest statement is over, parameters first.
std::vector<VariableValue> variables(const Timeline& timeline, ThreadId thread, double time);
// One of them, if it is a number that has been set.
std::optional<Number> number_named(const Trace& trace, const Statement& after, uint32_t lane,
                                   std::string_view name);

// The variable in which the thread builds up what it stores, such as a running sum. Nothing if
// there is none, or it has no value yet. Cheap enough to ask of every thread of a block.
std::optional<VariableValue> partial_result(const Timeline& timeline, ThreadId thread, double time);

}  // namespace warpwalk::analysis
