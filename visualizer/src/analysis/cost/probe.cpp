#include "analysis/cost/probe.h"

#include <algorithm>
#include <bit>

#include "analysis/cost/warp_timing.h"

namespace warpwalk::analysis::cost {
namespace {

// It bounds the memory. Later steps are taken to be like these.
constexpr uint64_t kMostTranslated = 1'000'000;

uint32_t flops_of(CodeFacts& facts, lang::Pc pc) {
  const lang::Instruction& code = facts.program().code[pc];
  if (code.op == lang::Op::CallNative) return facts.call_at(pc).flops;
  return code.op >= lang::Op::Add && code.op <= lang::Op::Div && lang::is_float(code.type) ? 1 : 0;
}

}  // namespace

Probe::Probe(CodeFacts& facts, const machine::Launch& launch, Translator::Kernel& kernel)
    : facts_(facts) {
  for (uint32_t warp = 0; warp < launch.warps_in_block(); ++warp)
    translators_.emplace_back(facts, launch, kernel);
}

void Probe::step(const machine::Step& step, double weight) {
  if (translated_ >= kMostTranslated) {
    left_out_ += weight;
  } else if (weight != 0) {
    ++translated_;
    warps_seen_ |= 1U << step.actor.warp->index;
    const double lanes = machine::lane_count(step.actor.lanes) * weight;
    counts_[Steps] += weight;
    counts_[Lanes] += lanes;
    counts_[Flops] += flops_of(facts_, step.pc) * lanes;
    translators_[step.actor.warp->index].step(step, pending_, weight);
  }
  pending_.clear();
}

void Probe::finish() {
  for (Translator& translator : translators_) code_.push_back(translator.finish(!cut_short()));
  translators_.clear();
}

uint32_t Probe::registers() const { return registers_of(code_.front()); }

uint8_t Probe::steered_by() const {
  uint8_t traits = 0;
  for (const WarpCode& code : code_) {
    for (const Operation& operation : code.operations()) {
      if (operation.steers) traits |= operation.traits;
      if (operation.cycles != 0 && operation.kind > Operation::Kind::Shuffle)
        traits |= code.operations()[operation.sources[0]].traits;
    }
  }
  return traits;
}

BlockTime Probe::run_alone(CacheReplay& caches, const CacheReplay::Company& company, double times,
                           Demands& demands) {
  const double stretch = 1 + share(left_out_, counts_[Steps]);
  caches.play(code_, company, times * stretch, demands);
  std::vector<Phase> slowest;  // of the warps, in each phase
  for (const WarpCode& code : code_) {
    const std::vector<Phase> phases = time_warp(code, times * stretch, demands);
    slowest.resize(std::max(slowest.size(), phases.size()));
    for (size_t index = 0; index < phases.size(); ++index) {
      if (phases[index].cycles > slowest[index].cycles) slowest[index] = phases[index];
    }
  }
  if (!demands.empty()) demands.begin()->second.add(counts_, times * stretch);

  // The steps that were left out are other warps', or the later ones of these.
  const double longer =
      std::max(1.0, stretch * share(std::popcount(warps_seen_), static_cast<double>(code_.size())));
  BlockTime whole;
  for (const Phase& phase : slowest)
    whole.add({phase.cycles, phase.on_misses, phase.on_misses > 0 ? phase.times : 0}, longer);
  return whole;
}

}  // namespace warpwalk::analysis::cost
