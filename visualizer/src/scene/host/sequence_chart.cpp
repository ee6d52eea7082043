// The host's calls in program order, as arrows between two lifelines.
#include <algorithm>

#include "scene/host/call_charts.h"
#include "scene/host/events.h"
#include "scene/host/narration.h"
#include "scene/parts/panel.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;

class SequenceChart : public CallChart {
 public:
  SequenceChart(const analysis::HostLog& log, float top, float width)
      : log_(log),
        top_(top),
        width_(width),
        rows_(std::min<size_t>(log.events().size(), 12)),
        inset_(std::max({width < kNarrowWidth ? 26 : width * 0.18F,
                         text_width(side_label(true), kNote) / 2,
                         text_width(side_label(false), kNote) / 2})) {}

  [[nodiscard]] float bottom() const override { return row_box(rows_).y + 4; }

  void draw(Canvas& canvas, Moment now) const override {
    for (const bool host : {true, false}) {
      canvas.text({lifeline(host), top_ + 8}, side_label(host), kNote.centred());
      canvas.line({lifeline(host), top_ + kHeads}, {lifeline(host), bottom() - 1}, Role::Rule, 2);
    }
    const size_t first = first_row(now);
    if (rows_ < log_.events().size()) {
      const Message window =
          msg("calls-window", {{"first", first + 1},
                               {"last", first + rows_},
                               {"calls", log_.events().size() + log_.left_out()}});
      canvas.text_within({width_ / 2, top_ + 8}, window.str(), kNote.centred(),
                         width_ - 4 * inset_);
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

  [[nodiscard]] float lifeline(bool host) const { return host ? inset_ : width_ - inset_; }
  [[nodiscard]] Box row_box(size_t row) const {
    return {0, top_ + kHeads + row * kRow, width_, kRow};
  }
  [[nodiscard]] size_t first_row(Moment now) const {
    constexpr size_t kAhead = 2;
    return std::min(std::max(now.step + kAhead, rows_) - rows_, log_.events().size() - rows_);
  }

  void draw_call(Canvas& canvas, const HostEvent& event, Box row, float progress) const {
    const Role role = progress > 0 ? role_of(log_, event) : Role::Muted;
    const bool work = event.kind == HostEvent::Kind::Copy || event.computes();
    const Font plain = Font{12, role}.centred();
    const Font font = (work || event.error != 0) && progress > 0 ? plain.bold() : plain;
    const float span = lifeline(false) - lifeline(true);
    canvas.text({width_ / 2, row.y + 10},
                shortened(detailed_event_label(log_, event, progress > 0).str(), font, span - 24),
                font);

    const auto bar = [&](bool host, Role colour) {
      canvas.fill({lifeline(host) - 5, row.y + 2, 10, (row.h - 4) * progress}, colour, 1, 3);
    };
    const bool copy = event.kind == HostEvent::Kind::Copy;
    const bool back = event.kind == HostEvent::Kind::Wait ||
                      (copy && direction_of(log_, event) == CopyDirection::ToHost);
    const bool pinned =
        event.to != lang::kNone && log_.buffers()[event.to].space == machine::Space::Pinned;
    const bool host_only = (pinned && !copy) || event.kind == HostEvent::Kind::Clock ||
                           (event.kind == HostEvent::Kind::Failure && progress > 0);
    if (event.kind == HostEvent::Kind::Wait || host_only) bar(true, role);
    if (event.computes()) bar(false, event.faulted ? Role::Error : role);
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
  float inset_;  // of each lifeline
};

}  // namespace

std::unique_ptr<CallChart> make_sequence_chart(const analysis::HostLog& log, float top,
                                               float width) {
  return std::make_unique<SequenceChart>(log, top, width);
}

}  // namespace warpwalk::scene
