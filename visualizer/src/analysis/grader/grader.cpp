// Takes the cases in turn, and compiles again only when their macros differ.
#include "analysis/grader/grader.h"

#include <algorithm>
#include <utility>

namespace warpwalk::analysis {

Grader::Grader(Exercise exercise, Submission submission)
    : exercise_(std::move(exercise)), submission_(std::move(submission)) {}

void Grader::start(const ExerciseCase& next) {
  if (!compilation_ || compiled_with_ != next.defines) {
    lang::CompileOptions options = submission_.program;
    options.defines.insert(options.defines.end(), next.defines.begin(), next.defines.end());
    compilation_ = lang::compile(options);
    compiled_with_ = next.defines;
  }
  trial_ = std::make_unique<Trial>(*compilation_, next, submission_);
}

bool Grader::advance(uint64_t steps) {
  const auto finished = [&] { return passed() || failing() != nullptr; };
  while (!finished()) {
    if (!trial_) start(exercise_.cases[results_.size()]);
    if (trial_->advance(steps)) return true;
    results_.push_back(trial_->judge(exercise_, submission_));
    trial_.reset();
    if (steps != UINT64_MAX) break;
  }
  return !finished();
}

const ExerciseCase* Grader::failing() const {
  return results_.empty() || results_.back().passed ? nullptr
                                                    : &exercise_.cases[results_.size() - 1];
}

bool Grader::passed() const {
  return results_.size() == exercise_.cases.size() && failing() == nullptr;
}

const CaseResult* Grader::printing() const {
  if (failing() != nullptr && !results_.back().output.empty()) return &results_.back();
  const auto first = std::ranges::find_if(
      results_, [](const CaseResult& result) { return !result.output.empty(); });
  return first == results_.end() ? nullptr : &*first;
}

}  // namespace warpwalk::analysis
