#include "analysis/cost/launch_meter.h"

#include <algorithm>
#include <cmath>

#include "analysis/counters/as_compiled.h"
#include "machine/runtime/call.h"

namespace warpwalk::analysis::cost {
namespace {

using machine::Observer;
using machine::Space;

// Beside a step that is only watched.
constexpr double kEffortToTranslate = 4;
constexpr double kEffortForRequest = 8;
constexpr double kEffortForLine = 4;

constexpr double kStepsForLine = 3;  // as long as the checks take over each line of a request

// A launch of long blocks can afford this many probes, and twice the quota in each of their loops.
constexpr uint64_t kLongProbes = 5;

uint64_t quota_of(const machine::Launch& launch, double budget) {
  const uint64_t warps = launch.warps_in_block() * std::min(launch.grid.volume(), kLongProbes);
  constexpr uint64_t kLeast = 1000;  // so that a short loop is never cut
  return std::max(kLeast, static_cast<uint64_t>(budget / kEffortToTranslate) / (2 * warps));
}

// What is left of the SM's memory, once the driver has set enough aside for its blocks.
double l1_bytes_of(const device::Occupancy& occupancy) {
  const uint32_t needed =
      occupancy.resources[device::Occupancy::SharedMemory].per_block * occupancy.blocks;
  const auto& carveouts = device::kSimulated.carveouts_kib;
  const uint32_t kib =
      *std::ranges::lower_bound(carveouts, std::min(needed / device::kKiB, carveouts.back()));
  constexpr double kLeastKib = 16;
  return std::max(kLeastKib, device::performance::kL1Kib + carveouts.front() - kib) * device::kKiB;
}

}  // namespace

double LaunchMeter::Watched::memory_effort() const {
  return kEffortForRequest * static_cast<double>(requests) +
         kEffortForLine * static_cast<double>(lines);
}

LaunchMeter::LaunchMeter(const machine::Machine& machine, CodeFacts& facts,
                         const machine::Launch& launch, double budget, const Gaps& gaps)
    : machine_(machine),
      facts_(facts),
      launch_(launch),
      gaps_(gaps),
      plan_(launch.grid, budget),
      cutter_(facts, quota_of(launch, budget)) {
  const lang::Function& function = facts.program().functions[launch.kernel];
  for (const uint32_t parameter : function.restricted) {
    if (parameter < launch.arguments.size())
      kernel_.restricted.insert(lang::allocation_of(launch.arguments[parameter]));
  }
  workload_.blocks = static_cast<double>(launch.grid.volume());
  const uint64_t fixed = machine::runtime::static_shared_bytes(facts.program(), function);
  workload_.needs = {.threads = static_cast<uint32_t>(launch.block.volume()),
                     .shared_bytes = static_cast<uint32_t>(fixed + launch.dynamic_shared)};
  workload_.narrow_blocks = launch.block.y > 1 && launch.block.x <= machine::kWarpSize / 4;
  settle_residency(0);
}

// The compiler never takes so many registers that the launch would fail.
void LaunchMeter::settle_residency(uint32_t registers) {
  device::BlockNeeds& needs = workload_.needs;
  for (needs.registers = std::max(needs.registers, registers);; --needs.registers) {
    workload_.occupancy = device::occupancy(device::kSimulated.architecture, needs);
    if (workload_.occupancy.blocks > 0 || needs.registers == 0) break;
  }
  workload_.occupancy.blocks = std::max(workload_.occupancy.blocks, 1U);
  sharing_.wave = static_cast<uint64_t>(std::min(workload_.wave(), workload_.blocks));
}

unsigned LaunchMeter::begin_block(const machine::Block& block, uint64_t number) {
  slots_.resize(std::max<size_t>(slots_.size(), block.slot + 1));
  Watched& watched = slots_[block.slot] = {.number = number, .role = plan_.role_of(number)};
  const bool is_probe = watched.role.stands_for != 0;
  if (!is_probe && !watched.role.in_run) return 0;
  if (!is_probe && !cutter_.has_cut()) return Observer::kAccesses;
  watched.warps.resize(launch_.warps_in_block());
  if (!is_probe) return Observer::kAccesses | Observer::kSteps;
  watched.probe = std::make_unique<Probe>(facts_, launch_, kernel_);
  return Observer::kAccesses | Observer::kLocalAccesses | Observer::kSteps;
}

void LaunchMeter::access(const machine::Access& access) {
  Watched& block = slots_[access.actor.warp->block->slot];
  const machine::Allocation& array = *access.allocation;
  const lang::MemoryUse& use = use_of(access, facts_.program());
  const machine::LaneMask lanes =
      array.space == Space::Local ? access.actor.lanes : requesting_lanes(access.actor, use);
  const bool in_dram = is_global(array.space);
  if (in_dram && lanes != 0) share_out(block, access, lanes);
  if (block.probe == nullptr) return;

  const bool loads = access.kind == machine::AccessKind::Load;
  if (in_dram && !loads) written_.insert(array.serial);
  has_read_ |= in_dram && access.kind != machine::AccessKind::Store;
  const uint32_t first = access.offsets[machine::first_lane(access.actor.lanes)];
  block.probe->access({.kind = access.kind,
                       .allocation = &array,
                       .lanes = lanes,
                       .width = access.width,
                       .merged_width = std::max<uint32_t>(use.width, access.width),
                       .is_volatile = access.is_volatile,
                       .guessed = in_dram && loads && machine_.sampled() &&
                                  (gaps_.anywhere || gaps_.allocations.contains(array.serial) ||
                                   !array.contents.written(first, access.width)),
                       .offsets = access.offsets});
}

void LaunchMeter::share_out(Watched& block, const machine::Access& access,
                            machine::LaneMask lanes) {
  const double weight = block.warps.empty() ? 1 : block.warps[access.actor.warp->index].weight;
  if (weight == 0) return;
  const Lines lines(access.offsets, lanes, access.width);
  ++block.requests;
  block.lines += lines.size();
  if (!block.role.in_run) return;

  const Sharing::Visitor visitor{block.number, block.role.judged ? weight : 0};
  const uint32_t array = access.allocation->id;
  if (access.kind != machine::AccessKind::Store) sharing_.touch(visitor, {array, false}, lines);
  if (access.kind != machine::AccessKind::Load) sharing_.touch(visitor, {array, true}, lines);
  if (access.kind != machine::AccessKind::Atomic || !block.role.judged) return;
  if (kernel_.combined.contains(access.pc)) lanes = 1U << machine::first_lane(lanes);
  contention_.add(access, lanes, facts_.call_at(access.pc).of_floats, weight);
}

void LaunchMeter::step(const machine::Step& step) {
  Watched& block = slots_[step.actor.warp->block->slot];
  const double weight = cutter_.follow(block.warps[step.actor.warp->index], step);
  block.steps += weight;
  if (block.probe != nullptr) block.probe->step(step, weight);
}

void LaunchMeter::end_block(const machine::Block& block) {
  Watched& watched = slots_[block.slot];
  const bool was_whole = plan_.run_is_whole();
  if (watched.probe != nullptr) end_probe(watched);
  if (watched.role.in_run) sharing_.end_block(watched.role.judged);
  if (watched.role.judged) contention_.end_block(sharing_.wave);
  if (was_whole && !plan_.run_is_whole()) {
    sharing_.forget_sums();
    contention_ = {};
  }
  effort_ += watched.memory_effort();
  watched = {};
}

void LaunchMeter::end_probe(Watched& block) {
  Probe& probe = *block.probe;
  probe.finish();
  settle_residency(probe.registers());
  const uint8_t steered_by = probe.steered_by();
  workload_.depends_on_data |= (steered_by & Operation::kLoaded) != 0;
  workload_.guessed |= (steered_by & Operation::kGuessed) != 0;

  const auto wave = static_cast<double>(sharing_.wave);
  const double times = block.role.stands_for;
  const BlockTime alone = probe.run_alone(
      caches_, {std::ceil(wave / device::kSimulated.sms), wave, l1_bytes_of(workload_.occupancy)},
      times, workload_.by_site);
  times_probed_.add(alone, times);
  workload_.longest_block = std::max(workload_.longest_block, alone.cycles);
  blocks_probed_ += times;
  latest_steps_ = block.steps + kStepsForLine * static_cast<double>(block.lines);
  steps_probed_ += latest_steps_ * times;

  const auto steps = static_cast<double>(probe.steps());
  const double memory = block.memory_effort();
  effort_ += kEffortToTranslate * steps;
  plan_.probe_took(kEffortToTranslate * steps + 2 * memory, steps + memory, sharing_.wave);
}

double LaunchMeter::steps_in_all() const {
  double steps = latest_steps_;  // for each block that no probe stands for yet
  for (const Watched& block : slots_) {
    const auto started = std::ranges::count_if(
        block.warps, [](const LoopCutter::Warp& warp) { return warp.steps != 0; });
    if (blocks_probed_ == 0)
      steps = std::max(steps,
                       share(block.steps * launch_.warps_in_block(), static_cast<double>(started)));
  }
  return (steps_probed_ + steps * (workload_.blocks - blocks_probed_)) * machine::kWarpSteps;
}

Workload LaunchMeter::finish() {
  workload_.unfinished = blocks_probed_ == 0;
  for (Watched& block : slots_) {
    if (workload_.unfinished && block.probe != nullptr) end_probe(block);
  }
  const double scale = share(workload_.blocks, blocks_probed_);
  for (auto& [site, demand] : workload_.by_site) {
    demand.add(Demand(demand), scale - 1);
    workload_.total.add(demand);
  }
  workload_.mean_block.add(times_probed_, share(1, blocks_probed_));
  workload_.dram =
      dram_traffic({caches_.footprints(), scale, workload_.blocks, sharing_, plan_.run_is_whole()},
                   machine_.memory());
  workload_.atomic_queue = contention_.nanoseconds(sharing_.wave) * workload_.blocks;
  return std::move(workload_);
}

}  // namespace warpwalk::analysis::cost
