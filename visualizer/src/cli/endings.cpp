// Limits, signals and exit statuses.
#include "cli/endings.h"

namespace warpwalk::cli {

Message ending_of(const analysis::Report& report) {
  using analysis::Exceeded;
  using analysis::Outcome;
  if (report.outcome == Outcome::Limit && report.exceeded == Exceeded::Steps) {
    return msg("command-raise-steps");
  }
  if (report.outcome == Outcome::Limit && report.exceeded == Exceeded::Memory) {
    return msg("command-raise-memory");
  }
  if (report.outcome == Outcome::Stopped) {
    return msg(report.stopped_with == analysis::kExitPipeClosed ? "command-pipe-closed"
                                                                : "command-stopped");
  }
  if (report.outcome == Outcome::Finished && report.program_status != 0) {
    return msg("command-exited", {{"status", report.program_status}});
  }
  return {};
}

}  // namespace warpwalk::cli
