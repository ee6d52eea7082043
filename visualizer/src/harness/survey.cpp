// While they are watched, arrays are longer than they need be, so that no fault cuts a run short.
#include "harness/survey.h"

#include <algorithm>
#include <utility>

#include "harness/formula.h"
#include "harness/lengths.h"
#include "harness/names.h"

namespace warpwalk::harness {
namespace {

constexpr int64_t kFirstRoom = 1200;
constexpr int kMostRetries = 4;
constexpr uint64_t kStepsOfJudging = 100'000'000;  // after which no further draft is tried
constexpr int64_t kAmpleSharedBytes = 32 * 1024;
constexpr int64_t kLargestVolume = int64_t{1} << 17;

bool needs_shared_fit(const Plan& plan) {
  const Scalar* bytes = plan.call.launch ? plan.scalar(plan.call.launch->shared) : nullptr;
  return bytes != nullptr && bytes->value.empty();
}

// Whether a size is named for the array, as `text_length` is for `text`.
bool is_measured(const Plan& plan, const Array& array) {
  const std::string stem = without_words(array.name, "d g dev ");
  return std::ranges::any_of(plan.sizes, [&](const Size& size) {
    return size.role == Size::Role::Extent && !stem.empty() && stem != "n" &&
           without_words(size.name, "n num size len length count ") == stem;
  });
}

std::string room_name(size_t array) { return "harness_room" + std::to_string(array); }

bool is_in_shared_memory(const analysis::Finding& finding, const lang::Program& program) {
  const uint32_t global = finding.element ? finding.element->allocation - 1 : lang::kNone;
  return global < program.globals.size() &&
         program.globals[global].storage >= lang::Storage::Shared;
}

// A race in shared memory, and the reads that it leaves unwritten, are no fault of the block's
// size. A smaller block would only hide them.
size_t count_misfits(const analysis::Report& report) {
  size_t misfits = 0;
  size_t unwritten = 0;
  bool shared_race = false;
  for (const analysis::Finding& each : report.findings) {
    if (each.severity == lang::Severity::Note) continue;
    if (each.kind == lang::FindingKind::Race && is_in_shared_memory(each, *report.program)) {
      shared_race = true;
    } else {
      ++(each.kind == lang::FindingKind::UninitializedRead ? unwritten : misfits);
    }
  }
  return misfits + (shared_race && misfits == 0 ? 0 : unwritten);
}

// A wrapper may also do its work through a library, or by a copy.
bool is_idle(const Observation& seen) {
  return seen.report.launch_count == 0 && std::ranges::none_of(seen.touches, &Touches::reach);
}

// Of the output that is best filled: the share of its elements that were written.
double coverage_of(const Observation& seen) {
  double best = 0;
  for (const Touches& each : seen.touches) {
    if (each.written != 0)
      best = std::max(best, static_cast<double>(each.written) / static_cast<double>(each.reach));
  }
  return best;
}

}  // namespace

Values dividing_values(const Plan& plan) {
  Values values = plan.defaults();
  for (const int64_t tiles : {2, 1}) {
    double volume = 1;
    for (const Size& size : plan.sizes) {
      if (size.role != Size::Role::Extent) continue;
      const int64_t enough = (size.min + size.tile - 1) / size.tile;
      values[size.name] = size.allowed(std::max(tiles, enough) * size.tile);
      volume *= static_cast<double>(values[size.name]);
    }
    if (volume <= kLargestVolume && plan.extent_count() <= 3) break;
  }
  return values;
}

Survey::Survey(std::vector<Plan> drafts) : drafts_(std::move(drafts)) {}

std::optional<Job> Survey::next() {
  const bool judging = trying_ < drafts_.size();
  if (failed_ || (!judging && touches_.size() >= variations_.size())) return std::nullopt;
  Job job{.plan = drafts_[judging ? trying_ : chosen_]};
  Plan& plan = job.plan;
  job.wanted.values = judging ? dividing_values(plan) : variations_[touches_.size()];
  for (Size& size : plan.sizes) size.value = size.fixed() ? size.value : 1;
  room_.resize(plan.arrays.size(), kFirstRoom);
  for (size_t i = 0; i < plan.arrays.size(); ++i) {
    Array& array = plan.arrays[i];
    array.written = false;  // so that nothing is printed
    if (!array.length.empty()) continue;
    array.length = room_name(i);
    plan.sizes.push_back({.name = array.length, .role = Size::Role::Small, .internal = true});
    job.wanted.values[array.length] = room_[i];
  }
  if (needs_shared_fit(plan))
    plan.scalar(plan.call.launch->shared)->value = std::to_string(kAmpleSharedBytes);
  return job;
}

// Returns whether the run must be made again.
bool Survey::make_room(const Observation& seen) {
  const Plan& plan = drafts_[trying_ < drafts_.size() ? trying_ : chosen_];
  bool cramped = false;
  for (size_t i = 0; i < seen.touches.size(); ++i) {
    if (!plan.arrays[i].length.empty()) continue;
    const int64_t reach = seen.touches[i].reach;
    cramped |= reach > room_[i];
    // Doubling a size may double two sides of an array.
    const int64_t growth = plan.extent_count() == 1 ? 4 : 2;
    if (trying_ < drafts_.size() || reach > room_[i])
      room_[i] = std::max(reach * (reach > 1 << 16 ? 1 : growth) + 256,
                          reach > room_[i] ? 0 : room_[i] / 2);
  }
  if (cramped && ++retries_ <= kMostRetries) return true;
  retries_ = 0;
  return false;
}

void Survey::take(Observation seen) {
  const analysis::Outcome outcome = seen.report.outcome;
  const bool cut_short =
      outcome == analysis::Outcome::Rejected || outcome == analysis::Outcome::Limit;
  if (cut_short && trying_ == 0) {
    failed_ = true;
    first_ = std::move(seen);
  } else if (!cut_short && make_room(seen)) {
    return;
  } else if (trying_ < drafts_.size()) {
    if (cut_short) trying_ = drafts_.size();
    if (!cut_short) judge_draft(std::move(seen));
    if (trying_ == drafts_.size()) list_variations();
  } else if (cut_short || is_idle(seen) ||
             (seen.report.launch_count == 0 && first_.report.launch_count != 0)) {
    variations_.erase(variations_.begin() + std::ssize(touches_));
  } else {
    touches_.push_back(std::move(seen.touches));
    shared_reaches_.push_back(seen.shared_reach);
  }
}

void Survey::judge_draft(Observation seen) {
  judged_steps_ += seen.report.steps;
  const double coverage = coverage_of(seen);
  const size_t misfits = count_misfits(seen.report) + (is_idle(seen) ? 100 : 0);
  // A block that leaves most of the work undone avoids the mistakes in it too.
  const double score = static_cast<double>(misfits) + (coverage < 0.7 ? 20 : 0) - coverage / 2;
  const bool suits = misfits == 0 && (coverage > 0.95 || coverage == 0);
  if (!best_score_ || score < *best_score_ - 0.05) {
    best_score_ = score;
    chosen_ = trying_;
    first_ = std::move(seen);
  }
  trying_ = suits || judged_steps_ > kStepsOfJudging ? drafts_.size() : trying_ + 1;
}

void Survey::list_variations() {
  const Plan& plan = drafts_[chosen_];
  const Values base = dividing_values(plan);
  variations_ = {base};
  touches_ = {first_.touches};
  shared_reaches_ = {first_.shared_reach};
  if (!needs_shared_fit(plan) && std::ranges::none_of(plan.arrays, &Formula::empty, &Array::length))
    return;
  const auto add = [&](Values values) {
    if (std::ranges::count(variations_, values) == 0) variations_.push_back(std::move(values));
  };
  Values all = base;
  for (const Size& size : plan.sizes) {
    if (size.fixed()) continue;
    Values one = base;
    const int64_t value = base.at(size.name);
    const bool small = size.role == Size::Role::Small && value < 16;
    const int64_t larger = size.allowed(small ? value + 2 : 2 * value);
    one[size.name] = larger != value ? larger : size.allowed(value / 2);
    add(std::move(one));
    // Two points fit any line, and so a third is needed.
    if (size.role == Size::Role::Extent) {
      const int64_t third = size.allowed(value + size.tile);
      all[size.name] = third != value && third != larger
                           ? third
                           : size.allowed(size.power_of_two ? value / 4 : 3 * value);
    } else if (plan.extent_count() == 0) {
      all[size.name] = size.allowed(small ? value + 1 : 4 * value);
    }
  }
  // A wrapper's grid may be too short along one axis, which shows only if the others grow too.
  if (plan.extent_count() <= (plan.call.launch ? 2U : 3U)) add(std::move(all));
}

int64_t Survey::lowest_index(size_t array) const {
  int64_t lowest = 0;
  for (const std::vector<Touches>& each : touches_) lowest = std::min(lowest, each[array].lowest);
  return lowest;
}

Fit Survey::fit_array(const Plan& plan, size_t number, std::vector<Formula> others) const {
  const Array& array = plan.arrays[number];
  std::vector<Sample> samples;
  samples.reserve(touches_.size());
  for (size_t k = 0; k < touches_.size(); ++k)
    samples.push_back({variations_[k], touches_[k][number].reach + array.margin});

  Allowance allowance;
  if (lowest_index(number) == 0 && !is_measured(plan, array))
    allowance = {
        .least_extra = array.written ? 0 : 2, .windows = true, .lengths = std::move(others)};
  if (plan.extent_count() == 0 || array.contents == Contents::Offsets ||
      has_word(array.name, "offsets *ptr edges starts "))
    allowance.least_extra = 1;
  Fit fit = fit_length(plan, samples, allowance);
  fit.unsure |= array.unsure;
  // Other data may lead further than this did.
  if (const auto count = number_in(fit.length); count && fit.unsure && samples[0].reach > 0)
    fit.length = std::to_string(std::max<int64_t>(*count, 256));
  return fit;
}

void Survey::complete_arrays(Plan& plan) const {
  std::vector<Formula> exact;
  for (size_t i = 0; i < plan.arrays.size(); ++i) {
    Array& array = plan.arrays[i];
    for (const std::vector<Touches>& each : touches_) {
      array.read |= each[i].read;
      array.written |= each[i].written != 0;
    }
    if (!array.length.empty()) continue;
    // With no size to hold them to, indices are taken at their word, on both sides.
    const int64_t lowest = lowest_index(i);
    if (plan.extent_count() == 0 && lowest == first_.touches[i].lowest && lowest >= -kFirstRoom)
      array.margin = -lowest;
    if (Fit fit = fit_array(plan, i, {}); fit.exact) exact.push_back(std::move(fit.length));
  }
  for (size_t i = 0; i < plan.arrays.size(); ++i) {
    Array& array = plan.arrays[i];
    if (!array.length.empty()) continue;
    Fit fit = fit_array(plan, i, exact);
    array.length = std::move(fit.length);
    array.unsure = fit.unsure;
    array.length_reason = msg(fit.unsure ? "guess-covering-length" : "guess-fitted-length");
  }
}

Plan Survey::plan() const {
  Plan plan = drafts_[chosen_];
  if (failed_) return plan;
  complete_arrays(plan);
  for (size_t i = 0; i < plan.arrays.size(); ++i) {
    Array& array = plan.arrays[i];
    // A length that divides or adds may be rounded another way than the code's.
    array.filled = !first_.touches[i].read && !array.unsure &&
                   array.length.find_first_of("/+-?") == std::string::npos &&
                   evaluate(array.length, plan, variations_[0]) == first_.touches[i].written;
    if (!number_in(array.length)) continue;
    // A wrapper's launch that never grows does not make the array any shorter.
    const bool fitted = drafts_[chosen_].arrays[i].length.empty();
    if (fitted && !plan.call.launch && !array.guard.empty()) {
      array.length = array.guard;
      array.length_reason = msg("guess-guarded-length");
    } else {
      array.filled = false;  // a fixed length may be more than small sizes need
    }
  }
  if (!needs_shared_fit(plan)) return plan;

  std::vector<Sample> samples;
  samples.reserve(shared_reaches_.size());
  for (size_t k = 0; k < shared_reaches_.size(); ++k)
    samples.push_back({variations_[k], shared_reaches_[k]});
  // The launch is ours, so too little shared memory would be our mistake.
  const Fit fit = fit_length(plan, samples, {.least_extra = 1, .windows = true});
  const bool exact = std::ranges::all_of(samples, [&](const Sample& sample) {
    return evaluate(fit.length, plan, sample.values) >= sample.reach;
  });
  Scalar& bytes = *plan.scalar(plan.call.launch->shared);
  bytes.value = exact && !fit.unsure ? fit.length : std::to_string(kAmpleSharedBytes);
  bytes.reason = msg(exact && !fit.unsure ? "guess-fitted-length" : "guess-covering-length");
  return plan;
}

}  // namespace warpwalk::harness
