// A block's work as rounds between barriers: for each, the cells that it wrote and the cells that
// their values came from.
#pragma once

#include <optional>
#include <vector>

#include "analysis/trace/timeline.h"

namespace warpwalk::scene {

struct History {
  // A cell in one row.
  struct Node {
    size_t row = 0;
    int64_t index = 0;

    auto operator<=>(const Node&) const = default;
  };

  struct Write {
    int64_t index = 0;
    analysis::Touch store;
    uint32_t step = 0;
    std::vector<Node> sources;
  };

  // Part of an array: as the block found it, or as a round left it.
  struct Row {
    analysis::ArrayId array = 0;
    int64_t first = 0;
    int64_t end = 0;
    uint32_t barriers = 0;      // passed before the round
    uint32_t last_step = 0;     // of the round; 0 for an input
    std::vector<Write> writes;  // the last one to each cell

    [[nodiscard]] bool holds(int64_t index) const { return index >= first && index < end; }
    [[nodiscard]] const Write* write_at(int64_t index) const;
  };

  // Keeps the first `most_rows`.
  History(const analysis::Timeline& timeline, uint64_t block, size_t most_rows);

  // The nodes whose values went into this one, and itself.
  [[nodiscard]] std::vector<Node> lineage_of(Node node) const;

  std::vector<Row> rows;
  bool cut_short = false;
};

}  // namespace warpwalk::scene
