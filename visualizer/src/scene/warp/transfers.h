// What a warp's requests and shuffles move, and what that costs.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "analysis/counters/traffic.h"
#include "analysis/trace/trace.h"

namespace warpwalk::scene {

// Without the lanes that have their value already, and as wide as the vector that it carries.
analysis::Request as_compiled(analysis::Request request);

// In sectors, or in wavefronts, of the request as nvcc compiles it. One that it removes has none.
struct RequestCost {
  uint64_t actual = 0;
  uint64_t ideal = 0;
};

// Requests that are out of bounds, or to constant memory, have neither sectors nor banks.
bool has_cost(const analysis::Trace& trace, const analysis::Request& request);
RequestCost cost_of(const analysis::Trace& trace, const analysis::Request& written);

analysis::Offsets addresses_of(const analysis::Trace& trace, const analysis::Request& request);
analysis::GlobalTraffic traffic_of(const analysis::Trace& trace, const analysis::Request& request);
// Each sector that a request reaches, with a bit for each of its bytes that a lane wants.
std::map<uint32_t, uint32_t> sectors_of(const analysis::Request& request);

// The lanes that each bank of shared memory serves at once.
using Wavefront = std::array<machine::LaneMask, analysis::kBanks>;
std::vector<Wavefront> wavefronts_of(const analysis::Trace& trace,
                                     const analysis::Request& request);

// What a lane gives to a statement's shuffle; nothing if it takes no part, or gives junk.
std::optional<analysis::Number> shuffled_value(const analysis::Trace& trace,
                                               const analysis::Statement& statement, uint32_t lane);

}  // namespace warpwalk::scene
