// An array's results beside a reference's: the cells that differ, with both values.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/watch.h"
#include "scene/parts/array_panel.h"
#include "scene/parts/focus.h"

namespace warpwalk::scene {

class Comparison {
 public:
  // Differences in arrays that the launch does not have are left out. They must outlive it.
  Comparison(const analysis::Trace& trace, std::span<const harness::Difference> differences);

  [[nodiscard]] bool empty() const { return cells_.empty(); }
  [[nodiscard]] std::vector<analysis::ArrayId> arrays() const;
  [[nodiscard]] size_t label_length(analysis::ArrayId array) const;

  // On the launch's own panel, or on the reference's.
  void paint(const ArrayPanel& panel, ArrayPanel::Looks& looks, bool reference) const;
  // Nothing where the two agree.
  [[nodiscard]] std::optional<std::string> label(const analysis::Cell& cell, size_t room,
                                                 bool reference) const;
  [[nodiscard]] Message describe(const Focus& focus) const;  // empty unless its cell differs
  void add_to(std::vector<LegendEntry>& legend) const;

 private:
  const analysis::Trace& trace_;
  std::map<analysis::Cell, const harness::Difference*> cells_;
};

}  // namespace warpwalk::scene
