// Most cases differ only in their arguments, so the last compilation is kept.
#include "harness/bench.h"

#include <algorithm>

#include "harness/writer.h"

namespace warpwalk::harness {
namespace {

// Of one run, unless the learner has set a limit. Sizes that are built into the source may need it.
constexpr uint64_t kStepsOfARun = 500'000'000;

}  // namespace

const lang::Compilation& Bench::compile(const Plan& plan) {
  std::string text = host_program(subject_, plan);
  if (text != compiled_text_) {
    compiled_ = subject_.compile(text);
    compiled_text_ = std::move(text);
  }
  return compiled_;
}

bool Bench::advance(Experiment& experiment, const lang::Definition& definition, uint64_t steps) {
  if (!job_) {
    job_ = experiment.next();
    if (!job_) return false;
    machine::RunOptions options = options_;
    options.arguments = arguments_of(job_->wanted.values);
    options.arguments.insert(options.arguments.begin(), "harness");
    options.schedule = job_->wanted.schedule;
    if (job_->files != nullptr) {
      options.files = *job_->files;
    } else if (options.limits.steps == machine::Limits().steps) {
      options.limits.steps = kStepsOfARun;
    }
    options.limits.steps = std::min(options.limits.steps, job_->steps);
    watch_.emplace(job_->plan, definition, job_->wanted.values);
    run_.emplace(compile(job_->plan), std::move(options),
                 std::vector<machine::Observer*>{&*watch_});
  }
  if (run_->advance(steps)) return true;
  Observation seen{run_->report(), run_->output(), watch_->touches(), watch_->shared_reach(), {}};
  for (const auto& [name, bytes] : run_->written_files()) seen.files.emplace(name, bytes);
  watch_->conclude(seen.report);
  steps_ += seen.report.steps;
  run_.reset();
  watch_.reset();
  job_.reset();
  experiment.take(std::move(seen));
  return true;
}

}  // namespace warpwalk::harness
