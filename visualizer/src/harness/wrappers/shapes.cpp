// Each symbol is doubled in turn, and how far the kernels then reach into a tensor shows whether
// that symbol is one of its sizes.
#include "harness/wrappers/shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warpwalk::harness::wrappers {
namespace {

// Far past the end of any tensor of a probe, so that its use as an index is a fault.
constexpr int64_t kStrayIndex = 1 << 20;

class ShapeFitter {
 public:
  ShapeFitter(Probe& probe, const Guess& guess, const std::vector<Symbol>& symbols)
      : probe_(probe),
        guess_(guess),
        symbols_(symbols),
        base_(probe.ask(guess, Probe::Until::End)),
        doubled_(symbols.size()),
        merged_into_(symbols.size()) {
    std::iota(merged_into_.begin(), merged_into_.end(), 0);
    for (uint32_t s = 0; s < symbols.size(); ++s) {
      const Slot first = symbols[s].slots[0];
      const bool matters =
          first >= guess.first_parameter() || std::ranges::count(base_.reads, first) != 0;
      if (matters && !symbols[s].size.fixed()) {
        doubled_[s] = probe.ask(guess.with(symbols[s].slots, 2 * value(s)), Probe::Until::End);
      }
    }
  }

  std::vector<TensorFit> fit() {
    std::vector<TensorFit> fits(guess_.tensors.size());
    for (uint32_t t = 0; t < fits.size(); ++t) {
      fits[t].reach = base_.reaches[t];
      if (guess_.tensors[t].dtype->integer()) find_bound(t, fits[t]);
    }
    for (uint32_t t = 0; t < fits.size(); ++t) fits[t].shape = shape_of(t);
    const auto resolve = [&](Product& product) {
      for (uint32_t& symbol : product.symbols) symbol = root(symbol);
    };
    for (TensorFit& each : fits) {
      std::ranges::for_each(each.shape, resolve);
      if (each.bound) resolve(*each.bound);
    }
    return fits;
  }

 private:
  // How a tensor's extent goes with the symbols.
  struct Growth {
    std::vector<uint32_t> factors;  // twice for a square
    bool exact = true;
  };

  [[nodiscard]] int64_t value(uint32_t symbol) const {
    return guess_.values[symbols_[symbol].slots[0]];
  }
  [[nodiscard]] uint32_t root(uint32_t symbol) const {
    while (merged_into_[symbol] != symbol) symbol = merged_into_[symbol];
    return symbol;
  }
  [[nodiscard]] uint32_t symbol_at(uint32_t t, uint32_t d) const {
    const auto has = [&](const Symbol& each) {
      return std::ranges::count(each.slots, Guess::slot(t, d)) != 0;
    };
    return std::ranges::find_if(symbols_, has) - symbols_.begin();
  }
  [[nodiscard]] bool is_asked(uint32_t symbol) const {
    return symbols_[symbol].slots.size() > 1 || base_.asked.contains(symbols_[symbol].slots[0]);
  }
  [[nodiscard]] int64_t extent(const Reply& reply, uint32_t t) const {
    const int64_t size = guess_.tensors[t].dtype->size();
    return (reply.reaches[t].extent + size - 1) / size;
  }
  void merge(uint32_t symbol, uint32_t into) { merged_into_[root(symbol)] = root(into); }

  // An index that strays shows what it indexes, and by what stride.
  void find_bound(uint32_t t, TensorFit& fit) {
    if (!base_.reaches[t].read || guess_.tensors[t].dtype->size() < 4) return;
    Guess stray = guess_;
    stray.tensors[t].fill = kStrayIndex;
    const Reply reply = probe_.ask(stray, Probe::Until::End);
    for (uint32_t other = 0; other < reply.reaches.size() && !fit.bound; ++other) {
      const Reach& reach = reply.reaches[other];
      const int64_t stride = reach.extent / kStrayIndex;  // in bytes
      if (stride == 0 || reach.extent <= reach.size) continue;
      fit.scatters = reach.overwritten;
      if (other < guess_.tensors.size()) {
        uint32_t d = guess_.tensors[other].rank - 1;
        while (d > 0 && guess_.elements(other, d) * guess_.tensors[other].dtype->size() <= stride)
          --d;
        fit.bound = {.symbols = {symbol_at(other, d)}};
        bounds_.push_back(symbol_at(other, d));
      } else {
        fit.bound = count_in(reach.size / stride, other);
      }
    }
  }

  // The symbol that gave the wrapper's own allocation this many rows, or else the number itself.
  [[nodiscard]] Product count_in(int64_t rows, uint32_t allocation) const {
    for (uint32_t s = 0; s < symbols_.size(); ++s) {
      const std::vector<Reach>& grown = doubled_[s].reaches;
      if (value(s) == rows && allocation < std::min(grown.size(), base_.reaches.size()) &&
          grown[allocation].size > base_.reaches[allocation].size) {
        return {.symbols = {s}};
      }
    }
    return {.factor = std::max<int64_t>(rows, 1)};
  }

  [[nodiscard]] Growth growth_of(uint32_t t) const {
    Growth growth;
    const int64_t before = extent(base_, t);
    for (uint32_t s = 0; s < symbols_.size(); ++s) {
      if (!doubled_[s].accepted()) continue;
      const int64_t after = extent(doubled_[s], t);
      int64_t expected = before;
      for (; 2 * after >= 3 * expected; expected *= 2) growth.factors.push_back(s);
      growth.exact &= after == expected;
    }
    return growth;
  }

