// The host view: the two memories above a chart of the calls.
#include "scene/host/host_view.h"

#include <algorithm>

#include "scene/host/call_charts.h"
#include "scene/host/events.h"
#include "scene/host/memory_panel.h"
#include "scene/host/narration.h"
#include "scene/settings.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;

LitLine line_of(const lang::Program& program, lang::Span span) {
  return {span.file, program.sources.position(span).line};
}

class HostView : public View {
 public:
  HostView(const analysis::HostLog& log, const lang::Program& program, const ViewOptions& options)
      : log_(log),
        program_(program),
        settings_(options),
        memories_(log, options.width),
        width_(options.width) {
    const bool streams = std::ranges::any_of(log.events(), &HostEvent::stream);
    by_time_ =
        settings_.menu(
            {.name = "axis",
             .label = msg("calls-axis"),
             .choices = {{"order", msg("calls-axis-order")}, {"time", msg("calls-axis-time")}}},
            streams ? 1 : 0) == 1;
    const float top = memories_.height() + (log.buffers().empty() ? 0 : 12);
    chart_ = by_time_ ? make_stream_chart(log, top, width_) : make_sequence_chart(log, top, width_);
  }

  [[nodiscard]] uint32_t steps() const override { return log_.events().size(); }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  // The first failure, early clock or result copied back, and at the latest just before the frees.
  [[nodiscard]] uint32_t opening_step() const override {
    uint32_t opening = steps();
    bool launched = false;
    for (uint32_t step = 1; step <= steps(); ++step) {
      const HostEvent& event = log_.events()[step - 1];
      if (event.kind != HostEvent::Kind::Free && event.kind != HostEvent::Kind::Allocate)
        opening = step;
      if (event.error != 0 || (event.kind == HostEvent::Kind::Clock && device_busy(log_, event)))
        break;
      launched |= event.computes();
      if (launched && !by_time_ && event.kind == HostEvent::Kind::Copy &&
          direction_of(log_, event) == CopyDirection::ToHost)
        break;
    }
    return opening;
  }

  [[nodiscard]] Frame frame(double time, const Selection& /*selection*/) const override {
    const Moment now(time, steps());
    Canvas canvas(width_, chart_->bottom());
    memories_.draw(canvas, now);
    chart_->draw(canvas, now);
    if (now.step == 0) {
      canvas.describe(msg(log_.buffers().empty() ? "calls-start-without-arrays" : "calls-start"));
      return canvas.finish();
    }
    const HostEvent& event = log_.events()[now.step - 1];
    canvas.describe(describe_event(log_, event));
    const lang::Span span = program_.origins[event.site].span;
    if (!program_.sources.file(span.file).library) canvas.light(line_of(program_, span));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<uint32_t> step_at(Point point, double time,
                                                const Selection& /*selection*/) const override {
    return chart_->step_at(point, Moment(time, steps()));
  }

 private:
  const analysis::HostLog& log_;
  const lang::Program& program_;
  Settings settings_;
  MemoryPanel memories_;
  float width_;
  bool by_time_ = false;
  std::unique_ptr<CallChart> chart_;
};

}  // namespace

std::unique_ptr<View> make_host_view(const analysis::HostLog& log, const lang::Program& program,
                                     const ViewOptions& options) {
  if (log.events().empty()) return make_message_view(msg("calls-none"), options);
  return std::make_unique<HostView>(log, program, options);
}

}  // namespace warpwalk::scene
