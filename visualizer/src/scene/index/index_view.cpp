// Which thread touches which cell, and why: inputs above, threads between, outputs below, and the
// learner's own index expression worked out for one thread.
#include <deque>

#include "scene/index/cell_map.h"
#include "scene/index/comparison.h"
#include "scene/index/explanation.h"
#include "scene/pacing.h"
#include "scene/parts/focus.h"
#include "scene/parts/formula_card.h"
#include "scene/parts/thread_panels.h"
#include "scene/parts/wording.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;
using machine::AccessKind;

// A short kernel is worth watching statement by statement.
bool has_many_accesses(const analysis::Trace& trace) {
  return std::ranges::any_of(trace.warps, [&](const analysis::WarpTrace& warp) {
    return std::ranges::count_if(warp.statements, [&](analysis::StatementId id) {
             return !trace.statements[id].requests.empty();
           }) > 1;
  });
}

class IndexView : public View {
 public:
  IndexView(const analysis::Trace& trace, const ViewOptions& options, Settings settings,
            const ArrayChoice& choice, Comparison comparison)
      : trace_(trace),
        comparison_(std::move(comparison)),
        settings_(std::move(settings)),
        timeline_(trace, pacing(options, {.memory_only = has_many_accesses(trace)})),
        width_(options.width),
        typical_(typical_thread(trace, 0.55F)),
        threads_(trace, options.width) {
    const auto layout =
        static_cast<Layout>(settings_.menu({.name = "layout",
                                            .label = msg("mapping-layout"),
                                            .choices = {{"both", msg("mapping-layout-both")},
                                                        {"rows", msg("mapping-layout-rows")},
                                                        {"flat", msg("mapping-layout-flat")}}}));
    coverage_ = settings_.menu({.name = "colour",
                                .label = msg("mapping-colour"),
                                .choices = {{"access", msg("mapping-colour-access")},
                                            {"coverage", msg("mapping-colour-coverage")}}}) == 1;
    labels_ =
        static_cast<Labels>(settings_.menu({.name = "labels",
                                            .label = msg("mapping-labels"),
                                            .choices = {{"index", msg("mapping-labels-index")},
                                                        {"thread", msg("mapping-labels-thread")},
                                                        {"value", msg("mapping-labels-value")}}}));
    offer_pacing(settings_, timeline_.pacing());
    if (!choice.outputs.empty()) {
      output_ = choice.outputs.front();
      counts_ = count_coverage(trace, *output_);
    }
    lay_out(choice, layout, options.height);
  }

  [[nodiscard]] uint32_t steps() const override { return timeline_.duration(); }
  [[nodiscard]] const analysis::Timeline* timeline() const override { return &timeline_; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const Explanation explanation(timeline_, Moment(time, steps()),
                                  focus_on(trace_, selection, typical_), shown_);
    Canvas canvas(width_, height_);
    draw_threads(canvas, explanation);
    for (const CellMap& map : maps_) draw_array(canvas, map, explanation);
    for (const ArrayPanel& panel : references_) draw_reference(canvas, panel, explanation.focus);
    draw_links(canvas, explanation);
    canvas.legend(legend_corner_, legend_, width_ - 4);

    const ThreadId thread = explanation.focus.thread;
    const analysis::Formula formula = explanation.formula();
    card_.draw(canvas, trace_, thread, formula,
               msg(explanation.focus.cell && !explanation.focus.thread_touches_cell
                       ? "mapping-formula-not-cell"
                       : "mapping-formula-none"),
               explanation.focus.cell
                   ? formula.size()
                   : equations_reached(timeline_, thread, explanation.now.step, formula));
    if (!explanation.explained.empty() &&
        (explanation.focus.cell || explanation.now.step == steps())) {
      light_line(canvas, trace_.statements[request(explanation.explained.front()).statement]);
    } else if (explanation.now.step > 0) {
      light_line(canvas, timeline_.statement_at(explanation.now.step - 1));
    }
    const bool sums_up = coverage_ && selection == Selection{} && explanation.now.step == steps();
    canvas.describe(sums_up && output_
                        ? counts_.describe(trace_.arrays[*output_].name)
                        : text::first_of({explanation.now.step == steps()
                                              ? comparison_.describe(explanation.focus)
                                              : Message(),
                                          explanation.describe()}));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    if (const auto found = threads_.hit(point))
      return Selection{found->block, found->thread, std::nullopt};
    std::optional<Cell> cell;
    const auto try_panel = [&](const ArrayPanel& panel) {
      if (const auto index = panel.index_at(point); index && !cell) cell = {panel.id(), *index};
    };
    std::ranges::for_each(maps_, try_panel);
    std::ranges::for_each(references_, try_panel);
    if (!cell) return std::nullopt;
    return select_cell(trace_, selection_of(focus_on(trace_, selection, typical_)), *cell);
  }

