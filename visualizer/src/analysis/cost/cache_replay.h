// Plays a block's requests through its share of L1 and L2, with its warps taking turns. Probes
// follow one another through the same L1, so a table that all blocks read stays there.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <unordered_map>

#include "analysis/cost/demand.h"
#include "analysis/cost/sharing.h"
#include "analysis/cost/warp_code.h"

namespace warpwalk::analysis::cost {

// What blocks ask of L2 for one array, were each of them alone.
struct Footprint {
  double first_touches = 0;            // bytes, in DRAM's units
  double late_repeats = 0;             // bytes that come again when L2 has had time to lose them
  double bytes_asked = 0;              // by the lanes
  std::map<lang::Pc, double> by_site;  // of the first two
  uint64_t low = UINT64_MAX;           // offsets
  uint64_t high = 0;
  bool goes_further = false;  // than those, in laps that were cut or with later tickets
};
using Footprints = std::map<Flow, Footprint>;

// The share of data that L2 still has after this many other bytes, if it can hold `mib`.
double share_kept(double bytes, double mib);

class CacheReplay {
 public:
  struct Company {
    double blocks_on_sm = 1;
    double blocks_on_gpu = 1;
    double l1_bytes = 0;
  };

  // It marks the loads that wait for L2. The block stands for `times` of them.
  void play(std::span<WarpCode> warps, const Company& company, double times, Demands& demands);
  [[nodiscard]] const Footprints& footprints() const { return footprints_; }

 private:
  // A cache is told by a clock that counts the bytes brought in, so a line's age is a subtraction.
  struct Clock {
    double now = 0;
    double owed = 0;  // for laps that were cut, which pass when their loop ends

    void advance(double bytes, double weight) {
      now += bytes;
      owed += bytes * (weight - 1);
    }
  };
  struct History {
    uint32_t block = 0;                // the latest probe to touch the line
    uint8_t in_l1 = 0;                 // sectors
    std::array<uint8_t, 2> touched{};  // read and written, by that block
    std::array<uint8_t, 2> stale{};    // of those: touched so long ago that
    float lost = 0;                    // this share of such sectors has left L2
    uint8_t filled_by = 0;             // a warp,
    uint32_t filled_in = 0;            // and the round of turns
    double l1_time = 0;
    double l2_time = 0;
  };
  struct Turn {
    Operation& operation;
    uint32_t warp = 0;
    Demand& demand;
    double weight = 0;  // of the operation in the whole launch
  };

  void serve(const Turn& turn, std::span<const Line> lines);
  void load(const Turn& turn, Line line, History& history);
  void store(const Turn& turn, const Line& line, History& history);
  void reach_l2(const Turn& turn, const Line& line, History& history, bool writes);

  std::unordered_map<uint64_t, History> lines_;
  Footprints footprints_;
  Company company_;
  Clock l1_;
  Clock l2_;
  uint32_t block_ = 0;
  uint32_t round_ = 0;
  float last_weight_ = 1;
};

}  // namespace warpwalk::analysis::cost
