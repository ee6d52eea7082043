// What one block moves, step by step: between arrays, and between arrays and its threads.
#pragma once

#include <optional>
#include <vector>

#include "analysis/trace/timeline.h"

namespace warpwalk::scene {

// One value on its way. A missing end is the thread itself.
struct Transfer {
  uint32_t thread = 0;
  std::optional<analysis::Touch> load;
  std::optional<analysis::Touch> store;
};

// Where a statement both loads and stores, its values go straight from cell to cell.
std::vector<Transfer> transfers_in(const analysis::Timeline& timeline, uint64_t block,
                                   uint32_t step);

struct TrafficCounts {
  uint64_t global_loads = 0;  // in elements, as are the others
  uint64_t shared_loads = 0;
  uint64_t global_stores = 0;
};

// Up to and including a step.
TrafficCounts traffic_until(const analysis::Timeline& timeline, uint64_t block, uint32_t step);

bool in_shared(const analysis::Trace& trace, analysis::Touch touch);
// Whether a store is of a zero that owes nothing to memory, like those past a ragged edge.
bool is_zero_fill(const analysis::Trace& trace, analysis::Touch store);

// The thread's last store to global memory: what all its work is for.
std::optional<analysis::Touch> result_of(const analysis::Trace& trace, analysis::ThreadId thread);

}  // namespace warpwalk::scene
