// `warpwalk run` and `warpwalk check`.
#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/findings.h"
#include "analysis/run.h"
#include "cli/commands.h"
#include "cli/counter_table.h"
#include "cli/endings.h"
#include "cli/files.h"
#include "cli/heap_trimmer.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

constexpr uint64_t kStepsInASlice = 4'000'000;            // some milliseconds
constexpr size_t kBytesAfterInterrupt = size_t{8} << 20;  // of a report's launches; likewise

void note_usage_error(analysis::Report& report, const Message& message) {
  report.outcome = analysis::Outcome::Rejected;
  report.findings.insert(report.findings.begin(),
                         {.kind = lang::FindingKind::Usage, .message = message});
}

void note_stop(analysis::Report& report) {
  report.outcome = analysis::Outcome::Stopped;
  report.stopped_with = interrupt_status();
}

analysis::Report compile(const ProgramArguments& program, lang::Compilation& compilation) {
  program.protect_inputs();
  try {
    compilation = lang::compile(program.read_sources());
    return analysis::report_of(compilation);
  } catch (const UsageError& error) {
    analysis::Report report{.program = std::make_shared<lang::Program>()};
    note_usage_error(report, error.message());
    return report;
  }
}

// Finds out now, and not after a long run, that the report cannot be written.
std::optional<OutputFile> open_report(const std::string& path) {
  if (path.empty()) return std::nullopt;
  claim_output("--report", path);
  return OutputFile(path);
}

analysis::Report simulate(const lang::Compilation& compilation, const ProgramArguments& program) {
  Console console;
  HeapTrimmer trimmer;
  std::optional<analysis::Run> running;
  std::optional<Message> failure;
  try {
    running.emplace(compilation, program.run_options(), std::vector<machine::Observer*>{&trimmer});
    running->stream_output(
        [&](machine::Channel channel, std::string_view text) { console.write(channel, text); });
    while (!interrupted() && !write_failure() && running->advance(kStepsInASlice))
      console.show_progress(*running->machine());
  } catch (const UsageError& error) {
    failure = error.message();
  } catch (const Interruption&) {  // NOLINT(bugprone-empty-catch): as after any other interrupt
  }
  if (running) running->stop();
  console.finish();

  analysis::Report report = running ? running->report() : analysis::report_of(compilation);
  if (!running || report.outcome == analysis::Outcome::Stopped) note_stop(report);
  if (!failure) failure = write_failure();
  if (failure) note_usage_error(report, *failure);
  return report;
}

void print_report(analysis::Report report, const ReportArguments& reporting) {
  if (!reporting.notes) {
    std::erase_if(report.findings, [](const analysis::Finding& finding) {
      return finding.severity == analysis::Severity::Note;
    });
    report.findings_omitted &= report.findings.size() >= analysis::kMaxProblems;
  }
  print(stderr, analysis::to_text(report, wants_color()));
  if (reporting.counters) print(stderr, counter_table(report));
  say(report.time_note());
  say(ending_of(report));
}

// An interrupt cuts a long list of launches short, and leaves the report whole otherwise.
void write_report(analysis::Report& report, OutputFile& file) {
  size_t late_bytes = 0;
  const auto write = [&](std::string_view text) {
    file.write(text);
    if (interrupted()) late_bytes += text.size();
  };
  analysis::write_json(report, text::english(), write, [&] {
    if (late_bytes < kBytesAfterInterrupt) return true;
    if (report.outcome != analysis::Outcome::Stopped) {
      note_stop(report);
      say(ending_of(report));
    }
    return false;
  });
  file.close();
}

int deliver(analysis::Report& report, const ReportArguments& reporting,
            std::optional<OutputFile>& file) {
  print_report(report, reporting);
  if (file) write_report(report, *file);
  return report.exit_status();
}

}  // namespace

int check(const ProgramArguments& program, const ReportArguments& reporting) {
  lang::Compilation compilation;
  analysis::Report report = compile(program, compilation);
  std::optional<OutputFile> file = open_report(reporting.path);
  return deliver(report, reporting, file);
}

int run(const ProgramArguments& program, const ReportArguments& reporting) {
  lang::Compilation compilation;
  analysis::Report report = compile(program, compilation);
  std::optional<OutputFile> file = open_report(reporting.path);
  catch_interrupts();
  if (compilation.accepted) report = simulate(compilation, program);
  return deliver(report, reporting, file);
}

}  // namespace warpwalk::cli
