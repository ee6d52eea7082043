// Drawing the host's calls.
#include "scene/host/call_charts.h"

#include <algorithm>
#include <set>
#include <vector>

#include "scene/host/host_words.h"
#include "scene/parts/panel.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;

class SequenceChart : public CallChart {
 public:
  SequenceChart(const analysis::HostLog& log, float top, float width)
      : log_(log), top_(top), width_(width), rows_(std::min<size_t>(log.events().size(), 12)) {}

  [[nodiscard]] float bottom() const override { return row_box(rows_).y + 4; }

  void draw(Canvas& canvas, Moment now) const override {
    for (const bool host : {true, false}) {
      canvas.text({lifeline(host), top_ + 8}, host ? "host" : "device", kNote.centred());
      canvas.line({lifeline(host), top_ + kHeads}, {lifeline(host), bottom() - 1}, Role::Rule, 2);
    }
    const size_t first = first_row(now);
    if (rows_ < log_.events().size()) {
      canvas.text({width_ / 2, top_ + 8},
                  "calls " + grouped(first + 1) + " to " + grouped(first + rows_) + " of " +
                      grouped(log_.events().size() + log_.left_out()),
                  kNote.centred());
    }
    for (size_t row = 0; row < rows_; ++row) {
      const size_t step = first + row + 1;
      if (step == now.step) canvas.fill(row_box(row), Role::Ink, 0.06F, 5);
      draw_call(canvas, log_.events()[step - 1], row_box(row),
                step < now.step    ? 1
                : step == now.step ? eased(now.progress)
                                   : 0);
    }
  }

  [[nodiscard]] std::optional<uint32_t> step_at(Point point, Moment now) const override {
    for (size_t row = 0; row < rows_; ++row) {
      if (row_box(row).contains(point)) return first_row(now) + row + 1;
    }
    return std::nullopt;
  }

 private:
  static constexpr float kHeads = 20;
  static constexpr float kRow = 26;

  [[nodiscard]] float lifeline(bool host) const {
    const float inset = width_ < kNarrowWidth ? 26 : width_ * 0.18F;
    return host ? inset : width_ - inset;
  }
  [[nodiscard]] Box row_box(size_t row) const {
    return {0, top_ + kHeads + row * kRow, width_, kRow};
  }
  [[nodiscard]] size_t first_row(Moment now) const {
    constexpr size_t kAhead = 2;
    return std::min(std::max(now.step + kAhead, rows_) - rows_, log_.events().size() - rows_);
  }

  void draw_call(Canvas& canvas, const HostEvent& event, Box row, float progress) const {
    const Role role = progress > 0 ? role_of(log_, event) : Role::Muted;
    const bool work = event.kind == HostEvent::Kind::Copy || event.kind == HostEvent::Kind::Launch;
    std::string label = event_label(log_, event);
    if (event.bytes > 0 && event.kind != HostEvent::Kind::Free)
      label += ", " + bytes_in_words(event.bytes);
    if (event.stream != 0) label += ", " + stream_name(event.stream);
    if (progress > 0 && event.error != 0) label += " fails: " + error_in_words(event.error);
    if (progress > 0 && event.faulted) label += ", which faults";
    const Font plain = Font{12, role}.centred();
    const Font font = (work || event.error != 0) && progress > 0 ? plain.bold() : plain;
    const float span = lifeline(false) - lifeline(true);
    canvas.text({width_ / 2, row.y + 10}, shortened(label, font, span - 24), font);

    const auto bar = [&](bool host, Role colour) {
      canvas.fill({lifeline(host) - 5, row.y + 2, 10, (row.h - 4) * progress}, colour, 1, 3);
    };
    const bool copy = event.kind == HostEvent::Kind::Copy;
    const bool back =
        event.kind == HostEvent::Kind::Wait || (copy && route_of(log_, event) == Route::ToHost);
    const bool pinned =
        event.to != lang::kNone && log_.buffers()[event.to].space == machine::Space::Pinned;
    const bool host_only = (pinned && !copy) || event.kind == HostEvent::Kind::Clock ||
                           (event.kind == HostEvent::Kind::Failure && progress > 0);
    if (event.kind == HostEvent::Kind::Wait || host_only) bar(true, role);
    if (event.kind == HostEvent::Kind::Launch) bar(false, event.faulted ? Role::Error : role);
    if (host_only) return;
    const float y = row.bottom() - 5;
    const float from = lifeline(!back) + (back ? -7 : 7);
    const float to = lifeline(back) + (back ? 7 : -7);
    if (progress < 1) canvas.arrow({from, y}, {to, y}, Role::Rule, 0.6F);
    if (progress > 0) canvas.arrow({from, y}, {mix(from, to, progress), y}, role, work ? 1 : 0.4F);
  }

