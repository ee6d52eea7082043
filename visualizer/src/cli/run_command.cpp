// `warpwalk run` and `warpwalk check`.
#include <algorithm>
#include <filesystem>

#include "analysis/findings.h"
#include "analysis/run.h"
#include "cli/commands.h"
#include "cli/counter_table.h"
#include "cli/files.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

constexpr uint64_t kStepsInASlice = 4'000'000;  // some milliseconds

// Finds out now, and not after a long run, that the report cannot be written.
void prepare_report(const std::string& path, const lang::Sources& sources) {
  if (path.empty()) return;
  const std::string extension = std::filesystem::path(path).extension().string();
  bool is_source = extension == ".cu" || extension == ".cuh";
  for (lang::FileId id = 0; id < sources.size(); ++id) {
    std::error_code ignored;
    is_source |= std::filesystem::equivalent(path, sources.file(id).name, ignored);
  }
  if (is_source) throw UsageError("--report would overwrite the source file " + path);
  write_file(path, "");
}

int deliver(analysis::Report report, const ReportArguments& reporting) {
  const std::string json = reporting.path.empty() ? "" : analysis::to_json_text(report);
  if (!reporting.notes) {
    std::erase_if(report.findings, [](const analysis::Finding& finding) {
      return finding.severity == analysis::Severity::Note;
    });
    report.findings_omitted &= report.findings.size() >= analysis::kMaxProblems;
  }
  print(stderr, analysis::to_text(report, wants_color()));
  if (reporting.counters) print(stderr, counter_table(report));
  if (report.timed) print(stderr, "warpwalk: " + std::string(analysis::kSimulatedTimes) + "\n");
  if (report.outcome == analysis::Outcome::Stopped) print(stderr, "warpwalk: stopped\n");
  if (report.outcome == analysis::Outcome::Finished && report.program_status != 0) {
    print(stderr, "warpwalk: the program exited with status " +
                      std::to_string(report.program_status) + "\n");
  }
  if (!reporting.path.empty()) write_file(reporting.path, json);
  return report.exit_status();
}

}  // namespace

int check(const ProgramArguments& program, const ReportArguments& reporting) {
  const lang::Compilation compilation = lang::compile(program.compile_options());
  prepare_report(reporting.path, compilation.program->sources);
  return deliver(analysis::report_of(compilation), reporting);
}

int run(const ProgramArguments& program, const ReportArguments& reporting) {
  const lang::Compilation compilation = lang::compile(program.compile_options());
  prepare_report(reporting.path, compilation.program->sources);
  analysis::Report unrun = analysis::report_of(compilation);
  if (!compilation.accepted) return deliver(unrun, reporting);

  machine::RunOptions options;
  try {
    options = program.run_options();
  } catch (const UsageError& error) {
    unrun.outcome = analysis::Outcome::Rejected;
    unrun.findings.push_back({.kind = "usage", .message = error.what()});
    return deliver(unrun, reporting);
  }

  catch_interrupts();
  Console console;
  analysis::Run running(compilation, std::move(options));
  running.stream_output(
      [&](machine::Channel channel, std::string_view text) { console.write(channel, text); });
  while (!interrupted() && running.advance(kStepsInASlice))
    console.show_progress(*running.machine());
  running.stop();
  console.finish();
  return deliver(running.report(), reporting);
}

}  // namespace warpwalk::cli
