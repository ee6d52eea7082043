// Sizes take the names that the wrapper gives them, as `rows` in `int rows = x.size(0)`.
#include "harness/wrappers/tensors.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "harness/formula.h"
#include "harness/names.h"
#include "harness/wrappers/kernel_view.h"
#include "harness/wrappers/shapes.h"

namespace warpwalk::harness::wrappers {
namespace {

// With more than these, the tensors of even small trials would be too large.
constexpr size_t kMostExtents = 3;

class TensorPlanner {
 public:
  TensorPlanner(const Subject& subject, const std::vector<TensorParameter>& tensors, Probe& probe,
                const Attempt& attempt, const Plan& probed, Plan plan)
      : subject_(subject),
        tensors_(tensors),
        probe_(probe),
        attempt_(attempt),
        guess_(attempt.guess),
        probed_(probed),
        plan_(std::move(plan)),
        symbols_(find_symbols(probe, attempt, probed)) {}

  Plan run(const Instance& instance) {
    if (attempt_.reply.launch) kernel_.emplace(subject_, instance, probe_, attempt_, symbols_);
    for (uint32_t s = 0; s < symbols_.size(); ++s) names_.push_back(name_for(s));
    choose_roles();
    choose_values();
    for (const Symbol& symbol : symbols_)
      take_parameters(symbol, probed_, guess_.first_parameter(), plan_);
    const std::vector<TensorFit> fits = fit_shapes(probe_, guess_, symbols_);
    for (uint32_t t = 0; t < fits.size(); ++t) plan_array(t, fits[t]);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] bool is_parameter(uint32_t s) const {
    return std::ranges::max(symbols_[s].slots) >= guess_.first_parameter();
  }
  [[nodiscard]] const Size* in_kernel(uint32_t s) const {
    return kernel_ ? kernel_->size_for(s) : nullptr;
  }

  std::string name_for(uint32_t s) {
    Size& size = symbols_[s].size;
    if (is_parameter(s)) return size.name;
    for (const Slot slot : symbols_[s].slots) {
      const auto asked = attempt_.reply.asked.find(slot);
      if (size.name.empty() && asked != attempt_.reply.asked.end()) size.name = asked->second;
    }
    if (size.name.empty() && in_kernel(s) != nullptr) size.name = in_kernel(s)->name;
    const Slot first = symbols_[s].slots[0];
    const std::string& tensor = tensors_[first / kMaxRank].name;
    if (size.name.empty() || plan_.has(size.name) || std::ranges::count(names_, size.name) != 0) {
      size.name = tensor + "_size" + std::to_string(first % kMaxRank);
    }
    if (size.reason.empty())
      size.reason = msg("wrapper-dimension", {{"tensor", tensor}, {"index", first % kMaxRank}});
    return size.name = subject_.free_name(size.name);
  }

  // The dimensions that are asked for and come last are the ones to make awkward.
  void choose_roles() {
    std::vector<uint32_t> free;
    for (uint32_t s = 0; s < symbols_.size(); ++s) {
      if (!is_parameter(s) && !symbols_[s].size.fixed()) free.push_back(s);
    }
    const auto priority = [&](uint32_t s) {
      const Slot slot = symbols_[s].slots[0];
      const uint32_t from_last = guess_.tensors[slot / kMaxRank].rank - 1 - (slot % kMaxRank);
      return std::pair(std::ranges::count(attempt_.reply.reads, slot) == 0, from_last);
    };
    std::ranges::stable_sort(free, {}, priority);
    size_t extents = plan_.extent_count();
    int64_t small = 0;
    for (const uint32_t s : free) {
      Size& size = symbols_[s].size;
      const auto [unread, from_last] = priority(s);
      const bool window = has_word(size.name, "kernel ksize kh kw window ") ||
                          (in_kernel(s) != nullptr && in_kernel(s)->role == Size::Role::Small);
      const bool deep = guess_.tensors[symbols_[s].slots[0] / kMaxRank].rank > 2;
      if (!window && (unread ? !deep : from_last < 2 && extents < kMostExtents)) {
        extents += unread ? 0 : 1;
        continue;
      }
      size.role = Size::Role::Small;
      size.value = size.allowed(window ? 3 : 2 + (small++ % 3));
      size.max = std::min(size.max, std::max<int64_t>(16, size.value));
    }
    for (const uint32_t s : free) limit(s, extents);
  }

