// What a view needs that takes longer than a frame to make. It is made in slices before the view is
// laid out, and serves every layout until the launch, the settings or the selection change.
#pragma once

#include <cstdint>
#include <memory>

#include "analysis/report.h"
#include "analysis/trace/trace.h"
#include "scene/schema/replies.h"
#include "scene/view.h"

namespace warpwalk::scene {

class Groundwork {
 public:
  struct Source {
    std::shared_ptr<const analysis::Trace> trace;  // with its result
    const analysis::Report& report;
    const machine::RunOptions& options;
  };

  Groundwork() = default;
  Groundwork(const Groundwork&) = delete;
  Groundwork& operator=(const Groundwork&) = delete;
  virtual ~Groundwork() = default;

  // Works for about this many steps; returns whether there is more to do.
  virtual bool advance(const Source& source, const ViewOptions& options, const Selection& selection,
                       uint64_t steps) = 0;
  virtual void stop() = 0;  // settles for what it can finish soon
  [[nodiscard]] virtual schema::Progress progress() const = 0;
};

}  // namespace warpwalk::scene
