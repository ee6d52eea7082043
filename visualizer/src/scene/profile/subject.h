// What the profile view draws: one launch's estimate, and perhaps another's to hold it against.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "analysis/cost/estimate.h"
#include "lang/bytecode.h"
#include "machine/threads.h"
#include "text/message.h"

namespace warpwalk::scene::profile {

// A line with less of the time than this is not worth a mention.
inline constexpr double kLeastShare = 0.02;

// All of a run's launches together.
struct Total {
  uint64_t launches = 0;
  double microseconds = 0;
};

// It refers to nothing of its run, so it can be kept for a later one.
struct Launch {
  std::string kernel;
  machine::Dim3 grid;
  machine::Dim3 block;
  std::shared_ptr<const analysis::Estimate> estimate;
  std::optional<double> measured = std::nullopt;  // microseconds, on a real GPU
  bool pinned = false;
  Total run = {};
  bool repeated = false;  // its kernel is launched again in that run
};

struct Subject {
  Launch launch;
  std::optional<Launch> baseline = std::nullopt;
  text::Messages notes = {};               // on the run as a whole
  const lang::Program* program = nullptr;  // that the launch's costly lines are in

  // Between two runs, one launch of several tells only a part.
  [[nodiscard]] bool compares_runs() const {
    return baseline && baseline->pinned && (baseline->run.launches > 1 || launch.run.launches > 1);
  }
};

}  // namespace warpwalk::scene::profile
