// The warp view: a picker for the block's warps, the lane chart, and a card for one request.
#include "scene/warp/warp_view.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "analysis/wording.h"
#include "scene/pacing.h"
#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/parts/thread_panels.h"
#include "scene/parts/wording.h"
#include "scene/warp/lane_chart.h"
#include "scene/warp/narration.h"
#include "scene/warp/request_card.h"

namespace warpwalk::scene {
namespace {

using analysis::Statement;
using analysis::WarpTrace;

constexpr float kPickerHeight = 20;

class WarpView : public View {
 public:
  WarpView(const analysis::Trace& trace, const ViewOptions& options)
      : trace_(trace), settings_(options), width_(options.width) {
    enum : uint8_t { kBoth, kLanes, kMemory };
    const bool moves_data = !trace.requests.empty() || !trace.shuffles.empty();
    const size_t panel = settings_.menu({.name = "panel",
                                         .label = msg("lanes-panel"),
                                         .choices = {{"both", msg("lanes-panel-both")},
                                                     {"lanes", msg("lanes-panel-lanes")},
                                                     {"memory", msg("lanes-panel-memory")}}},
                                        moves_data ? kBoth : kLanes);
    const std::string names = settings_.text("arrays");
    const std::vector<std::string_view> only = split_list(names, ',');
    for (analysis::ArrayId id = 0; id < trace.arrays.size(); ++id) {
      if (only.empty() || std::ranges::count(only, trace.arrays[id].name) > 0) shown_.push_back(id);
    }
    timeline_.emplace(trace, pacing(options, {.memory_only = panel == kMemory}));
    offer_pacing(settings_, timeline_->pacing());

    height_ = kTitleHeight + (warps_a_block() > 1 ? kPickerHeight + 10 : 2);
    if (panel != kMemory) {
      const size_t rows = panel == kLanes ? 16 : width_ < kNarrowWidth ? 5 : 8;
      height_ = chart_.emplace(*timeline_, Point{0, height_}, width_, rows).bottom();
    }
    if (panel != kLanes)
      height_ = card_.emplace(trace, shown_, height_ + (chart_ ? 10 : 0), width_).bottom();
    label_picker();
    choose_opening();
  }

  [[nodiscard]] uint32_t steps() const override { return timeline_->duration(); }
  [[nodiscard]] uint32_t opening_step() const override { return opening_; }
  [[nodiscard]] const analysis::Timeline* timeline() const override { return &*timeline_; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const Focus focus = focus_of(selection);
    Canvas canvas(width_, height_);
    draw_header(canvas, focus.thread);
    const WarpTrace* warp = trace_.warp_of(focus.thread);
    if (warp == nullptr) {
      canvas.describe(msg("lanes-unrecorded"));
      return canvas.finish();
    }
    if (chart_) chart_->draw(canvas, *warp, focus.thread.lane(), time);
    if (card_) draw_card(canvas, *warp, focus, time);
    if (const Statement* statement = running(*warp, time)) light_line(canvas, *statement);
    canvas.describe(describe(*warp, focus, time));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double time,
                                             const Selection& selection) const override {
    const Focus focus = focus_of(selection);
    for (uint32_t warp = 0; warps_a_block() > 1 && warp < warps_a_block(); ++warp) {
      if (picker_box(warp).contains(point)) return select_warp(focus, warp);
    }
    const WarpTrace* warp = trace_.warp_of(focus.thread);
    if (warp == nullptr) return std::nullopt;
    if (const auto row = chart_ ? chart_->hit(point, *warp, time) : std::nullopt;
        row && row->lane) {
      return select_lane(*warp, *row->lane);
    }
    const Statement* statement = card_ ? last_transfer(*warp, time) : nullptr;
    return statement != nullptr ? card_->hit(point, *statement, focus) : std::nullopt;
  }

  [[nodiscard]] std::optional<uint32_t> step_at(Point point, double time,
                                                const Selection& selection) const override {
    const WarpTrace* warp = trace_.warp_of(focus_of(selection).thread);
    const auto row = chart_ && warp != nullptr ? chart_->hit(point, *warp, time) : std::nullopt;
    return row && !row->lane ? std::optional(row->step) : std::nullopt;
  }

  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    const Focus focus = focus_of(selection);
    if (move == Move::Out) return {};
    if (move == Move::In) return select_next_cell(trace_, focus, shown_);
    // Up and down go from warp to warp, and on into the next block.
    const int64_t threads = trace_.launch.block.volume();
    const int64_t padded = warps_a_block() * machine::kWarpSize;
    const int64_t by = move == Move::Left    ? -1
                       : move == Move::Right ? 1
                       : move == Move::Up    ? -32
                                             : 32;
    const int64_t to = focus.thread.block * padded + focus.thread.thread + by;
    if (to < 0 || std::cmp_greater_equal(to / padded, trace_.launch.grid.volume()))
      return selection_of(focus.thread);
    return selection_of(
        analysis::ThreadId{static_cast<uint64_t>(to / padded),
                           static_cast<uint32_t>(std::min(to % padded, threads - 1))});
  }

 private:
  [[nodiscard]] uint32_t warps_a_block() const { return trace_.launch.warps_in_block(); }
  [[nodiscard]] Focus focus_of(const Selection& selection) const {
    return focus_on(trace_, selection, typical_);
  }

  [[nodiscard]] Selection select_warp(const Focus& focus, uint32_t warp) const {
    const auto last = static_cast<uint32_t>(trace_.launch.block.volume() - 1);
    return selection_of(analysis::ThreadId{
        focus.thread.block, std::min(warp * machine::kWarpSize + focus.thread.lane(), last)});
  }

