// The host's calls along simulated time, with a row for each stream.
#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "scene/host/call_charts.h"
#include "scene/host/events.h"
#include "scene/host/narration.h"
#include "scene/parts/panel.h"
#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;

class StreamChart : public CallChart {
 public:
  StreamChart(const analysis::HostLog& log, float top, float width)
      : log_(log), top_(top), width_(width) {
    std::set<machine::StreamId> streams;
    std::vector<std::pair<double, double>> spans;
    for (const HostEvent& event : log.events()) {
      if (event.work == lang::kNone) continue;
      if (streams.size() < kMostStreams) streams.insert(event.stream);
      spans.emplace_back(event.start, event.end);
      work_seconds_ += event.end - event.start;
    }
    streams_.assign(streams.begin(), streams.end());
    name_rows();
    std::ranges::sort(spans);
    for (const auto& [start, end] : spans) {
      if (busy_.empty() || start > busy_.back().second) busy_.emplace_back(start, end);
      busy_.back().second = std::max(busy_.back().second, end);
    }
    for (const auto& [start, end] : busy_) busy_seconds_ += end - start;
  }

  [[nodiscard]] float bottom() const override {
    return row_box(streams_.size()).y + 4 + legend_height(legend_, width_);
  }

  void draw(Canvas& canvas, Moment now) const override {
    canvas.heading({0, top_}, msg("calls-time-title"), remark(), width_);
    canvas.text({0, host_row().centre().y}, side_label(true), kNote);
    canvas.fill(host_row(), Role::Muted, 0.07F, 4);
    for (uint32_t step = 1; step <= now.step; ++step)
      draw_call(canvas, log_.events()[step - 1], step == now.step);
    for (size_t row = 0; row < streams_.size(); ++row) {
      canvas.text({0, row_box(row).centre().y}, row_names_[row], kNote);
      canvas.fill(row_box(row), Role::Muted, 0.07F, 4);
    }
    for (uint32_t step = 1; step <= log_.events().size(); ++step) {
      const HostEvent& event = log_.events()[step - 1];
      std::optional<Box> box = bar(event);
      if (!box) continue;
      canvas.cell(*box, kBlankLook);
      if (step > now.step) continue;
      const Box whole = *box;
      if (step == now.step) box->w *= eased(now.progress);
      const Look look{role_of(log_, event), 0.85F};
      canvas.cell(*box, look);
      if (box->w == whole.w && label_room(whole) > 0)
        canvas.label(whole, short_label(event, label_room(whole)), look);
      if (step == now.step) canvas.ring(whole);
    }
    canvas.legend({0, row_box(streams_.size()).y + 4}, legend_, width_);
  }

  [[nodiscard]] std::optional<uint32_t> step_at(Point point, Moment /*now*/) const override {
    for (uint32_t step = 1; step <= log_.events().size(); ++step) {
      const std::optional<Box> box = bar(log_.events()[step - 1]);
      if (box && box->contains(point)) return step;
    }
    return std::nullopt;
  }

 private:
  static constexpr size_t kMostStreams = 10;
  static constexpr Look kWaitingLook{Role::Warning, kTint, true, true};

  static std::vector<LegendEntry> legend() {
    return {{solid(Role::Read), msg("calls-legend-copy-in")},
            {solid(Role::ThreadIdx), msg("calls-legend-kernel")},
            {solid(Role::Write), msg("calls-legend-copy-back")},
            {kWaitingLook, msg("calls-legend-wait")},
            {{}, msg("calls-legend-tick")}};
  }

  void name_rows() {
    const auto make_room = [&](const std::string& name) {
      names_width_ = std::max(names_width_, std::ceil(text_width(name, kNote)) + 2);
    };
    for (const machine::StreamId stream : streams_) {
      const bool alone = streams_.back() == 0;
      make_room(row_names_.emplace_back(alone ? side_label(false) : stream_label(stream).str()));
    }
    make_room(side_label(true));
  }

  // The axis is stretched to fit, so what overlapping saves must be said.
  [[nodiscard]] Message remark() const {
    if (streams_.empty() || streams_.back() == 0) return msg("calls-time-one-stream");
    const double saved = 1 - busy_seconds_ / work_seconds_;
    return saved < 0.005 ? msg("calls-time-no-overlap")
                         : msg("calls-time-overlap", {{"percent", text::percent(saved)}});
  }

