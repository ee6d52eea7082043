// Runs many laps of a planned loop at once. Its counters and addresses are worked out for the first
// two laps and the last. If no check fails at the ends, none can in between, so each lap is left
// with only its loads and its arithmetic on lanes, and observers hear of the loads together.
//
// Anything out of the ordinary makes it give up with nothing changed. The interpreter then runs the
// laps one by one, and reports what it finds.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "machine/fused.h"
#include "machine/warp/loop_plan.h"
#include "machine/warp/paths.h"
#include "machine/warp/uniform_unit.h"

namespace warpwalk::machine {

class StridedLoop {
 public:
  // The path that is about to start another lap.
  struct Turn {
    WarpState& warp;
    const Path& path;
    const Frame& frame;
    const Active<kWarpSize>& active;
  };

  StridedLoop(World& world, const Datapath<kWarpSize>& datapath, UniformUnit& uniform,
              LoopPlan plan);

  [[nodiscard]] uint32_t loads() const { return plan_.loads; }
  // Runs up to `most` laps, all but the last one's jump back, and returns how many.
  uint32_t run(const Turn& turn, uint32_t most);

 private:
  enum Sample : uint8_t { kFirst, kSecond, kLast, kSamples };

  // One piece of a lap's work.
  struct Task {
    enum class Kind : uint8_t { Load, Spell, Move, Compute, Fuse };

    Kind kind = Kind::Compute;
    const Decoded<kWarpSize>* instruction = nullptr;
    Value* dst = nullptr;
    const Value* a = nullptr;
    const Value* b = nullptr;
    const Value* c = nullptr;
    Fuse fuse = nullptr;
    const uint8_t* bytes = nullptr;  // Load: the allocation's
    Shape shape;                     // of the offsets, or of what is spelt out, in the coming lap
    int64_t stride = 0;
  };

  [[nodiscard]] Frame sample(Sample which);
  [[nodiscard]] int64_t stride_of(lang::Operand slot);
  uint32_t try_laps(const Turn& turn, uint32_t most);
  bool evaluate(const Turn& turn, Sample which);
  bool evaluate_lap(const Turn& turn, Sample which, uint32_t lap);
  [[nodiscard]] bool is_taken(const Turn& turn, Sample which);
  [[nodiscard]] uint64_t laps_taken();
  [[nodiscard]] bool is_linear(uint32_t laps);
  bool add_load(const Turn& turn, const LoopPlan::OnLanes& step, uint32_t laps);
  void add_fused(const Turn& turn, const LoopPlan::OnLanes& step);
  const Value* lanes_of(const Turn& turn, lang::Operand operand, uint32_t slot);
  bool prepare(const Turn& turn, uint32_t laps);
  bool work(const Active<kWarpSize>& active, uint32_t laps);

  World& world_;
  const Datapath<kWarpSize>& datapath_;
  UniformUnit& uniform_;
  LoopPlan plan_;
  std::array<std::vector<Shape>, kSamples> samples_;  // by slot
  std::vector<WarpRegister> spelt_;                   // likewise
  std::vector<Task> tasks_;
  std::vector<StridedLoad> loads_;
  std::vector<Value> saved_;  // the plan's `lanes_read`, to go back to
  uint32_t rest_ = 0;         // how many chances to pass up after a failure,
  uint32_t rests_left_ = 0;   // since a loop that is too short once mostly is so again
};

}  // namespace warpwalk::machine
