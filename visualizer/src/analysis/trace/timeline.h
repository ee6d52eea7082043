// A trace arranged in time for a picture.
//
// The machine runs one warp up to its barrier before it starts the next. A learner expects warps
// to advance side by side, so by default a moment is one statement, carried out by every warp that
// has reached it. Time t in (m, m + 1] belongs to moment m, which is over at m + 1; at time 0
// nothing has run.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

struct Pacing {
  enum class Order : uint8_t {
    Together,
    Actual,  // one warp at a time, as the machine ran them: what a race needs
  };

  Order order = Order::Together;
  bool memory_only = false;     // statements that touch no memory get no moment of their own
  uint32_t blocks_at_once = 0;  // blocks go in waves of this many; 0 for all at once

  bool operator==(const Pacing&) const = default;
};

struct Moment {
  std::vector<StatementId> statements;  // at most one a warp, all at the same place in the source
};

struct Instant {
  uint32_t moment = lang::kNone;  // the one under way or just over; kNone at time 0
  float progress = 1;             // through it, in (0, 1]
};

class Timeline {
 public:
  // The trace must outlive the timeline.
  Timeline(const Trace& trace, Pacing pacing);

  [[nodiscard]] const Trace& trace() const { return *trace_; }
  [[nodiscard]] const Pacing& pacing() const { return pacing_; }
  [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }
  [[nodiscard]] uint32_t duration() const { return static_cast<uint32_t>(moments_.size()); }
  [[nodiscard]] Instant at(double time) const;
  // Any of the moment's statements, for its kind, line and span.
  [[nodiscard]] const Statement& statement_at(uint32_t moment) const;

  [[nodiscard]] uint32_t moment_of(StatementId statement) const { return moment_of_[statement]; }
  [[nodiscard]] uint32_t moment_of(Touch touch) const;
  // The warp's statements that have begun by then.
  [[nodiscard]] std::span<const StatementId> begun(const WarpTrace& warp, double time) const;
  // The latest of those, for any of these lanes; or null.
  [[nodiscard]] const Statement* latest(const WarpTrace& warp, double time,
                                        LaneMask lanes = machine::kAllLanes) const;
  // Lanes that have left the kernel by then, and lanes that stand at a barrier.
  [[nodiscard]] LaneMask exited(const WarpTrace& warp, double time) const;
  [[nodiscard]] LaneMask waiting(const WarpTrace& warp, double time) const;
  // The last store or atomic to a cell that is over by then, and the value that the cell holds.
  [[nodiscard]] std::optional<Touch> last_write(const Cell& cell, double time) const {
    return last_touch(cell, time, false);
  }
  [[nodiscard]] std::optional<Number> value(const Cell& cell, double time) const;

 private:
  [[nodiscard]] std::optional<Touch> last_touch(const Cell& cell, double time, bool loads) const;

  const Trace* trace_;
  Pacing pacing_;
  std::vector<Moment> moments_;
  std::vector<uint32_t> moment_of_;
  std::vector<std::vector<StatementId>> exits_;  // for each warp
};

}  // namespace warpwalk::analysis
