// Joins the machine, the checks and the counters, and turns the way a run ends into its report.
#include "analysis/run.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/checks/checks.h"
#include "analysis/clock_watch.h"
#include "analysis/cost/profiler.h"
#include "analysis/counters/counting.h"
#include "analysis/limit_advice.h"
#include "analysis/python/link.h"
#include "analysis/stall_watch.h"

namespace warpwalk::analysis {
namespace {

class OutputKeeper final : public machine::Observer {
 public:
  void on_output(machine::Channel channel, std::string_view text) override {
    if (sink) {
      sink(channel, text);
    } else {
      kept[static_cast<size_t>(channel)] += text;
    }
  }

  Run::OutputSink sink;
  std::array<std::string, 2> kept;
};

Outcome outcome_of(const machine::Ending& ending) {
  switch (ending.kind) {
    case machine::Ending::Kind::Crashed:
      return Outcome::Crashed;
    case machine::Ending::Kind::Invalid:
    case machine::Ending::Kind::Unsupported:
      return Outcome::Rejected;
    case machine::Ending::Kind::Limit:
      return Outcome::Limit;
    case machine::Ending::Kind::Deadlock:
      return Outcome::Deadlock;
    default:
      return Outcome::Finished;
  }
}

// An exit needs no finding, and a crash has had its own.
std::optional<FindingKind> kind_of(const machine::Ending& ending) {
  switch (ending.kind) {
    case machine::Ending::Kind::Invalid:
      return FindingKind::CompileError;
    case machine::Ending::Kind::Unsupported:
      return FindingKind::Unsupported;
    case machine::Ending::Kind::Limit:
      return FindingKind::Limit;
    case machine::Ending::Kind::Deadlock:
      return FindingKind::Deadlock;
    default:
      return std::nullopt;
  }
}

std::optional<Finding> finding_of(const machine::Ending& ending, const lang::Program& program) {
  const std::optional<FindingKind> kind = kind_of(ending);
  if (!kind) return std::nullopt;
  Finding finding{.kind = *kind, .message = ending.message, .advice = ending.advice};
  if (ending.site < program.origins.size()) finding.span = program.origins[ending.site].span;
  return finding;
}

}  // namespace

lang::FileReader reader_of(std::map<std::string, std::string> files) {
  return [files = std::move(files)](const std::string& path) -> std::optional<std::string> {
    const auto found = files.find(path);
    if (found == files.end()) return std::nullopt;
    return found->second;
  };
}

struct Run::Parts {
  explicit Parts(const machine::Limits& limits) : stalls(limits.patience) {}

  uint64_t advance(uint64_t steps);
  uint64_t run_machine(uint64_t steps);
  void finish();

