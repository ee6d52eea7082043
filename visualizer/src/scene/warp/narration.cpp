// Says what one warp is doing, and what that costs.
#include "scene/warp/narration.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scene/parts/focus.h"
#include "scene/parts/wording.h"
#include "scene/warp/transfers.h"
#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

using analysis::Statement;
using analysis::WarpTrace;
using machine::LaneMask;

// "lane 3", "lanes 0 to 15", "16 lanes (0 to 3, 8 to 11, …)".
Message list_lanes(LaneMask lanes) {
  const uint32_t count = machine::lane_count(lanes);
  text::Messages ranges;
  while (lanes != 0 && ranges.size() < 2) {
    const int first = std::countr_zero(lanes);
    const int length = count == 2 ? 1 : std::countr_one(lanes >> first);
    ranges.push_back(length == 1
                         ? text::verbatim(std::to_string(first))
                         : msg("lanes-range", {{"first", first}, {"last", first + length - 1}}));
    lanes &= ~static_cast<LaneMask>((uint64_t{1} << (first + length)) - 1);
  }
  if (lanes != 0)
    return msg("lanes-scattered", {{"lanes", count}, {"first", ranges[0]}, {"second", ranges[1]}});
  return msg("lanes-list", {{"lanes", count}, {"ranges", text::all_of(std::move(ranges))}});
}

Message describe_finished(const analysis::Trace& trace, const WarpTrace& warp) {
  uint64_t statements = 0;
  uint64_t lanes = 0;
  for (const analysis::StatementId id : warp.statements) {
    if (trace.statements[id].kind == Statement::Kind::Exit) continue;
    ++statements;
    lanes += machine::lane_count(trace.statements[id].lanes);
  }
  const double average = static_cast<double>(lanes) / std::max<uint64_t>(statements, 1);
  return msg(
      "lanes-finished",
      {{"warp", warp.index}, {"statements", statements}, {"average", text::rounded(average)}});
}

Message describe_at_rest(const analysis::Timeline& timeline, const WarpTrace& warp, double time) {
  if (!(time > 0))
    return msg("lanes-start", {{"warp", warp.index}, {"lanes", machine::lane_count(warp.present)}});
  if (timeline.exited(warp, time) == warp.present) return describe_finished(timeline.trace(), warp);
  return msg(timeline.waiting(warp, time) != 0 ? "lanes-waiting" : "lanes-not-its-step",
             {{"warp", warp.index}});
}

Message describe_test(const analysis::Trace& trace, const WarpTrace& warp, const Statement& test) {
  const LaneMask passed = test.lanes & ~test.failed;
  if (passed == 0 || test.failed == 0) {
    return msg("lanes-agree",
               {{"warp", warp.index}, {"test", source_of(trace, test)}, {"passed", passed != 0}});
  }
  return msg("lanes-diverge", {{"warp", warp.index},
                               {"test", source_of(trace, test)},
                               {"passed", list_lanes(passed)},
                               {"failed", list_lanes(test.failed)}});
}

// A clause, which says nothing if the lanes that read another follow no simple rule.
Message shuffle_pattern(const analysis::Shuffle& shuffle) {
  std::vector<int> movers;
  machine::for_each_lane(shuffle.lanes, [&](uint32_t lane) {
    if (shuffle.sources[lane] != lane) movers.push_back(static_cast<int>(lane));
  });
  if (movers.empty()) return {};
  const auto alike = [&](auto rule) {
    const int first = rule(movers.front(), shuffle.sources[movers.front()]);
    const auto same = [&](int lane) { return rule(lane, shuffle.sources[lane]) == first; };
    return std::ranges::all_of(movers, same) ? std::optional(first) : std::nullopt;
  };
  if (const auto offset = alike([](int lane, int source) { return source - lane; })) {
    return msg(*offset > 0 ? "lanes-shuffle-down" : "lanes-shuffle-up",
               {{"distance", std::abs(*offset)}});
  }
  if (const auto source = alike([](int, int source) { return source; }))
    return msg("lanes-shuffle-broadcast", {{"source", *source}});
  if (alike([](int lane, int source) { return source ^ lane; })) return msg("lanes-shuffle-swap");
  return {};
}

}  // namespace

