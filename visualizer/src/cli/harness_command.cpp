// `warpwalk run` on a source with no `main`, and `warpwalk harness`.
#include "cli/harness_command.h"

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "cli/harness_report.h"
#include "cli/printed_report.h"
#include "cli/real_size.h"
#include "cli/saved_files.h"
#include "cli/terminal.h"
#include "harness/formula.h"
#include "harness/study.h"
#include "harness/writer.h"

namespace warpwalk::cli {
namespace {

using harness::Entry;
using harness::Study;

template <class Keep>
text::Messages names_of(const Study& study, Keep keep) {
  text::Messages names;
  for (const Entry& entry : study.entries()) {
    if (keep(entry)) names.push_back(text::code(entry.definition->name));
  }
  return names;
}

// Each must be `--name=value`, for a size that some function has.
void check_sizes(const Study& study, const std::vector<std::string>& arguments) {
  for (const std::string& argument : arguments) {
    const size_t equals = std::min(argument.find('='), argument.size() - 1);
    const int64_t value = harness::number_in(argument.substr(equals + 1)).value_or(0);
    const auto takes_it = [&](const Entry& entry) {
      const harness::Size* size = entry.plan.size(argument.substr(2, equals - 2));
      return entry.state == Entry::State::Refused || (size != nullptr && !size->fixed());
    };
    if (!argument.starts_with("--") || value < 1 || value > INT32_MAX ||
        std::ranges::none_of(study.entries(), takes_it))
      throw UsageError(msg("command-no-size", {{"given", argument}}));
  }
}

std::unique_ptr<Study> carry_out_study(const lang::CompileOptions& source,
                                       const lang::Compilation& bare,
                                       const ProgramArguments& program, bool runs_on_files) {
  auto study = std::make_unique<Study>(
      source, bare,
      harness::StudyOptions{
          .run = program.run_options(), .only = program.function, .runs_on_files = runs_on_files});
  const auto is_named = [&](const Entry& entry) {
    return entry.definition->name == program.function;
  };
  if (!program.function.empty() && std::ranges::none_of(study->entries(), is_named)) {
    const Message names = text::all_of(names_of(*study, [](const Entry&) { return true; }));
    throw UsageError(msg("command-no-function", {{"name", program.function}, {"names", names}}));
  }
  Console console;
  while (!interrupted() && study->advance(kStepsInASlice)) console.show_progress(study->progress());
  study->stop();
  console.finish();
  if (!interrupted()) check_sizes(*study, program.arguments);
  return study;
}

// A device function's mistake, or a remark of the compiler's, comes up in each entry that has it.
std::vector<TriedEntry> tried_entries(const Study& study) {
  std::vector<TriedEntry> tried;
  std::vector<analysis::Finding> known;
  for (const Entry& entry : study.entries()) {
    if (entry.state == Entry::State::Waiting) continue;
    analysis::Report report = entry.report;
    std::vector<analysis::Finding>& findings = report.findings;
    const auto notes =
        std::ranges::find(findings, lang::Severity::Note, &analysis::Finding::severity);
    findings.insert(notes, entry.others.begin(), entry.others.end());
    std::erase_if(findings, [&](const analysis::Finding& finding) {
      return std::ranges::any_of(known, [&](const analysis::Finding& other) {
        return other.span == finding.span && other.message == finding.message;
      });
    });
    known.insert(known.end(), findings.begin(), findings.end());
    tried.push_back({&entry, std::move(report)});
  }
  return tried;
}

// Where several functions write files, each has a folder of its name.
machine::WrittenFiles written_files(const Study& study) {
  const auto writers =
      std::ranges::count_if(study.entries(), [](const Entry& each) { return !each.files.empty(); });
  machine::WrittenFiles files;
  for (const Entry& entry : study.entries()) {
    for (const auto& [name, bytes] : entry.files)
      files[writers > 1 ? entry.definition->name + "/" + name : name] = bytes;
  }
  return files;
}

// That of a failure comes first, and then that of a refusal.
analysis::Report deciding_report(const Study& study) {
  const auto weight = [](const Entry& entry) {
    return entry.state == Entry::State::Failed ? 3
           : entry.state == Entry::State::Refused
               ? 2
               : static_cast<int>(entry.state == Entry::State::Clean);
  };
  analysis::Report report = std::ranges::max_element(study.entries(), {}, weight)->report;
  if (interrupted()) {
    report.outcome = analysis::Outcome::Stopped;
    report.stopped_with = interrupt_status();
  }
  return report;
}

void write_report(const analysis::Report& whole, const std::vector<TriedEntry>& tried,
                  std::optional<OutputFile>& file) {
  if (!file) return;
  file->write(
      harness_report(whole, tried).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) +
      "\n");
  file->close();
}

}  // namespace

