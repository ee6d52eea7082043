// Puts races between threads into words. All those between two lines, on one array, are one
// finding, and so are the steps of a function that assumes that a warp runs in lockstep.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "analysis/check.h"
#include "analysis/races/history.h"

namespace warpwalk::analysis {

// The lanes of one request that race with one earlier instruction, and the first example.
struct Race {
  enum class Cause : uint8_t {
    Unordered,
    SameValue,      // two stores, which agree
    BlockScope,     // an atomic that other blocks need not respect
    ReadOnlyCache,  // __ldg after a write, however they are ordered
    TestThenSet,    // two stores that each take a lock which they found free
  };

  machine::LaneMask lanes = 0;
  uint64_t offset = 0;
  Stamp other;
  Distance distance = Distance::Lane;
  Cause cause = Cause::Unordered;
};

class RaceReporter final : public Check {
 public:
  RaceReporter(Findings& findings, const History& history) : Check(findings), history_(history) {}

  void report(const machine::Access& access, const AccessSite& site, const Race& race);

 private:
  struct Pair {
    uint64_t number = 0;
    int gravity = 0;  // of the example that its finding gives
  };

  [[nodiscard]] int gravity(const Race& race, const AccessSite& site) const;
  [[nodiscard]] bool assumes_lockstep(const machine::Allocation& allocation, const AccessSite& site,
                                      const Race& race) const;
  [[nodiscard]] bool is_one_update(const AccessSite& a, const AccessSite& b) const;
  [[nodiscard]] Draft describe(const machine::Access& access, const machine::Actor& actor,
                               const AccessSite& site, const Race& race) const;
  [[nodiscard]] std::optional<int64_t> row_step(const machine::Actor& actor, const ArrayName& array,
                                                const AccessSite& site, const Race& race) const;
  [[nodiscard]] bool takes_lock(lang::Pc site) const;
  [[nodiscard]] bool writes_back(lang::Pc store) const;
  [[nodiscard]] std::string_view remedy_for_handoff(const AccessSite& site, const Race& race) const;
  [[nodiscard]] std::string_view remedy(const machine::Allocation& allocation,
                                        const machine::Actor& actor, const AccessSite& site,
                                        const Race& race) const;

  const History& history_;
  // By both lines and the array. Those that assume lockstep are also under their function.
  std::map<std::array<uint64_t, 3>, Pair> pairs_;
};

}  // namespace warpwalk::analysis
