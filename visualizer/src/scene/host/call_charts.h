// The host's calls, laid out in two ways: as a list in program order, or along simulated time.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "analysis/trace/host_log.h"
#include "scene/canvas.h"

namespace warpwalk::scene {

class CallChart {
 public:
  CallChart() = default;
  CallChart(const CallChart&) = delete;
  CallChart& operator=(const CallChart&) = delete;
  virtual ~CallChart() = default;

  [[nodiscard]] virtual float bottom() const = 0;
  virtual void draw(Canvas& canvas, Moment now) const = 0;
  [[nodiscard]] virtual std::optional<uint32_t> step_at(Point point, Moment now) const = 0;
};

inline std::string side_label(bool host) { return msg(host ? "calls-host" : "calls-device").str(); }

// Arrows between the host's lifeline and the device's.
std::unique_ptr<CallChart> make_sequence_chart(const analysis::HostLog& log, float top,
                                               float width);
// A row of bars for each stream, which shows what overlaps.
std::unique_ptr<CallChart> make_stream_chart(const analysis::HostLog& log, float top, float width);

}  // namespace warpwalk::scene
