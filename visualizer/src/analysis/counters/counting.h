// The observer that keeps the counters, for each launch and each source line.
#pragma once

#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "analysis/check.h"
#include "analysis/counters/cost_cache.h"
#include "analysis/counters/counters.h"
#include "analysis/counters/pattern_memo.h"

namespace warpwalk::analysis {

class Counting final : public Check {
 public:
  using Check::Check;

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return kAccesses;
  }
  [[nodiscard]] bool needs_whole_run() const override { return false; }
  void on_launch_begin(const machine::Launch& launch) override;
  void on_launch_end(const machine::Launch& launch,
                     std::span<const machine::SiteCounts> counts) override;
  void on_launch_resume(const machine::Launch& launch) override;
  void on_access(const machine::Access& access) override;
  void on_strided_loads(std::span<const machine::StridedLoad> loads, uint32_t laps) override;
  void on_barrier(const machine::Barrier& barrier) override;

  // Moves the counters into the report, with those of a launch that was stopped midway.
  void hand_over(Report& report);

 private:
  struct Site {
    Counters counters;  // in this launch
    bool used = false;
    uint32_t line = 0;  // once it has been looked up
    // By AccessKind, since one struct copy both loads and stores.
    std::array<std::unique_ptr<PatternMemo>, 3> global;
    std::array<std::unique_ptr<PatternMemo>, 3> shared;
  };
  // The parts of a shared request so far, in case it goes on into another array.
  struct SharedRequest {
    const PatternMemo* memo = nullptr;  // has the first part, until it is copied out
    uint32_t base = 0;
    Offsets addresses{};
    machine::LaneMask lanes = 0;
    PatternMemo::Cost cost;
  };
  using Lines = std::map<std::pair<lang::FileId, uint32_t>, Counters>;

  Site& site_at(lang::Pc pc);
  Site& open_site(lang::Pc pc);
  void count_pattern(const machine::Access& access, const lang::MemoryUse& use, uint64_t times);
  void count_lanes(const machine::Access& access, const lang::MemoryUse& use);
  void count_request(const machine::Access& access);
  void count_global(const machine::Access& access, Site& site);
  void count_shared(const machine::Access& access, Site& site);
  void continue_shared(const machine::Access& access, SharedTraffic& traffic);
  void list_launch(LaunchCounters launch, const Lines& lines);
  static std::vector<LineCounters> listed(const Lines& lines);

  std::vector<std::unique_ptr<Site>> sites_;  // by pc
  std::vector<lang::Pc> used_;                // in this launch
  CostCache costs_;
  SharedRequest last_shared_;
  bool global_open_ = false;  // the current request has had a part in global memory
  struct Running {
    machine::Launch launch;
    std::vector<std::pair<lang::Pc, Counters>> set_aside;  // while its children run
  };
  std::vector<Running> running_;  // the last, and its ancestors that wait for it

  std::vector<LaunchCounters> launches_;
  uint64_t listed_bytes_ = 0;
  uint64_t launch_count_ = 0;
  Counters total_;
  Lines lines_;
};

}  // namespace warpwalk::analysis
