// One block at work: values travel from global to shared memory, threads gather at barriers and
// build their results, and any result can be followed back to its inputs.
#include "analysis/trace/variables.h"
#include "scene/pacing.h"
#include "scene/parts/focus.h"
#include "scene/tiling/action.h"
#include "scene/tiling/history_view.h"
#include "scene/tiling/loads_view.h"
#include "scene/tiling/stage.h"
#include "scene/views.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::Touch;
using machine::AccessKind;

constexpr float kLegendMargin = 6;
constexpr Look kBeingReadLook{Role::Read, 0.45F};
constexpr Look kLoadedBeforeLook{Role::Read, 0.14F};
constexpr Look kStagedLook{Role::Shared, 0.24F};
constexpr Look kFillerLook{Role::Shared, 0.06F, false, true};
constexpr Look kUndefinedLook{Role::Warning, 0.4F, true, true};
constexpr Look kStoredLook{Role::Write, 0.28F};
constexpr Look kTrailLook{Role::ThreadIdx, 0, true};

class TilingView : public View {
 public:
  TilingView(const analysis::Trace& trace, const ViewOptions& options, Settings settings,
             const ArrayChoice& choice)
      : trace_(trace),
        settings_(std::move(settings)),
        timeline_(trace, pacing(options, {.memory_only = true})),
        width_(options.width),
        usual_(typical_thread(trace)),
        stages_data_(!choice.shared.empty()),
        legend_(legend(choice.left_out)),
        stage_(trace, choice, {width_, options.height - legend_room()}) {
    // In a reduction few threads have a result, and one of those is the one to follow.
    for (uint32_t thread = 0; thread < trace.launch.block.volume() && !result_of(trace, usual_);
         ++thread) {
      if (result_of(trace, {usual_.block, thread})) usual_.thread = thread;
    }
  }

  [[nodiscard]] uint32_t steps() const override { return timeline_.duration(); }
  [[nodiscard]] const analysis::Timeline* timeline() const override { return &timeline_; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  // The second use of shared memory: the tiles are full, and a result has begun to grow.
  [[nodiscard]] uint32_t opening_step() const override {
    std::vector<uint32_t> uses;
    for (const Touch touch : trace_.touches(usual_)) {
      if (request(touch).kind != AccessKind::Load || in_shared(trace_, touch) != stages_data_)
        continue;
      const uint32_t step = timeline_.moment_of(touch) + 1;
      if (uses.empty() || uses.back() != step) uses.push_back(step);
      if (uses.size() == 2) break;
    }
    return uses.empty() ? steps() : uses.back();
  }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const Action action(timeline_, Moment(time, steps()), focus_on(trace_, selection, usual_));
    Canvas canvas(width_, stage_.bottom + legend_room());
    draw_cards(canvas, action);
    for (const ArrayPanel& panel : stage_.arrays) draw_array(canvas, panel, action);
    draw_threads(canvas, action);
    if (stage_.gate.h > 0) action.gate.draw(canvas, stage_.gate, stage_.threads.lattice());
    if (action.focus.cell) {
      draw_trail_links(canvas, action);
    } else {
      draw_links(canvas, action);
    }
    draw_flights(canvas, action);
    canvas.legend({2, stage_.bottom + kLegendMargin}, legend_, width_ - 4);
    if (action.now.step > 0) light_line(canvas, timeline_.statement_at(action.now.step - 1));
    canvas.describe(narrate(action));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    const ThreadId focus = focus_on(trace_, selection, usual_).thread;
    if (const auto thread = stage_.threads.lattice().item_at(point)) {
      return selection_of(ThreadId{focus.block, static_cast<uint32_t>(*thread)});
    }
    for (const ArrayPanel& panel : stage_.arrays) {
      if (const auto index = panel.index_at(point))
        return select_cell(trace_, selection_of(focus), {panel.id(), *index});
    }
    return std::nullopt;
  }

