// Watches a sample of one launch's blocks, and adds up what all of them would ask of the GPU.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include "analysis/cost/block_plan.h"
#include "analysis/cost/contention.h"
#include "analysis/cost/dram.h"
#include "analysis/cost/loop_cutter.h"
#include "analysis/cost/probe.h"
#include "analysis/cost/workload.h"
#include "machine/machine.h"

namespace warpwalk::analysis::cost {

// The data that a sample may have left unwritten.
struct Gaps {
  std::set<uint64_t> allocations;  // by their serial numbers
  bool anywhere = false;  // a loop of the host's was cut while it may have been filling an input
};

class LaunchMeter {
 public:
  // `budget` is in units of effort, each about the time that a watched step takes.
  LaunchMeter(const machine::Machine& machine, CodeFacts& facts, const machine::Launch& launch,
              double budget, const Gaps& gaps);

  // Blocks are numbered in the order in which they start.
  uint64_t next_watched(uint64_t block) { return plan_.next_watched(block); }
  unsigned begin_block(const machine::Block& block, uint64_t number);  // returns its interests
  void access(const machine::Access& access);
  void step(const machine::Step& step);
  void end_block(const machine::Block& block);
  Workload finish();

  [[nodiscard]] bool at_cut() const { return cutter_.at_cut(); }
  // The steps that the whole launch would take, as far as can be told so far.
  [[nodiscard]] double steps_in_all() const;
  [[nodiscard]] bool has_read() const { return has_read_; }  // global memory
  [[nodiscard]] double effort() const { return effort_; }
  [[nodiscard]] const std::set<uint64_t>& written() const { return written_; }

 private:
  struct Watched {
    uint64_t number = 0;
    BlockPlan::Role role;
    std::vector<LoopCutter::Warp> warps;  // if its steps are followed
    std::unique_ptr<Probe> probe;
    uint64_t requests = 0;
    uint64_t lines = 0;
    double steps = 0;  // with their weights

    [[nodiscard]] double memory_effort() const;
  };

  void share_out(Watched& block, const machine::Access& access, machine::LaneMask lanes);
  void end_probe(Watched& block);
  void settle_residency(uint32_t registers);

  const machine::Machine& machine_;
  CodeFacts& facts_;
  machine::Launch launch_;
  const Gaps& gaps_;
  Translator::Kernel kernel_;
  BlockPlan plan_;
  LoopCutter cutter_;
  CacheReplay caches_;
  Sharing sharing_;
  Contention contention_;

  std::vector<Watched> slots_;
  Workload workload_;
  double blocks_probed_ = 0;  // for which the finished probes stand
  double steps_probed_ = 0;
  double latest_steps_ = 0;  // of the last of them
  BlockTime times_probed_;
  double effort_ = 0;
  bool has_read_ = false;
  std::set<uint64_t> written_;  // serial numbers
};

}  // namespace warpwalk::analysis::cost
