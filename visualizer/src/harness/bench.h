// Runs one harness after another, in slices, for whoever is making up the cases.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/run.h"
#include "harness/subject.h"
#include "harness/watch.h"

namespace warpwalk::harness {

struct Job {
  Plan plan;
  Case wanted;
  uint64_t steps = UINT64_MAX;  // that it may take, if the bench allows as many
  // For a case that reads them, which only the learner's limits bound.
  const Files* files = nullptr;
};

struct Observation {
  analysis::Report report;
  std::string output;
  std::vector<Touches> touches;  // for each of the plan's arrays
  int64_t shared_reach = 0;
  Files files;  // that it wrote
};

// A series of runs, each of which may depend on what the last one showed.
class Experiment {
 public:
  Experiment() = default;
  Experiment(const Experiment&) = delete;
  Experiment& operator=(const Experiment&) = delete;
  virtual ~Experiment() = default;

  virtual std::optional<Job> next() = 0;  // nothing once it is over
  virtual void take(Observation seen) = 0;
};

class Bench {
 public:
  Bench(const Subject& subject, machine::RunOptions options)
      : subject_(subject), options_(std::move(options)) {
    options_.files.clear();
  }

  // Works for about this many steps; returns whether the experiment has more to do.
  bool advance(Experiment& experiment, const lang::Definition& definition, uint64_t steps);
  const lang::Compilation& compile(const Plan& plan);

  [[nodiscard]] const Job* job() const { return job_ ? &*job_ : nullptr; }
  [[nodiscard]] uint64_t steps() const { return steps_; }  // of all its finished runs

 private:
  const Subject& subject_;
  machine::RunOptions options_;
  std::string compiled_text_;
  lang::Compilation compiled_;
  std::optional<Job> job_;
  std::optional<Watch> watch_;
  std::optional<analysis::Run> run_;
  uint64_t steps_ = 0;
};

}  // namespace warpwalk::harness