  // Opens on what the paragraph is most likely about: the worst request, or else divergence.
  void choose_opening() {
    typical_ = typical_thread(trace_);
    const auto splits = [&](const WarpTrace& warp) {
      return std::ranges::count_if(
          warp.statements, [&](auto id) { return trace_.statements[id].lanes != warp.present; });
    };
    const WarpTrace* warp = trace_.warp_of(typical_);
    if (warp == nullptr) return;
    if (!card_ && splits(*warp) == 0) {
      const WarpTrace& most = *std::ranges::max_element(trace_.warps, {}, splits);
      if (splits(most) > 0) typical_ = (warp = &most)->thread(0);
    }
    double worst = 0;
    size_t first_split = warp->statements.size();
    for (size_t i = 0; i < warp->statements.size(); ++i) {
      const Statement& statement = trace_.statements[warp->statements[i]];
      if (statement.lanes != warp->present) first_split = std::min(first_split, i);
      const double interest = card_ ? card_->interest(statement) : 0;
      if (interest <= worst) continue;
      worst = interest;
      opening_ = timeline_->moment_of(warp->statements[i]) + 1;
    }
    if (worst > 0 || warp->statements.empty()) return;
    const size_t rows = chart_ ? chart_->rows() : 0;
    const size_t filled = first_split == warp->statements.size()
                              ? rows - 1
                              : std::max(rows - 1, first_split + rows * 2 / 3);
    const size_t before_exit = std::max<size_t>(warp->statements.size(), 2) - 2;
    opening_ = timeline_->moment_of(warp->statements[std::min(filled, before_exit)]) + 1;
  }

  [[nodiscard]] Box picker_box(uint32_t warp) const {
    const float pitch = std::min(width_ / warps_a_block(), 66.0F);
    return {warp * pitch, kTitleHeight + 2, pitch - (pitch > 20 ? 4 : 1), kPickerHeight};
  }

  void label_picker() {
    const auto in_words = [](uint32_t warp) {
      return msg("picture-warp-label", {{"warp", warp}}).str();
    };
    const Box box = picker_box(0);
    const bool roomy = box.w > 50 && mono_length(in_words(warps_a_block() - 1)) <= label_room(box);
    for (uint32_t warp = 0; warp < warps_a_block(); ++warp)
      picker_labels_.push_back(roomy ? in_words(warp) : std::to_string(warp));
  }

  void draw_header(Canvas& canvas, analysis::ThreadId thread) const {
    const uint32_t first = thread.warp() * machine::kWarpSize;
    const auto last = static_cast<uint32_t>(
        std::min<uint64_t>(first + machine::kWarpSize, trace_.launch.block.volume()) - 1);
    canvas.heading(
        {},
        msg("lanes-title", {{"warp", thread.warp()}, {"block", trace_.block_name(thread.block)}}),
        msg("lanes-remark", {{"first", analysis::position_in(trace_.launch.block, first)},
                             {"last", analysis::position_in(trace_.launch.block, last)}}),
        width_);
    for (uint32_t warp = 0; warps_a_block() > 1 && warp < warps_a_block(); ++warp) {
      const Look look = warp == thread.warp() ? solid(Role::ThreadIdx) : kBlankLook;
      const Box box = picker_box(warp);
      canvas.cell(box, look);
      canvas.label(box, picker_labels_[warp], look);
    }
  }

  [[nodiscard]] const Statement* running(const WarpTrace& warp, double time) const {
    const analysis::Instant now = timeline_->at(time);
    if (now.moment == lang::kNone) return nullptr;
    for (const analysis::StatementId id : timeline_->moments()[now.moment].statements) {
      if (&trace_.warps[trace_.statements[id].warp] == &warp) return &trace_.statements[id];
    }
    return nullptr;
  }

  [[nodiscard]] const Statement* last_transfer(const WarpTrace& warp, double time) const {
    const std::span<const analysis::StatementId> past = timeline_->begun(warp, time);
    for (auto id = past.rbegin(); id != past.rend(); ++id) {
      const Statement& statement = trace_.statements[*id];
      if (card_->can_show(statement)) return &statement;
    }
    return nullptr;
  }

  void draw_card(Canvas& canvas, const WarpTrace& warp, const Focus& focus, double time) const {
    const Statement* statement = last_transfer(warp, time);
    if (statement == nullptr) {
      card_->draw_empty(canvas);
      return;
    }
    const bool under_way = statement == running(warp, time);
    card_->draw(canvas, *statement, focus, under_way ? eased(timeline_->at(time).progress) : 1);
  }

  [[nodiscard]] Message describe(const WarpTrace& warp, const Focus& focus, double time) const {
    const Statement* statement = running(warp, time);
    if (statement != nullptr && card_ && card_->can_show(*statement))
      return card_->describe(*statement, focus);
    return describe_warp(*timeline_, warp, statement, time);
  }

  const analysis::Trace& trace_;
  Settings settings_;
  float width_;
  float height_ = 0;
  std::vector<analysis::ArrayId> shown_;
  std::optional<analysis::Timeline> timeline_;
  std::optional<LaneChart> chart_;
  std::optional<RequestCard> card_;
  std::vector<std::string> picker_labels_;
  analysis::ThreadId typical_;
  uint32_t opening_ = 0;
};

}  // namespace

std::unique_ptr<View> make_warp_view(const analysis::Trace& trace, const ViewOptions& options) {
  return std::make_unique<WarpView>(trace, options);
}

}  // namespace warpwalk::scene
