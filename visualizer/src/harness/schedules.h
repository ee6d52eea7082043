// Runs a whole program again under other schedules, and looks for one that changes what it does.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "analysis/run.h"

namespace warpwalk::harness {

class ScheduleSearch {
 public:
  struct Result {
    uint64_t tried = 0;                // other schedules that ran to their end
    std::optional<uint64_t> schedule;  // the first with a new problem, or else with other output
    bool new_problem = false;
    analysis::Report report;  // under that schedule
    Message summary;
  };

  // `report` and `output` are those of a finished run with these options.
  ScheduleSearch(lang::Compilation compilation, machine::RunOptions options,
                 analysis::Report report, std::string output, uint64_t count = 8);

  // Works for about this many steps; returns whether there is more to do.
  bool advance(uint64_t steps = UINT64_MAX);
  [[nodiscard]] Message progress() const;
  [[nodiscard]] Result result() const;  // so far

 private:
  lang::Compilation compilation_;
  machine::RunOptions options_;
  analysis::Report first_;
  std::string output_;
  uint64_t count_;
  std::unique_ptr<analysis::Run> run_;
  Result result_;
  Message other_output_;  // the first line that differs
};

}  // namespace warpwalk::harness