  // Enter goes from a thread to its cell in each array in turn, and Escape back to the thread.
  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    const Focus focus = focus_on(trace_, selection, typical_);
    if (move == Move::Out) return selection_of(focus.thread);
    if (move == Move::In) return select_next_cell(trace_, focus, shown_);
    const CellMap* map = focus.cell ? map_of(focus.cell->array) : nullptr;
    if (map == nullptr) return selection_of(threads_.neighbour(focus.thread, move));
    const int64_t index = map->neighbour(focus.cell->index, move).value_or(focus.cell->index);
    return select_cell(trace_, selection, {map->id(), index});
  }

 private:
  enum class Layout : uint8_t { Both, Rows, Flat };
  enum class Labels : uint8_t { Index, Thread, Value };

  [[nodiscard]] const analysis::Request& request(Touch touch) const {
    return trace_.requests[touch.request];
  }

  [[nodiscard]] const CellMap* map_of(analysis::ArrayId id) const {
    const auto found = std::ranges::find(maps_, id, &CellMap::id);
    return found == maps_.end() ? nullptr : &*found;
  }

  [[nodiscard]] size_t length_of_values(analysis::ArrayId id) const {
    return std::max(value_length(trace_, id), comparison_.label_length(id));
  }

  CellMap& add_map(analysis::ArrayId id, CellMap::Form form) {
    const uint64_t numbers = labels_ == Labels::Index
                                 ? trace_.arrays[id].elements
                                 : trace_.launch.grid.volume() * trace_.launch.block.volume();
    const size_t length =
        labels_ == Labels::Value ? length_of_values(id) : std::to_string(numbers - 1).size();
    CellMap& map = maps_.emplace_back(trace_, id, length, form);
    if (labels_ == Labels::Value) map.make_room_for_members(trace_);
    return map;
  }

  // A matrix with several cells to a square shows nothing more when flat, and the formula does.
  CellMap* add_flat_twin(analysis::ArrayId id, float width) {
    const analysis::ArrayShape& shape = trace_.arrays[id].shape;
    if (shape.rows * shape.slices <= 1 || map_of(id)->lattice().binned()) return nullptr;
    CellMap& flat = add_map(id, CellMap::Form::Flat);
    // In one line if its numbers can then be read, since that is what flat means.
    constexpr float kOneLine = 64;
    const size_t digits = std::to_string(trace_.arrays[id].elements - 1).size();
    if (flat.fit({width, kOneLine}, 26) < legible_pitch(digits) || flat.size().h > kOneLine)
      flat.fit({width, width_ < kNarrowWidth ? 170.0F : 140.0F}, legible_pitch(digits) + 3);
    return &flat;
  }

  void lay_out(const ArrayChoice& choice, Layout layout, float most_height) {
    std::vector<Panel*> panels;
    const CellMap::Form form = layout == Layout::Flat ? CellMap::Form::Flat : CellMap::Form::Shaped;
    const std::vector<analysis::ArrayId> differing = comparison_.arrays();
    const auto add = [&](std::span<const analysis::ArrayId> ids) {
      for (const analysis::ArrayId id : ids) {
        shown_.push_back(id);
        panels.push_back(&add_map(id, form));
        if (std::ranges::count(differing, id) == 0) continue;
        panels.push_back(&references_.emplace_back(trace_, id, length_of_values(id), form));
        references_.back().set_remark(msg("assume-reference"));
      }
    };
    add(choice.inputs);
    panels.push_back(&threads_);
    add(choice.shared);
    add(choice.outputs);
    const float inner = width_ - 4;
    const float largest = Extent::of(trace_.launch.block).flat() ? 38 : 30;
    height_ = arrange(panels, {2, 0, inner, 520}, largest);
    CellMap* flat = layout == Layout::Both && comparison_.empty()
                        ? add_flat_twin(output_.value_or(shown_.back()), inner)
                        : nullptr;
    legend_ = legend(choice.left_out);
    card_ = FormulaCard(sample_formulas(), width_);

    constexpr float kGap = 6;
    const float room = most_height - (flat != nullptr ? 2 * kGap + flat->size().h : 0) -
                       legend_height(legend_, inner) - 2 * kGap - card_.bounds().h;
    if (height_ > room) height_ = arrange(panels, {2, 0, inner, room}, largest);
    if (flat != nullptr) {
      flat->place({2, height_ + 2 * kGap, inner, 0});
      height_ += 2 * kGap + flat->size().h;
    }
    for (CellMap& map : maps_) map.survey(timeline_);
    legend_corner_ = {2, height_ + kGap};
    card_.place({0, legend_corner_.y + legend_height(legend_, inner) + kGap});
    height_ = card_.bounds().bottom();
  }

  [[nodiscard]] std::vector<LegendEntry> legend(size_t left_out) const {
    std::vector<LegendEntry> entries;
    const auto add_if = [&](bool wanted, Look look, const Message& label) {
      if (wanted) entries.emplace_back(look, label);
    };
    const auto any_array = [&](auto test) { return std::ranges::any_of(maps_, test); };
    add_if(any_array([](const CellMap& map) { return map.array().reads > 0; }), solid(Role::Read),
           msg("mapping-legend-read"));
    add_if(!coverage_ && output_, solid(Role::Write), msg("picture-legend-written"));
    add_if(!coverage_, tinted(output_ ? Role::Write : Role::Read), msg("mapping-legend-others"));
    add_if(coverage_, kWrittenOnceLook, msg("mapping-legend-once"));
    add_if(coverage_, kWrittenBySeveralLook, msg("mapping-legend-several"));
    add_if(coverage_ && counts_.atomic > 0, kAtomicLook, msg("mapping-legend-atomic"));
    add_if(coverage_, kNeverWrittenLook, msg("mapping-legend-never"));
    add_if(!coverage_ && trace_.launch.grid.volume() > 1, {Role::BlockIdx, 0, true},
           msg("mapping-legend-block"));
    add_if(any_array([&](const CellMap& map) {
             return !trace_.overview->arrays[map.id()].outside.empty();
           }),
           kFaultLook, msg("picture-legend-outside"));
    add_if(any_array([](const CellMap& map) { return map.has_padding(); }), kIdleLook,
           msg("mapping-legend-padding"));
    const uint64_t idle = trace_.overview->idle_threads;
    add_if(idle > 0, kIdleLook, msg("mapping-legend-idle", {{"threads", idle}}));
    comparison_.add_to(entries);
    add_if(left_out > 0, {}, msg("picture-legend-arrays-left-out", {{"arrays", left_out}}));
    return entries;
  }

  // One for each statement that the typical thread runs, and one for a thread that runs none.
  [[nodiscard]] std::vector<analysis::Formula> sample_formulas() const {
    std::vector<analysis::Formula> samples;
    std::map<lang::Pc, uint32_t> last_step_at;
    for (const Touch touch : trace_.touches(typical_)) {
      last_step_at[trace_.statements[request(touch).statement].pc] = timeline_.moment_of(touch) + 1;
    }
    samples.reserve(last_step_at.size() + 1);
    for (const auto& [pc, step] : last_step_at) {
      samples.push_back(
          Explanation(timeline_, Moment(step, steps()), {.thread = typical_}, shown_).formula());
    }
    if (const auto idle = an_idle_thread(trace_)) samples.push_back(guard_formula(trace_, *idle));
    return samples;
  }

  void draw_threads(Canvas& canvas, const Explanation& explanation) const {
    const Focus& focus = explanation.focus;
    std::map<ThreadId, Role> visitors;  // of the selected cell
    if (focus.cell) {
      for (const Touch touch : trace_.touches(*focus.cell))
        visitors[trace_.thread(touch)] = role_of(request(touch).kind);
    }
    const bool follows = !focus.cell || focus.thread_touches_cell;
    const uint32_t step = explanation.now.step;
    const std::vector<machine::LaneMask> running =
        lanes_in_step(timeline_, step < steps() ? step : 0);
    const ThreadLooks looks = [&](ThreadId thread) {
      if (trace_.overview->idle(thread)) return kIdleLook;
      if (follows && thread == focus.thread) return solid(Role::ThreadIdx);
      if (const auto found = visitors.find(thread); found != visitors.end())
        return Look{found->second, 0.45F, true};
      if ((trace_.overview->activity_of(thread) & analysis::kFaulted) != 0) return kFaultLook;
      const std::optional<size_t> warp = warp_number(trace_, thread);
      return Look{Role::ThreadIdx,
                  warp && machine::has_lane(running[*warp], thread.lane()) ? 0.36F : 0.16F};
    };
    threads_.draw_title(canvas, msg("picture-threads-title"));
    threads_.draw(canvas, looks, focus.thread.block);
    if (!focus.cell && !threads_.zoomed_out()) canvas.ring(threads_.box(focus.thread));
  }

  void draw_array(Canvas& canvas, const CellMap& map, const Explanation& explanation) const {
    const uint32_t step =
        explanation.now.progress < 0.5F ? explanation.now.step - 1 : explanation.now.step;
    CellMap::Looks looks = coverage_ ? map.by_coverage(step, step == steps()) : map.by_access(step);
    const auto paint = [&](Touch touch, float fill, bool outlined) {
      const bool own_copy =
          !map.array().shared() || trace_.thread(touch).block == explanation.focus.thread.block;
      if (request(touch).array == map.id() && own_copy)
        map.paint(looks, trace_, touch, {role_of(request(touch).kind), fill, outlined});
    };
    const bool keeps_colours = coverage_ && map.array().writes > 0;
    if (!keeps_colours) {
      if (step < steps())
        for_each_touch(timeline_, step, std::nullopt,
                       [&](Touch touch) { paint(touch, 0.42F, false); });
      for (const Touch touch : explanation.touches)
        paint(touch, timeline_.moment_of(touch) < step ? 0.55F : 0.06F, true);
      for (const Touch touch : explanation.explained) {
        if (explanation.focus.cell || timeline_.moment_of(touch) < step) paint(touch, 1, false);
      }
    }
    if (step == steps()) comparison_.paint(map, looks, false);
    map.draw(canvas, looks, [&](int64_t index, size_t room) {
      return label_of(map, index, room, step, explanation.focus.thread.block);
    });

    if (!coverage_) map.outline_block(canvas, trace_, explanation.focus.thread.block, false);
    std::optional<int64_t> marked;
    for (const Touch touch : explanation.explained) {
      if (request(touch).array == map.id()) marked = trace_.cell(touch).index;
    }
    if (const std::optional<Box> box = marked && keeps_colours ? map.box(*marked) : std::nullopt)
      canvas.ring(*box);
    if (explanation.focus.marked && explanation.focus.marked->array == map.id()) {
      marked = explanation.focus.marked->index;
      if (const std::optional<Box> box = map.box(*marked)) canvas.ring(*box);
    }
    map.draw_numbers(canvas, marked);
  }

  void draw_reference(Canvas& canvas, const ArrayPanel& panel, const Focus& focus) const {
    ArrayPanel::Looks looks = panel.blank();
    comparison_.paint(panel, looks, true);
    panel.draw(canvas, looks, [&](int64_t index, size_t room) {
      const analysis::Cell cell{panel.id(), index};
      return comparison_.label(cell, room, true)
          .value_or(value_label(timeline_, cell, steps(), room));
    });
    std::optional<int64_t> marked;
    if (focus.marked && focus.marked->array == panel.id()) marked = focus.marked->index;
    if (const std::optional<Box> box = marked ? panel.box(*marked) : std::nullopt)
      canvas.ring(*box);
    panel.draw_numbers(canvas, marked);
  }

  [[nodiscard]] std::string label_of(const CellMap& map, int64_t index, size_t room, uint32_t step,
                                     uint64_t block) const {
    const analysis::Cell cell{map.id(), index, map.array().shared() ? block : 0};
    if (labels_ == Labels::Index) return std::to_string(index);
    if (labels_ == Labels::Value) {
      const auto wrong = step == steps() ? comparison_.label(cell, room, false) : std::nullopt;
      return wrong ? *wrong : value_label(timeline_, cell, step, room);
    }
    const analysis::CellUse use = trace_.overview->use(cell);
    const uint32_t thread = use.first_writer != lang::kNone ? use.first_writer : use.first_reader;
    return thread == lang::kNone ? "" : std::to_string(thread);
  }

  // Loads come in during the first half of a step, and stores go out during the second.
  void draw_links(Canvas& canvas, const Explanation& explanation) const {
    constexpr size_t kMostLinks = 6;
    const Box thread = threads_.box(explanation.focus.thread);
    const float progress =
        explanation.happens_now && !explanation.focus.cell ? explanation.now.progress : 1;
    for (const Touch touch : std::span(explanation.explained)
                                 .first(std::min(explanation.explained.size(), kMostLinks))) {
      const std::optional<Box> cell = map_of(request(touch).array)->box(trace_.cell(touch).index);
      if (!cell || (!explanation.focus.cell && timeline_.moment_of(touch) >= explanation.now.step))
        continue;
      const Role role = request(touch).outside ? Role::Error : role_of(request(touch).kind);
      const bool replaced = touch != explanation.explained.back() &&
                            trace_.cell(touch) == trace_.cell(explanation.explained.back());
      if (replaced) continue;
      if (request(touch).kind == AccessKind::Load) {
        canvas.link(*cell, thread, role, eased(progress * 2));
      } else {
        canvas.link(thread, *cell, role, eased(progress * 2 - 0.6F));
      }
    }
  }

  const analysis::Trace& trace_;
  Comparison comparison_;
  Settings settings_;
  analysis::Timeline timeline_;
  float width_;
  float height_ = 0;
  bool coverage_ = false;
  Labels labels_ = Labels::Index;
  ThreadId typical_;
  std::optional<analysis::ArrayId> output_;
  CoverageCounts counts_;  // of output_
  std::vector<analysis::ArrayId> shown_;
  LaunchPanel threads_;
  std::deque<CellMap> maps_;
  std::deque<ArrayPanel> references_;  // of the arrays that differ
  FormulaCard card_;
  std::vector<LegendEntry> legend_;
  Point legend_corner_;
};

}  // namespace

std::unique_ptr<View> make_index_view(const analysis::Trace& trace, const ViewOptions& given,
                                      std::span<const harness::Difference> differences) {
  Comparison comparison(trace, differences);
  ViewOptions options = given;
  if (!comparison.empty()) options.settings.emplace("labels", "value");
  Settings settings(options);
  ArrayChoice choice = choose_arrays(trace, settings.text("arrays"));
  // An array that should have been written is an output, even if no thread touched it.
  for (const analysis::ArrayId id : comparison.arrays()) {
    std::erase(choice.inputs, id);
    if (std::ranges::count(choice.outputs, id) == 0) choice.outputs.push_back(id);
  }
  if (choice.empty()) {
    return make_message_view(msg("mapping-no-array", {{"kernel", trace.kernel_name()}}), options);
  }
  return std::make_unique<IndexView>(trace, options, std::move(settings), choice,
                                     std::move(comparison));
}

}  // namespace warpwalk::scene
