// The view that is on show, with the time and the selection at which it stands. It keeps alive the
// run and the traces that it is drawn from, so it outlasts them while the next are being made.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "analysis/trace/breakpoint_search.h"
#include "scene/session/viewpoint.h"

namespace warpwalk::scene {

class Picture {
 public:
  // Replaces the description of one frame: that of a finding, or of a stop in host code.
  struct Caption {
    double time = 0;
    Selection selection;
    Message sentence;
    LitLine line;
    std::optional<analysis::Hit> host_stop = std::nullopt;
  };
  // Views pace a launch differently, so a time carries over as how far the followed warp has got.
  struct Moment {
    const ViewKind* kind = nullptr;
    std::optional<size_t> statements;  // that it has begun, if the view follows a warp
    bool at_opening = false;
    bool at_end = false;
  };

  // Makes the view anew, from the recordings that the execution has now. The time stays.
  void compose(std::shared_ptr<const Execution> execution, const Viewpoint& viewpoint,
               std::shared_ptr<const Groundwork> groundwork);
  // Of the same subject and at the same size.
  [[nodiscard]] std::unique_ptr<View> make_view(const ViewKind& kind,
                                                const Viewpoint& viewpoint) const;

  [[nodiscard]] bool exists() const { return view_ != nullptr; }
  [[nodiscard]] const View& view() const;  // throws BadRequest until it exists
  [[nodiscard]] Frame frame(const std::optional<Selection>& hovered) const;
  [[nodiscard]] const lang::Program* program() const;  // these two may be null
  [[nodiscard]] const std::shared_ptr<const analysis::Trace>& trace() const { return trace_; }
  [[nodiscard]] analysis::ThreadId thread() const;       // the one followed, if there is a trace
  [[nodiscard]] const analysis::Hit* host_stop() const;  // if the debugger stands in host code

  [[nodiscard]] Moment moment() const;
  [[nodiscard]] double time_of(const Moment& moment) const;

  // These two take effect when it is next composed. A wide picture keeps within the height.
  float width = ViewOptions{}.width;
  float height = ViewOptions{}.height;

  double time = 0;
  Selection selection;
  std::optional<double> selected_at;  // a cell is explained at this time, and at others marked
  std::optional<Caption> caption;
  std::optional<uint64_t> breakpoint_block;  // for whose breakpoint the trace was recorded

 private:
  [[nodiscard]] const analysis::WarpTrace* followed_warp() const;

  std::shared_ptr<const Execution> execution_;
  std::shared_ptr<const analysis::Trace> trace_;
  std::shared_ptr<const analysis::Trace> second_;
  std::shared_ptr<const Groundwork> groundwork_;
  const ViewKind* kind_ = nullptr;
  std::unique_ptr<View> view_;
};

}  // namespace warpwalk::scene
