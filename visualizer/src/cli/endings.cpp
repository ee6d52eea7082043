#include "cli/endings.h"

namespace warpwalk::cli {

std::string last_words(const analysis::Report& report) {
  using analysis::Exceeded;
  using analysis::Outcome;
  if (report.outcome == Outcome::Limit && report.exceeded == Exceeded::Steps) {
    return "warpwalk: to let it run longer, raise --max-steps\n";
  }
  if (report.outcome == Outcome::Limit && report.exceeded == Exceeded::Memory) {
    return "warpwalk: to give it more memory, raise --max-memory\n";
  }
  if (report.outcome == Outcome::Stopped) {
    return report.stopped_with == analysis::kExitPipeClosed
               ? "warpwalk: the run was cut short, because the pipe for its output was closed\n"
               : "warpwalk: stopped\n";
  }
  if (report.outcome == Outcome::Finished && report.program_status != 0) {
    return "warpwalk: the program exited with status " + std::to_string(report.program_status) +
           "\n";
  }
  return "";
}

}  // namespace warpwalk::cli
