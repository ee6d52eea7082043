// Sorts a lap's nodes by how they change from lap to lap, which decides when each is computed.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "machine/loops/lap.h"

namespace warpwalk::machine::loops {

enum class Evolution : uint8_t {
  Invariant,
  Linear,     // an integer that moves by the same stride in each lap
  Varying,    // anything else that needs nothing from the lap before
  Recurrent,  // needs something that the lap before has computed
};

struct Schedule {
  std::vector<Evolution> evolutions;  // by node

  // Once for all the laps.
  std::vector<NodeId> opening;  // invariants, linear nodes, and what recurrences start from
  std::vector<NodeId> linear;
  std::vector<NodeId> strided_loads;
  std::vector<NodeId> broadcasts;  // invariants that lanes read

  // For each group of laps, in this order.
  std::vector<NodeId> ramps;  // linear nodes that lanes read
  std::vector<NodeId> draws;
  std::vector<NodeId> before;       // across the lanes
  std::vector<NodeId> sums;         // the recurrences that are only `total += varying`
  std::vector<NodeId> recurrences;  // the others, and
  std::vector<NodeId> serial;       // what computes them, a lap at a time
  std::vector<NodeId> after;        // across the lanes

  [[nodiscard]] bool in_lanes(NodeId id) const { return evolutions[id] >= Evolution::Varying; }
};

// Gives nothing if the loop counts nothing, scatters its stores, or is mostly a recurrence.
std::optional<Schedule> schedule_lap(const Lap& lap);

// Whether a linear node, or the operands of a linear guard, have 64 bits.
bool is_wide(const Lap& lap, NodeId id);

}  // namespace warpwalk::machine::loops
