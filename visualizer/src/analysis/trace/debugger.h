// Stepping through a timeline, forward and back. The launch has already run, so a step is a search.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "analysis/trace/breakpoints.h"
#include "analysis/trace/timeline.h"

namespace warpwalk::analysis {

enum class Direction : int8_t { Back = -1, Forward = 1 };

// A whole time, at which a statement has just run, and the thread being followed.
struct Stop {
  uint32_t time = 0;
  ThreadId thread;

  auto operator<=>(const Stop&) const = default;
};

// These three run to the end, or back to the start, when there is nothing on the way.

// To the thread's next statement.
Stop step_line(const Timeline& timeline, Stop from, Direction direction);
// To where the last warp of the thread's block reaches the next barrier.
Stop step_barrier(const Timeline& timeline, Stop from, Direction direction);
// To the end of a warp's turn, following the same lane of that warp. Meant for Order::Actual.
Stop step_warp(const Timeline& timeline, Stop from, Direction direction);

// To the next moment at which any thread in view meets a breakpoint, preferring the thread being
// followed. Throws BadCondition.
std::optional<Stop> run_to_breakpoint(const Timeline& timeline, Stop from, Direction direction,
                                      const BreakpointTable& breakpoints);
// Whether any thread of the trace ever does. Throws BadCondition.
bool meets_breakpoint(const Trace& trace, const BreakpointTable& breakpoints);

// To the nearest time at which the thread runs a line, or else another thread, of its block if one
// does.
std::optional<Stop> go_to_line(const Timeline& timeline, Stop from, std::string_view file,
                               uint32_t line);

}  // namespace warpwalk::analysis
