// What some work asks of each part of the GPU.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>

#include "lang/instruction.h"

namespace warpwalk::analysis::cost {

enum Quantity : uint8_t {
  // The GPU's instructions, each issued for one warp: all, by their pipes, and by their causes.
  Instructions,
  Integers,
  Multiplies,
  Doubles,
  Specials,
  ForDivisions,
  ForMaths,
  ForWidening,

  // The steps of our own bytecode, their active lanes, and the flops of those.
  Steps,
  Lanes,
  Flops,

  // Cycles of the pipe that L1 and shared memory have in common, and those among them that lanes
  // side by side would not need.
  Wavefronts,
  SharedConflicts,
  GlobalConflicts,
  LocalWavefronts,
  SharedAtomicWavefronts,

  // Bytes that lanes ask for, each for itself, and the different ones of each request to L1.
  SharedRead,
  SharedWritten,
  L1Read,
  L1Written,
  DistinctRead,
  DistinctWritten,

  SectorsLoaded,  // of L1
  SectorsMissed,
  SectorsStored,
  SectorsScattered,  // of those to or from L2, beyond what a whole warp side by side would touch
  LateRepeats,       // bytes that a block asks of L2 again, when that may have lost them
  L2Nanoseconds,
  StoreCycles,  // on an SM's link to L2
  AtomicSectors,

  // Cycles for which warps stand still: in all, and for a load that missed L1.
  Waits,
  MissWaits,

  kQuantities,
};

class Demand {
 public:
  double& operator[](Quantity quantity) { return amounts_[quantity]; }
  double operator[](Quantity quantity) const { return amounts_[quantity]; }

  void add(const Demand& other, double times = 1) {
    for (size_t index = 0; index < kQuantities; ++index)
      amounts_[index] += other.amounts_[index] * times;
  }

 private:
  std::array<double, kQuantities> amounts_{};
};

// By the learner's instruction that asks.
using Demands = std::map<lang::Pc, Demand>;

inline double share(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace warpwalk::analysis::cost
