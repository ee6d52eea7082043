#include "analysis/cost/pacer.h"

#include <algorithm>
#include <utility>

#include "analysis/host_loops.h"

namespace warpwalk::analysis::cost {
namespace {

constexpr double kStepsInVectorsForOne = 2;
// Loops fill the inputs, so they share the first. Once that is spent, or a launch has been sampled,
// each gets only the second.
constexpr double kEffortForLoops = 250e6;
constexpr double kEffortForLateLoop = 10e6;
constexpr uint64_t kStepsForLaunch = 400'000'000;
constexpr double kEffortForProfile = 1200e6;

}  // namespace

bool Pacer::look(machine::Machine& machine, const Estimator& estimator) {
  const machine::Progress now = machine.progress();
  const auto in_vectors = static_cast<double>(now.vector_steps - last_.vector_steps);
  effort_ += static_cast<double>(now.steps - last_.steps) - in_vectors +
             in_vectors / kStepsInVectorsForOne;
  last_ = now;
  next_look_ = now.steps + kStepsBetweenLooks;

  // A loop that launches something new in each lap is no mere repetition.
  if (std::exchange(kinds_of_launch_, estimator.kinds_of_launch()) != kinds_of_launch_)
    loops_.clear();
  const bool late = machine.sampled() && kinds_of_launch_ != 0;
  pace_host(machine, std::max(late ? 0 : kEffortForLoops - effort_, kEffortForLateLoop));
  if (now.launch != nullptr) {
    if (std::exchange(launch_, now.launch->index) != launch_) launch_began_ = now.steps;
    if (now.steps - launch_began_ > kStepsForLaunch) machine.end_launch();
  }
  return effort_ < kEffortForProfile;
}

void Pacer::pace_host(machine::Machine& machine, double allowed) {
  std::map<lang::Pc, Sighting> seen;
  for (const HostLoop& loop : host_loops(machine)) {
    Sighting first{loop.done, effort_};
    if (const auto known = loops_.find(loop.foot);
        known != loops_.end() && known->second.laps <= loop.done)
      first = known->second;
    seen[loop.foot] = first;
    constexpr uint64_t kLapsToJudgeBy = 2;
    if (loop.done < first.laps + kLapsToJudgeBy) continue;
    const double lap = (effort_ - first.effort) / static_cast<double>(loop.done - first.laps);
    if (lap * static_cast<double>(loop.laps - loop.done - 1) <= allowed) continue;
    machine.end_host_loop(loop.foot);
    break;
  }
  loops_ = std::move(seen);
}

}  // namespace warpwalk::analysis::cost
