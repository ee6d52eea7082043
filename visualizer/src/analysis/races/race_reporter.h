// Puts races between threads into words. All those between two lines, on one array, are one
// finding, and so are the steps of a function that assumes that a warp runs in lockstep.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "analysis/check.h"
#include "analysis/races/history.h"
#include "analysis/races/request.h"

namespace warpwalk::analysis {

class RaceReporter final : public Check {
 public:
  RaceReporter(Findings& findings, const History& history) : Check(findings), history_(history) {}

  void report(const machine::Access& access, const AccessSite& site, const Race& race);

 private:
  struct Pair {
    uint64_t number = 0;
    int priority = 0;  // of the example that its finding gives
  };

  [[nodiscard]] int priority(const Race& race, const AccessSite& site) const;
  [[nodiscard]] bool assumes_lockstep(const machine::Allocation& allocation, const AccessSite& site,
                                      const Race& race) const;
  [[nodiscard]] Description describe(const machine::Access& access, const machine::Actor& actor,
                                     const AccessSite& site, const Race& race) const;

  const History& history_;
  // By both lines and the array. Those that assume lockstep are also under their function.
  std::map<std::array<uint64_t, 3>, Pair> pairs_;
};

}  // namespace warpwalk::analysis
