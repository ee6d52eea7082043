// Awkward sizes are those that no block or tile divides, and that differ from one another.
#include "harness/trials.h"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/formula.h"
#include "harness/survey.h"

namespace warpwalk::harness {
namespace {

using analysis::Finding;
using lang::FindingKind;

constexpr uint64_t kOtherSchedules = 2;
constexpr uint64_t kStepsOfACase = 20'000'000;  // that is larger than the usual one
constexpr uint64_t kStepsOfAll = 200'000'000;

// So many tiles, and so many elements more.
struct Awkward {
  int64_t tiles = 0;
  int64_t more = 0;
};
using Pattern = std::array<Awkward, 3>;  // for the first three extents, and then again

constexpr Pattern kTypical = {{{2, 3}, {1, 5}, {1, 3}}};
constexpr Pattern kTypicalAlone = {{{3, -6}}};
constexpr Pattern kBeyondABlock = {{{4, 1077}}};
constexpr std::array<Pattern, 4> kPatterns = {{
    {{{0, 5}, {0, 7}, {0, 6}}},
    {{{0, 7}, {0, 5}, {0, 3}}},
    {{{1, 1}, {1, -1}, {2, 1}}},
    {{{1, 2}, {2, 3}, {1, -3}}},
}};

Values values_of(const Plan& plan, const Pattern& pattern) {
  Values values = plan.defaults();
  size_t count = 0;
  for (const Size& size : plan.sizes) {
    if (size.role != Size::Role::Extent) continue;
    const auto [tiles, more] = pattern[count++ % pattern.size()];
    // The product of many extents grows quickly.
    const int64_t few = plan.extent_count() > 3 ? (more + 1) / 2 : more;
    // Where only whole tiles are allowed, it is their numbers that differ.
    const bool whole = size.multiple >= size.tile && tiles > 0;
    values[size.name] = size.allowed(whole ? tiles * size.multiple : tiles * size.tile + few);
  }
  return values;
}

bool is_problem(const Finding& finding) { return finding.severity != lang::Severity::Note; }

}  // namespace

Trials::Trials(Plan plan, const Case& held, uint64_t usual_steps)
    : plan_(std::move(plan)), held_(held), usual_steps_(usual_steps) {
  for (Size& size : plan_.sizes) {
    if (size.role == Size::Role::Extent && size.value != 0)
      held_.values.emplace(size.name, size.value);
    if (size.value == 0) size.value = size.min;
  }
  const bool alone = plan_.extent_count() == 1;
  const Size* first = alone ? plan_.extents()[0] : nullptr;
  const Values typical = values_of(plan_, alone && first->tile >= 32 ? kTypicalAlone : kTypical);
  add(dividing_values(plan_), held.schedule);
  dividing_ = cases_.back();
  verdict_.dividing = dividing_.values;
  add(typical, held.schedule);
  typical_ = cases_.back();
  for (const Pattern& pattern : kPatterns) add(values_of(plan_, pattern), held.schedule);
  if (alone) add(values_of(plan_, kBeyondABlock), held.schedule);
  Values wider = typical;
  for (const Size& size : plan_.sizes) {
    if (size.role == Size::Role::Block) wider[size.name] = size.allowed(2 * size.value);
  }
  add(wider, held.schedule);
  std::ranges::stable_sort(cases_, {}, [&](const Case& each) { return volume_of(each.values); });
  for (uint64_t i = 1; i <= kOtherSchedules; ++i) add(typical, held.schedule + i);
}

void Trials::add(Values values, uint64_t schedule) {
  for (auto& [name, value] : values) {
    if (const auto held = held_.values.find(name); held != held_.values.end()) value = held->second;
  }
  Case made{std::move(values), schedule};
  std::erase(cases_, made);
  cases_.push_back(std::move(made));
}

double Trials::volume_of(const Values& values) const {
  double volume = 1;
  for (const Size& size : plan_.sizes) {
    if (size.role == Size::Role::Extent) volume *= static_cast<double>(size.value_in(values));
  }
  return volume;
}

std::optional<Job> Trials::next() {
  for (; next_ < cases_.size(); ++next_) {
    const Case& wanted = cases_[next_];
    if (wanted == dividing_) return Job{plan_, wanted};
    const auto is_empty = [&](const Formula& count) {
      return evaluate(count, plan_, wanted.values).value_or(1) < 1;
    };
    const auto is_long = [&](const Formula& length) {
      return evaluate(length, plan_, wanted.values) >
             std::max<int64_t>(1 << 16, 8 * evaluate(length, plan_, dividing_.values).value_or(0));
    };
    const bool possible =
        std::ranges::none_of(plan_.arrays, is_empty, &Array::length) &&
        std::ranges::none_of(plan_.arrays, is_long, &Array::length) &&
        (!plan_.call.launch || std::ranges::none_of(plan_.call.launch->grid, is_empty));
    if (possible && steps_ < kStepsOfAll)
      return Job{plan_, wanted, kStepsOfACase + 8 * usual_steps_};
  }
  return std::nullopt;
}

// The case is one that the code turns down, or that our own guesses do not stretch to.
bool Trials::is_outside_contract(const Observation& seen) const {
  const analysis::Report& report = seen.report;
  const Case& wanted = cases_[next_];
  if (wanted == dividing_) return false;
  if (report.outcome == analysis::Outcome::Limit)
    return volume_of(wanted.values) > volume_of(dividing_.values);
  bool touched = false;
  for (size_t i = 0; i < seen.touches.size(); ++i) {
    touched |= seen.touches[i].reach > 0;
    if (plan_.arrays[i].unsure && seen.touches[i].reach > seen.touches[i].length) return true;
  }
  const auto is_refusal = [&](const Finding& each) {
    return !is_problem(each) || each.kind == FindingKind::Assertion ||
           report.program->sources.file(each.span.file).harness;
  };
  return !touched && report.exit_status() != analysis::kExitClean &&
         std::ranges::all_of(report.findings, is_refusal);
}

void Trials::note_failure(Observation seen) {
  if (!std::exchange(verdict_.failed, true)) {
    verdict_.shown = cases_[next_];
    verdict_.seen = std::move(seen);
    return;
  }
  const lang::Sources& sources = seen.report.program->sources;
  for (Finding& each : seen.report.findings) {
    const auto is_like = [&](const Finding& known) {
      return known.kind == each.kind && known.span.file == each.span.file &&
             sources.line_number(known.span) == sources.line_number(each.span);
    };
    if (!is_problem(each) || each.kind == FindingKind::WrongResult ||
        std::ranges::any_of(verdict_.seen.report.findings, is_like) ||
        std::ranges::any_of(verdict_.others, is_like))
      continue;
    // These would point into the run that is shown.
    each.launch.reset();
    each.threads.clear();
    verdict_.others.push_back(std::move(each));
  }
}

void Trials::take(Observation seen) {
  const Case& wanted = cases_[next_];
  steps_ += seen.report.steps;
  if (!is_outside_contract(seen)) {
    const bool right = seen.report.exit_status() == analysis::kExitClean;
    if (seen.report.outcome == analysis::Outcome::Limit) steps_ = kStepsOfAll;
    if (wanted == dividing_) verdict_.right_when_dividing = right;
    ++verdict_.cases;
    if (!right) {
      note_failure(std::move(seen));
    } else if (!verdict_.failed &&
               (wanted == typical_ || (wanted == dividing_ && verdict_.shown != typical_))) {
      verdict_.shown = wanted;
      verdict_.seen = std::move(seen);
    }
  }
  ++next_;
}

}  // namespace warpwalk::harness
