// Searches the products of a few factors for the plainest that explains every sample. Where none
// does, the kernel either skips a border, or has a mistake, or is beyond us.
#include "harness/lengths.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "device/gpus.h"
#include "harness/formula.h"
#include "harness/names.h"

namespace warpwalk::harness {
namespace {

constexpr size_t kMostFactors = 5;  // in a product
constexpr size_t kMostProducts = 20'000;

// What a formula costs, so that the plainest wins.
constexpr double kSizeCost = 1;
constexpr double kLaunchCost = 1.4;
constexpr double kWorkedOutCost = 1.7;
constexpr double kSumCost = 3;
constexpr double kMultipleCost = 2;
constexpr double kExtraCost = 4;
constexpr double kFractionCost = 6;
// Each kind of fit is better than any of the next.
constexpr double kBorderFit = 100;
constexpr double kSharedFit = 190;
constexpr double kMistakeFit = 200;
constexpr double kLooseFit = 300;

struct Factor {
  Formula formula;
  double cost = 0;
  std::vector<double> values;  // in each sample
};

class LengthSearch {
 public:
  LengthSearch(const Plan& plan, const std::vector<Sample>& samples, const Allowance& allowance)
      : plan_(plan), samples_(samples), allowance_(allowance) {}

  Fit run() {
    list_factors();
    for (size_t count = 0; count <= kMostFactors; ++count)
      extend(std::vector<double>(samples_.size(), 1), 0, count);
    for (const Formula& each : allowance_.lengths) judge_shared(each);
    return best_;
  }

 private:
  [[nodiscard]] double reach(size_t sample) const {
    return static_cast<double>(samples_[sample].reach);
  }

  // A factor may change only where the reach does, unless a wrapper's grid may have swapped two.
  void add(const Formula& formula, double cost) {
    const bool may_be_swapped =
        !plan_.call.launch && plan_.extent_count() == 2 && cost == kSizeCost;
    Factor factor{.formula = formula, .cost = cost};
    for (const Sample& sample : samples_) {
      const int64_t value = evaluate(formula, plan_, sample.values).value_or(0);
      factor.values.push_back(static_cast<double>(value));
      const bool changes = factor.values.back() != factor.values.front();
      if (value <= 0 || (changes && !may_be_swapped && sample.reach == samples_[0].reach)) return;
    }
    if (std::ranges::count(factor.values, factor.values[0]) != std::ssize(samples_) &&
        std::ranges::count(factors_, formula, &Factor::formula) == 0)
      factors_.push_back(std::move(factor));
  }

  void list_factors() {
    for (const Size& size : plan_.sizes) {
      const bool of_launch =
          plan_.call.launch && (size.role == Size::Role::Block ||
                                std::ranges::count(plan_.call.launch->grid, size.name) != 0);
      add(size.name, of_launch ? kLaunchCost : kSizeCost);
    }
    for (const Scalar& scalar : plan_.scalars) add(scalar.name, kLaunchCost);
    for (const Formula& each : plan_.factors) add(each, kWorkedOutCost);
    for (const Size& size : plan_.sizes) {
      if (size.role == Size::Role::Small) add("2 * " + size.name + " + 1", kSumCost);
      if (size.role == Size::Role::Small || !allowance_.windows ||
          has_word(size.name, "input src in "))
        continue;
      for (const char* border : {" + 2", " + 4", " + 6"}) add(size.name + border, kSumCost);
      for (const Size& other : plan_.sizes) {
        if (other.role == Size::Role::Small) {
          add(size.name + " + " + other.name + " - 1", kSumCost);
          add(size.name + " + 2 * " + other.name, kSumCost);
        }
        if (&other > &size && !has_word(other.name, kBorderWords))
          add(size.name + " + " + other.name, kSumCost);
      }
    }
  }

  void extend(const std::vector<double>& product, size_t first, size_t more) {
    if (more == 0) return judge(product);
    for (size_t i = first; i < factors_.size() && ++products_ < kMostProducts; ++i) {
      std::vector<double> longer = product;
      for (size_t k = 0; k < longer.size(); ++k) longer[k] *= factors_[i].values[k];
      if (longer[0] > 256 * reach(0)) continue;
      chosen_.push_back(i);
      extend(longer, i, more - 1);
      chosen_.pop_back();
    }
  }

  [[nodiscard]] Formula multiple(double count) const {
    Formula formula = std::to_string(std::llround(count));
    for (const size_t each : chosen_) formula = times(formula, factors_[each].formula);
    return formula;
  }

  // `write` is called only for the best so far.
  template <class Write>
  void offer(double cost, Write write) {
    for (const size_t each : chosen_) cost += factors_[each].cost;
    if (cost >= best_cost_) return;
    best_cost_ = cost;
    best_ = {.length = write(), .exact = cost < kBorderFit, .unsure = cost >= kLooseFit};
  }

