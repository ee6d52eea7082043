// Finds sizes at which a launch is large enough for its estimate to mean something. It tries each
// number that might be a size, and then raises together those that give the launch more to do.
// Nothing changes for the reader until the page takes up what was found.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/session/execution.h"
#include "scene/session/knobs.h"

namespace warpwalk::scene::profile {

class Enlargement {
 public:
  // The launch is one of the execution's profile, and is too small. The execution must outlive it.
  Enlargement(Load load, const Execution& execution, uint32_t launch);

  bool advance(uint64_t steps);  // returns whether there is more to do
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] schema::Enlarged result() const;  // the largest that has run well so far

 private:
  // The program with other values for the knobs, and its launch once that has been profiled.
  struct Trial {
    std::vector<int64_t> values;
    std::shared_ptr<const analysis::Estimate> estimate = nullptr;
  };

  [[nodiscard]] schema::Enlarged changes(const std::vector<int64_t>& values) const;
  [[nodiscard]] Message describe(const std::vector<int64_t>& values) const;
  [[nodiscard]] bool improves(const analysis::Report& report);
  bool choose_next();
  void start();

  Load load_;
  const Execution& execution_;
  uint32_t launch_;
  std::vector<Knob> knobs_;
  std::vector<bool> sizes_;  // for each knob that has been probed: whether it is one
  Trial best_;
  Trial trial_;
  double exponent_;  // the work goes as this power of the sizes
  std::unique_ptr<analysis::Run> run_;
  double longest_leap_ = 64;  // it shrinks at each failure
};

}  // namespace warpwalk::scene::profile