  [[nodiscard]] std::string short_label(const HostEvent& event, size_t room) const {
    if (event.computes()) return event.function;
    if (event.kind != HostEvent::Kind::Copy) return msg("calls-bar-fill").str();
    const CopyDirection direction = direction_of(log_, event);
    const bool back = direction == CopyDirection::ToHost;
    const char* key = back                                   ? "to-host"
                      : direction == CopyDirection::ToDevice ? "to-device"
                                                             : "within";
    const Message array = buffer_label(log_, event, back ? event.from : event.to);
    std::string named = msg("calls-bar-copy-of", {{"array", array}, {"direction", key}}).str();
    if (mono_length(named) + 2 <= room) return named;
    return msg("calls-bar-copy", {{"direction", key}}).str();
  }

  [[nodiscard]] Box host_row() const {
    return {names_width_, top_ + kTitleHeight + 18, width_ - names_width_ - 4, 26};
  }
  [[nodiscard]] Box row_box(size_t row) const {
    Box box = host_row();
    box.y += 38 + row * 30;
    return box;
  }

  // The host's part in a call: a tick when it makes it, and a bar for as long as it then waits.
  void draw_call(Canvas& canvas, const HostEvent& event, bool current) const {
    if (event.kind == HostEvent::Kind::Allocate || event.kind == HostEvent::Kind::Free) return;
    const Box row = host_row();
    const float x = x_of(event.issued);
    const Box wait{x, row.y + 2, x_of(event.issued + event.waited) - x - 1, row.h - 4};
    if (wait.w > 2) canvas.cell(wait, kWaitingLook);
    const Role role = role_of(log_, event);
    canvas.fill({x - 1, row.y, current ? 4.0F : 2.0F, row.h}, role);
    if (event.kind == HostEvent::Kind::Clock) {
      canvas.dashed_line({x, row.y - 3}, {x, row_box(streams_.size()).y - 4}, Role::Ink);
      canvas.dot({x, row.y - 2}, Role::Ink, 3);
    }
    if (!current) return;
    const Font font = Font{11, role}.bold();
    const std::string label = shortened(event_label(log_, event).str(), font, row.w);
    canvas.text({std::min(x - 1, width_ - text_width(label, font)), row.y - 11}, label, font);
  }

  // Every stretch in which the device is idle gets the same small width.
  [[nodiscard]] float x_of(double seconds) const {
    const double room = host_row().w;
    const double gap = std::min(16.0, room / 5 / (busy_.size() + 1));
    const double scale = (room - gap * (busy_.size() + 1)) / std::max(busy_seconds_, 1e-12);
    double x = names_width_;
    double idle_since = 0;
    for (const auto& [start, end] : busy_) {
      if (seconds < start) return x + gap * (seconds - idle_since) / (start - idle_since);
      if (seconds <= end) return x + gap + (seconds - start) * scale;
      x += gap + (end - start) * scale;
      idle_since = end;
    }
    return x + gap / 2;
  }

  [[nodiscard]] std::optional<Box> bar(const HostEvent& event) const {
    const auto stream = std::ranges::find(streams_, event.stream);
    if (event.work == lang::kNone || stream == streams_.end()) return std::nullopt;
    const Box row = row_box(stream - streams_.begin());
    const float x = x_of(event.start);
    return Box{x, row.y + 2, std::max(1.0F, x_of(event.end) - x - 1), row.h - 4};
  }

  const analysis::HostLog& log_;
  float top_;
  float width_;
  std::vector<machine::StreamId> streams_;
  std::vector<std::string> row_names_;
  float names_width_ = 64;
  std::vector<LegendEntry> legend_ = legend();
  std::vector<std::pair<double, double>> busy_;
  double busy_seconds_ = 0;
  double work_seconds_ = 0;  // more than that where work overlaps
};

}  // namespace

std::unique_ptr<CallChart> make_stream_chart(const analysis::HostLog& log, float top, float width) {
  return std::make_unique<StreamChart>(log, top, width);
}

}  // namespace warpwalk::scene
