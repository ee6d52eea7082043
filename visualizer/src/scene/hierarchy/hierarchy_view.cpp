// The grid, its blocks and their threads: who runs, who waits, and whom a guard has stopped.
#include "scene/hierarchy/block_detail.h"
#include "scene/hierarchy/narration.h"
#include "scene/hierarchy/waves.h"
#include "scene/pacing.h"
#include "scene/parts/focus.h"
#include "scene/parts/formula_card.h"
#include "scene/parts/wording.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

using analysis::Statement;

constexpr Look kRunningLook{Role::ThreadIdx, 0.85F};
constexpr Look kAliveLook{Role::ThreadIdx, 0.1F, true};
constexpr Look kWorkedLook{Role::ThreadIdx, 0.28F};
constexpr Look kWaitingLook = framed(Role::Shared);

class HierarchyView : public View {
 public:
  HierarchyView(const analysis::Trace& trace, const ViewOptions& options)
      : trace_(trace),
        settings_(options),
        width_(options.width),
        typical_(typical_thread(trace, 0.55F)),
        idle_(an_idle_thread(trace)),
        grid_(trace, options.width) {
    Waves::Gpu gpu;
    gpu.sms =
        settings_.slider({.name = "sms", .label = msg("grid-sms-slider"), .min = 0, .max = 16}, 0);
    gpu.blocks_per_sm = settings_.slider(
        {.name = "seats", .label = msg("grid-blocks-per-sm-slider"), .min = 1, .max = 4}, 1);
    gpu.shuffled = settings_.menu({.name = "handout",
                                   .label = msg("grid-handout"),
                                   .choices = {{"ordered", msg("grid-handout-ordered")},
                                               {"shuffled", msg("grid-handout-shuffled")}}}) == 1;
    const bool warps = settings_.menu({.name = "warps",
                                       .label = msg("grid-warps"),
                                       .choices = {{"hide", msg("grid-warps-hide")},
                                                   {"show", msg("grid-warps-show")}}}) == 1;
    offer_pacing(settings_, pacing(options));
    if (gpu.sms == 0) timeline_.emplace(trace, pacing(options));
    grid_ = LaunchPanel(trace, width_, gpu.sms == 0 && first_store(typical_));
    lay_out(gpu, warps, gpu.sms > 0 || warps ? 230 : 360);
    if (height_ > options.height) lay_out(gpu, warps, grid_.size().h - (height_ - options.height));
  }

  [[nodiscard]] uint32_t steps() const override {
    return waves_ ? waves_->steps() : timeline_->duration();
  }
  [[nodiscard]] uint32_t opening_step() const override {
    return waves_ ? std::min(2U, steps() - 1) : steps();
  }
  [[nodiscard]] const analysis::Timeline* timeline() const override {
    return timeline_ ? &*timeline_ : nullptr;
  }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const Moment now(time, steps());
    const ThreadId focus = focus_on(trace_, selection, typical_).thread;
    // Threads change as a step comes to its middle; a wave's, as it leaves the grid.
    const uint32_t shown = timeline_ && now.progress < 0.5F ? now.step - 1 : now.step;
    const ThreadLooks looks = waves_ ? looks_in_waves(shown) : looks_in_timeline(shown);