  // An accessor steps by the tensor's own strides, so the growth names the dimension that is
  // indexed.
  bool merge_by_strides(uint32_t t) {
    bool merged = false;
    for (uint32_t s = 0; s < symbols_.size(); ++s) {
      const auto in_tensor = [&](Slot slot) { return slot / kMaxRank == t; };
      if (!doubled_[s].accepted() || std::ranges::any_of(symbols_[s].slots, in_tensor)) continue;
      const int64_t growth = extent(doubled_[s], t) - extent(base_, t);
      for (uint32_t d = 0; d < guess_.tensors[t].rank; ++d) {
        if (growth != value(s) * guess_.elements(t, d + 1) ||
            symbols_[symbol_at(t, d)].size.fixed() || is_asked(symbol_at(t, d)))
          continue;
        merge(symbol_at(t, d), s);
        merged = true;
        break;
      }
    }
    return merged;
  }

  std::vector<Product> shape_of(uint32_t t) {
    std::vector<uint32_t> own(guess_.tensors[t].rank);
    std::vector<Product> shape(own.size());
    for (uint32_t d = 0; d < own.size(); ++d) {
      own[d] = symbol_at(t, d);
      shape[d].symbols = {own[d]};
    }
    const auto is_bound = [&](uint32_t s) { return std::ranges::count(bounds_, s) != 0; };
    const auto minded = [&](uint32_t s) {
      return is_asked(s) || is_bound(s) || symbols_[s].size.fixed();
    };
    const bool passive = own.size() == 1 && !minded(own[0]) && !doubled_[own[0]].accepted();
    if (extent(base_, t) == 0) return passive ? std::vector<Product>() : shape;
    auto [missing, exact] = growth_of(t);
    if (!exact && passive) return {};
    if (!exact && merge_by_strides(t)) return shape;

    // What the extent has that the shape lacks, and the dimensions that are free to take it.
    int64_t covered = 1;
    for (const uint32_t s : missing) covered *= value(s);
    std::vector<uint32_t> spare;
    for (uint32_t d = 0; d < own.size(); ++d) {
      const auto found = std::ranges::find(missing, own[d]);
      if (found != missing.end()) {
        missing.erase(found);
      } else if (is_bound(own[d])) {
        continue;  // only its first row was reached
      } else if (!doubled_[own[d]].accepted() && minded(own[d])) {
        covered *= value(own[d]);
      } else if (exact || !is_asked(own[d])) {
        spare.push_back(d);
      } else {
        return shape;
      }
    }
    // A size of its own that counts twice is more likely a wrong row length than a square.
    if (!exact && std::ranges::find_first_of(missing, own) != missing.end()) return shape;
    std::vector<Product> extra;
    extra.reserve(missing.size() + 1);
    for (const uint32_t s : missing) extra.push_back({.symbols = {s}});
    // A little more than a whole number of times is an overrun, which no shape should excuse.
    const int64_t factor = ((4 * extent(base_, t)) + (3 * covered) - 1) / (4 * covered);
    if (factor > 1) extra.push_back({.factor = factor});

    for (const uint32_t d : spare) {
      if (extra.empty() && is_asked(own[d])) continue;
      shape[d] = extra.empty() ? Product{} : extra.front();
      if (!extra.empty()) extra.erase(extra.begin());
      if (shape[d].symbols.size() == 1) merge(own[d], shape[d].symbols[0]);
    }
    if (takes_more_dimensions(t, extra)) {
      shape.insert(shape.end(), extra.begin(), extra.end());
    } else if (!spare.empty()) {
      Product& last = shape[spare.back()];
      for (const Product& each : extra) {
        last.symbols.insert(last.symbols.end(), each.symbols.begin(), each.symbols.end());
        last.factor *= each.factor;
      }
    }
    return shape;
  }

  // Not if it declines them, and not if they would change its launch, as through `numel()`.
  bool takes_more_dimensions(uint32_t t, const std::vector<Product>& extra) {
    Guess wider = guess_;
    if (extra.empty() || wider.tensors[t].rank + extra.size() > kMaxRank) return false;
    for (const Product& each : extra) {
      wider.values[Guess::slot(t, wider.tensors[t].rank++)] =
          each.symbols.empty() ? each.factor : value(each.symbols[0]);
    }
    const Reply reply = probe_.ask(wider);
    return reply.accepted() && reply.blocks() == base_.blocks();
  }

  Probe& probe_;
  const Guess& guess_;
  const std::vector<Symbol>& symbols_;
  Reply base_;
  std::vector<Reply> doubled_;  // for each symbol; declined if it was not tried
  std::vector<uint32_t> merged_into_;
  std::vector<uint32_t> bounds_;  // the symbols that indices run over
};

}  // namespace

std::vector<TensorFit> fit_shapes(Probe& probe, const Guess& guess,
                                  const std::vector<Symbol>& symbols) {
  if (guess.tensors.empty()) return {};
  return ShapeFitter(probe, guess, symbols).fit();
}

}  // namespace warpwalk::harness::wrappers