  Report report;
  bool over = false;
  StallWatch stalls;
  Findings findings;
  Counting counting{findings};
  std::vector<std::unique_ptr<Check>> checks;
  ClockWatch clocks;
  LimitAdvice limit_advice;
  OutputKeeper output;
  std::unique_ptr<machine::Timer> timer;
  std::unique_ptr<cost::Profiler> profiler;
  std::unique_ptr<python::Link> link;  // to a script
  std::unique_ptr<machine::Machine> machine;
};

// Returns how many steps it took.
uint64_t Run::Parts::advance(uint64_t steps) {
  constexpr uint64_t kStepsForScriptsTurn = 1'000'000;
  if (link == nullptr || link->busy()) return run_machine(steps);
  link->let_script_run();
  return kStepsForScriptsTurn;
}

// Goes no further than the next look.
uint64_t Run::Parts::run_machine(uint64_t steps) {
  const uint64_t before = machine->progress().steps;
  const uint64_t look = profiler ? profiler->next_look() : stalls.next_look();
  if (!machine->run(std::min(steps, look - before))) {
    finish();
  } else if (machine->progress().steps >= look) {
    if (!profiler) {
      stalls.look(*machine);
    } else if (!profiler->look()) {
      finish();
    }
  }
  return machine->progress().steps - before;
}

void Run::Parts::finish() {
  over = true;
  if (link != nullptr) link->end();
  const std::optional<machine::Ending>& ending = machine->ending();
  report.outcome = ending ? outcome_of(*ending) : Outcome::Stopped;
  report.program_status = ending ? ending->status : 0;
  report.steps = machine->progress().steps;
  if (report.steps >= machine->options().limits.steps) report.exceeded = Exceeded::Steps;
  if (machine->memory().limit_reached()) report.exceeded = Exceeded::Memory;
  counting.hand_over(report);
  clocks.hand_over(report);
  if (profiler) profiler->hand_over(report);
  if (report.sampling_note.empty()) {
    for (const auto& check : checks) check->conclude(report);
  }

  std::vector<Finding> found = findings.list();
  report.findings.insert(report.findings.end(), found.begin(), found.end());
  report.findings_omitted = findings.omitted();
  const bool ending_counts = ending && report.outcome != Outcome::Finished;
  if (auto last = ending_counts ? finding_of(*ending, *report.program) : std::nullopt) {
    limit_advice.add_to(*last, report.exceeded);
    report.findings.push_back(std::move(*last));
  }
  std::stable_partition(report.findings.begin(), report.findings.end(),
                        [](const Finding& finding) { return finding.severity != Severity::Note; });
  checks.clear();  // the race check holds a lot of memory, and the machine will not call again
}

Run::Run(const lang::Compilation& compilation, machine::RunOptions options,
         const std::vector<machine::Observer*>& observers, Purpose purpose)
    : parts_(std::make_unique<Parts>(options.limits)) {
  parts_->report = report_of(compilation);
  parts_->over = !compilation.accepted;
  if (parts_->over) return;

  std::vector<machine::Observer*> all = {&parts_->output, &parts_->counting, &parts_->clocks,
                                         &parts_->limit_advice};
  for (const auto make : kCheckMakers) {
    all.push_back(parts_->checks.emplace_back(make(parts_->findings)).get());
  }
  all.insert(all.end(), observers.begin(), observers.end());
  if (compilation.invocation != nullptr) {
    parts_->link = std::make_unique<python::Link>(
        compilation, options, [&parts = *parts_](uint64_t steps) { parts.run_machine(steps); });
    parts_->report.program = parts_->link->program();
    options.files.clear();  // the script opens them
    parts_->machine = std::make_unique<machine::Machine>(
        parts_->link->program(), std::move(options), std::move(all), parts_->link->host_maker());
  } else {
    parts_->machine =
        std::make_unique<machine::Machine>(compilation.program, std::move(options), std::move(all));
  }
  if (purpose == Purpose::Profile) parts_->profiler = cost::make_profiler(*parts_->machine);
  parts_->machine->time_with([&parts = *parts_]() -> machine::Timer& {
    return *(parts.timer = cost::make_timer(*parts.machine));
  });
}

Run::~Run() = default;

void Run::stream_output(OutputSink sink) { parts_->output.sink = std::move(sink); }

bool Run::advance(uint64_t steps) {
  while (!parts_->over) {
    steps -= std::min(steps, parts_->advance(steps));
    if (steps == 0) break;
  }
  if (parts_->over && parts_->link != nullptr) parts_->link->let_script_go();
  return !parts_->over;
}

void Run::stop() {
  if (parts_->over) return;
  parts_->machine->flush_output();
  parts_->finish();
  if (parts_->link != nullptr) parts_->link->let_script_go();
}

bool Run::over() const { return parts_->over; }

const Report& Run::report() const { return parts_->report; }

const std::string& Run::output(machine::Channel channel) const {
  return parts_->output.kept[static_cast<size_t>(channel)];
}

const machine::Machine* Run::machine() const { return parts_->machine.get(); }

machine::WrittenFiles Run::written_files() const {
  return machine() != nullptr ? machine()->written_files() : machine::WrittenFiles();
}

}  // namespace warpwalk::analysis
