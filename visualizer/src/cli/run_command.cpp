// `warpwalk run`, `profile` and `check`.
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/run.h"
#include "cli/commands.h"
#include "cli/endings.h"
#include "cli/files.h"
#include "cli/harness_command.h"
#include "cli/heap_trimmer.h"
#include "cli/printed_report.h"
#include "cli/python.h"
#include "cli/real_size.h"
#include "cli/saved_files.h"
#include "cli/terminal.h"
#include "harness/schedules.h"
#include "harness/study.h"
#include "text/catalogue.h"

namespace warpwalk::cli {
namespace {

using Task = lang::CompileOptions::Task;

constexpr size_t kBytesAfterInterrupt = size_t{8}
                                        << 20;  // of a report's launches: some milliseconds' worth

void note_usage_error(analysis::Report& report, const Message& message) {
  report.outcome = analysis::Outcome::Rejected;
  report.findings.insert(report.findings.begin(),
                         {.kind = lang::FindingKind::Usage, .message = message});
}

void note_stop(analysis::Report& report) {
  report.outcome = analysis::Outcome::Stopped;
  report.stopped_with = interrupt_status();
}

analysis::Report compile(const ProgramArguments& program, lang::CompileOptions& source,
                         lang::Compilation& compilation, Task task = Task::Run) {
  program.protect_inputs();
  try {
    source = program.read_sources();
    source.task = task;
    compilation = lang::compile(source);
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

// Goes on to other schedules, and gives the report of one that brings a new problem.
analysis::Report try_schedules(harness::ScheduleSearch search, analysis::Report first,
                               Message& summary) {
  Console console;
  while (!interrupted() && search.advance(kStepsInASlice)) console.show_progress(search.progress());
  console.finish();
  harness::ScheduleSearch::Result result = search.result();
  summary = result.summary;
  if (result.new_problem) first = std::move(result.report);
  if (interrupted()) note_stop(first);
  return first;
}

analysis::Report simulate(const lang::Compilation& compilation, const ProgramArguments& program,
                          Purpose purpose, Message& summary) {
  Console console;
  HeapTrimmer trimmer;
  machine::RunOptions options;
  std::string output;  // only to compare other schedules' with
  std::vector<std::pair<machine::Channel, std::string>> held;  // until a profile proves whole
  std::optional<analysis::Run> running;
  std::optional<Message> failure;
  try {
    options = program.run_options();
    running.emplace(compilation, options, std::vector<machine::Observer*>{&trimmer}, purpose);
    running->stream_output([&](machine::Channel channel, std::string_view text) {
      if (program.other_schedules != 0 && channel == machine::Channel::Out) output += text;
      if (purpose == Purpose::Check) return console.write(channel, text);
      if (held.empty() || held.back().first != channel) held.emplace_back(channel, "");
      held.back().second += text;
    });
    while (!interrupted() && !write_failure() && running->advance(kStepsInASlice))
      console.show_progress(*running->machine());
    if (!running->machine()->sampled()) save_files(running->written_files(), program.save_folder);
  } catch (const UsageError& error) {
    failure = error.message();
  } catch (const Interruption&) {  // NOLINT(bugprone-empty-catch): as after any other interrupt
  }
  if (running) running->stop();
  analysis::Report report = running ? running->report() : analysis::report_of(compilation);
  const bool whole = report.sampling_note.empty();
  for (const auto& [channel, text] : held) {
    if (whole) console.write(channel, text);
  }
  console.finish();

  if (!running || report.outcome == analysis::Outcome::Stopped) note_stop(report);
  if (!failure) failure = write_failure();
  if (failure) note_usage_error(report, *failure);
  if (program.other_schedules == 0 || !whole || report.outcome != analysis::Outcome::Finished)
    return report;
  running.reset();
  return try_schedules({compilation, options, report, std::move(output), program.other_schedules},
                       report, summary);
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
  lang::CompileOptions source;
  lang::Compilation compilation;
  analysis::Report report = compile(program, source, compilation, Task::Check);
  if (compilation.invocation != nullptr) {
    Message summary;
    report = simulate(compilation, program, Purpose::Check, summary);
    if (report.outcome == analysis::Outcome::Finished) report.outcome = analysis::Outcome::Compiled;
  }
  if (compilation.lacks_only_main && harness::needs_harness(compilation)) {
    report.outcome = analysis::Outcome::Compiled;
    report.findings.pop_back();
  }
  std::optional<OutputFile> file = open_report(reporting.path);
  return deliver(report, reporting, file);
}

int print_whole_script(const ProgramArguments& program) {
  lang::CompileOptions source;
  lang::Compilation compilation;
  analysis::Report report = compile(program, source, compilation, Task::PrintHarness);
  Message summary;
  if (compilation.accepted) report = simulate(compilation, program, Purpose::Check, summary);
  print_report(report, {.notes = false});
  return report.exit_status();
}

int serve(ProgramArguments program, const ReportArguments& reporting) {
  program.files = {"<client>.py"};
  const lang::Compilation compilation =
      lang::compile({.files = program.files, .read = [](const std::string&) { return ""; }});
  text::set_dialect(lang::dialect_of(program.files.front()));
  analysis::python::starter() = meet_client;
  std::optional<OutputFile> file = open_report(reporting.path);
  catch_interrupts();
  Message summary;
  analysis::Report report = simulate(compilation, program, Purpose::Check, summary);
  return deliver(report, reporting, file);
}

int run(const ProgramArguments& program, const ReportArguments& reporting, Purpose purpose) {
  lang::CompileOptions source;
  lang::Compilation compilation;
  analysis::Report report = compile(program, source, compilation);
  std::optional<OutputFile> file = open_report(reporting.path);
  catch_interrupts();
  try {
    if (harness::needs_harness(compilation)) {
      const auto carry_out = purpose == Purpose::Profile ? profile_harnessed : run_harnessed;
      return carry_out(source, compilation, program, reporting, file);
    }
    if (compilation.accepted && !source.is_python() && !program.function.empty())
      throw UsageError(msg("command-needs-bare", {{"option", "--function"}}));
  } catch (const UsageError& error) {
    report.findings.clear();
    note_usage_error(report, error.message());
    return deliver(report, reporting, file);
  }
  Message summary;
  if (compilation.accepted) report = simulate(compilation, program, purpose, summary);
  const int status = deliver(report, reporting, file);
  say(summary);
  say(larger_size(report));
  return status;
}

}  // namespace warpwalk::cli
