// How far a long run has come, how long it may yet take, and what to shrink. It looks at the
// machine only between slices, so the run pays nothing for it.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/sizes.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

// Those of the host's outermost loop and of the launch, or else of its innermost loop.
std::vector<Size> sizes_at_work(const machine::Machine& machine, const machine::Launch* launch);

// What comes after the present loop or launch cannot be known, so a reading speaks only of that.
class ProgressMeter {
 public:
  struct Reading {
    std::optional<double> fraction;  // of the outermost loop that is counted, or of the launch
    Message doing;                   // such as "block 3 of 8"; empty if nothing can be counted
    Message left;                    // a whole sentence; empty until there is a pace to go by
    std::vector<Size> sizes;         // empty while the run is young, or this part nearly over
  };

  // `seconds` is the time by any clock that runs while the machine does.
  const Reading& read(const machine::Machine& machine, double seconds);
  // The same sentence for a launch that is run again, of which `fraction` is done.
  Message left_in_replay(double fraction, double seconds);

 private:
  struct Mark {
    uint64_t done = 0;
    double seconds = 0;
  };
  // A loop of the host's or a launch, for as long as it has been watched.
  struct Part {
    bool is_launch = false;
    uint32_t id = 0;  // the launch's index, or the loop's foot
    lang::Span span;
    uint64_t total = 0;
    Mark latest;                     // when `done` last changed
    std::optional<Mark> first = {};  // when it first did: the lap before that began unseen
  };

  void follow(std::vector<Part> parts, double seconds);
  [[nodiscard]] std::optional<double> seconds_left(double seconds) const;
  [[nodiscard]] Message doing(const machine::Machine& machine) const;

  std::vector<Part> parts_;  // the outermost first
  Reading reading_;
  std::optional<double> began_;
  std::optional<std::pair<double, double>> replay_began_;  // the fraction, and the time
  Mark looked_;                                            // in steps
  Mark paced_;  // likewise: where the present outermost part was first seen
};

}  // namespace warpwalk::analysis