int run_harnessed(const lang::CompileOptions& source, const lang::Compilation& bare,
                  const ProgramArguments& program, const ReportArguments& reporting,
                  std::optional<OutputFile>& report_file) {
  const std::unique_ptr<Study> study =
      carry_out_study(source, bare, program, /*runs_on_files=*/true);
  save_files(written_files(*study), program.save_folder);
  const std::vector<TriedEntry> tried = tried_entries(*study);
  if (study->foremost().state > Entry::State::Refused)
    say(msg("command-harnessed", {{"file", program.files.front()}}));
  for (TriedEntry each : tried) {
    print(stdout, each.entry->output);
    flush_output();
    each.report.program_status = 0;  // the host program's, which only follows from the findings
    print_report(each.report, reporting);
    say(each.entry->summary);
  }
  if (const text::Messages left =
          names_of(*study, [](const Entry& entry) { return entry.put_off; });
      !left.empty())
    say(msg("command-not-reached", {{"names", text::all_of(left)}}));
  if (interrupted()) say(msg("command-stopped"));

  const analysis::Report whole = deciding_report(*study);
  write_report(whole, tried, report_file);
  return whole.exit_status();
}

// The study checks each kernel at small sizes. One that passes is then profiled at a real size.
int profile_harnessed(const lang::CompileOptions& source, const lang::Compilation& bare,
                      const ProgramArguments& program, const ReportArguments& reporting,
                      std::optional<OutputFile>& report_file) {
  ProgramArguments small = program;
  small.arguments.clear();
  const std::unique_ptr<Study> study =
      carry_out_study(source, bare, small, /*runs_on_files=*/false);
  if (!interrupted()) check_sizes(*study, program.arguments);
  std::vector<TriedEntry> tried = tried_entries(*study);
  analysis::Report whole = deciding_report(*study);
  for (TriedEntry& each : tried) {
    say(each.entry->summary);
    if (each.entry->state == Entry::State::Clean && !interrupted()) {
      each.report = profile_at_real_size(*each.entry, program.run_options());
      if (whole.exit_status() == analysis::kExitClean) whole = each.report;
    }
    each.report.program_status = 0;
    print_report(each.report, reporting);
  }
  write_report(whole, tried, report_file);
  return whole.exit_status();
}

int print_harness(const ProgramArguments& program) {
  const lang::CompileOptions source = program.read_sources();
  const lang::Compilation bare = lang::compile(source);
  if (bare.accepted) throw UsageError(msg("command-needs-bare", {{"option", "warpwalk harness"}}));
  if (!harness::needs_harness(bare)) {
    const analysis::Report report = analysis::report_of(bare);
    print_report(report, {});
    return report.exit_status();
  }
  const std::unique_ptr<Study> study =
      carry_out_study(source, bare, program, /*runs_on_files=*/false);
  const Entry& entry = study->foremost();
  if (entry.state <= Entry::State::Refused) {
    print_report(entry.report, {});
    return entry.report.exit_status();
  }
  print(stdout, harness::whole_program(study->subject(), entry.plan));
  const text::Messages others = names_of(*study, [&](const Entry& other) {
    return &other != &entry && (other.state > Entry::State::Refused || other.put_off);
  });
  if (!others.empty())
    say(msg("command-other-functions",
            {{"name", entry.definition->name}, {"names", text::any_of(others)}}));
  return analysis::kExitClean;
}

}  // namespace warpwalk::cli
