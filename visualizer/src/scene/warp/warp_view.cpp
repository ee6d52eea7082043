// The warp view: a picker for the block's warps, the lane chart, and a card for one request.
#include "scene/warp/warp_view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "scene/pacing.h"
#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/parts/thread_panels.h"
#include "scene/warp/lane_chart.h"
#include "scene/warp/request_picture.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::Request;
using analysis::RequestId;
using analysis::Statement;
using analysis::WarpTrace;

constexpr float kTabHeight = 24;
constexpr float kPickerHeight = 20;

class WarpView : public View {
 public:
  WarpView(const analysis::Trace& trace, const ViewOptions& options)
      : trace_(trace), settings_(options), width_(options.width) {
    enum : uint8_t { kBoth, kLanes, kMemory };
    const bool moves_data = !trace.requests.empty() || !trace.shuffles.empty();
    const size_t panel = settings_.menu(
        {.name = "panel",
         .label = "Show",
         .choices = {{"both", "lanes and memory"}, {"lanes", "lanes"}, {"memory", "memory"}}},
        moves_data ? kBoth : kLanes);
    const std::string names = settings_.text("arrays");
    const std::vector<std::string_view> only = split_list(names, ',');
    for (const analysis::Array& array : trace.arrays) {
      shown_.push_back(only.empty() || std::ranges::count(only, array.name) > 0);
    }
    timeline_.emplace(trace, pacing(options, {.memory_only = panel == kMemory}));
    offer_pacing(settings_, timeline_->pacing());

    height_ = kTitleHeight + (warps_a_block() > 1 ? kPickerHeight + 10 : 2);
    if (panel != kMemory) {
      const size_t rows = panel == kLanes ? 16 : narrow() ? 5 : 8;
      height_ = chart_.emplace(*timeline_, Point{0, height_}, width_, rows).bottom();
    }
    if (panel != kLanes) {
      const float top = height_ + (chart_ ? 10 : 0);
      picture_.emplace(
          trace,
          Point{kCardPadding, top + kCardPadding + kTabHeight + 8 + (narrow() ? kLineHeight : 0)},
          width_ - 2 * kCardPadding);
      card_ = {0, top, width_, picture_->bounds().bottom() + kCardPadding - 2 - top};
      height_ = card_.bottom();
    }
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
      canvas.describe("Select this block to record its warps.");
      return canvas.finish();
    }
    if (chart_) chart_->draw(canvas, *warp, focus.thread.lane(), time);
    if (picture_) draw_card(canvas, *warp, focus, time);
    if (const Statement* statement = running(*warp, time)) light_line(canvas, *statement);
    canvas.describe("Warp " + std::to_string(warp->index) + " " + describe(*warp, focus, time));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double time,
                                             const Selection& selection) const override {
    const Focus focus = focus_of(selection);
    for (uint32_t warp = 0; warps_a_block() > 1 && warp < warps_a_block(); ++warp) {
      if (picker_box(warp).contains(point)) return select_lane(focus, warp, focus.thread.lane());
    }
    const WarpTrace* warp = trace_.warp_of(focus.thread);
    if (warp == nullptr) return std::nullopt;
    if (const auto row = chart_ ? chart_->hit(point, *warp, time) : std::nullopt;
        row && row->lane) {
      return select_present(*warp, *row->lane);
    }
    const Statement* statement = picture_ ? last_transfer(*warp, time) : nullptr;
    if (statement == nullptr) return std::nullopt;
    const std::vector<RequestId> tabs = tabs_of(*statement);
    for (size_t tab = 0; tab < tabs.size(); ++tab) {
      if (tab_box(tab, tabs.size()).contains(point))
        return select_touch({tabs[tab], focus.thread.lane()});
    }
    std::optional<uint32_t> lane =
        tabs.empty() ? picture_->lanes().lane_at(point)
                     : picture_->lane_at(point, trace_.requests[open_tab(tabs, focus)]);
    if (!lane && tabs.empty()) lane = picture_->receivers().lane_at(point);
    if (!lane) return std::nullopt;
    if (tabs.empty() || !machine::has_lane(trace_.requests[open_tab(tabs, focus)].lanes, *lane))
      return select_present(*warp, *lane);
    return select_touch({open_tab(tabs, focus), *lane});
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
    if (move == Move::In) {
      std::vector<analysis::ArrayId> arrays;
      for (analysis::ArrayId id = 0; id < shown_.size(); ++id) {
        if (shown_[id]) arrays.push_back(id);
      }
      return select_next_cell(trace_, focus, arrays);
    }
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
  [[nodiscard]] bool narrow() const { return width_ < kNarrowWidth; }
  [[nodiscard]] uint32_t warps_a_block() const { return trace_.launch.warps_in_block(); }
  [[nodiscard]] Focus focus_of(const Selection& selection) const {
    return focus_on(trace_, selection, usual_);
  }

  [[nodiscard]] Selection select_lane(const Focus& focus, uint32_t warp, uint32_t lane) const {
    const auto last = static_cast<uint32_t>(trace_.launch.block.volume() - 1);
    return selection_of(
        analysis::ThreadId{focus.thread.block, std::min(warp * machine::kWarpSize + lane, last)});
  }

  // A block's last warp may lack some lanes.
  [[nodiscard]] static std::optional<Selection> select_present(const WarpTrace& warp,
                                                               uint32_t lane) {
    if (!machine::has_lane(warp.present, lane)) return std::nullopt;
    return selection_of(warp.thread(lane));
  }

  [[nodiscard]] Selection select_touch(analysis::Touch touch) const {
    const machine::LaneMask lanes = trace_.requests[touch.request].lanes;
    if (!machine::has_lane(lanes, touch.lane)) touch.lane = machine::first_lane(lanes);
    return selection_of(Focus{trace_.thread(touch), trace_.cell(touch), true});
  }

  [[nodiscard]] double waste(RequestId id) const {
    const RequestCost cost = cost_of(trace_, trace_.requests[id]);
    return cost.ideal == 0 ? 0 : static_cast<double>(cost.actual) / static_cast<double>(cost.ideal);
  }

  // Opens on what the paragraph is most likely about: the worst request, or else divergence.
  void choose_opening() {
    usual_ = typical_thread(trace_);
    const auto splits = [&](const WarpTrace& warp) {
      return std::ranges::count_if(
          warp.statements, [&](auto id) { return trace_.statements[id].lanes != warp.present; });
    };
    const WarpTrace* warp = trace_.warp_of(usual_);
    if (warp == nullptr) return;
    if (!picture_ && splits(*warp) == 0) {
      const WarpTrace& most = *std::ranges::max_element(trace_.warps, {}, splits);
      if (splits(most) > 0) usual_ = (warp = &most)->thread(0);
    }
    double worst = 0;
    size_t first_split = warp->statements.size();
    for (size_t i = 0; i < warp->statements.size(); ++i) {
      const Statement& statement = trace_.statements[warp->statements[i]];
      if (statement.lanes != warp->present) first_split = std::min(first_split, i);
      double interest = statement.shuffle != lang::kNone ? 1.01 : 0;
      for (const RequestId id : tabs_of(statement)) interest = std::max(interest, waste(id));
      if (!picture_ || interest <= worst) continue;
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

  void draw_header(Canvas& canvas, analysis::ThreadId thread) const {
    const uint32_t first = thread.warp() * machine::kWarpSize;
    const auto last = static_cast<uint32_t>(
        std::min<uint64_t>(first + machine::kWarpSize, trace_.launch.block.volume()) - 1);
    canvas.heading(
        {}, "Warp " + std::to_string(thread.warp()) + " of " + trace_.block_name(thread.block),
        "threads " + position_in(trace_.launch.block, first) + " to " +
            position_in(trace_.launch.block, last),
        width_);
    for (uint32_t warp = 0; warps_a_block() > 1 && warp < warps_a_block(); ++warp) {
      const Look look = warp == thread.warp() ? solid(Role::ThreadIdx) : kBlankLook;
      const Box box = picker_box(warp);
      canvas.cell(box, look);
      canvas.label(box, (box.w > 50 ? "warp " : "") + std::to_string(warp), look);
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

  // A statement's first few requests that have a picture. A shuffle is shown in their place.
  [[nodiscard]] std::vector<RequestId> tabs_of(const Statement& statement) const {
    constexpr size_t kMostTabs = 5;
    std::vector<RequestId> tabs;
    if (statement.shuffle != lang::kNone) return tabs;
    for (const RequestId id : statement.requests) {
      const Request& request = trace_.requests[id];
      if (tabs.size() < kMostTabs && shown_[request.array] && has_cost(trace_, request))
        tabs.push_back(id);
    }
    return tabs;
  }

  // The request that holds the selected cell, or else the most wasteful.
  [[nodiscard]] RequestId open_tab(const std::vector<RequestId>& tabs, const Focus& focus) const {
    const uint32_t lane = focus.thread.lane();
    return *std::ranges::max_element(tabs, {}, [&](RequestId id) {
      const Request& request = trace_.requests[id];
      const bool array = focus.marked && focus.marked->array == request.array;
      const bool cell = array && machine::has_lane(request.lanes, lane) &&
                        trace_.cell({id, lane}) == *focus.marked;
      return std::tuple(cell, array, waste(id));
    });
  }

  [[nodiscard]] const Statement* last_transfer(const WarpTrace& warp, double time) const {
    const std::span<const analysis::StatementId> past = timeline_->begun(warp, time);
    for (auto id = past.rbegin(); id != past.rend(); ++id) {
      const Statement& statement = trace_.statements[*id];
      if (statement.shuffle != lang::kNone || !tabs_of(statement).empty()) return &statement;
    }
    return nullptr;
  }

  [[nodiscard]] Box tab_box(size_t tab, size_t tabs) const {
    const Box inner = card_.inset(kCardPadding);
    const float pitch = std::min((inner.w + 6) / tabs, 330.0F);
    return {inner.x + tab * pitch, inner.y, pitch - 6, kTabHeight};
  }

  [[nodiscard]] std::string expression_of(const Request& request) const {
    return source_of(trace_, trace_.program->origins[request.site].span);
  }

  void draw_tab(Canvas& canvas, Box box, const Request& request, bool open) const {
    const Role role = role_of(request.kind);
    canvas.cell(box, open ? framed(role) : Look{Role::Muted, 0.08F});
    const Font verb_font = Font{12, role}.bold();
    const Font font{11.5F, open ? Role::Ink : Role::Muted, Shape::kMono};
    const std::string verb = request.kind == machine::AccessKind::Load ? "read  " : "write  ";
    std::string what = expression_of(request);
    const float room = box.w - 14 - text_width(verb, verb_font);
    if (narrow() || text_width(what, font) > room) what = trace_.arrays[request.array].name;
    const std::array<Run, 2> runs = {{{verb, verb_font}, {what, font}}};
    canvas.runs({box.x + 7, box.centre().y}, runs, box.w - 12);
  }

  void draw_card(Canvas& canvas, const WarpTrace& warp, const Focus& focus, double time) const {
    canvas.card(card_);
    const Statement* statement = last_transfer(warp, time);
    if (statement == nullptr) {
      canvas.text(card_.centre(), "This warp has not touched memory yet.", kNote.centred());
      return;
    }
    const float progress =
        statement == running(warp, time) ? eased(timeline_->at(time).progress) : 1;
    const std::vector<RequestId> tabs = tabs_of(*statement);
    const Font font{11.5F, Role::Ink, Shape::kMono};
    const Box inner = card_.inset(kCardPadding);
    if (tabs.empty()) {
      canvas.paragraph({inner.x, inner.y + 2, inner.w, (narrow() ? 2 : 1) * kLineHeight},
                       source_of(trace_, *statement), font);
      picture_->draw(canvas, *statement, focus.thread.lane(), progress);
      return;
    }
    const RequestId open = open_tab(tabs, focus);
    for (size_t tab = 0; tab < tabs.size(); ++tab) {
      draw_tab(canvas, tab_box(tab, tabs.size()), trace_.requests[tabs[tab]], tabs[tab] == open);
    }
    if (narrow()) {
      canvas.paragraph({inner.x, inner.y + kTabHeight + 3, inner.w, kLineHeight},
                       expression_of(trace_.requests[open]), font);
    }
    picture_->draw(canvas, trace_.requests[open], focus.thread.lane(), progress);
  }

  [[nodiscard]] std::string summary(const WarpTrace& warp) const {
    uint64_t statements = 0;
    uint64_t lanes = 0;
    for (const analysis::StatementId id : warp.statements) {
      if (trace_.statements[id].kind == Statement::Kind::Exit) continue;
      ++statements;
      lanes += machine::lane_count(trace_.statements[id].lanes);
    }
    return "has finished. It ran " + counted(statements, "statement") + ", with " +
           rounded(static_cast<double>(lanes) / std::max<uint64_t>(statements, 1)) +
           " of 32 lanes at work on average.";
  }

  [[nodiscard]] std::string describe(const WarpTrace& warp, const Focus& focus, double time) const {
    const Statement* statement = running(warp, time);
    if (statement == nullptr) {
      if (!(time > 0))
        return "has " + counted(machine::lane_count(warp.present), "lane") +
               ", which run one instruction at a time, together.";
      if (timeline_->exited(warp, time) == warp.present) return summary(warp);
      return timeline_->waiting(warp, time) != 0
                 ? "waits at the barrier for the rest of its block."
                 : "has nothing to do in this step, which is other warps'.";
    }
    if (picture_ && !tabs_of(*statement).empty()) {
      return request_in_words(trace_, trace_.requests[open_tab(tabs_of(*statement), focus)]);
    }
    if (picture_ && statement->shuffle != lang::kNone)
      return shuffle_in_words(trace_, *statement, focus.thread.lane());
    const std::string source = code(source_of(trace_, *statement));
    const machine::LaneMask passed = statement->lanes & ~statement->failed;
    const machine::LaneMask out = warp.present & ~statement->lanes & ~timeline_->exited(warp, time);
    if (statement->kind == Statement::Kind::Test && passed != 0 && statement->failed != 0) {
      return "diverges: " + source + " is true in " + lanes_in_words(passed) + " and false in " +
             lanes_in_words(statement->failed) + ".";
    }
    if (statement->kind == Statement::Kind::Test) {
      return "does not split here: " + source + " is " + (passed != 0 ? "true" : "false") +
             " in every lane that tests it.";
    }
    if (statement->kind == Statement::Kind::Exit) {
      return timeline_->exited(warp, std::ceil(time)) == warp.present
                 ? summary(warp)
                 : "loses " + lanes_in_words(statement->lanes) + " at the kernel's exit.";
    }
    const std::string deed =
        statement->kind == Statement::Kind::Barrier ? "reaches the barrier" : "runs " + source;
    if (out == 0 && machine::lane_count(statement->lanes) == 1) return deed + " with its one lane.";
    if (out == 0)
      return deed + " with all " + counted(machine::lane_count(statement->lanes), "lane") + ".";
    return deed + " with " + lanes_in_words(statement->lanes) + " only, and " +
           lanes_in_words(out) + " must sit it out.";
  }

  const analysis::Trace& trace_;
  Settings settings_;
  float width_;
  float height_ = 0;
  std::vector<bool> shown_;  // for each array
  std::optional<analysis::Timeline> timeline_;
  std::optional<LaneChart> chart_;
  std::optional<RequestPicture> picture_;
  Box card_;
  analysis::ThreadId usual_;
  uint32_t opening_ = 0;
};

}  // namespace

std::unique_ptr<View> make_warp_view(const analysis::Trace& trace, const ViewOptions& options) {
  return std::make_unique<WarpView>(trace, options);
}

}  // namespace warpwalk::scene
