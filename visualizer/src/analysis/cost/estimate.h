// What one launch would cost on the simulated GPU. See docs/reference/profiler.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/sizes.h"
#include "lang/source.h"
#include "text/message.h"

namespace warpwalk::analysis {

// Whatever can hold a launch back.
enum class Limit : uint8_t {
  Dram,
  L2,
  L1,     // the wavefronts of global and local accesses, shared memory and shuffles: one pipe
  Issue,  // instructions of every kind
  Integer,
  Double,
  Special,  // roots, exponentials, reciprocals and conversions
  Atomics,
  BlockStarts,
  Latency,  // too little in flight to hide the waits
  Launch,   // what any launch takes
};
constexpr size_t kLimits = static_cast<size_t>(Limit::Launch) + 1;

std::string_view name_of(Limit limit);  // as in the report, such as "block_starts"
Message label_of(Limit limit);

// The bytes that cross one link. Reads go towards the lanes.
struct Link {
  double read_bytes = 0;
  double write_bytes = 0;
};

struct LineCost {
  lang::FileId file = 0;
  uint32_t line = 0;
  double share = 0;            // of the launch's time
  Limit limit = Limit::Issue;  // where most of that goes
};

struct Estimate {
  double microseconds = 0;
  Limit limited_by = Limit::Launch;
  // The microseconds that each would take alone. They overlap, so the largest counts most.
  std::array<double, kLimits> limits{};

  Link dram;               // between DRAM and L2
  Link l2;                 // between L2 and the L1 caches
  Link l1;                 // between those and the lanes: the bytes that are asked for
  Link shared;             // between shared memory and the lanes
  double data_bytes = 0;   // that it reads or writes at all
  double l1_hit_rate = 0;  // of the sectors that loads ask of each
  double l2_hit_rate = 0;

  double instructions = 0;  // the GPU's own, each issued for one warp
  double flops = 0;
  uint32_t registers = 0;      // a thread
  uint32_t shared_bytes = 0;   // a block
  uint32_t blocks_per_sm = 0;  // that an SM has room for
  double waves = 0;            // of that many on every SM

  std::vector<LineCost> lines;   // the costliest first
  Message advice;                // one sentence on what to try
  std::vector<Message> caveats;  // reasons to trust this estimate less than most

  // If it is too short for its time to mean anything: about how many times the work would do,
  // and the number in the source that sets it.
  uint64_t growth_needed = 0;
  std::optional<Size> size;

  [[nodiscard]] double microseconds_of(Limit limit) const {
    return limits[static_cast<size_t>(limit)];
  }
  [[nodiscard]] bool too_small() const { return growth_needed != 0; }
};

namespace cost {
nlohmann::json to_json(const Estimate& estimate, const lang::Sources& sources,
                       const text::Catalogue& language);
}  // namespace cost

}  // namespace warpwalk::analysis
