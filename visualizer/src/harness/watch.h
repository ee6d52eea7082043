// Watches one run of a harness: what it does to each array, and how its results compare.
#pragma once

#include <cstdint>
#include <optional>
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

// What the learner's code did to an array, in elements, within it or not.
struct Touches {
  int64_t length = 0;
  int64_t lowest = 0;
  int64_t reach = 0;    // one past the highest
  int64_t written = 0;  // how many
  bool read = false;
};

class Watch final : public machine::Observer {
 public:
  // The plan and the definition must outlive it. The values are those of the run's arguments.
  Watch(const Plan& plan, const lang::Definition& definition, Values values = {});

  // Once the run is over: adds a finding for the differences, and says beside each problem what
  // was assumed.
  void conclude(analysis::Report& report) const;
  [[nodiscard]] const std::vector<Difference>& differences() const { return differences_; }
  [[nodiscard]] std::vector<Touches> touches() const;  // for each of the plan's arrays
  [[nodiscard]] int64_t shared_reach() const { return shared_reach_; }  // dynamic, in bytes

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return kAccesses;
  }
  void on_start(const machine::Machine& machine) override;
  void on_allocate(const machine::Allocation& allocation, lang::Pc site) override;
  void on_free(const machine::Allocation& allocation, lang::Pc site) override;
  void on_launch_begin(const machine::Launch& launch) override;
  void on_access(const machine::Access& access) override;
  void on_range_access(const machine::RangeAccess& access) override;
  void on_memory_fault(const machine::MemoryFault& fault) override;

 private:
  struct Watched {
    Touches touches;
    uint32_t allocation = 0;
    uint64_t serial = 0;
    std::vector<bool> written;
    std::vector<analysis::Participant> writers;  // the last of each element, unless it is long
    std::vector<double> got;                     // a number for each part of each element
  };

  [[nodiscard]] bool in_harness(lang::Span span) const;
  void touch(const machine::Allocation& allocation, int64_t offset, uint64_t bytes,
             machine::AccessKind kind, const analysis::Participant& who);
  void compare(size_t number, const std::vector<double>& expected);
  void find_garbage(size_t number, const machine::Allocation& allocation);
  [[nodiscard]] analysis::Finding about_cell(size_t number, uint64_t index, lang::FindingKind kind,
                                             const Message& message) const;
  [[nodiscard]] analysis::Finding wrong_result() const;
  [[nodiscard]] std::optional<analysis::Finding> unfilled_output() const;
  [[nodiscard]] Message assumptions(const analysis::Finding& finding) const;

  const Plan& plan_;
  const lang::Definition& definition_;
  Values values_;
  const lang::Program* program_ = nullptr;
  std::vector<Watched> arrays_;
  int64_t shared_reach_ = 0;
  std::optional<uint32_t> last_launch_;  // that is not the reference's
  bool in_reference_ = false;
  std::vector<Difference> differences_;  // the first few thousand
  std::optional<analysis::Finding> garbage_;
  uint64_t difference_count_ = 0;
  uint64_t unwritten_count_ = 0;
};

// "`n = 5` and `block = 32`"
Message describe_values(const Plan& plan, const Values& values);

}  // namespace warpwalk::harness
