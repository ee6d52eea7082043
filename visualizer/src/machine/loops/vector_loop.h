// Runs a traced lap over and over, 32 laps at a time as the lanes of a warp.
//
// A group stores nothing until all of it is computed. So at a lap whose guard fails, or that would
// draw a finding, the group simply ends, and the interpreter goes on from there.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/loops/lap.h"
#include "machine/loops/progression.h"
#include "machine/loops/schedule.h"
#include "machine/loops/strided_access.h"

namespace warpwalk::machine::loops {

class VectorLoop {
 public:
  // `lanes` is working room that loops may share.
  VectorLoop(World& world, std::vector<Value>& lanes, Lap lap, Schedule schedule);

  [[nodiscard]] uint64_t steps_a_lap() const { return lap_.steps; }
  // Starts and ends at the head of the loop, and returns how many laps it ran.
  uint64_t run(const Frame& frame, uint64_t most_laps);

 private:
  // These narrow `laps_` to what they can vouch for.
  bool open();
  void find_strides();
  void place_accesses();
  [[nodiscard]] bool has_dependence() const;

  // And these narrow `group_`.
  void run_group();
  void draw();
  void run_across(NodeId id);
  bool call_across(NodeId id);
  void gather(NodeId id);
  template <class T>
  void add_up(NodeId id);
  void run_recurrences();
  bool run_in_lane(NodeId id, uint32_t lane);
  void end_group_at(uint32_t lane);

  void commit_group();
  void close();
  void assign(lang::Operand target, uint64_t bits);
  [[nodiscard]] Pc site_or_frame(Pc site) const { return site == lang::kNone ? frame_.site : site; }

  World& world_;
  std::vector<Value>& lanes_;  // by node
  Lap lap_;
  Schedule schedule_;
  std::vector<Operation<kWarpSize>> operations_;  // by node

  Frame frame_;
  std::vector<Progression> values_;   // by node. A recurrence has what the next group starts from
  std::vector<StridedAccess> loads_;  // by node
  std::vector<StridedAccess> stores_;
  std::vector<NodeId> shared_gathers_;  // those of this group that observers must hear of
  std::vector<uint32_t> drawn_;
  uint64_t laps_ = 0;
  uint64_t done_ = 0;
  uint32_t group_ = 0;  // how many laps it has
  Active<kWarpSize> active_;
};

}  // namespace warpwalk::machine::loops