  void limit(uint32_t s, size_t extents) {
    Size& size = symbols_[s].size;
    if (size.role != Size::Role::Extent) return;
    if (extents > 1 && size.tile == Size().tile) size.tile /= 2;
    if (extents > 1)
      size.max = std::min(size.max, std::max({int64_t{512}, 4 * size.tile, size.min}));
    if (const Size* own = in_kernel(s)) {
      size.tile = std::max(size.tile, own->tile);
      size.power_of_two |= own->power_of_two;
      size.capped |= own->capped;
      if (own->max >= size.min)
        size.max = std::min(size.max, std::max(own->max, own->max >= 512 ? size.max : 0));
    }
    const Size* strictest = kernel_ ? kernel_->strictest() : nullptr;
    if (strictest != nullptr && size.multiple % strictest->multiple != 0 &&
        !has_kernel_for_rest(s)) {
      size.multiple = std::lcm(size.multiple, strictest->multiple);
      size.reason = strictest->reason;
    }
  }

  // A wrapper may turn to another kernel where the vectors do not divide a size.
  bool has_kernel_for_rest(uint32_t s) {
    const std::vector<Slot>& slots = symbols_[s].slots;
    const Reply odd =
        probe_.ask(guess_.with(slots, guess_.values[slots[0]] + 1), Probe::Until::End);
    return odd.accepted() && odd.kernels != attempt_.reply.kernels;
  }

  // Moves each symbol to where everything divides. One that cannot go there, with the others as
  // they are, stays where it was accepted.
  void choose_values() {
    for (const Size::Role role : {Size::Role::Small, Size::Role::Extent}) {
      for (Symbol& symbol : symbols_) {
        Size& size = symbol.size;
        if (size.role != role || size.fixed()) continue;
        const Guess moved = guess_.with(
            symbol.slots, size.allowed(role == Size::Role::Small ? size.value : size.tile));
        if (probe_.ask(moved).verdict >= attempt_.reply.verdict) {
          guess_ = moved;
        } else {
          size.fix(guess_.values[symbol.slots[0]]);
        }
      }
    }
  }

  // A symbol becomes a size of the plan once something uses it.
  Formula formula_of(const Product& product) {
    Formula formula = std::to_string(product.factor);
    for (const uint32_t s : product.symbols) {
      const Size& size = symbols_[s].size;
      const bool plain = size.fixed() && !is_parameter(s);
      if (!plain && !plan_.has(size.name)) plan_.sizes.push_back(size);
      formula = times(formula, plain ? std::to_string(size.min) : size.name);
    }
    return formula;
  }

  Formula from_kernel(const Formula& formula) {
    Formula translated = kernel_->translate(formula, names_, plan_);
    for (const Symbol& symbol : symbols_) {
      if (mentions(translated, symbol.size.name) && !plan_.has(symbol.size.name))
        plan_.sizes.push_back(symbol.size);
    }
    return translated;
  }

