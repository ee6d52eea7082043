// The `warpwalk` command line. docs/reference/command.md describes it.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <new>
#include <sstream>
#include <string>
#include <vector>

#include "analysis/report.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/language.h"
#include "cli/python.h"
#include "cli/terminal.h"
#include "lang/language.h"
#include "text/catalogue.h"

namespace warpwalk::cli {
namespace {

// CLI11 would read "-1" as the largest number.
CLI::Validator not_negative() {
  const auto problem = [](const std::string& text) -> std::string {
    const bool is_number = !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) != 0;
    return is_number ? "" : msg("command-needs-number", {{"given", text}}).str();
  };
  return {problem, ""};
}

void add_list(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
              const std::string& form, const std::string& help) {
  command.add_option(flag, values, help)->type_name(form)->allow_extra_args(false);
}

CLI::Option* add_source_options(CLI::App& command, ProgramArguments& program) {
  add_list(command, "-D", program.defines, "NAME[=VALUE]", msg("help-define").str());
  add_list(command, "-I", program.include_directories, "DIR", msg("help-include").str());
  return command.add_option("files", program.files, msg("help-files").str())->type_name("FILE");
}

void add_file_option(CLI::App& command, ProgramArguments& program) {
  add_list(command, "--file", program.input_files, "[NAME=]PATH", msg("help-file").str());
}

void add_machine_options(CLI::App& command, ProgramArguments& program) {
  command.add_option("--schedule", program.schedule, msg("help-schedule").str())
      ->type_name("SEED")
      ->check(not_negative());
  command.add_option("--max-steps", program.limits.steps, msg("help-max-steps").str())
      ->transform(CLI::AsSizeValue(true).description(""))
      ->transform(not_negative())
      ->each([&](const std::string&) { program.limits.patience = UINT64_MAX; })
      ->type_name("N");
  command.add_option("--max-memory", program.limits.memory, msg("help-max-memory").str())
      ->transform(CLI::AsSizeValue(false).description(""))
      ->transform(not_negative())
      ->type_name("BYTES");
  command.add_option("--stdin", program.input_path, msg("help-stdin").str())->type_name("FILE");
  add_file_option(command, program);
  add_list(command, "--env", program.environment, "NAME=VALUE", msg("help-env").str());
  command.footer(msg("help-dashes").str());
}

void add_function_option(CLI::App& command, ProgramArguments& program) {
  command.add_option("--function", program.function, msg("help-function").str())->type_name("NAME");
}

void add_report_options(CLI::App& command, ReportArguments& reporting) {
  command.add_option("--report", reporting.path, msg("help-report").str())->type_name("FILE");
  command.add_flag_callback(
      "--no-notes", [&] { reporting.notes = false; }, msg("help-no-notes").str());
}

void add_run_options(CLI::App& command, ProgramArguments& program, ReportArguments& reporting) {
  add_source_options(command, program)->required();
  add_report_options(command, reporting);
  command.add_flag("--counters", reporting.counters, msg("help-counters").str());
  add_machine_options(command, program);
  command.add_option("--schedules", program.other_schedules, msg("help-schedules").str())
      ->type_name("N")
      ->check(not_negative());
  command.add_option("--save-files", program.save_folder, msg("help-save-files").str())
      ->type_name("DIR");
  add_function_option(command, program);
}

// CLI11's own words. Subcommands inherit them.
void word_the_help(CLI::App& app) {
  app.option_defaults()->group(msg("help-heading-options").str());
  app.group(msg("help-heading-subcommands").str());
  app.set_help_flag("-h,--help", msg("help-help").str());
  app.get_formatter()->label("POSITIONALS", msg("help-heading-positionals").str());
  app.get_formatter()->label("OPTIONS", msg("help-heading-options").str());
  app.get_formatter()->label("SUBCOMMAND", msg("help-subcommand").str());
  app.get_formatter()->label("REQUIRED", msg("help-required").str());
}

int dispatch(int argc, char** argv) {
  ProgramArguments program;
  ReportArguments reporting;
  DrawArguments drawing;
  std::string exercise;
  int status = analysis::kExitClean;

  CLI::App app(msg("help-command").str(), "warpwalk");
  word_the_help(app);
  app.set_version_flag("--version", "warpwalk " WARPWALK_VERSION, msg("help-version").str());
  app.require_subcommand(1);

  CLI::App& running = *app.add_subcommand("run", msg("help-run").str());
  add_run_options(running, program, reporting);
  running.callback([&] { status = run(program, reporting, Purpose::Check); });

  CLI::App& profiling = *app.add_subcommand("profile", msg("help-profile").str());
  add_run_options(profiling, program, reporting);
  profiling.callback([&] { status = run(program, reporting, Purpose::Profile); });

  CLI::App& serving = *app.add_subcommand("serve", msg("help-serve").str());
  add_report_options(serving, reporting);
  serving.add_flag("--counters", reporting.counters, msg("help-counters").str());
  add_machine_options(serving, program);
  serving.callback([&] { status = serve(program, reporting); });

  CLI::App& checking = *app.add_subcommand("check", msg("help-check").str());
  add_source_options(checking, program)->required();
  add_report_options(checking, reporting);
  checking.callback([&] { status = check(program, reporting); });

  CLI::App& harnessing = *app.add_subcommand("harness", msg("help-harness").str());
  add_source_options(harnessing, program)->required();
  add_function_option(harnessing, program);
  add_file_option(harnessing, program);
  harnessing.callback([&] {
    status = program.compile_options().is_python() ? print_whole_script(program)
                                                   : print_harness(program);
  });

  CLI::App& drawer = *app.add_subcommand("draw", msg("help-draw").str());
  add_source_options(drawer, program);
  drawer.add_option("--options", drawing.options, msg("help-options").str())->type_name("JSON");
  drawer.add_option("--view", drawing.view, msg("help-view").str())->type_name("NAME");
  drawer.add_option("--width", drawing.width, msg("help-width").str())
      ->check(CLI::Range(300, 4000).description(""))
      ->type_name("PIXELS");
  drawer.add_option("--height", drawing.height, msg("help-height").str())
      ->check(CLI::Range(100, 4000).description(""))
      ->type_name("PIXELS");
  drawer.add_option("-o,--output", drawing.output, msg("help-output").str())->type_name("FILE");
  drawer.add_option("--describe", drawing.description, msg("help-describe").str())
      ->type_name("FILE");
  add_machine_options(drawer, program);
  drawer.callback([&] { status = draw(program, drawing); });

  CLI::App& planning = *app.add_subcommand("build-plan", msg("help-build-plan").str());
  add_source_options(planning, program)->required();
  planning.callback([&] { status = build_plan(program); });

  CLI::App& grading = *app.add_subcommand("grade", msg("help-grade").str());
  grading.add_option("exercise", exercise, msg("help-exercise").str())
      ->type_name("DIR")
      ->required();
  add_source_options(grading, program)->description(msg("help-answer").str());
  grading.callback([&] { status = grade(exercise, program); });

  app.parse_complete_callback([&] {
    if (!program.files.empty()) text::set_dialect(lang::dialect_of(program.files.front()));
  });

  char** const end = argv + argc;
  char** const dashes = std::find(argv, end, std::string("--"));
  if (dashes != end) program.arguments.assign(dashes + 1, end);
  try {
    app.parse(static_cast<int>(dashes - argv), argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) {
      std::ostringstream help;
      app.exit(error, help);
      print(stdout, help.str());
      return analysis::kExitClean;
    }
    if (!app.get_subcommands().empty())
      throw UsageError(msg("command-see-help", {{"problem", error.what()}}));
    print(stderr, app.help());
    return analysis::kExitRejected;
  }
  return status;
}

// Output that was lost fails any command. A run has said so already, among its findings.
int with_output_delivered(int status) {
  flush_output();
  const auto failure = write_failure();
  if (failure && status != analysis::kExitRejected) throw UsageError(*failure);
  return status;
}

}  // namespace
}  // namespace warpwalk::cli

int main(int argc, char** argv) {
  using warpwalk::cli::say;
  try {
    warpwalk::cli::choose_language();
    warpwalk::analysis::python::starter() = warpwalk::cli::start_python;
    return warpwalk::cli::with_output_delivered(warpwalk::cli::dispatch(argc, argv));
  } catch (const std::bad_alloc&) {
    say(warpwalk::msg("command-out-of-memory"));
    return warpwalk::analysis::kExitLimit;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "warpwalk: %s\n", error.what());
    return warpwalk::analysis::kExitRejected;
  }
}
