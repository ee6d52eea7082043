// `warpwalk run` on a source with no `main`.
#pragma once

#include <optional>

#include "cli/commands.h"
#include "cli/files.h"
#include "lang/compile.h"

namespace warpwalk::cli {

// `bare` is what the source compiles to. Throws UsageError before anything is printed.
int profile_harnessed(const lang::CompileOptions& source, const lang::Compilation& bare,
                      const ProgramArguments& program, const ReportArguments& reporting,
                      std::optional<OutputFile>& report_file);
int run_harnessed(const lang::CompileOptions& source, const lang::Compilation& bare,
                  const ProgramArguments& program, const ReportArguments& reporting,
                  std::optional<OutputFile>& report_file);

}  // namespace warpwalk::cli