  const analysis::HostLog& log_;
  float top_;
  float width_;
  size_t rows_;
};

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
    std::ranges::sort(spans);
    for (const auto& [start, end] : spans) {
      if (busy_.empty() || start > busy_.back().second) busy_.emplace_back(start, end);
      busy_.back().second = std::max(busy_.back().second, end);
    }
    for (const auto& [start, end] : busy_) busy_seconds_ += end - start;
  }

  [[nodiscard]] float bottom() const override {
    return row_box(streams_.size()).y + 4 + legend_height(legend(), width_);
  }

  void draw(Canvas& canvas, Moment now) const override {
    canvas.heading({0, top_}, "Over time", remark(), width_);
    canvas.text({0, host_row().centre().y}, "host", kNote);
    canvas.fill(host_row(), Role::Muted, 0.07F, 4);
    for (uint32_t step = 1; step <= now.step; ++step)
      draw_call(canvas, log_.events()[step - 1], step == now.step);
    for (size_t row = 0; row < streams_.size(); ++row) {
      const bool alone = streams_.back() == 0;
      canvas.text({0, row_box(row).centre().y}, alone ? "device" : stream_name(streams_[row]),
                  kNote);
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
      if (box->w == whole.w) canvas.label(whole, short_label(event, label_room(whole)), look);
      if (step == now.step) canvas.ring(whole);
    }
    canvas.legend({0, row_box(streams_.size()).y + 4}, legend(), width_);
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
  static constexpr float kNames = 64;
  static constexpr Look kWaitingLook{Role::Warning, kTint, true, true};

  static std::vector<LegendEntry> legend() {
    return {{solid(Role::Read), "copy in"},
            {solid(Role::ThreadIdx), "kernel"},
            {solid(Role::Write), "copy back"},
            {kWaitingLook, "host waits"},
            {{}, "a tick is a call"}};
  }

  // The axis is stretched to fit, so what overlapping saves must be said.
  [[nodiscard]] std::string remark() const {
    if (streams_.empty() || streams_.back() == 0) return "simulated, with idle stretches cut";
    const double saved = 1 - busy_seconds_ / work_seconds_;
    return saved < 0.005 ? "simulated; nothing overlaps"
                         : "simulated; overlap saves " + percent(saved);
  }

  [[nodiscard]] std::string short_label(const HostEvent& event, size_t room) const {
    if (event.kind == HostEvent::Kind::Launch) return event.function;
    if (event.kind != HostEvent::Kind::Copy) return "fill";
    const Route route = route_of(log_, event);
    const bool back = route == Route::ToHost;
    const std::string way = back ? "back" : route == Route::ToDevice ? "in" : "copy";
    const std::string both = name_of(log_, event, back ? event.from : event.to) + " " + way;
    return both.size() + 2 <= room ? both : way;
  }

  [[nodiscard]] Box host_row() const {
    return {kNames, top_ + kTitleHeight + 18, width_ - kNames - 4, 26};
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
    const std::string label = shortened(event_label(log_, event), font, row.w);
    canvas.text({std::min(x - 1, width_ - text_width(label, font)), row.y - 11}, label, font);
  }

  // Every stretch in which the device is idle gets the same small width.
  [[nodiscard]] float x_of(double seconds) const {
    const double room = host_row().w;
    const double gap = std::min(16.0, room / 5 / (busy_.size() + 1));
    const double scale = (room - gap * (busy_.size() + 1)) / std::max(busy_seconds_, 1e-12);
    double x = kNames;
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
  std::vector<std::pair<double, double>> busy_;
  double busy_seconds_ = 0;
  double work_seconds_ = 0;  // more than that where work overlaps
};

}  // namespace

std::unique_ptr<CallChart> make_sequence_chart(const analysis::HostLog& log, float top,
                                               float width) {
  return std::make_unique<SequenceChart>(log, top, width);
}

std::unique_ptr<CallChart> make_stream_chart(const analysis::HostLog& log, float top, float width) {
  return std::make_unique<StreamChart>(log, top, width);
}

}  // namespace warpwalk::scene
