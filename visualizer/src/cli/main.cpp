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
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

// CLI11 would read "-1" as the largest number.
CLI::Validator not_negative() {
  const auto misuse = [](const std::string& text) -> std::string {
    const bool is_number = !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) != 0;
    return is_number ? "" : "needs a whole number, not " + text;
  };
  return {misuse, ""};
}

void add_list(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
              const std::string& form, const std::string& help) {
  command.add_option(flag, values, help)->type_name(form)->allow_extra_args(false);
}

CLI::Option* add_source_options(CLI::App& command, ProgramArguments& program) {
  add_list(command, "-D", program.defines, "NAME[=VALUE]", "Define a macro");
  add_list(command, "-I", program.include_directories, "DIR", "Look for headers here too");
  return command.add_option("files", program.files, "The program's source files")
      ->type_name("FILE");
}

void add_machine_options(CLI::App& command, ProgramArguments& program) {
  command.add_option("--schedule", program.schedule, "Run blocks and warps in another legal order")
      ->type_name("SEED")
      ->check(not_negative());
  command.add_option("--max-steps", program.limits.steps, "Stop after this much work (default 4G)")
      ->transform(CLI::AsSizeValue(true).description(""))
      ->transform(not_negative())
      ->type_name("N");
  command
      .add_option("--max-memory", program.limits.memory, "Stop past this much data (default 1G)")
      ->transform(CLI::AsSizeValue(false).description(""))
      ->transform(not_negative())
      ->type_name("BYTES");
  command.add_option("--stdin", program.input_path, "The program's standard input")
      ->type_name("FILE");
  add_list(command, "--file", program.input_files, "[NAME=]PATH",
           "A file that the program may open");
  add_list(command, "--env", program.environment, "NAME=VALUE", "A variable for getenv");
  command.footer("Arguments after -- go to the program.");
}

void add_report_options(CLI::App& command, ReportArguments& reporting) {
  command.add_option("--report", reporting.path, "Write findings and counters as JSON")
      ->type_name("FILE");
  command.add_flag_callback(
      "--no-notes", [&] { reporting.notes = false; }, "Print only errors and warnings");
}

int dispatch(int argc, char** argv) {
  ProgramArguments program;
  ReportArguments reporting;
  DrawArguments drawing;
  std::string exercise;
  int status = analysis::kExitClean;

  CLI::App app("Runs a CUDA program with no GPU, and explains what goes wrong in it.", "warpwalk");
  app.set_version_flag("--version", "warpwalk " WARPWALK_VERSION);
  app.require_subcommand(1);

  CLI::App& running = *app.add_subcommand("run", "Run a program with every check on");
  add_source_options(running, program)->required();
  add_report_options(running, reporting);
  running.add_flag("--counters", reporting.counters, "Print each kernel's memory traffic");
  add_machine_options(running, program);
  running.callback([&] { status = run(program, reporting); });

  CLI::App& checking = *app.add_subcommand("check", "Compile a program without running it");
  add_source_options(checking, program)->required();
  add_report_options(checking, reporting);
  checking.callback([&] { status = check(program, reporting); });

  CLI::App& drawer = *app.add_subcommand("draw", "Draw one frame of a figure as SVG");
  add_source_options(drawer, program);
  drawer.add_option("--options", drawing.options, "The figure's options")->type_name("JSON");
  drawer.add_option("--view", drawing.view, "The view, in place of the options' own")
      ->type_name("NAME");
  drawer.add_option("--width", drawing.width, "The picture's width (default 720)")
      ->check(CLI::Range(300, 4000).description(""))
      ->type_name("PIXELS");
  drawer
      .add_option("--height", drawing.height, "Shrink a wide picture's cells towards this height")
      ->check(CLI::Range(100, 4000).description(""))
      ->type_name("PIXELS");
  drawer.add_option("-o,--output", drawing.output, "Write the SVG here")->type_name("FILE");
  drawer.add_option("--describe", drawing.description, "Write the frame's sentence here")
      ->type_name("FILE");
  add_machine_options(drawer, program);
  drawer.callback([&] { status = draw(program, drawing); });

  CLI::App& planning =
      *app.add_subcommand("build-plan", "Print how nvcc builds a program, as JSON");
  add_source_options(planning, program)->required();
  planning.callback([&] { status = build_plan(program); });

  CLI::App& grading = *app.add_subcommand("grade", "Grade an answer to an exercise");
  grading.add_option("exercise", exercise, "The exercise's folder")->type_name("DIR")->required();
  add_source_options(grading, program)
      ->description("The answer (default: the folder's starter.cu)");
  grading.callback([&] { status = grade(exercise, program); });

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
      throw UsageError(error.what() + std::string(" (see --help)"));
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
  using warpwalk::cli::print;
  try {
    warpwalk::cli::choose_language();
    return warpwalk::cli::with_output_delivered(warpwalk::cli::dispatch(argc, argv));
  } catch (const std::bad_alloc&) {
    print(stderr, "warpwalk: this computer has run out of memory. Try a smaller size.\n");
    return warpwalk::analysis::kExitLimit;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "warpwalk: %s\n", error.what());
    return warpwalk::analysis::kExitRejected;
  }
}
