// Watches one run of a harness: what it does to each array, and how its results compare.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/report.h"
#include "harness/plan.h"
#include "machine/events.h"

namespace warpwalk::harness {

// A cell in which the results are not the reference's.
struct Difference {
  std::string array;
  uint32_t allocation = 0;  // Allocation::id
  uint64_t index = 0;       // of the element
  bool unwritten = false;
  double got = 0;
  double expected = 0;
};

class Watch final : public machine::Observer {
 public:
  // The plan and the definition must outlive it.
  Watch(const Plan& plan, const lang::Definition& definition);

  // Once the run is over: adds a finding for the differences, and says beside each problem what
  // was assumed.
  void conclude(analysis::Report& report) const;
  [[nodiscard]] const std::vector<Difference>& differences() const;
};

}  // namespace warpwalk::harness
