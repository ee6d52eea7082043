#include "analysis/cost/estimator.h"

#include <algorithm>
#include <cmath>

#include "analysis/cost/advice.h"
#include "analysis/cost/limits.h"
#include "analysis/cost/steering.h"

namespace warpwalk::analysis::cost {
namespace {

// In the units of LaunchMeter. A kernel that comes again with other arguments gets less each time.
constexpr double kEffortForLaunch = 2e6;
constexpr double kLeastEffortForLaunch = 2e4;
constexpr double kEffortForRun = 50e6;

// A profile runs launches whole for this many steps in all. One that reads nothing makes an input,
// and may go further if inputs matter.
constexpr double kStepsRunWhole = 60e6;
constexpr double kStepsRunWholeForInputs = 600e6;

std::vector<uint64_t> shape_of(const machine::Launch& launch) {
  return {launch.kernel,  launch.grid.x,  launch.grid.y,  launch.grid.z,
          launch.block.x, launch.block.y, launch.block.z, launch.dynamic_shared};
}

std::vector<uint64_t> shape_and_arguments_of(const machine::Launch& launch) {
  std::vector<uint64_t> key = shape_of(launch);
  key.insert(key.end(), launch.arguments.begin(), launch.arguments.end());
  return key;
}

}  // namespace

Estimator::Estimator(const machine::Machine& machine)
    : machine_(machine),
      facts_(machine.program()),
      needs_inputs_(may_be_steered_by_data(machine.program())) {}

const Estimator::Known* Estimator::stand_in_for(const machine::Launch& launch) const {
  const auto same = by_arguments_.find(shape_and_arguments_of(launch));
  if (same != by_arguments_.end() && !same->second.depends_on_data) return &same->second;
  const auto alike = by_shape_.find(shape_of(launch));
  return effort_ > kEffortForRun && alike != by_shape_.end() ? &alike->second : nullptr;
}

void Estimator::on_launch_begin(const machine::Launch& launch) {
  Running& running = running_.emplace_back();
  running.launch = launch;
  ++launches_;
  // A script's kernels come one by one.
  if (const lang::Program& program = machine_.program();
      program.script != nullptr && !needs_inputs_ && !by_shape_.contains(shape_of(launch)))
    needs_inputs_ = may_be_steered_by_data(program);
  if (const Known* known = stand_in_for(launch)) {
    running.known = *known;
    return;
  }
  ++launches_measured_;
  const auto alike = by_shape_.find(shape_of(launch));
  running.known.times_measured = 1 + (alike == by_shape_.end() ? 0 : alike->second.times_measured);
  const double budget =
      std::min(kEffortForLaunch / running.known.times_measured, (kEffortForRun - effort_) / 4);
  running.meter = std::make_unique<LaunchMeter>(machine_, facts_, launch,
                                                std::max(budget, kLeastEffortForLaunch), gaps_);
}

unsigned Estimator::interests(const machine::Block& block) const {
  return running_.empty() ? 0 : running_.back().interests[block.slot];
}

void Estimator::on_block_begin(const machine::Block& block) {
  if (running_.empty()) return;
  Running& running = running_.back();
  running.interests.resize(std::max<size_t>(running.interests.size(), block.slot + 1));
  if (running.meter != nullptr)
    running.interests[block.slot] = running.meter->begin_block(block, running.next_block);
  ++running.next_block;
}

void Estimator::on_access(const machine::Access& access) { running_.back().meter->access(access); }

void Estimator::on_step(const machine::Step& step) { running_.back().meter->step(step); }

void Estimator::on_block_end(const machine::Block& block) {
  if (!running_.empty() && running_.back().meter != nullptr)
    running_.back().meter->end_block(block);
}

bool Estimator::takes_too_long(Running& running) const {
  const LaunchMeter* meter = running.meter.get();
  const double steps = meter != nullptr ? meter->steps_in_all() : running.known.steps;
  const bool makes_input = needs_inputs_ && meter != nullptr && !meter->has_read();
  const double allowed = makes_input          ? kStepsRunWholeForInputs - steps_run_whole_
                         : machine_.sampled() ? 0
                                              : kStepsRunWhole - steps_run_whole_;
  running.sampled |= steps > std::max(allowed, 0.0);
  return running.sampled;
}

uint64_t Estimator::blocks_to_skip() {
  Running& running = running_.back();
  if (!takes_too_long(running)) return 0;
  const uint64_t blocks = running.launch.grid.volume();
  const uint64_t next =
      running.meter != nullptr ? running.meter->next_watched(running.next_block) : blocks;
  const uint64_t skipped = std::min(next, blocks) - running.next_block;
  running.next_block += skipped;
  running.blocks_left_out += skipped;
  return skipped;
}

bool Estimator::ends_loop() {
  Running& running = running_.back();
  return running.meter != nullptr && running.meter->at_cut() && takes_too_long(running);
}

void Estimator::conclude(Running& running) {
  const machine::Launch& launch = running.launch;
  const lang::Program& program = machine_.program();
  Known& known = running.known;
  known.steps = running.meter->steps_in_all();
  const Workload workload = running.meter->finish();
  Estimate estimate = estimate_of(workload, program);
  estimate.advice = advice_for(workload, estimate, program);
  estimate.caveats = caveats_for(workload, program.functions[launch.kernel]);
  if (estimate.too_small()) estimate.size = size_of(launch, machine_);
  known.estimate = std::make_shared<const Estimate>(std::move(estimate));
  known.depends_on_data = workload.depends_on_data;
  known.written = running.meter->written();

  // Setting a meter up costs something too, however little it sees.
  effort_ += running.meter->effort() + kLeastEffortForLaunch;
  by_shape_[shape_of(launch)] = known;
  by_arguments_[shape_and_arguments_of(launch)] = known;
}

std::optional<double> Estimator::seconds_of(const machine::Launch& launch) {
  if (running_.empty()) return std::nullopt;
  Running running = std::move(running_.back());
  running_.pop_back();
  if (running.meter != nullptr) conclude(running);
  const Known& known = running.known;
  if (running.sampled) {
    has_sampled_ = true;
    gaps_.allocations.insert(known.written.begin(), known.written.end());
  } else {
    steps_run_whole_ += known.steps;
  }
  if (launch.index < kMaxLaunchesListed)
    results_[launch.index] = {known.estimate, running.blocks_left_out};
  // Whole nanoseconds, which every C library's `pow` agrees on.
  const double busy = known.estimate->microseconds - known.estimate->microseconds_of(Limit::Launch);
  return std::round(busy * 1e3) * 1e-9;
}

void Estimator::hand_over(Report& report) const {
  for (const auto& [index, result] : results_) {
    if (index >= report.launches.size()) break;
    report.launches[index].estimate = result.estimate;
    report.launches[index].blocks_left_out = result.blocks_left_out;
  }
}

}  // namespace warpwalk::analysis::cost
