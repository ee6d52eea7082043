// One block at work: values travel from global to shared memory, threads gather at barriers and
// build their results, and any result can be followed back to its inputs.
#include "analysis/trace/variables.h"
#include "scene/pacing.h"
#include "scene/parts/focus.h"
#include "scene/parts/wording.h"
#include "scene/tiling/arrows.h"
#include "scene/tiling/block_state.h"
#include "scene/tiling/history_view.h"
#include "scene/tiling/layout.h"
#include "scene/tiling/loads_view.h"
#include "scene/tiling/narration.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;
using machine::AccessKind;

constexpr float kLegendMargin = 6;
constexpr Look kBeingReadLook{Role::Read, 0.45F};
constexpr Look kLoadedBeforeLook{Role::Read, 0.14F};
constexpr Look kStagedLook{Role::Shared, 0.24F};
constexpr Look kZeroFillLook{Role::Shared, 0.06F, false, true};
constexpr Look kUndefinedLook{Role::Warning, 0.4F, true, true};
constexpr Look kStoredLook{Role::Write, 0.28F};
constexpr Look kLineageLook{Role::ThreadIdx, 0, true};

class TilingView : public View {
 public:
  TilingView(const analysis::Trace& trace, const ViewOptions& options, Settings settings,
             const ArrayChoice& choice)
      : trace_(trace),
        settings_(std::move(settings)),
        timeline_(trace, pacing(options, {.memory_only = true})),
        width_(options.width),
        typical_(typical_thread(trace)),
        stages_data_(!choice.shared.empty()),
        legend_(legend(choice.left_out)),
        layout_(trace, choice, {width_, options.height - legend_room()}) {
    // In a reduction few threads have a result, and one of those is the one to follow.
    for (uint32_t thread = 0; thread < trace.launch.block.volume() && !result_of(trace, typical_);
         ++thread) {
      if (result_of(trace, {typical_.block, thread})) typical_.thread = thread;
    }
  }

  [[nodiscard]] uint32_t steps() const override { return timeline_.duration(); }
  [[nodiscard]] const analysis::Timeline* timeline() const override { return &timeline_; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  // The second use of shared memory: the tiles are full, and a result has begun to grow.
  [[nodiscard]] uint32_t opening_step() const override {
    std::vector<uint32_t> uses;
    for (const Touch touch : trace_.touches(typical_)) {
      if (request(touch).kind != AccessKind::Load || in_shared(trace_, touch) != stages_data_)
        continue;
      const uint32_t step = timeline_.moment_of(touch) + 1;
      if (uses.empty() || uses.back() != step) uses.push_back(step);
      if (uses.size() == 2) break;
    }
    return uses.empty() ? steps() : uses.back();
  }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const BlockState state(timeline_, Moment(time, steps()), focus_on(trace_, selection, typical_));
    Canvas canvas(width_, layout_.bottom + legend_room());
    draw_cards(canvas, state);
    for (const ArrayPanel& panel : layout_.arrays) draw_array(canvas, panel, state);
    draw_threads(canvas, state);
    if (layout_.barrier.h > 0)
      state.barrier.draw(canvas, layout_.barrier, layout_.threads.lattice());
    draw_arrows(canvas, layout_, state);
    canvas.legend({2, layout_.bottom + kLegendMargin}, legend_, width_ - 4);
    if (state.now.step > 0) light_line(canvas, timeline_.statement_at(state.now.step - 1));
    canvas.describe(narrate(state));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    const ThreadId focus = focus_on(trace_, selection, typical_).thread;
    if (const auto thread = layout_.threads.lattice().item_at(point)) {
      return selection_of(ThreadId{focus.block, static_cast<uint32_t>(*thread)});
    }
    for (const ArrayPanel& panel : layout_.arrays) {
      if (const auto index = panel.index_at(point))
        return select_cell(trace_, selection_of(focus), {panel.id(), *index});
    }
    return std::nullopt;
  }