  void plan_array(uint32_t t, const TensorFit& fit) {
    const TensorParameter& tensor = tensors_[t];
    const Dtype& dtype = tensor.dtype != nullptr ? *tensor.dtype : *guess_.tensors[t].dtype;
    const Array* taken_as = kernel_ ? kernel_->array_for(fit.reach) : nullptr;
    Array array{.name = tensor.name, .type = std::string(dtype.element)};
    array.element_size = dtype.size();
    array.parts = {{"", array.type, dtype.scalar, !dtype.integer() && dtype.size() < 4}};
    array.dtype = dtype.name;
    array.read = fit.reach.read;
    array.written = fit.reach.written;

    array.shape = tensor.shape;
    array.length_reason = msg(tensor.shape.empty() ? "wrapper-shape" : "guess-stated");
    for (size_t d = 0; d < fit.shape.size() && tensor.shape.empty(); ++d)
      array.shape.push_back(formula_of(fit.shape[d]));
    for (const Formula& size : array.shape)
      array.length = array.length.empty() ? size : times(array.length, size);
    // A probe's rows are empty, so it cannot see what offsets lead to.
    if (fit.reach.extent == 0 && tensor.shape.empty() && array.shape.size() <= 1 &&
        taken_as != nullptr && !taken_as->length.empty()) {
      const Formula length = from_kernel(taken_as->length);
      if (plan_.size(array.length) != nullptr && length != array.length)
        plan_.derive(array.length, length, taken_as->length_reason);
      if (array.length.empty()) array.length = length;
    }
    choose_contents(dtype, fit, taken_as, array);
    *plan_.array(tensor.name) = std::move(array);
  }

  void choose_contents(const Dtype& dtype, const TensorFit& fit, const Array* taken_as,
                       Array& array) {
    if (fit.bound && (taken_as == nullptr || taken_as->contents != Contents::Offsets)) {
      array.contents = fit.scatters ? Contents::Permutation : Contents::Indices;
      array.bound = formula_of(*fit.bound);
      array.contents_reason = msg("guess-indices");
    } else if (taken_as != nullptr && (dtype.integer() || taken_as->contents == Contents::Zeros)) {
      array.contents = taken_as->contents;
      array.bound = from_kernel(taken_as->bound);
      array.contents_reason = taken_as->contents_reason;
    } else if (array.written && !array.read) {
      array.contents = Contents::Zeros;
      array.contents_reason = msg("guess-output");
    } else {
      array.contents = dtype.scalar == lang::Scalar::Bool ? Contents::Flags
                       : dtype.integer()                  ? Contents::Digits
                                                          : Contents::Fractions;
      array.contents_reason = msg("guess-input");
    }
  }

  const Subject& subject_;
  const std::vector<TensorParameter>& tensors_;
  Probe& probe_;
  const Attempt& attempt_;
  Guess guess_;
  const Plan& probed_;
  Plan plan_;
  std::vector<Symbol> symbols_;
  std::vector<std::string> names_;  // of the symbols
  std::optional<KernelView> kernel_;
};

// It shows the attempt that came furthest, as the comment that would give it.
Question ask_for_shapes(const Instance& instance, const std::vector<TensorParameter>& tensors,
                        const Probe& probe, const Attempt& attempt) {
  const uint32_t t = attempt.reply.tensors.empty() ? 0 : attempt.reply.tensors.back();
  const lang::Span stop = probe.compilation().program->origins[attempt.reply.site].span;
  const Message message =
      msg("wrapper-declines",
          {{"function", instance.definition->name},
           {"why", attempt.reply.why.empty() ? msg("wrapper-no-launch") : attempt.reply.why}});
  return {
      .span = stop.file == instance.definition->span.file ? stop : instance.definition->span,
      .message = message,
      .line = comment_of({.name = tensors[t].name,
                          .value = std::string(attempt.guess.tensors[t].dtype->name) + "[...]"})};
}

}  // namespace

Plan plan_tensors(const Subject& subject, const Instance& instance,
                  const std::vector<TensorParameter>& tensors, Probe& probe, const Attempt& attempt,
                  const Plan& probed, Plan plan) {
  if (attempt.reply.verdict != Reply::Verdict::Declined) {
    return TensorPlanner(subject, tensors, probe, attempt, probed, std::move(plan)).run(instance);
  }
  plan.questions.push_back(ask_for_shapes(instance, tensors, probe, attempt));
  return plan;
}

}  // namespace warpwalk::harness::wrappers
