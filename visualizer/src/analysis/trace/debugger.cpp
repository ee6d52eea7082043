// The debugger's searches.
#include "analysis/trace/debugger.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "analysis/trace/condition.h"
#include "analysis/trace/variables.h"

namespace warpwalk::analysis {
namespace {

// The nearest time in that direction whose moment `accepts`.
template <class Accepts>
std::optional<uint32_t> nearest_time(const Timeline& timeline, uint32_t from, Direction direction,
                                     Accepts accepts) {
  const int step = static_cast<int>(direction);
  for (int64_t time = int64_t{std::min(from, timeline.duration() + 1)} + step;
       time > 0 && time <= timeline.duration(); time += step) {
    if (accepts(static_cast<uint32_t>(time - 1))) return time;
  }
  return std::nullopt;
}

uint32_t far_end(const Timeline& timeline, Direction direction) {
  return direction == Direction::Forward ? timeline.duration() : 0;
}

std::optional<Number> builtin_value(const Trace& trace, ThreadId thread, std::string_view name) {
  const machine::Launch& launch = trace.launch;
  const lang::Language& language = *trace.program->language;
  if (name == language.warp_size) return Number{lang::Scalar::I32, machine::kWarpSize};
  if (name == language.lane) return Number{lang::Scalar::I32, thread.lane()};
  const std::array values{launch.block.at(thread.thread), launch.grid.at(thread.block),
                          launch.block, launch.grid};
  for (size_t which = 0; which < values.size(); ++which) {
    if (!name.starts_with(language.index_variables[which])) continue;
    const std::string_view axis = name.substr(language.index_variables[which].size());
    if (axis == ".x") return Number{lang::Scalar::U32, values[which].x};
    if (axis == ".y") return Number{lang::Scalar::U32, values[which].y};
    if (axis == ".z") return Number{lang::Scalar::U32, values[which].z};
  }
  return std::nullopt;
}

bool stands_on(const Trace& trace, const Statement& statement, std::string_view file,
               uint32_t line) {
  return statement.line == line &&
         (file.empty() || trace.program->sources.file(statement.span.file).name == file);
}

bool is_caught(const Trace& trace, const BreakpointTable& breakpoints, const Statement& statement,
               uint32_t lane) {
  const auto lookup = [&](const std::string& name) -> std::optional<Number> {
    const ThreadId thread = trace.warps[statement.warp].thread(lane);
    if (const auto builtin = builtin_value(trace, thread, name)) return builtin;
    return number_named(trace, statement, lane, name);
  };
  return breakpoints.catches(statement.pc, lookup).has_value();
}

std::optional<ThreadId> caught_thread(const Trace& trace, const Moment& moment,
                                      const BreakpointTable& breakpoints, ThreadId preferred) {
  if (!breakpoints.covers(trace.statements[moment.statements.front()].pc)) return std::nullopt;
  std::optional<ThreadId> caught;
  for (const StatementId id : moment.statements) {
    const Statement& statement = trace.statements[id];
    machine::for_each_lane(statement.lanes, [&](uint32_t lane) {
      const ThreadId thread = trace.warps[statement.warp].thread(lane);
      if ((!caught || thread == preferred) && is_caught(trace, breakpoints, statement, lane))
        caught = thread;
    });
  }
  return caught;
}

}  // namespace

Stop step_line(const Timeline& timeline, Stop from, Direction direction) {
  const Trace& trace = timeline.trace();
  const WarpTrace* warp = trace.warp_of(from.thread);
  const auto time = nearest_time(timeline, from.time, direction, [&](uint32_t moment) {
    return std::ranges::any_of(timeline.moments()[moment].statements, [&](StatementId id) {
      const Statement& statement = trace.statements[id];
      return &trace.warps[statement.warp] == warp &&
             machine::has_lane(statement.lanes, from.thread.lane());
    });
  });
  return {time.value_or(far_end(timeline, direction)), from.thread};
}

Stop step_barrier(const Timeline& timeline, Stop from, Direction direction) {
  const Trace& trace = timeline.trace();
  std::vector<uint32_t> last_arrivals;  // for each phase
  for (StatementId id = 0; id < trace.statements.size(); ++id) {
    const Statement& statement = trace.statements[id];
    const bool ours = trace.warps[statement.warp].block == from.thread.block;
    if (!ours || statement.kind != Statement::Kind::Barrier) continue;
    last_arrivals.resize(std::max<size_t>(last_arrivals.size(), statement.phase + 1));
    last_arrivals[statement.phase] =
        std::max(last_arrivals[statement.phase], timeline.moment_of(id));
  }
  const auto time = nearest_time(timeline, from.time, direction, [&](uint32_t moment) {
    return std::ranges::binary_search(last_arrivals, moment);
  });
  return {time.value_or(far_end(timeline, direction)), from.thread};
}

Stop step_warp(const Timeline& timeline, Stop from, Direction direction) {
  const auto time = nearest_time(timeline, from.time, direction, [&](uint32_t moment) {
    const Statement& statement = timeline.statement_at(moment);
    if (moment + 1 == timeline.duration()) return true;
    const Statement& next = timeline.statement_at(moment + 1);
    return next.warp != statement.warp || next.phase != statement.phase;
  });
  if (!time) return {far_end(timeline, direction), from.thread};
  const WarpTrace& warp = timeline.trace().warps[timeline.statement_at(*time - 1).warp];
  const uint32_t lane = from.thread.lane();
  return {*time, warp.thread(machine::has_lane(warp.present, lane) ? lane : 0)};
}

std::optional<Stop> run_to_breakpoint(const Timeline& timeline, Stop from, Direction direction,
                                      const BreakpointTable& breakpoints) {
  std::optional<ThreadId> caught;
  const auto time = nearest_time(timeline, from.time, direction, [&](uint32_t moment) {
    caught = caught_thread(timeline.trace(), timeline.moments()[moment], breakpoints, from.thread);
    return caught.has_value();
  });
  if (!time) return std::nullopt;
  return Stop{*time, *caught};
}

bool meets_breakpoint(const Trace& trace, const BreakpointTable& breakpoints) {
  for (const Statement& statement : trace.statements) {
    LaneMask lanes = breakpoints.covers(statement.pc) ? statement.lanes : 0;
    for (; lanes != 0; lanes &= lanes - 1) {
      if (is_caught(trace, breakpoints, statement, machine::first_lane(lanes))) return true;
    }
  }
  return false;
}

std::optional<Stop> go_to_line(const Timeline& timeline, Stop from, std::string_view file,
                               uint32_t line) {
  const Trace& trace = timeline.trace();
  std::optional<std::tuple<bool, bool, int64_t, Stop>> best;
  for (StatementId id = 0; id < trace.statements.size(); ++id) {
    const Statement& statement = trace.statements[id];
    if (!stands_on(trace, statement, file, line)) continue;
    const WarpTrace& warp = trace.warps[statement.warp];
    const bool same_lane = machine::has_lane(statement.lanes, from.thread.lane());
    const Stop stop{
        timeline.moment_of(id) + 1,
        warp.thread(same_lane ? from.thread.lane() : machine::first_lane(statement.lanes))};
    const std::tuple found(stop.thread != from.thread, warp.block != from.thread.block,
                           std::abs(int64_t{stop.time} - from.time), stop);
    if (!best || found < *best) best = found;
  }
  return best ? std::optional(std::get<Stop>(*best)) : std::nullopt;
}

}  // namespace warpwalk::analysis