  // Enter goes from a thread to its cell in each array in turn, and Escape back to the thread.
  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    Focus focus = focus_on(trace_, selection, typical_);
    if (move == Move::In) return select_next_cell(trace_, focus, layout_.shown);
    const ArrayPanel* panel =
        focus.cell && move != Move::Out ? layout_.panel_of(focus.cell->array) : nullptr;
    if (panel != nullptr) {
      const int64_t index = panel->neighbour(focus.cell->index, move).value_or(focus.cell->index);
      return select_cell(trace_, selection_of(focus.thread), {panel->id(), index});
    }
    focus.thread.thread = layout_.threads.lattice()
                              .neighbour(focus.thread.thread, move)
                              .value_or(focus.thread.thread);
    return selection_of(focus.thread);
  }

 private:
  [[nodiscard]] const analysis::Request& request(Touch touch) const {
    return trace_.requests[touch.request];
  }

  [[nodiscard]] std::vector<LegendEntry> legend(size_t left_out) const {
    std::vector<LegendEntry> entries = {{kBeingReadLook, msg("tiling-legend-reading")},
                                        {kLoadedBeforeLook, msg("tiling-legend-read")}};
    if (stages_data_) entries.push_back({kStagedLook, msg("tiling-legend-staged")});
    if (any_zero_fill()) entries.push_back({kZeroFillLook, msg("tiling-legend-zero-fill")});
    entries.push_back({kStoredLook, msg("picture-legend-written")});
    if (trace_.launch.grid.volume() > 1)
      entries.push_back({{Role::BlockIdx, 0, true}, msg("tiling-legend-results")});
    entries.push_back({kLineageLook, msg("tiling-legend-lineage")});
    if (std::ranges::any_of(trace_.requests, &analysis::Request::outside))
      entries.push_back({kFaultLook, msg("picture-legend-outside")});
    if (left_out > 0)
      entries.push_back({{}, msg("picture-legend-arrays-left-out", {{"arrays", left_out}})});
    return entries;
  }

  [[nodiscard]] float legend_room() const {
    return kLegendMargin + legend_height(legend_, width_ - 4);
  }

  [[nodiscard]] bool any_zero_fill() const {
    for (analysis::RequestId id = 0; id < trace_.requests.size(); ++id) {
      const machine::LaneMask lanes = trace_.requests[id].lanes;
      if (lanes == 0 || trace_.requests[id].kind != AccessKind::Store ||
          !in_shared(trace_, Touch{id, 0}))
        continue;
      // Edges come first or last in a warp.
      const auto last = static_cast<uint32_t>(std::bit_width(lanes) - 1);
      if (is_zero_fill(trace_, {id, machine::first_lane(lanes)}) ||
          is_zero_fill(trace_, {id, last}))
        return true;
    }
    return false;
  }

  void draw_cards(Canvas& canvas, const BlockState& state) const {
    const TrafficCounts counts = traffic_until(timeline_, state.block(), state.settled);
    const auto title = [&](Box card, const Runs& name, const Message& tally, Role role) {
      const float y = card.y + 16;
      const float used =
          canvas.text({card.right() - kCardPadding, y}, tally.str(), kNote.in(role).end_aligned());
      canvas.runs({card.x + kCardPadding, y}, name, card.w - 2 * kCardPadding - used - 6);
    };
    const bool brief = width_ < kNarrowWidth;
    const Runs global = {{msg("tiling-global-title").str(), kHeading}};
    for (const Box& card : layout_.global_cards) {
      canvas.card(card);
      if (card == layout_.global_cards.front()) {
        title(card, global,
              msg(brief ? "tiling-loads" : "tiling-loads-so-far", {{"loads", counts.global_loads}}),
              Role::Read);
      } else {
        title(card, global,
              msg(brief ? "tiling-stores" : "tiling-stores-so-far",
                  {{"stores", counts.global_stores}}),
              Role::Write);
      }
    }

    const Box card = layout_.block_card;
    canvas.outline(card.inset(0.75F), Role::BlockIdx, 1.5F, 8, 0.7F);
    const Runs block = titled(block_title(trace_, state.block()),
                              stages_data_ && !brief ? msg("tiling-block-remark") : Message(),
                              kHeading.in(Role::BlockIdx));
    if (stages_data_) {
      title(card, block,
            msg(brief ? "tiling-shared-reads" : "tiling-shared-reads-so-far",
                {{"reads", counts.shared_loads}}),
            Role::Shared);
    } else {
      title(card, block, msg("tiling-no-shared"), Role::Muted);
    }
  }

  [[nodiscard]] ArrayPanel::Looks looks_of(const ArrayPanel& panel, const BlockState& state) const {
    ArrayPanel::Looks looks = panel.blank();
    const auto paint = [&](std::optional<Touch> touch, const Look& look) {
      if (touch && request(*touch).array == panel.id()) panel.paint(looks, trace_, *touch, look);
    };
    if (panel.array().shared()) {
      for (const Touch store : state.held) {
        if (request(store).array == panel.id())
          paint(store, is_zero_fill(trace_, store) ? kZeroFillLook : kStagedLook);
      }
    } else {
      for (const bool stores : {false, true}) {
        const auto wanted = [&](const analysis::Request& made) {
          return made.array == panel.id() && (made.kind != AccessKind::Load) == stores &&
                 timeline_.moment_of(made.statement) < state.settled;
        };
        for_each_touch_if(trace_, state.block(), wanted, [&](Touch touch) {
          paint(touch, stores ? kStoredLook : kLoadedBeforeLook);
        });
      }
      for (const Touch load : state.staged) paint(load, kStagedLook);
    }
    for (const Transfer& transfer : state.transfers) paint(transfer.load, kBeingReadLook);
    const bool landed = state.settled == state.now.step;
    for (const Transfer& transfer : state.transfers) {
      if (landed && transfer.store && !is_zero_fill(trace_, *transfer.store))
        paint(transfer.store, {role_of_store(trace_, *transfer.store), 0.5F});
    }
    for (const Transfer& transfer : state.transfers) {
      if (transfer.thread != state.focus.thread.thread || state.focus.cell) continue;
      paint(transfer.load, solid(Role::Read));
      if (landed && transfer.store)
        paint(transfer.store, solid(role_of_store(trace_, *transfer.store)));
    }
    for (const Transfer& transfer : state.transfers) {
      if (transfer.load && request(*transfer.load).array == panel.id() &&
          state.reads_unwritten(transfer))
        paint(transfer.load, kUndefinedLook);
    }
    return looks;
  }

  // A shared cell is in the lineage only while it holds the value that the result used.
  [[nodiscard]] std::vector<uint8_t> lineage_in(const ArrayPanel& panel,
                                                const BlockState& state) const {
    std::vector<uint8_t> marked(panel.lattice().tiles());
    for (const analysis::Ancestor& ancestor : state.lineage) {
      const Touch touch = ancestor.touch;
      if (request(touch).array != panel.id() || ancestor.child_of == lang::kNone) continue;
      if (in_shared(trace_, touch) &&
          (trace_.thread(touch).block != state.block() ||
           timeline_.last_write(trace_.cell(touch), state.settled) != touch))
        continue;
      panel.for_each_tile(trace_, touch, [&](size_t tile) { marked[tile] = 1; });
    }
    return marked;
  }

  void draw_array(Canvas& canvas, const ArrayPanel& panel, const BlockState& state) const {
    const bool shared = panel.array().shared();
    const bool output = !shared && panel.array().reads == 0;
    const ArrayPanel::Looks looks = looks_of(panel, state);
    panel.draw(canvas, looks, [&](int64_t index, size_t room) {
      const Look& look = looks[panel.tile_of(index).value_or(0)];
      if (look == kUndefinedLook) return std::string("?");
      // What an output held before, and what other blocks put there, is beside the point.
      if (output && look.role != Role::Write) return std::string();
      return value_label(timeline_, {panel.id(), index, shared ? state.block() : 0}, state.settled,
                         room);
    });
    panel.outline_block(canvas, trace_, state.block(), true);
    panel.lattice().outline_region(canvas, lineage_in(panel, state), Role::ThreadIdx);

    std::optional<analysis::Cell> marked = state.focus.marked;
    if (!marked && !state.lineage.empty()) marked = trace_.cell(state.lineage.front().touch);
    const std::optional<Box> box =
        marked && marked->array == panel.id() ? panel.box(marked->index) : std::nullopt;
    if (box) canvas.ring(*box);
    panel.draw_numbers(canvas, box ? std::optional(marked->index) : std::nullopt);
  }

  // What the cells of the threads show: the variable that each is building, if there is one.
  [[nodiscard]] Message threads_remark(const std::string& variable, bool labelled) const {
    if (!variable.empty()) {
      return width_ < kNarrowWidth ? text::verbatim(variable)
                                   : msg("tiling-threads-variable", {{"variable", variable}});
    }
    const std::string size = dimensions(trace_.launch.block);
    if (!labelled || !layout_.threads.strip()) return text::verbatim(size);
    return msg("tiling-threads-by-index",
               {{"size", size}, {"index", trace_.program->language->index_variables[0]}});
  }

  void draw_threads(Canvas& canvas, const BlockState& state) const {
    const Lattice& lattice = layout_.threads.lattice();
    const size_t room = label_room(lattice.box(0));
    std::vector<uint8_t> busy(lattice.tiles());
    for (const Transfer& transfer : state.transfers) busy[transfer.thread] = 1;
    std::vector<std::string> labels(lattice.tiles());
    std::string variable;

    for (uint32_t thread = 0; thread < labels.size() && room > 0; ++thread) {
      if (trace_.warp_of(ThreadId{state.block(), thread}) == nullptr) break;
      if (const auto reading =
              analysis::partial_result(timeline_, {state.block(), thread}, state.settled)) {
        labels[thread] = value_label(reading->number, room);
        variable = reading->name;
      }
    }
    layout_.threads.draw_title(canvas, msg("picture-threads-title"),
                               threads_remark(variable, room > 0));
    std::vector<Look> looks(labels.size());
    for (uint32_t thread = 0; thread < labels.size(); ++thread) {
      Look& look = looks[thread];
      look = {Role::ThreadIdx, busy[thread] != 0 ? 0.34F : 0.12F};
      if (state.barrier.holds(thread)) look = {Role::ThreadIdx, 0.03F, true};
      if (trace_.overview->idle({state.block(), thread})) look = kIdleLook;
      canvas.cell(lattice.box(thread), look);
      if (variable.empty())
        label_thread(canvas, lattice.box(thread), trace_.launch.block, thread, look);
    }
    lattice.label_tiles(canvas, labels, looks);
    if (!state.focus.cell || state.focus.thread_touches_cell)
      canvas.ring(lattice.box(state.focus.thread.thread));
  }

  const analysis::Trace& trace_;
  Settings settings_;
  analysis::Timeline timeline_;
  float width_;
  ThreadId typical_;
  bool stages_data_;
  std::vector<LegendEntry> legend_;
  TilingLayout layout_;
};

}  // namespace

std::unique_ptr<View> make_tiling_view(const analysis::Trace& trace, const ViewOptions& options,
                                       const analysis::Trace* compared) {
  Settings settings(options);
  const std::string names = settings.text("arrays");
  const size_t show = settings.menu({.name = "show",
                                     .label = msg("tiling-show"),
                                     .choices = {{"steps", msg("tiling-show-steps")},
                                                 {"loads", msg("tiling-show-loads")},
                                                 {"history", msg("tiling-show-history")}}},
                                    compared != nullptr ? 1 : 0);
  offer_pacing(settings, pacing(options, {.memory_only = true}));
  if (show == 1) return make_loads_view(trace, compared, names, options, std::move(settings));
  if (show == 2) return make_history_view(trace, options, std::move(settings));
  const ArrayChoice choice = choose_arrays(trace, names);
  if (choice.empty()) {
    return make_message_view(msg("tiling-no-array", {{"kernel", trace.kernel_name()}}), options,
                             settings.controls());
  }
  return std::make_unique<TilingView>(trace, options, std::move(settings), choice);
}

}  // namespace warpwalk::scene