  // Enter goes from a thread to its cell in each array in turn, and Escape back to the thread.
  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    Focus focus = focus_on(trace_, selection, usual_);
    if (move == Move::In) return select_next_cell(trace_, focus, stage_.shown);
    const ArrayPanel* panel =
        focus.cell && move != Move::Out ? stage_.panel_of(focus.cell->array) : nullptr;
    if (panel != nullptr) {
      const int64_t index = panel->neighbour(focus.cell->index, move).value_or(focus.cell->index);
      return select_cell(trace_, selection_of(focus.thread), {panel->id(), index});
    }
    focus.thread.thread =
        stage_.threads.lattice().neighbour(focus.thread.thread, move).value_or(focus.thread.thread);
    return selection_of(focus.thread);
  }

 private:
  struct Route {
    Box from;
    Box to;
    Role role;
  };

  [[nodiscard]] const analysis::Request& request(Touch touch) const {
    return trace_.requests[touch.request];
  }

  [[nodiscard]] std::vector<LegendEntry> legend(size_t left_out) const {
    std::vector<LegendEntry> entries = {{kBeingReadLook, "being read"},
                                        {kLoadedBeforeLook, "read earlier"}};
    if (stages_data_) entries.push_back({kStagedLook, "in shared memory"});
    if (any_filler()) entries.push_back({kFillerLook, "set, not loaded"});
    entries.push_back({kStoredLook, "written"});
    if (trace_.launch.grid.volume() > 1)
      entries.push_back({{Role::BlockIdx, 0, true}, "block's results"});
    entries.push_back({kTrailLook, "feeds the marked result"});
    if (std::ranges::any_of(trace_.requests, &analysis::Request::outside))
      entries.push_back({kFaultLook, "out of bounds"});
    if (left_out > 0) entries.push_back({{}, counted(left_out, "more array") + " not shown"});
    return entries;
  }

  [[nodiscard]] float legend_room() const {
    return kLegendMargin + legend_height(legend_, width_ - 4);
  }

  [[nodiscard]] bool any_filler() const {
    for (analysis::RequestId id = 0; id < trace_.requests.size(); ++id) {
      const machine::LaneMask lanes = trace_.requests[id].lanes;
      if (lanes == 0 || trace_.requests[id].kind != AccessKind::Store ||
          !in_shared(trace_, Touch{id, 0}))
        continue;
      // Edges come first or last in a warp.
      const auto last = static_cast<uint32_t>(std::bit_width(lanes) - 1);
      if (is_filler(trace_, {id, machine::first_lane(lanes)}) || is_filler(trace_, {id, last}))
        return true;
    }
    return false;
  }

  void draw_cards(Canvas& canvas, const Action& action) const {
    const TrafficCounts counts = traffic_until(timeline_, action.block(), action.settled);
    const auto title = [&](Box card, std::span<const Run> name, const std::string& tally,
                           Role role) {
      const float y = card.y + 16;
      const float used =
          canvas.text({card.right() - kCardPadding, y}, tally, kNote.in(role).end_aligned());
      canvas.runs({card.x + kCardPadding, y}, name, card.w - 2 * kCardPadding - used - 6);
    };
    const bool brief = width_ < kNarrowWidth;
    const std::array<Run, 1> global = {{{"Global memory", kHeading}}};
    for (const Box& card : stage_.global_cards) {
      canvas.card(card);
      const bool first = card == stage_.global_cards.front();
      const std::string tally =
          first ? counted(counts.global_loads, "load") : counted(counts.global_stores, "store");
      title(card, global, tally + (brief ? "" : " by this block so far"),
            first ? Role::Read : Role::Write);
    }
    const Box card = stage_.block_card;

    canvas.outline(card.inset(0.75F), Role::BlockIdx, 1.5F, 8, 0.7F);
    const std::array<Run, 2> block = {
        {{capitalized(trace_.block_name(action.block())) + "  ", kHeading.in(Role::BlockIdx)},
         {stages_data_ && !brief ? "its shared memory and its threads" : "", kNote}}};
    title(card, block,
          stages_data_ ? counted(counts.shared_loads, "shared read") + (brief ? "" : " so far")
                       : "no shared memory",
          stages_data_ ? Role::Shared : Role::Muted);
  }

  [[nodiscard]] ArrayPanel::Looks looks_of(const ArrayPanel& panel, const Action& action) const {
    ArrayPanel::Looks looks = panel.blank();
    const auto paint = [&](std::optional<Touch> touch, const Look& look) {
      if (touch && request(*touch).array == panel.id()) panel.paint(looks, trace_, *touch, look);
    };
    if (panel.array().shared()) {
      for (const Touch store : action.held) {
        if (request(store).array == panel.id())
          paint(store, is_filler(trace_, store) ? kFillerLook : kStagedLook);
      }
    } else {
      for (const bool stores : {false, true}) {
        const auto wanted = [&](const analysis::Request& made) {
          return made.array == panel.id() && (made.kind != AccessKind::Load) == stores &&
                 timeline_.moment_of(made.statement) < action.settled;
        };
        for_each_touch_if(trace_, action.block(), wanted, [&](Touch touch) {
          paint(touch, stores ? kStoredLook : kLoadedBeforeLook);
        });
      }
      for (const Touch load : action.staged) paint(load, kStagedLook);
    }
    for (const Flight& flight : action.flights) paint(flight.load, kBeingReadLook);
    const bool landed = action.settled == action.now.step;
    for (const Flight& flight : action.flights) {
      if (landed && flight.store && !is_filler(trace_, *flight.store))
        paint(flight.store, {role_at(*flight.store), 0.5F});
    }
    for (const Flight& flight : action.flights) {
      if (flight.thread != action.focus.thread.thread || action.focus.cell) continue;
      paint(flight.load, solid(Role::Read));
      if (landed && flight.store) paint(flight.store, solid(role_at(*flight.store)));
    }
    for (const Flight& flight : action.flights) {
      if (flight.load && request(*flight.load).array == panel.id() && action.reads_nothing(flight))
        paint(flight.load, kUndefinedLook);
    }
    return looks;
  }

  [[nodiscard]] Role role_at(Touch store) const {
    return in_shared(trace_, store) ? Role::Shared : Role::Write;
  }

  // A shared cell is on the trail only while it holds the value that the result used.
  [[nodiscard]] std::vector<uint8_t> trail_in(const ArrayPanel& panel, const Action& action) const {
    std::vector<uint8_t> marked(panel.lattice().tiles());
    for (const analysis::Ancestor& ancestor : action.trail) {
      const Touch touch = ancestor.touch;
      if (request(touch).array != panel.id() || ancestor.child_of == lang::kNone) continue;
      if (in_shared(trace_, touch) &&
          (trace_.thread(touch).block != action.block() ||
           timeline_.last_write(trace_.cell(touch), action.settled) != touch))
        continue;
      panel.for_each_tile(trace_, touch, [&](size_t tile) { marked[tile] = 1; });
    }
    return marked;
  }

  void draw_array(Canvas& canvas, const ArrayPanel& panel, const Action& action) const {
    const bool shared = panel.array().shared();
    const bool output = !shared && panel.array().reads == 0;
    const ArrayPanel::Looks looks = looks_of(panel, action);
    panel.draw(canvas, looks, [&](int64_t index, size_t room) {
      const Look& look = looks[panel.tile_of(index).value_or(0)];
      if (look == kUndefinedLook) return std::string("?");
      // What an output held before, and what other blocks put there, is beside the point.
      if (output && look.role != Role::Write) return std::string();
      return value_label(
          timeline_.value({panel.id(), index, shared ? action.block() : 0}, action.settled), room);
    });
    panel.outline_block(canvas, trace_, action.block(), true);
    panel.lattice().outline_region(canvas, trail_in(panel, action), Role::ThreadIdx);

    std::optional<analysis::Cell> marked = action.focus.marked;
    if (!marked && !action.trail.empty()) marked = trace_.cell(action.trail.front().touch);
    const std::optional<Box> box =
        marked && marked->array == panel.id() ? panel.box(marked->index) : std::nullopt;
    if (box) canvas.ring(*box);
    panel.draw_numbers(canvas, box ? std::optional(marked->index) : std::nullopt);
  }

  void draw_threads(Canvas& canvas, const Action& action) const {
    const Lattice& lattice = stage_.threads.lattice();
    const size_t room = label_room(lattice.box(0));
    std::vector<uint8_t> busy(lattice.tiles());
    for (const Flight& flight : action.flights) busy[flight.thread] = 1;
    std::vector<std::string> labels(lattice.tiles());
    std::string variable;

    for (uint32_t thread = 0; thread < labels.size() && room > 0; ++thread) {
      if (trace_.warp_of(ThreadId{action.block(), thread}) == nullptr) break;
      if (const auto reading =
              analysis::partial_result(timeline_, {action.block(), thread}, action.settled)) {
        labels[thread] = value_label(reading->number, room);

        variable = reading->name;
      }
    }
    stage_.threads.draw_title(canvas, "Threads",
                              variable.empty()
                                  ? dimensions(trace_.launch.block) +
                                        (room > 0 && stage_.threads.strip() ? ", by threadIdx" : "")
                              : width_ < kNarrowWidth ? variable
                                                      : "each one's " + variable);
    std::vector<Look> looks(labels.size());
    for (uint32_t thread = 0; thread < labels.size(); ++thread) {
      Look& look = looks[thread];
      look = {Role::ThreadIdx, busy[thread] != 0 ? 0.34F : 0.12F};
      if (action.gate.holds(thread)) look = {Role::ThreadIdx, 0.03F, true};
      if (trace_.overview->idle({action.block(), thread})) look = kIdleLook;
      canvas.cell(lattice.box(thread), look);
      if (variable.empty())
        label_thread(canvas, lattice.box(thread), trace_.launch.block, thread, look);
    }
    lattice.label_tiles(canvas, labels, looks);
    if (!action.focus.cell || action.focus.thread_touches_cell)
      canvas.ring(lattice.box(action.focus.thread.thread));
  }

  [[nodiscard]] std::optional<Box> end_of(const Flight& flight, std::optional<Touch> touch) const {
    const ArrayPanel* panel = touch ? stage_.panel_of(request(*touch).array) : nullptr;
    return panel != nullptr ? panel->box(trace_.cell(*touch).index)
                            : stage_.threads.lattice().box(flight.thread);
  }

  [[nodiscard]] std::optional<Route> route_of(const Flight& flight) const {
    const std::optional<Box> from = end_of(flight, flight.load);
    const std::optional<Box> to = end_of(flight, flight.store);
    if (!from || !to || *from == *to || (!flight.load && is_filler(trace_, *flight.store)))
      return std::nullopt;
    return Route{*from, *to, flight.store ? role_at(*flight.store) : Role::Read};
  }

  // Arrows stay behind, so that a still picture tells the same story: the followed thread's, and
  // faintly the others' where values move within one array.
  void draw_links(Canvas& canvas, const Action& action) const {
    constexpr size_t kMostLinks = 6;
    constexpr size_t kMostFaintLinks = 32;
    size_t links = 0;
    for (const Flight& flight : action.flights) {
      const std::optional<Route> route = route_of(flight);
      if (!route) continue;
      const bool within = flight.load && flight.store &&
                          request(*flight.load).array == request(*flight.store).array;
      const float along = eased(action.now.progress);
      if (flight.thread == action.focus.thread.thread && links++ < kMostLinks) {
        canvas.link(route->from, route->to, route->role, along, within ? 0.3F : 0.14F);
      } else if (within && action.flights.size() <= kMostFaintLinks) {
        canvas.link(route->from, route->to, Role::Rule, along, 0.3F);
      }
    }
  }

  void draw_flights(Canvas& canvas, const Action& action) const {
    if (action.now.progress == 1) return;
    const float along = eased(action.now.progress);
    std::optional<std::pair<Box, Box>> last;
    for (const Flight& flight : action.flights) {
      const std::optional<Route> route = route_of(flight);
      if (!route || last == std::pair(route->from, route->to)) continue;
      last = {route->from, route->to};
      const bool followed = flight.thread == action.focus.thread.thread;
      Box box = mix(route->from, route->to, along);
      // A value that a thread takes in shrinks into it.
      if (!flight.store && !followed) box = box.inset(box.w * mix(0.2F, 0.4F, along));
      const Look look{route->role, followed || flight.store ? 1 : 0.5F};
      canvas.cell(box, look);
      const Touch carried = flight.load ? *flight.load : *flight.store;
      if (look.fill == 1)
        canvas.label(box, value_label(trace_.value(carried), label_room(box)), look);
    }
  }

  // From a selected cell back to where its value came from, while the links are few.
  void draw_trail_links(Canvas& canvas, const Action& action) const {
    constexpr size_t kLongestLinkedTrail = 16;
    if (action.trail.size() > kLongestLinkedTrail) return;
    const auto box_of = [&](Touch touch) -> std::optional<Box> {
      const ArrayPanel* panel = stage_.panel_of(request(touch).array);
      return panel != nullptr ? panel->box(trace_.cell(touch).index) : std::nullopt;
    };
    for (const analysis::Ancestor& ancestor : action.trail) {
      if (ancestor.child_of == lang::kNone) continue;
      const std::optional<Box> from = box_of(ancestor.touch);
      const std::optional<Box> to = box_of(action.trail[ancestor.child_of].touch);
      if (from && to && *from != *to) canvas.link(*from, *to, Role::ThreadIdx);
    }
  }

  const analysis::Trace& trace_;
  Settings settings_;
  analysis::Timeline timeline_;
  float width_;
  ThreadId usual_;
  bool stages_data_;
  std::vector<LegendEntry> legend_;
  Stage stage_;
};

}  // namespace

std::unique_ptr<View> make_tiling_view(const analysis::Trace& trace, const ViewOptions& options,
                                       const analysis::Trace* compared) {
  Settings settings(options);
  const std::string names = settings.text("arrays");
  const size_t show = settings.menu({.name = "show",
                                     .label = "Show",
                                     .choices = {{"steps", "one block at work"},
                                                 {"loads", "loads of each element"},
                                                 {"history", "every round at once"}}},
                                    compared != nullptr ? 1 : 0);
  offer_pacing(settings, pacing(options, {.memory_only = true}));
  if (show == 1) return make_loads_view(trace, compared, names, options, std::move(settings));
  if (show == 2) return make_history_view(trace, options, std::move(settings));
  const ArrayChoice choice = choose_arrays(trace, names);
  if (choice.empty()) {
    return make_message_view(code(trace.kernel().name) + " touches no array, so no data moves.",
                             options, settings.controls());
  }
  return std::make_unique<TilingView>(trace, options, std::move(settings), choice);
}

}  // namespace warpwalk::scene
