#include "cli/profile_table.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>
#include <vector>

#include "analysis/cost/estimate.h"
#include "cli/counter_table.h"
#include "machine/quantities.h"
#include "text/layout.h"
#include "text/numbers.h"

namespace warpwalk::cli {
namespace {

using analysis::Estimate;
using analysis::Limit;

constexpr size_t kWidth = 96;
constexpr double kLeastShare = 0.1;  // of the time, for a limit or a line to be shown

// Launches of one kernel, from one place and in one shape.
struct Series {
  const analysis::LaunchCounters* longest = nullptr;
  uint64_t count = 0;
  double microseconds = 0;
};

std::vector<Series> series_of(const analysis::Report& report) {
  std::vector<Series> all;
  std::map<std::pair<lang::Pc, std::string>, size_t> places;
  for (const analysis::LaunchCounters& launch : report.launches) {
    if (launch.estimate == nullptr) continue;
    const auto [place, is_new] =
        places.try_emplace({launch.launch.site, call_of(launch, *report.program)}, all.size());
    if (is_new) all.push_back({.longest = &launch});
    Series& series = all[place->second];
    if (launch.estimate->microseconds > series.longest->estimate->microseconds)
      series.longest = &launch;
    ++series.count;
    series.microseconds += launch.estimate->microseconds;
  }
  return all;
}

Message time_of(double microseconds) {
  const bool long_time = microseconds >= 1000;
  return msg("timing-time", {{"number", text::rounded(microseconds / (long_time ? 1000 : 1))},
                             {"milliseconds", long_time}});
}

std::string paragraph(const Message& message) {
  const std::string whole = message.str();
  std::string lines;
  for (const std::string_view line : text::wrapped(whole, kWidth))
    lines.append("  ").append(line).append("\n");
  return lines;
}

std::string limit_bars(const Estimate& estimate) {
  constexpr double kLongestBar = 30;
  std::vector<Limit> shown;
  size_t widest = 0;
  for (size_t index = 0; index < analysis::kLimits; ++index) {
    if (estimate.limits[index] < kLeastShare * estimate.microseconds) continue;
    widest = std::max(widest,
                      text::columns(label_of(shown.emplace_back(static_cast<Limit>(index))).str()));
  }
  std::ranges::stable_sort(shown, std::greater{},
                           [&](Limit limit) { return estimate.microseconds_of(limit); });
  std::string bars;
  for (const Limit limit : shown) {
    const std::string label = label_of(limit).str();
    const double time = estimate.microseconds_of(limit);
    bars += "    " + label + std::string(widest - text::columns(label) + 2, ' ') +
            std::string(std::lround(kLongestBar * time / estimate.microseconds), '#') + ' ' +
            time_of(time).str() + '\n';
  }
  return bars;
}

Message traffic_of(const Estimate& estimate) {
  const auto bytes = [](double count) { return machine::in_units(static_cast<uint64_t>(count)); };
  return msg("timing-traffic", {{"dram_read", bytes(estimate.dram.read_bytes)},
                                {"dram_written", bytes(estimate.dram.write_bytes)},
                                {"l2_read", bytes(estimate.l2.read_bytes)},
                                {"l2_hits", text::percent(estimate.l2_hit_rate)},
                                {"l1_read", bytes(estimate.l1.read_bytes)},
                                {"l1_hits", text::percent(estimate.l1_hit_rate)}});
}

Message costly_lines(const Estimate& estimate, const lang::Sources& sources) {
  text::Messages lines;
  for (const analysis::LineCost& line : estimate.lines) {
    if (line.share < kLeastShare) break;
    const std::string& path = sources.file(line.file).name;
    lines.push_back(msg("timing-line", {{"place", path.substr(path.rfind('/') + 1) + ':' +
                                                      std::to_string(line.line)},
                                        {"share", text::percent(line.share)}}));
  }
  return lines.empty() ? Message() : msg("timing-lines", {{"lines", text::all_of(lines)}});
}

std::string account_of(const Series& series, const lang::Program& program) {
  const Estimate& estimate = *series.longest->estimate;
  std::string text = msg("timing-launch", {{"launch", call_of(*series.longest, program)},
                                           {"time", time_of(estimate.microseconds)}})
                         .str() +
                     '\n';
  if (series.count > 1)
    text += paragraph(
        msg("timing-series", {{"count", series.count}, {"time", time_of(series.microseconds)}}));
  if (estimate.too_small()) return text + paragraph(msg("timing-too-small"));
  text += limit_bars(estimate) + paragraph(traffic_of(estimate));
  text += paragraph(msg("timing-residency",
                        {{"registers", estimate.registers}, {"blocks", estimate.blocks_per_sm}}));
  if (const Message lines = costly_lines(estimate, program.sources); !lines.empty())
    text += paragraph(lines);
  if (!series.longest->stand_in) text += paragraph(estimate.advice);
  for (const Message& caveat : estimate.caveats) text += paragraph(caveat);
  return text;
}

}  // namespace

std::string profile_table(const analysis::Report& report) {
  std::string text;
  Series all;
  for (const Series& series : series_of(report)) {
    text += account_of(series, *report.program) + '\n';
    all.count += series.count;
    all.microseconds += series.microseconds;
  }
  if (text.empty()) return text;
  if (all.count > 1)
    text +=
        msg("timing-all", {{"count", all.count}, {"time", time_of(all.microseconds)}}).str() + '\n';
  if (report.launch_count > report.launches.size())
    text +=
        msg("timing-not-listed", {{"count", report.launch_count - report.launches.size()}}).str() +
        '\n';
  return text + msg("timing-method").str() + '\n';
}

}  // namespace warpwalk::cli
