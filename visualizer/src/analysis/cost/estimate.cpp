#include "analysis/cost/estimate.h"

namespace warpwalk::analysis {

std::string_view name_of(Limit limit) {
  constexpr std::array<std::string_view, kLimits> kNames = {
      "dram",    "l2",      "l1",           "issue",   "integer", "double",
      "special", "atomics", "block_starts", "latency", "launch"};
  return kNames[static_cast<size_t>(limit)];
}

Message label_of(Limit limit) { return msg("cost-limit", {{"limit", name_of(limit)}}); }

}  // namespace warpwalk::analysis
