// `warpwalk build-plan`.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "analysis/report.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "lang/nvcc/build_plan.h"

namespace warpwalk::cli {

int build_plan(const ProgramArguments& program) {
  if (program.compile_options().is_python()) throw UsageError(msg("interpreter-no-build"));
  const std::string name = std::filesystem::path(program.files.front()).stem().string();
  const nlohmann::json plan = as_json(lang::nvcc::plan_build(program.read_sources(), name));
  write_file("-", plan.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
  return analysis::kExitClean;
}

}  // namespace warpwalk::cli
