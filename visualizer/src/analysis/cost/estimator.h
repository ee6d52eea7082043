// Estimates each launch of a run. In a profile, it also chooses what the run leaves out of them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "analysis/cost/estimate.h"
#include "analysis/cost/launch_meter.h"
#include "analysis/report.h"
#include "machine/sampler.h"
#include "machine/timer.h"

namespace warpwalk::analysis::cost {

class Estimator final : public machine::Timer, public machine::Sampler {
 public:
  explicit Estimator(const machine::Machine& machine);

  [[nodiscard]] unsigned interests(const machine::Block& block) const override;
  void on_launch_begin(const machine::Launch& launch) override;
  void on_block_begin(const machine::Block& block) override;
  void on_access(const machine::Access& access) override;
  void on_step(const machine::Step& step) override;
  void on_block_end(const machine::Block& block) override;
  std::optional<double> seconds_of(const machine::Launch& launch) override;

  uint64_t blocks_to_skip() override;
  bool ends_loop() override;

  void note_host_loop_cut() { gaps_.anywhere |= !has_sampled_; }
  // Gives the report's launches their estimates.
  void hand_over(Report& report) const;
  [[nodiscard]] uint64_t launches() const { return launches_; }
  [[nodiscard]] uint64_t launches_measured() const { return launches_measured_; }
  [[nodiscard]] bool needs_inputs() const { return needs_inputs_; }
  [[nodiscard]] bool has_sampled() const { return has_sampled_; }

 private:
  using Key = std::vector<uint64_t>;
  struct Known {
    std::shared_ptr<const Estimate> estimate;
    double steps = 0;  // that the whole launch would take
    bool depends_on_data = false;
    std::set<uint64_t> written;
    uint32_t times_measured = 0;
  };
  struct Running {
    machine::Launch launch;
    std::unique_ptr<LaunchMeter> meter;  // null if an earlier launch stands for it
    Known known;
    std::vector<unsigned> interests;  // by slot
    uint64_t next_block = 0;
    uint64_t blocks_left_out = 0;
    bool sampled = false;
  };
  struct Result {
    std::shared_ptr<const Estimate> estimate;
    uint64_t blocks_left_out = 0;
  };

  [[nodiscard]] const Known* stand_in_for(const machine::Launch& launch) const;
  bool takes_too_long(Running& running) const;
  void conclude(Running& running);

  const machine::Machine& machine_;
  CodeFacts facts_;
  bool needs_inputs_;
  bool has_sampled_ = false;
  std::vector<Running> running_;  // the last, and its ancestors that wait for it
  std::map<Key, Known> by_shape_;
  std::map<Key, Known> by_arguments_;
  Gaps gaps_;
  std::map<uint32_t, Result> results_;  // by launch
  uint64_t launches_ = 0;
  uint64_t launches_measured_ = 0;  // for the others, an earlier one stood in
  double effort_ = 0;
  double steps_run_whole_ = 0;
};

}  // namespace warpwalk::analysis::cost