  [[nodiscard]] size_t count_chosen(double cost) const {
    return std::ranges::count_if(chosen_, [&](size_t each) { return factors_[each].cost == cost; });
  }

  void judge_exact(const std::vector<double>& product) {
    const size_t other = std::ranges::max_element(product) - product.begin();
    const size_t least = std::ranges::min_element(product) - product.begin();
    const double rise = product[other] - product[least];
    const double slope = rise == 0 ? reach(0) / product[0] : (reach(other) - reach(least)) / rise;
    const double extra = reach(0) - slope * product[0];
    for (size_t k = 0; k < product.size(); ++k) {
      if (slope <= 0 || std::abs(slope * product[k] + extra - reach(k)) > 1e-6) return;
    }
    const int64_t kept = std::llround(extra);
    // A whole number of warps is a stride that lacks its guard, and no padding.
    const bool allowed = allowance_.least_extra == 1 ||
                         (allowance_.least_extra != 0 && kept % device::kWarpSize != 0);
    const Formula plus =
        allowed && kept >= allowance_.least_extra ? " + " + std::to_string(kept) : "";
    // A step past what the guard works out may still be within the size that it came from.
    if (kept > 0 && plus.empty() && count_chosen(kWorkedOutCost) > 0) return;
    const double cost = kept == 0 ? 0 : kExtraCost;
    if (slope == std::round(slope)) {
      offer(cost + (slope == 1 ? 0 : kMultipleCost), [&] { return multiple(slope) + plus; });
    } else if (const double parts = std::round(1 / slope); std::abs(parts * slope - 1) < 1e-9) {
      // A result for each warp is for each warp of the grid, whether or not the data fills it.
      offer(cost + kFractionCost +
                kSumCost * static_cast<double>(chosen_.size() - count_chosen(kLaunchCost)),
            [&] { return divided_up(multiple(1), std::to_string(std::llround(parts))) + plus; });
    }
  }

  void judge_shared(const Formula& length) {
    const bool covers = std::ranges::all_of(samples_, [&](const Sample& sample) {
      const int64_t count = evaluate(length, plan_, sample.values).value_or(0);
      return sample.reach <= count && count - sample.reach < count / 4;
    });
    if (covers) offer(kSharedFit, [&] { return length; });
  }

  void judge(const std::vector<double>& product) {
    judge_exact(product);
    double needed = 0;
    for (size_t k = 0; k < product.size(); ++k)
      needed = std::max(needed, std::ceil(reach(k) / product[k]));
    const double nearest = std::max(1.0, std::round(reach(0) / product[0]));
    double unused = 0;
    double miss = 0;
    for (size_t k = 0; k < product.size(); ++k) {
      unused = std::max(unused, 1 - reach(k) / (needed * product[k]));
      miss += std::abs(1 - reach(k) / (nearest * product[k])) / static_cast<double>(product.size());
    }
    const bool plain = !chosen_.empty() && std::ranges::all_of(chosen_, [&](size_t each) {
      return factors_[each].cost <= kLaunchCost;
    });
    const double fit = plain && unused < 0.4 && needed <= 4 ? kBorderFit : kLooseFit;
    offer(fit + 40 * unused + (needed == 1 ? 0 : kMultipleCost), [&] { return multiple(needed); });

    // Right while the sizes are equal, or nearly right: a swapped stride, or a step over the edge.
    const bool repeats = std::ranges::adjacent_find(chosen_) != chosen_.end();
    if (!chosen_.empty() && count_chosen(kSizeCost) == chosen_.size() &&
        plan_.extent_count() <= 3 && nearest <= 4 &&
        std::abs(1 - reach(0) / (nearest * product[0])) < 0.2 &&
        (!repeats || plan_.extent_count() == 1))
      offer(kMistakeFit + std::min(miss, 20.0), [&] { return multiple(nearest); });
  }

  const Plan& plan_;
  const std::vector<Sample>& samples_;
  const Allowance& allowance_;
  std::vector<Factor> factors_;
  std::vector<size_t> chosen_;  // the factors of the product in hand
  size_t products_ = 0;
  Fit best_;
  double best_cost_ = HUGE_VAL;
};

}  // namespace

Fit fit_length(const Plan& plan, const std::vector<Sample>& samples, const Allowance& allowance) {
  if (std::ranges::any_of(samples, &Sample::reach)) {
    std::vector<Sample> touched = samples;
    std::erase_if(touched, [](const Sample& sample) { return sample.reach == 0; });
    return LengthSearch(plan, touched, allowance).run();
  }
  const auto extent = std::ranges::find(plan.sizes, Size::Role::Extent, &Size::role);
  return {.length = extent != plan.sizes.end() ? extent->name : "1", .unsure = true};
}

}  // namespace warpwalk::harness
