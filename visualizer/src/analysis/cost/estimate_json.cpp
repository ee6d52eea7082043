// An estimate in the report. Its fields are promises: add to them, and never rename one.
#include <cmath>
#include <nlohmann/json.hpp>

#include "analysis/cost/estimate.h"

namespace warpwalk::analysis::cost {
namespace {

double to_thousandths(double number) { return std::round(number * 1e3) / 1e3; }
uint64_t to_whole(double number) { return static_cast<uint64_t>(std::round(number)); }

}  // namespace

nlohmann::json to_json(const Estimate& estimate, const lang::Sources& sources,
                       const text::Catalogue& language) {
  nlohmann::json result;
  result["microseconds"] = to_thousandths(estimate.microseconds);
  result["limited_by"] = name_of(estimate.limited_by);
  for (size_t limit = 0; limit < kLimits; ++limit)
    result["limits"][name_of(static_cast<Limit>(limit))] = to_thousandths(estimate.limits[limit]);
  for (const auto& [name, link] : {std::pair{"dram", estimate.dram},
                                   {"l2", estimate.l2},
                                   {"l1", estimate.l1},
                                   {"shared", estimate.shared}}) {
    result[std::string(name) + "_read_bytes"] = to_whole(link.read_bytes);
    result[std::string(name) + "_write_bytes"] = to_whole(link.write_bytes);
  }
  result["l1_hit_rate"] = to_thousandths(estimate.l1_hit_rate);
  result["l2_hit_rate"] = to_thousandths(estimate.l2_hit_rate);
  result["warp_instructions"] = to_whole(estimate.instructions);
  result["flops"] = to_whole(estimate.flops);
  result["registers"] = estimate.registers;
  result["blocks_per_sm"] = estimate.blocks_per_sm;
  result["waves"] = to_thousandths(estimate.waves);
  result["too_small"] = estimate.too_small();
  result["advice"] = estimate.advice.str(language);
  result["caveats"] = nlohmann::json::array();
  for (const Message& caveat : estimate.caveats) result["caveats"].push_back(caveat.str(language));
  result["lines"] = nlohmann::json::array();
  for (const LineCost& cost : estimate.lines) {
    nlohmann::json& line = result["lines"].emplace_back();
    line["file"] = sources.file(cost.file).name;
    line["line"] = cost.line;
    line["share"] = to_thousandths(cost.share);
    line["limit"] = name_of(cost.limit);
  }
  return result;
}

}  // namespace warpwalk::analysis::cost
