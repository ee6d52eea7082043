// The subcommands. main.cpp fills in their arguments, and each returns the exit status or throws
// UsageError.
#pragma once

#include <string>

#include "analysis/run.h"
#include "cli/program_arguments.h"

namespace warpwalk::cli {

struct ReportArguments {
  std::string path;  // of the JSON report, if one is wanted
  bool notes = true;
  bool counters = false;
};

struct DrawArguments {
  std::string options = "{}";  // a figure's, as JSON
  std::string view;
  float width = 720;
  float height = 0;  // to keep within, unless it is 0
  std::string output = "-";
  std::string description;  // where to write the frame's sentence, if anywhere
};

using Purpose = analysis::Run::Purpose;

int run(const ProgramArguments& program, const ReportArguments& reporting, Purpose purpose);
// For a script that has started the command, and makes its requests on the standard streams.
int serve(ProgramArguments program, const ReportArguments& reporting);
int print_harness(const ProgramArguments& program);
int print_whole_script(const ProgramArguments& program);  // the same, for Python
int check(const ProgramArguments& program, const ReportArguments& reporting);
int draw(const ProgramArguments& program, const DrawArguments& drawing);
int build_plan(const ProgramArguments& program);
int grade(const std::string& exercise, const ProgramArguments& answer);

}  // namespace warpwalk::cli
