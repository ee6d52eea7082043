// Tables of the measures and their explanations.
#include "analysis/grader/budget.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <span>
#include <string_view>

#include "lang/name_list.h"

namespace warpwalk::analysis {
namespace {

struct WorkloadMeasure {
  std::string_view name;
  uint64_t Workload::* value;
  text::Id words;
};

constexpr std::array<WorkloadMeasure, 6> kWorkloadMeasures = {{
    {"threads.launched", &Workload::launched_threads, text::Id("budget-threads-launched")},
    {"threads.working", &Workload::working_threads, text::Id("budget-threads-working")},
    {"threads.longest", &Workload::longest_thread, text::Id("budget-threads-longest")},
    {"threads.per_block", &Workload::largest_block, text::Id("budget-threads-per-block")},
    {"streams.used", &Workload::streams, text::Id("budget-streams-used")},
    {"streams.mixed", &Workload::mixed_streams, text::Id("budget-streams-mixed")},
}};

struct Explanation {
  std::string_view measures;  // as is_listed takes them
  text::Id advice;
};

// In each table, the first row that fits is used.
constexpr std::array<Explanation, 4> kTooFew = {{
    {"threads.working ", text::Id("budget-few-workers")},
    {"threads.per_block ", text::Id("budget-small-blocks")},
    {"streams.used ", text::Id("budget-few-streams")},
    {"shared_* barriers ", text::Id("budget-no-sharing")},
}};

constexpr std::array<Explanation, 12> kTooMany = {{
    {"threads.launched ", text::Id("budget-idle-threads")},
    {"threads.longest ", text::Id("budget-busy-thread")},
    {"streams.mixed ", text::Id("budget-mixed-streams")},
    {"launches ", text::Id("budget-many-launches")},
    {"barriers ", text::Id("budget-many-barriers")},
    {"*.sectors ", text::Id("budget-many-sectors")},
    {"*.wavefronts ", text::Id("budget-many-wavefronts")},
    {"*_atomic.lanes ", text::Id("budget-many-atomics")},
    {"global_*.lanes ", text::Id("budget-many-global-accesses")},
    {"global_*.requests ", text::Id("budget-many-global-requests")},
    {"shared_*.requests ", text::Id("budget-many-shared-requests")},
    {"divergent_branches ", text::Id("budget-many-branches")},
}};

Message advice_on(std::string_view name, std::span<const Explanation> table) {
  const auto row = std::ranges::find_if(
      table, [&](const Explanation& each) { return lang::is_listed(name, each.measures); });
  return row == table.end() ? Message() : msg(row->advice);
}

const WorkloadMeasure* workload_measure(std::string_view name) {
  for (const WorkloadMeasure& row : kWorkloadMeasures) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

// A counter is named by its key in the report: "global_load.sectors" has a traffic and a field.
Message name_of_measure(std::string_view name) {
  if (const WorkloadMeasure* row = workload_measure(name)) return msg(row->words);
  const size_t dot = name.find('.');
  if (dot == std::string_view::npos) return msg("budget-counter", {{"counter", name}});
  return msg("budget-traffic-counter",
             {{"traffic", name.substr(0, dot)}, {"field", name.substr(dot + 1)}});
}

std::optional<uint64_t> measure(const std::string& name, const Report& report,
                                const Workload& workload) {
  if (const WorkloadMeasure* row = workload_measure(name)) return workload.*row->value;
  if (name == "launches") return report.launch_count;
  const nlohmann::json counters = to_json(report.total);
  const size_t dot = name.find('.');
  nlohmann::json value = counters.value(name.substr(0, dot), nlohmann::json());
  if (dot != std::string::npos) {
    value = value.is_object() ? value.value(name.substr(dot + 1), nlohmann::json()) : nullptr;
  }
  if (!value.is_number()) return std::nullopt;
  return value.get<uint64_t>();
}

}  // namespace

bool is_measure(const std::string& name) { return measure(name, {}, {}).has_value(); }

std::optional<Miss> first_miss(const ExerciseCase& tried, const Report& report,
                               const Workload& workload) {
  for (const Bound& bound : tried.at_least) {
    const uint64_t value = measure(bound.counter, report, workload).value_or(0);
    if (value >= bound.value) continue;
    return Miss{msg("budget-too-low", {{"measure", name_of_measure(bound.counter)},
                                       {"value", value},
                                       {"bound", bound.value}}),
                advice_on(bound.counter, kTooFew)};
  }
  for (const Bound& bound : tried.at_most) {
    const uint64_t value = measure(bound.counter, report, workload).value_or(0);
    if (value <= bound.value) continue;
    return Miss{msg("budget-too-high", {{"measure", name_of_measure(bound.counter)},
                                        {"value", value},
                                        {"bound", bound.value}}),
                advice_on(bound.counter, kTooMany)};
  }
  return std::nullopt;
}

Message budgets_used(const ExerciseCase& tried, const Report& report, const Workload& workload) {
  Message all;
  for (const Bound& bound : tried.at_most) {
    const Message used =
        msg("budget-used", {{"measure", name_of_measure(bound.counter)},
                            {"value", measure(bound.counter, report, workload).value_or(0)},
                            {"bound", bound.value}});
    all = all.empty() ? used : msg("budget-list", {{"earlier", all}, {"last", used}});
  }
  return all;
}

}  // namespace warpwalk::analysis
