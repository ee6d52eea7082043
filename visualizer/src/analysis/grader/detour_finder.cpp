// A detour is a copy that the answer asks for, with device memory of the harness's at either end.
#include "analysis/grader/detour_finder.h"

#include "analysis/grader/submission.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

void DetourFinder::on_transfer(const machine::Transfer& transfer) {
  if (found_ || transfer.work == nullptr) return;
  const lang::Program& program = machine_->program();
  const auto is_the_checks = [&](const machine::Allocation* end) {
    return end != nullptr && !machine::host_can_touch(end->space) &&
           program.sources.file(end->made_at.file).harness;
  };
  const lang::Span site = program.origins[transfer.work->site].span;
  if (is_in_answer(site, program.sources) &&
      (is_the_checks(transfer.from) || is_the_checks(transfer.to))) {
    found_ = finding_at(site, FindingKind::Harness, msg("grader-detour"));
  }
}

}  // namespace warpwalk::analysis
