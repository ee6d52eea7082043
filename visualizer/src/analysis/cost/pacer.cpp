#include "analysis/cost/pacer.h"

#include <algorithm>
#include <utility>

#include "analysis/host_loops.h"

namespace warpwalk::analysis::cost {
namespace {

constexpr double kStepsInVectorsForOne = 2;
// The host's loops share the first of these, or the second if the inputs that they fill matter.
// Once that is spent, or a launch has been sampled, each gets only the third.
constexpr double kEffortForLoops = 100e6;
constexpr double kEffortForInputs = 600e6;
constexpr double kEffortForLateLoop = 10e6;
// A launch that goes past the first of these runs faster unchecked. It is ended at the second.
constexpr uint64_t kStepsForCheckedLaunch = 80'000'000;
constexpr uint64_t kStepsForLaunch = 700'000'000;
constexpr double kEffortForProfile = 1600e6;

}  // namespace

bool Pacer::look(machine::Machine& machine, Estimator& estimator) {
  const machine::Progress now = machine.progress();
  const auto in_vectors = static_cast<double>(now.vector_steps - last_.vector_steps);
  effort_ += static_cast<double>(now.steps - last_.steps) - in_vectors +
             in_vectors / kStepsInVectorsForOne;
  last_ = now;
  next_look_ = now.steps + kStepsBetweenLooks;

  // A loop that launches something new in each lap is no mere repetition.
  const uint64_t measured = estimator.launches_measured();
  if (std::exchange(launches_measured_, measured) != measured) loops_.clear();
  pace_host(machine, estimator);
  if (now.launch != nullptr) {
    if (std::exchange(launch_, now.launch->index) != launch_) launch_began_ = now.steps;
    if (now.steps - launch_began_ > kStepsForCheckedLaunch) machine.stop_checking();
    if (now.steps - launch_began_ > kStepsForLaunch) machine.end_launch();
  }
  return effort_ < kEffortForProfile;
}

void Pacer::pace_host(machine::Machine& machine, Estimator& estimator) {
  const double for_loops = estimator.needs_inputs() ? kEffortForInputs : kEffortForLoops;
  const double left = estimator.has_sampled() ? 0 : for_loops - effort_;
  const double allowed = std::max(left, kEffortForLateLoop);
  std::map<lang::Pc, Sighting> seen;
  bool cut = false;
  for (const HostLoop& loop : host_loops(machine)) {
    Sighting first{loop.done, effort_, estimator.launches()};
    if (const auto known = loops_.find(loop.foot);
        known != loops_.end() && known->second.laps <= loop.done)
      first = known->second;
    seen[loop.foot] = first;
    constexpr uint64_t kLapsToJudgeBy = 2;
    if (!cut && loop.done >= first.laps + kLapsToJudgeBy) {
      const double lap = (effort_ - first.effort) / static_cast<double>(loop.done - first.laps);
      cut = lap * static_cast<double>(loop.laps - loop.done - 1) > allowed;
      cut_launches_ |= cut && first.launches != estimator.launches();
    }
    if (cut && loop.done + 1 < loop.laps) machine.end_host_loop(loop.foot);  // with those inside it
  }
  loops_ = std::move(seen);
  if (cut) estimator.note_host_loop_cut();
}

}  // namespace warpwalk::analysis::cost
