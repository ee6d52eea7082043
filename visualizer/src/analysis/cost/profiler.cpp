#include "analysis/cost/profiler.h"

#include <set>

#include "analysis/cost/estimator.h"
#include "analysis/cost/pacer.h"

namespace warpwalk::analysis::cost {
namespace {

// Whether the learner wrote a launch that the run did not come to.
bool has_launch_left(const Report& report) {
  const lang::Program& program = *report.program;
  std::set<lang::Pc> reached;
  for (const LaunchCounters& launch : report.launches) reached.insert(launch.launch.site);
  for (lang::Pc pc = 0; pc < program.code.size(); ++pc) {
    const lang::Instruction& code = program.code[pc];
    if (code.op == lang::Op::Launch && (code.flags & lang::kLibrary) == 0 && !reached.contains(pc))
      return true;
  }
  return false;
}

class SamplingProfiler final : public Profiler {
 public:
  explicit SamplingProfiler(machine::Machine& machine) : machine_(machine), estimator_(machine) {
    machine.sample_with(estimator_, estimator_);
  }

  [[nodiscard]] uint64_t next_look() const override { return pacer_.next_look(); }
  bool look() override {
    out_of_time_ = !pacer_.look(machine_, estimator_);
    return !out_of_time_;
  }

  void hand_over(Report& report) const override {
    estimator_.hand_over(report);
    if (!machine_.sampled() && !out_of_time_) return;
    report.sampling_note = text::sentences({msg("cost-sampled"), early_end(report)});
    report.timed = false;
    const bool interrupted = report.outcome == Outcome::Stopped && !out_of_time_;
    if (interrupted || report.outcome == Outcome::Limit || report.outcome == Outcome::Rejected)
      return;
    report.outcome = Outcome::Finished;
    report.program_status = 0;
  }

 private:
  [[nodiscard]] Message early_end(const Report& report) const {
    if (out_of_time_) return msg("cost-out-of-time");
    if (pacer_.has_cut_launches()) return msg("cost-launches-cut");
    if (machine_.device_failed()) return msg("cost-launch-failed");
    const bool failed = report.outcome == Outcome::Crashed || report.outcome == Outcome::Deadlock ||
                        report.program_status != 0;
    return failed && has_launch_left(report) ? msg("cost-ended-early") : Message();
  }

  machine::Machine& machine_;
  Estimator estimator_;
  Pacer pacer_;
  bool out_of_time_ = false;
};

}  // namespace

std::unique_ptr<machine::Timer> make_timer(const machine::Machine& machine) {
  return std::make_unique<Estimator>(machine);
}

std::unique_ptr<Profiler> make_profiler(machine::Machine& machine) {
  return std::make_unique<SamplingProfiler>(machine);
}

}  // namespace warpwalk::analysis::cost