    Canvas canvas(width_, height_);
    if (shows_grid_) {
      grid_.draw_title(canvas, msg("grid-title"));
      grid_.draw(canvas, looks, focus.block);
      draw_elements(canvas, shown);
      if (!grid_.zoomed_out() && !waves_) canvas.ring(grid_.box(focus));
    }
    canvas.legend(legend_corner_, legend_, width_ - 4);
    if (detail_) detail_->draw(canvas, looks, focus);
    if (waves_) {
      waves_->draw(canvas, grid_, now, focus.block);
      canvas.describe(waves_->describe(now.step, focus.block));
      return canvas.finish();
    }
    const analysis::Formula formula = formula_of(focus);
    card_.draw(canvas, trace_, focus, formula, msg("grid-formula-none"),
               equations_reached(*timeline_, focus, shown, formula));
    if (now.step > 0) light_line(canvas, timeline_->statement_at(now.step - 1));
    canvas.describe(describe(now.step, focus, selection.thread.has_value()));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double time,
                                             const Selection& selection) const override {
    if (const auto found = shows_grid_ ? grid_.hit(point) : std::nullopt)
      return Selection{found->block, found->thread, std::nullopt};
    if (const auto thread = detail_ ? detail_->thread_at(point) : std::nullopt) {
      return selection_of(ThreadId{focus_on(trace_, selection, typical_).thread.block, *thread});
    }
    if (const auto block =
            waves_ ? waves_->block_at(point, Moment(time, steps()).step) : std::nullopt) {
      return Selection{block, std::nullopt, std::nullopt};
    }
    return std::nullopt;
  }

  // A selected block moves among blocks; Enter goes in to its threads, and Escape back out.
  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    ThreadId focus = focus_on(trace_, selection, typical_).thread;
    if (move == Move::In) return selection_of(focus);
    const bool among_blocks =
        !selection.thread && (selection.block || grid_.zoomed_out() || waves_);
    if (move == Move::Out || among_blocks) {
      return {grid_.blocks().neighbour(focus.block, move).value_or(focus.block), std::nullopt,
              std::nullopt};
    }
    if (!detail_ || (shows_grid_ && !grid_.zoomed_out()))
      return selection_of(grid_.neighbour(focus, move));
    focus.thread = detail_->threads().neighbour(focus.thread, move).value_or(focus.thread);
    return selection_of(focus);
  }

 private:
  void lay_out(Waves::Gpu gpu, bool warps, float grid_height) {
    constexpr float kLegibleThread = 12;
    const float inner = width_ - 4;
    constexpr float kCardBeside = 372;
    shows_grid_ = !warps || gpu.sms > 0 || trace_.launch.grid.volume() > 1;
    const bool beside = shows_grid_ && gpu.sms == 0 && !grid_.strip() && width_ >= 680;
    const float grid_width = beside ? inner - kCardBeside - 12 : inner;
    grid_.fit({grid_width, grid_height}, gpu.sms > 0 ? 26 : 36);
    grid_.place({2, 0, grid_width, 0});
    height_ = shows_grid_ ? grid_.size().h : -kSectionGap;

    std::vector<analysis::Formula> samples = {formula_of(typical_)};
    if (idle_) samples.push_back(formula_of(*idle_));
    card_ = FormulaCard(samples, beside ? kCardBeside : width_);
    if (beside) {
      card_.place({width_ - kCardBeside, kTitleHeight});
      height_ = std::max(height_, card_.bounds().bottom());
    }
    if (gpu.sms > 0)
      height_ = waves_.emplace(trace_, gpu, Point{2, height_ + kSectionGap}, inner).bottom();
    if (warps || (!waves_ && grid_.thread_pitch() < kLegibleThread)) {
      height_ = detail_.emplace(trace_, warps, Point{2, height_ + kSectionGap}, inner).bottom();
    }
    legend_ = legend();
    legend_corner_ = {2, height_ + 8};
    height_ = legend_corner_.y + legend_height(legend_, inner);
    if (!beside && !waves_) {
      card_.place({0, height_ + 8});
      height_ = card_.bounds().bottom();
    }
  }

  [[nodiscard]] std::vector<LegendEntry> legend() const {
    std::vector<LegendEntry> entries;
    if (waves_) entries.push_back({kBlankLook, msg("grid-legend-waiting")});
    entries.push_back({kRunningLook, msg("grid-legend-running")});
    if (timeline_ &&
        std::ranges::any_of(trace_.blocks, [](const auto& block) { return block.barriers > 0; })) {
      entries.push_back({kWaitingLook, msg("picture-legend-barrier")});
    }
    entries.push_back({kWorkedLook, msg("grid-legend-done")});
    if (detail_ && detail_->shows_warps() && trace_.launch.warps_in_block() > 1)
      entries.push_back({{Role::ThreadIdx, 0.48F}, msg("grid-legend-odd-warps")});
    if (trace_.overview->idle_threads > 0)
      entries.push_back(
          {kIdleLook, msg("grid-legend-idle", {{"threads", trace_.overview->idle_threads}})});
    if (std::ranges::any_of(trace_.overview->activity,
                            [](uint8_t flags) { return (flags & analysis::kFaulted) != 0; })) {
      entries.push_back({kFaultLook, msg("grid-legend-outside")});
    }
    if (const auto store =
            shows_grid_ && grid_.footer(typical_) ? first_store(typical_) : std::nullopt) {
      entries.push_back({tinted(Role::Write),
                         msg("grid-legend-store",
                             {{"cell", trace_.arrays[trace_.cell(*store).array].name + "[…]"}})});
    }
    return entries;
  }

  [[nodiscard]] std::optional<analysis::Touch> first_store(ThreadId thread) const {
    const analysis::WarpTrace* warp = trace_.warp_of(thread);
    if (warp == nullptr) return std::nullopt;
    for (const analysis::RequestId id : warp->requests) {
      const analysis::Request& request = trace_.requests[id];
      if (request.kind == machine::AccessKind::Store && !trace_.arrays[request.array].shared() &&
          machine::has_lane(request.lanes, thread.lane())) {
        return analysis::Touch{id, thread.lane()};
      }
    }
    return std::nullopt;
  }

  // The guard as this thread met it, and then where it writes.
  [[nodiscard]] analysis::Formula formula_of(ThreadId thread) const {
    const analysis::WarpTrace* warp = trace_.warp_of(thread);
    if (warp == nullptr) return {};
    if (trace_.overview->idle(thread)) return guard_formula(trace_, thread);
    analysis::Formula formula;
    if (const Statement* test = guard()) {
      const auto met = std::ranges::find_if(warp->statements, [&](analysis::StatementId id) {
        const Statement& statement = trace_.statements[id];
        return statement.pc == test->pc && statement.kind == Statement::Kind::Test &&
               machine::has_lane(statement.lanes, thread.lane());
      });
      if (met != warp->statements.end())
        formula = analysis::test_formula(trace_, *met, thread.lane());
    }
    std::optional<analysis::Touch> touch = first_store(thread);
    if (!touch) {
      const std::vector<analysis::Touch> touches = trace_.touches(thread);
      if (!touches.empty()) touch = touches.front();
    }
    if (touch) extend(formula, analysis::index_formula(trace_, *touch));
    return formula;
  }

  [[nodiscard]] const Statement* guard() const {
    const analysis::StatementId id = idle_ ? analysis::guard_of(trace_, *idle_) : lang::kNone;
    return id == lang::kNone ? nullptr : &trace_.statements[id];
  }

  [[nodiscard]] Look finished_look(ThreadId thread) const {
    if ((trace_.overview->activity_of(thread) & analysis::kFaulted) != 0) return kFaultLook;
    return trace_.overview->idle(thread) ? kIdleLook : kWorkedLook;
  }

  [[nodiscard]] ThreadLooks looks_in_waves(uint32_t step) const {
    return [this, step](ThreadId thread) {
      const uint32_t turn = waves_->step_of(thread.block);
      if (turn > step) return kBlankLook;
      return turn == step && !trace_.overview->idle(thread) ? kRunningLook : finished_look(thread);
    };
  }

  [[nodiscard]] ThreadLooks looks_in_timeline(uint32_t step) const {
    struct WarpState {
      machine::LaneMask running = 0;
      machine::LaneMask waiting = 0;
      machine::LaneMask exited = 0;
    };
    const std::vector<machine::LaneMask> running = lanes_in_step(*timeline_, step);
    const bool barrier =
        step > 0 && timeline_->statement_at(step - 1).kind == Statement::Kind::Barrier;
    std::vector<WarpState> states;
    for (size_t i = 0; i < running.size(); ++i) {
      const analysis::WarpTrace& warp = trace_.warps[i];
      states.push_back({running[i], timeline_->waiting(warp, step) | (barrier ? running[i] : 0),
                        timeline_->exited(warp, step)});
    }
    return [this, step, states = std::move(states)](ThreadId thread) {
      if (step == steps()) return finished_look(thread);
      const std::optional<size_t> warp = warp_number(trace_, thread);
      if (step == 0 || !warp) return kBlankLook;
      const WarpState& state = states[*warp];
      if (machine::has_lane(state.exited, thread.lane())) return finished_look(thread);
      if (machine::has_lane(state.waiting, thread.lane())) return kWaitingLook;
      if (machine::has_lane(state.running, thread.lane())) return kRunningLook;
      return trace_.overview->idle(thread) ? kIdleLook : kAliveLook;
    };
  }

  // Below each thread of a small flat launch, the element that it has written.
  void draw_elements(Canvas& canvas, uint32_t step) const {
    if (!grid_.footer(typical_)) return;
    for (const analysis::WarpTrace& warp : trace_.warps) {
      machine::for_each_lane(warp.present, [&](uint32_t lane) {
        const ThreadId thread = warp.thread(lane);
        const std::optional<analysis::Touch> store = first_store(thread);
        if (!store || step <= timeline_->moment_of(*store)) return;
        const analysis::Cell cell = trace_.cell(*store);
        const Look look =
            trace_.requests[store->request].outside ? kFaultLook : tinted(Role::Write);
        const Box box = grid_.footer(thread).value_or(Box{});
        canvas.cell(box, look);
        canvas.label(box, std::to_string(cell.index), look,
                     std::to_string(trace_.arrays[cell.array].elements - 1).size());
      });
    }
  }

  [[nodiscard]] Message describe(uint32_t step, ThreadId focus, bool selected) const {
    if (step == 0) return describe_launch(trace_);
    if (step < steps()) return describe_launch_step(*timeline_, step);
    if (!selected) return describe_launch_end(trace_, guard());
    return describe_thread_end(trace_, guard(), focus, detail_ && detail_->shows_warps());
  }

  const analysis::Trace& trace_;
  Settings settings_;
  float width_;
  float height_ = 0;
  ThreadId typical_;
  std::optional<ThreadId> idle_;
  LaunchPanel grid_;
  bool shows_grid_ = true;  // a lone block that is shown in detail needs no grid
  // Time is counted in statements or, when there are SMs to show, in waves.
  std::optional<analysis::Timeline> timeline_;
  std::optional<Waves> waves_;
  std::optional<BlockDetail> detail_;
  FormulaCard card_;
  std::vector<LegendEntry> legend_;
  Point legend_corner_;
};

}  // namespace

std::unique_ptr<View> make_hierarchy_view(const analysis::Trace& trace,
                                          const ViewOptions& options) {
  return std::make_unique<HierarchyView>(trace, options);
}

}  // namespace warpwalk::scene
