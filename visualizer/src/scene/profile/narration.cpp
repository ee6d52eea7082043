// Wording an estimate, and finding what sets two apart.
#include "scene/profile/narration.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "scene/profile/amounts.h"
#include "text/numbers.h"

namespace warpwalk::scene::profile {
namespace {

using analysis::Estimate;
using analysis::Limit;

constexpr double kLeastRatio = 1.05;
constexpr double kLeastChange = 1.15;
constexpr size_t kChangesNamed = 3;

struct Quantity {
  text::Id name;
  double (*of)(const Estimate&);
  Message (*worded)(double);
};

constexpr auto kQuantities = std::to_array<Quantity>({
    {text::Id("profile-change-dram"), [](const Estimate& e) { return total(e.dram); }, bytes},
    {text::Id("profile-change-l2"), [](const Estimate& e) { return total(e.l2); }, bytes},
    {text::Id("profile-change-l1"), [](const Estimate& e) { return e.microseconds_of(Limit::L1); },
     duration},
    {text::Id("profile-change-atomics"),
     [](const Estimate& e) { return e.microseconds_of(Limit::Atomics); }, duration},
    {text::Id("profile-change-waiting"),
     [](const Estimate& e) { return e.microseconds_of(Limit::Latency); }, duration},
    {text::Id("profile-change-instructions"), [](const Estimate& e) { return e.instructions; },
     amount},
    {text::Id("profile-change-blocks"), [](const Estimate& e) { return 1.0 * e.blocks_per_sm; },
     amount},
});

double ratio_between(double a, double b) { return a == b ? 1 : std::max(a, b) / std::min(a, b); }

Message meaning_of(Limit limit) {
  return msg("profile-meaning", {{"limit", analysis::name_of(limit)}});
}

// The quantities that changed by the largest factors.
Message changes_between(const Estimate& before, const Estimate& after) {
  std::vector<std::pair<double, Message>> changes;
  for (const Quantity& quantity : kQuantities) {
    const double from = quantity.of(before);
    const double to = quantity.of(after);
    if (ratio_between(from, to) < kLeastChange) continue;
    changes.emplace_back(ratio_between(from, to),
                         msg("profile-change", {{"what", msg(quantity.name)},
                                                {"before", quantity.worded(from)},
                                                {"after", quantity.worded(to)}}));
  }
  text::Messages named;
  while (named.size() < kChangesNamed && !changes.empty()) {
    const auto largest = std::ranges::max_element(changes, {}, &std::pair<double, Message>::first);
    named.push_back(largest->second);
    changes.erase(largest);
  }
  return named.empty() ? Message() : msg("profile-changes", {{"changes", text::all_of(named)}});
}

Message total_of(const Total& run) {
  return msg("profile-total", {{"launches", run.launches}, {"time", duration(run.microseconds)}});
}

Message comparison(const Subject& subject) {
  const Estimate& before = *subject.baseline->estimate;
  const Estimate& after = *subject.launch.estimate;
  const Message ratio =
      msg("profile-compared", {{"kernel", subject.launch.kernel},
                               {"verdict", verdict(before.microseconds, after.microseconds)},
                               {"baseline", subject.baseline->kernel},
                               {"pinned", subject.baseline->pinned},
                               {"time", duration(after.microseconds)},
                               {"before", duration(before.microseconds)}});
  if (sizes_differ(subject)) {
    return text::sentences(
        {ratio, msg("profile-compared-other-size",
                    {{"now", bytes(after.data_bytes)}, {"before", bytes(before.data_bytes)}})});
  }
  if (subject.compares_runs()) {
    const Total& then = subject.baseline->run;
    const Total& now = subject.launch.run;
    const Message runs =
        msg("profile-runs-compared", {{"verdict", verdict(then.microseconds, now.microseconds)},
                                      {"now", total_of(now)},
                                      {"before", total_of(then)}});
    return text::sentences({ratio, runs});
  }
  if (before.too_small() || after.too_small())
    return text::sentences({ratio, msg("profile-compared-too-small")});
  const Message moved = before.limited_by == after.limited_by
                            ? Message()
                            : msg("profile-limit-moved", {{"before", label_of(before.limited_by)},
                                                          {"after", label_of(after.limited_by)}});
  return text::sentences({ratio, changes_between(before, after), moved});
}

Message time_of(const Launch& launch) {
  const Message time = duration(launch.estimate->microseconds);
  return text::sentences(
      {msg("profile-takes", {{"kernel", launch.kernel}, {"time", time}}),
       launch.measured ? msg("profile-took", {{"time", duration(*launch.measured)}}) : Message()});
}

}  // namespace

Message summary(const Subject& subject) {
  if (subject.baseline) return comparison(subject);
  const Estimate& estimate = *subject.launch.estimate;
  const Message run = subject.launch.repeated
                          ? msg("profile-run", {{"total", total_of(subject.launch.run)}})
                          : Message();
  if (estimate.too_small())
    return text::sentences({msg("profile-tiny", {{"kernel", subject.launch.kernel}}), run});
  return text::sentences({time_of(subject.launch), run,
                          msg("profile-limited-by", {{"limit", label_of(estimate.limited_by)}}),
                          meaning_of(estimate.limited_by)});
}

bool sizes_differ(const Subject& subject) {
  constexpr double kLeastDifference = 1.8;
  return subject.baseline && subject.baseline->pinned &&
         subject.baseline->kernel == subject.launch.kernel &&
         ratio_between(subject.baseline->estimate->data_bytes,
                       subject.launch.estimate->data_bytes) > kLeastDifference;
}

Outcome outcome_of(double before, double after) {
  if (ratio_between(before, after) < kLeastRatio) return Outcome::Same;
  return after < before ? Outcome::Faster : Outcome::Slower;
}

Message verdict(double before, double after) {
  const Outcome outcome = outcome_of(before, after);
  if (outcome == Outcome::Same) return msg("profile-as-fast");
  const double ratio = ratio_between(before, after);
  return msg(outcome == Outcome::Faster ? "profile-faster" : "profile-slower",
             {{"ratio", text::rounded(ratio, ratio < 99 ? 2 : 3)}});
}

Message next_step(const Subject& subject) {
  const Estimate& estimate = *subject.launch.estimate;
  if (!estimate.too_small()) return estimate.advice;
  uint64_t unit = 1;  // of its first digit, which is all that is known
  while (estimate.growth_needed / unit >= 10) unit *= 10;
  return msg("profile-needs-more", {{"growth", (estimate.growth_needed + unit / 2) / unit * unit}});
}

Message explain_launch(const Launch& launch) {
  const Estimate& estimate = *launch.estimate;
  return text::sentences(
      {time_of(launch), msg("profile-fills", {{"blocks", launch.grid.volume()},
                                              {"threads", launch.block.volume()},
                                              {"registers", estimate.registers},
                                              {"resident", estimate.blocks_per_sm}})});
}

Message explain_limit(const Subject& subject, Limit limit) {
  const Estimate& estimate = *subject.launch.estimate;
  Message time = duration(estimate.microseconds_of(limit));
  if (subject.baseline) {
    const Message before = duration(subject.baseline->estimate->microseconds_of(limit));
    time = msg("profile-from-to", {{"before", before}, {"after", time}});
  }
  return text::sentences({msg("profile-alone", {{"limit", label_of(limit)},
                                                {"time", time},
                                                {"limiting", limit == estimate.limited_by}}),
                          meaning_of(limit)});
}

Message explain_line(const analysis::LineCost& cost) {
  return msg("profile-line-costs", {{"line", cost.line},
                                    {"percent", whole_percent(cost.share)},
                                    {"limit", label_of(cost.limit)}});
}

Message name_of(const Launch& launch) {
  return launch.pinned ? msg("profile-pinned-name", {{"kernel", launch.kernel}})
                       : text::verbatim(launch.kernel);
}

Message before_and_after(const Subject& subject, Message (*value)(const Estimate&)) {
  Message after = value(*subject.launch.estimate);
  if (!subject.baseline) return after;
  return msg("profile-from-to", {{"before", value(*subject.baseline->estimate)}, {"after", after}});
}

}  // namespace warpwalk::scene::profile