Message describe_warp(const analysis::Timeline& timeline, const WarpTrace& warp,
                      const Statement* statement, double time) {
  const analysis::Trace& trace = timeline.trace();
  if (statement == nullptr) return describe_at_rest(timeline, warp, time);
  if (statement->kind == Statement::Kind::Test) return describe_test(trace, warp, *statement);
  if (statement->kind == Statement::Kind::Exit) {
    if (timeline.exited(warp, std::ceil(time)) == warp.present)
      return describe_finished(trace, warp);
    return msg("lanes-exit", {{"warp", warp.index}, {"leaving", list_lanes(statement->lanes)}});
  }
  const LaneMask inactive = warp.present & ~statement->lanes & ~timeline.exited(warp, time);
  return msg(inactive == 0 ? "lanes-all-active" : "lanes-some-active",
             {{"warp", warp.index},
              {"barrier", statement->kind == Statement::Kind::Barrier},
              {"statement", source_of(trace, *statement)},
              {"lanes", machine::lane_count(statement->lanes)},
              {"active", list_lanes(statement->lanes)},
              {"inactive", list_lanes(inactive)}});
}

Message why_no_request(const analysis::Request& request) {
  if (request.fate == lang::Fate::Merged) return msg("lanes-merged");
  if (request.fate == lang::Fate::Hoisted) return msg("lanes-hoisted");
  return msg(request.kind == machine::AccessKind::Load ? "lanes-in-register" : "lanes-dead-store");
}

Message describe_request(const analysis::Trace& trace, const analysis::Request& request) {
  const analysis::Array& array = trace.arrays[request.array];
  const Message access =
      msg("lanes-access", {{"warp", trace.warps[trace.statements[request.statement].warp].index},
                           {"access", variant_key(request.kind)},
                           {"array", array.name}});
  if (request.requesting == 0)
    return msg("lanes-no-request", {{"access", access}, {"reason", why_no_request(request)}});
  if (array.shared()) {
    const RequestCost cost = cost_of(trace, request);
    return msg(cost.actual > cost.ideal ? "lanes-conflict" : "lanes-no-conflict",
               {{"access", access}, {"wavefronts", cost.actual}});
  }
  const analysis::GlobalTraffic traffic = traffic_of(trace, as_compiled(request));
  return msg("lanes-global-request", {{"access", access},
                                      {"bytes", traffic.bytes_used},
                                      {"sectors", traffic.sectors},
                                      {"wasted", traffic.bytes_moved() - traffic.bytes_used}});
}

Message describe_lane_in_shuffle(const analysis::Trace& trace, const Statement& statement,
                                 uint32_t lane) {
  const analysis::Shuffle& shuffle = trace.shuffles[statement.shuffle];
  if (!machine::has_lane(shuffle.lanes, lane)) return msg("lanes-shuffle-absent", {{"lane", lane}});
  const uint32_t source = shuffle.sources[lane];
  return msg(source == lane ? "lanes-shuffle-keeps" : "lanes-shuffle-gets",
             {{"lane", lane},
              {"source", source},
              {"value", value_or_junk(shuffled_value(trace, statement, source))}});
}

Message describe_shuffle(const analysis::Trace& trace, const Statement& statement, uint32_t lane) {
  const Message pattern = shuffle_pattern(trace.shuffles[statement.shuffle]);
  return msg(pattern.empty() ? "lanes-shuffle" : "lanes-shuffle-by-rule",
             {{"warp", trace.warps[statement.warp].index},
              {"rule", pattern},
              {"example", describe_lane_in_shuffle(trace, statement, lane)}});
}

}  // namespace warpwalk::scene
