// Tables of the measures and their explanations.
#include "analysis/grader/budget.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>
#include <string_view>

#include "analysis/wording.h"
#include "lang/name_list.h"

namespace warpwalk::analysis {
namespace {

struct WorkloadMeasure {
  std::string_view name;
  uint64_t Workload::* value;
  std::string_view words;
};

constexpr std::array<WorkloadMeasure, 6> kWorkloadMeasures = {{
    {"threads.launched", &Workload::launched_threads, "the threads launched"},
    {"threads.working", &Workload::working_threads, "the threads that do any work"},
    {"threads.longest", &Workload::longest_thread, "the busiest thread's reads and writes"},
    {"threads.per_block", &Workload::largest_block, "the threads in a block"},
    {"streams.used", &Workload::streams, "the streams in use"},
    {"streams.mixed", &Workload::mixed_streams, "the streams with both copies and kernels"},
}};

struct Explanation {
  std::string_view measures;  // as is_listed takes them
  std::string_view advice;
};

// In each table, the first row that fits is used.
constexpr std::array<Explanation, 4> kTooFew = {{
    {"threads.working ",
     "A GPU is fast only when many threads work at once. Here a few threads do everything, and "
     "the others never touch memory. Let each thread find its own part from its index."},
    {"threads.per_block ",
     "A GPU runs a block's threads 32 at a time, so tiny blocks leave most of it idle. In "
     "`<<<blocks, threads>>>`, the second number is the size of a block."},
    {"streams.used ",
     "Name the stream as the last argument of `cudaMemcpyAsync`, and as the fourth of a launch."},
    {"shared_* barriers ",
     "The task is about threads that pass values through a `__shared__` array, with "
     "`__syncthreads()` between writing and reading. This answer goes round that."},
}};

constexpr std::array<Explanation, 12> kTooMany = {{
    {"threads.launched ",
     "Most of these threads have no element. Divide the number of elements by the size of a block, "
     "and round up: that many blocks are enough, however many elements there are."},
    {"threads.longest ",
     "A kernel takes as long as its busiest thread. Look for a loop in which one thread goes "
     "through many elements, and share those out among the threads."},
    {"streams.mixed ",
     "Work in one stream runs in turn, so its copies cannot overlap its kernels."},
    {"launches ", "Each `<<<...>>>` that runs is a launch, and each takes time to start."},
    {"barriers ",
     "Each time that a block passes `__syncthreads()` counts. Let more threads work in each round, "
     "so that there are fewer rounds."},
    {"*.sectors ",
     "Memory moves in sectors of 32 bytes. A warp needs the fewest when neighbouring threads use "
     "neighbouring elements at the same time."},
    {"*.wavefronts ",
     "A warp's access to shared memory takes one more wavefront for each further word that it "
     "asks of the same bank."},
    {"*_atomic.lanes ",
     "Every atomic by every thread counts, and those on one address wait for each other. Combine "
     "the values first, so that fewer threads need one."},
    {"global_*.lanes ",
     "Every time that a thread reads or writes an element in global memory counts. Keep a value "
     "that is needed again in a local variable, or in shared memory if other threads need it."},
    {"global_*.requests ",
     "A request is one load or store by one warp, however few of its 32 threads take part, and "
     "however few bytes each of them moves."},
    {"shared_*.requests ", "Each access by a warp to a `__shared__` array is a request."},
    {"divergent_branches ", "A branch counts each time that a warp's threads go different ways."},
}};

std::string advice_on(std::string_view name, std::span<const Explanation> table) {
  const auto row = std::ranges::find_if(
      table, [&](const Explanation& each) { return lang::is_listed(name, each.measures); });
  return row == table.end() ? "" : std::string(row->advice);
}

const WorkloadMeasure* workload_measure(std::string_view name) {
  for (const WorkloadMeasure& row : kWorkloadMeasures) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

// "global_load.sectors" reads "global load sectors". Its lanes are the accesses of single threads.
std::string in_words(std::string name) {
  if (const WorkloadMeasure* row = workload_measure(name)) return std::string(row->words);
  if (name.ends_with(".lanes")) name = name.substr(0, name.find('.')) + "s";
  std::ranges::replace_if(name, [](char letter) { return letter == '_' || letter == '.'; }, ' ');
  return name;
}

}  // namespace

uint64_t measure(const std::string& name, const Report& report, const Workload& workload) {
  if (const WorkloadMeasure* row = workload_measure(name)) return workload.*row->value;
  if (name == "launches") return report.launch_count;
  const nlohmann::json counters = to_json(report.total);
  const size_t dot = name.find('.');
  nlohmann::json value = counters.value(name.substr(0, dot), nlohmann::json());
  if (dot != std::string::npos) {
    value = value.is_object() ? value.value(name.substr(dot + 1), nlohmann::json()) : nullptr;
  }
  if (!value.is_number()) throw std::invalid_argument(join("there is no counter ", code(name)));
  return value.get<uint64_t>();
}

std::optional<Miss> first_miss(const ExerciseCase& tried, const Report& report,
                               const Workload& workload) {
  for (const Bound& bound : tried.at_least) {
    const uint64_t value = measure(bound.counter, report, workload);
    if (value >= bound.value) continue;
    return Miss{join("the result is right, but ", in_words(bound.counter), " come to ", value,
                     ", and the task needs at least ", bound.value),
                advice_on(bound.counter, kTooFew)};
  }
  for (const Bound& bound : tried.at_most) {
    const uint64_t value = measure(bound.counter, report, workload);
    if (value <= bound.value) continue;
    return Miss{join("the result is right, but ", in_words(bound.counter), " come to ", value,
                     ", and the budget is ", bound.value),
                advice_on(bound.counter, kTooMany)};
  }
  return std::nullopt;
}

std::string budgets_used(const ExerciseCase& tried, const Report& report,
                         const Workload& workload) {
  std::string text;
  for (const Bound& bound : tried.at_most) {
    text += join(text.empty() ? "" : "; ", in_words(bound.counter), ": ",
                 measure(bound.counter, report, workload), " of ", bound.value);
  }
  return text;
}

}  // namespace warpwalk::analysis
