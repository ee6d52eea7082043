// Draws a block's rounds one below another.
#include "scene/tiling/history_view.h"

#include <cmath>

#include "scene/pacing.h"
#include "scene/parts/array_panel.h"
#include "scene/parts/focus.h"
#include "scene/tiling/action.h"
#include "scene/tiling/history.h"
#include "scene/views.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

constexpr size_t kMostHistoryRows = 14;
constexpr int64_t kWidestHistoryRow = 1024;

class HistoryView : public View {
 public:
  HistoryView(const analysis::Trace& trace, const ViewOptions& options, Settings settings)
      : trace_(trace),
        settings_(std::move(settings)),
        timeline_(trace, pacing(options, {.memory_only = true})),
        width_(options.width),
        usual_(typical_thread(trace)),
        usual_history_(timeline_, usual_.block, kMostHistoryRows),
        rows_(usual_history_.rows.size()),
        names_width_(width_ < kNarrowWidth ? 52 : 92) {
    const float gaps = static_cast<float>(std::max<size_t>(rows_, 2) - 1);
    row_pitch_ = std::floor(std::clamp((options.height - kTop - kCellHeight - 4) / gaps, 42.0F,
                                       rows_ > 9 ? 42.0F : 54.0F));
    for (const History::Row& row : usual_history_.rows)
      widest_ = std::max(widest_, row.end - row.first);
    pitch_ = std::min(64.0F, (width_ - names_width_ - 2) / static_cast<float>(widest_));
    if (pitch_ > 8) pitch_ = std::floor(pitch_);
  }

  [[nodiscard]] bool can_draw() const { return rows_ > 1 && widest_ <= kWidestHistoryRow; }

  [[nodiscard]] uint32_t steps() const override { return timeline_.duration(); }
  [[nodiscard]] const analysis::Timeline* timeline() const override { return &timeline_; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const Action action(timeline_, Moment(time, steps()), focus_of(selection));
    const History history = history_of(action.block());
    const std::optional<Place> marked = marked_in(history, selection);
    const std::vector<Place> trail = marked ? history.trail_of(*marked) : std::vector<Place>();

    Canvas canvas(width_, kTop + static_cast<float>(rows_ - 1) * row_pitch_ + kCellHeight + 4);
    const std::array<Run, 2> title = {
        {{capitalized(trace_.block_name(action.block())) + "  ", kHeading.in(Role::BlockIdx)},
         {history.cut_short ? "its first rounds" : "a dashed line is a barrier", kNote}}};
    canvas.title_over(0, {0, 0, width_, 0}, title);
    for (size_t row = 0; row < history.rows.size(); ++row)
      draw_sources(canvas, history, row, action.now, trail);
    for (size_t row = 0; row < history.rows.size(); ++row)
      draw_row(canvas, history, row, action, trail);
    if (marked) canvas.ring(box_of(history, *marked));
    if (action.now.step > 0) light_line(canvas, timeline_.statement_at(action.now.step - 1));
    canvas.describe(marked && action.focus.cell ? describe(history, *marked, trail)
                    : action.now.step == steps() && !action.focus.cell ? summary(history)
                                                                       : narrate(action));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    const uint64_t block = focus_of(selection).thread.block;
    if (point.x < names_width_ || point.y < kTop ||
        std::fmod(point.y - kTop, row_pitch_) > kCellHeight)
      return std::nullopt;
    const History history = history_of(block);
    const auto row = static_cast<size_t>((point.y - kTop) / row_pitch_);
    if (row >= history.rows.size()) return std::nullopt;
    const int64_t index =
        history.rows[row].first + static_cast<int64_t>((point.x - names_width_) / pitch_);
    if (!history.rows[row].holds(index)) return std::nullopt;
    return selection_at(history, block, {row, index});
  }

  // Left and right along a row; up and down to the next row that has the same column.
  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    const Focus focus = focus_of(selection);
    const History history = history_of(focus.thread.block);
    if (move == Move::Out || history.rows.empty())
      return {focus.thread.block, std::nullopt, std::nullopt};
    const std::optional<Place> marked = marked_in(history, selection);
    if (!marked)
      return selection_at(history, focus.thread.block,
                          {history.rows.size() - 1, history.rows.back().first});

    const int64_t column = marked->index - history.rows[marked->row].first +
                           (move == Move::Right  ? 1
                            : move == Move::Left ? -1
                                                 : 0);
    const size_t down = move == Move::Down ? 1 : move == Move::Up ? -1 : 0;
    for (size_t row = marked->row + down; row < history.rows.size(); row += down) {
      const Place place{row, history.rows[row].first + column};
      if (history.rows[row].holds(place.index))
        return selection_at(history, focus.thread.block, place);
      if (down == 0) break;
    }
    return selection;
  }

 private:
  using Place = History::Place;

  static constexpr float kTop = 44;
  static constexpr float kCellHeight = 24;

  // An input cell belongs to the block that is drawn, whichever other block wrote it.
  [[nodiscard]] Focus focus_of(const Selection& selection) const {
    Focus focus = focus_on(trace_, selection, usual_);
    if (selection.block && selection.round && *selection.block < trace_.launch.grid.volume())
      focus.thread.block = *selection.block;
    return focus;
  }

  // Every block is drawn in the room that the usual one needs.
  [[nodiscard]] History history_of(uint64_t block) const {
    if (block == usual_.block) return usual_history_;
    History history(timeline_, block, rows_);
    for (History::Row& row : history.rows) row.end = std::min(row.end, row.first + widest_);
    return history;
  }

  [[nodiscard]] Box box_of(const History& history, Place place) const {
    const float gap = pitch_ >= 20 ? 2 : pitch_ >= 4 ? 1 : 0;
    const int64_t column = std::min(place.index - history.rows[place.row].first, widest_ - 1);
    return {names_width_ + static_cast<float>(column) * pitch_,
            kTop + static_cast<float>(place.row) * row_pitch_, pitch_ - gap, kCellHeight};
  }

  [[nodiscard]] Selection selection_at(const History& history, uint64_t block, Place place) const {
    Selection selection{block, std::nullopt, Cell{history.rows[place.row].array, place.index}};
    if (const History::Write* write = history.rows[place.row].write_at(place.index))
      selection.thread = trace_.thread(write->store).thread;
    selection.round = std::ranges::count(std::span(history.rows).first(place.row),
                                         history.rows[place.row].array, &History::Row::array);
    return selection;
  }

  // The selected cell in its round; without one, where it was last written or first appears.
  [[nodiscard]] static std::optional<Place> marked_in(const History& history,
                                                      const Selection& selection) {
    std::optional<Place> marked;
    uint32_t round = 0;
    for (size_t number = 0; selection.cell && number < history.rows.size(); ++number) {
      const History::Row& row = history.rows[number];
      if (row.array != selection.cell->array) continue;
      const bool chosen = selection.round == round++;
      const Place place{number, selection.cell->index};
      if (!row.holds(place.index)) continue;
      if (chosen) return place;
      if (!marked || row.write_at(place.index) != nullptr) marked = place;
    }
    return marked;
  }

  // A line for each barrier between a row and the one above, and a count where they are many.
  void draw_barriers(Canvas& canvas, const History& history, size_t row) const {
    constexpr uint32_t kMostLines = 3;
    constexpr float kApart = 5;
    const uint32_t barriers = history.rows[row].barriers - history.rows[row - 1].barriers;
    const uint32_t lines = barriers > kMostLines ? 1 : barriers;
    const float y = kTop + static_cast<float>(row) * row_pitch_ - (row_pitch_ - kCellHeight) / 2;
    const float left =
        lines < barriers ? canvas.text({0, y}, "×" + grouped(barriers), kTick) + 4 : 1;
    for (uint32_t line = 0; line < lines; ++line) {
      const float at = y + (static_cast<float>(line) - static_cast<float>(lines - 1) / 2) * kApart;
      canvas.dashed_line({left, at}, {names_width_ + pitch_ * static_cast<float>(widest_) - 2, at},
                         Role::Rule, 1.25F);
    }
  }

  // A long name takes a second line. Below it stands where the row starts, unless that is 0.
  void draw_name(Canvas& canvas, const History::Row& row, float y, Role role) const {
    const Font font = Font{11, role, Shape::kMono}.bold();
    const float room = names_width_ - 4;
    std::vector<std::string> lines = wrapped(trace_.arrays[row.array].name, font, room);
    if (lines.size() > 2) lines = {lines[0], shortened(lines[1] + lines[2], font, room)};
    y -= 5.5F * static_cast<float>(lines.size() - (row.first != 0 ? 0 : 1));
    for (const std::string& line : lines) {
      canvas.text({0, y}, line, font);
      y += 11;
    }
    if (row.first != 0)
      canvas.text({0, y}, shortened("from " + std::to_string(row.first), kTick, room + 2), kTick);
  }

  void draw_sources(Canvas& canvas, const History& history, size_t row, Moment now,
                    std::span<const Place> trail) const {
    if (row > 0) draw_barriers(canvas, history, row);
    for (const History::Write& write : history.rows[row].writes) {
      if (write.step > now.step) continue;
      const bool on_trail = std::ranges::binary_search(trail, Place{row, write.index});
      const float along = write.step == now.step ? eased(now.progress) : 1;
      const float opacity = on_trail ? 1 : !trail.empty() ? 0.15F : pitch_ < 8 ? 0.3F : 0.7F;
      const Box target = box_of(history, {row, write.index});
      for (const Place source : write.sources) {
        const Point from{box_of(history, source).centre().x, box_of(history, source).bottom() + 1};
        const Point to{mix(from.x, target.centre().x, along), mix(from.y, target.y - 1, along)};
        const Role role = on_trail ? Role::ThreadIdx : Role::Muted;
        canvas.line(from, to, role,
                    on_trail && pitch_ >= 8 ? 2
                    : pitch_ >= 8           ? 1.25F
                                            : 0.5F,
                    source.row + 1 < row && !on_trail ? opacity / 3 : opacity);  // it crosses a row
        if (along < 1 && pitch_ >= 8) canvas.dot(to, Role::Shared, 3);
      }
    }
  }

  void draw_row(Canvas& canvas, const History& history, size_t number, const Action& action,
                std::span<const Place> trail) const {
    const History::Row& row = history.rows[number];
    const analysis::Array& array = trace_.arrays[row.array];
    const Box first = box_of(history, {number, row.first});
    const Role role = array.shared() ? Role::Shared : row.writes.empty() ? Role::Read : Role::Write;
    draw_name(canvas, row, first.centre().y, role);

    const auto begins = std::ranges::min_element(row.writes, {}, &History::Write::step);
    const bool begun = begins == row.writes.end() || begins->step <= action.settled;
    for (int64_t index = row.first; index < row.end; ++index) {
      const Box box = box_of(history, {number, index});
      const History::Write* write = row.write_at(index);
      const bool fresh = write != nullptr ? write->step <= action.settled : row.writes.empty();
      Look look = fresh ? Look{role, 0.28F} : kBlankLook;
      if (fresh && write != nullptr && is_filler(trace_, write->store))
        look = {role, 0.06F, false, true};
      canvas.cell(box, look);
      if (std::ranges::binary_search(trail, Place{number, index}) && pitch_ >= 8)
        canvas.outline(box, Role::ThreadIdx, 2, 3);
      if (number == 0 && pitch_ >= 14)
        canvas.text({box.centre().x, box.y - 8}, std::to_string(index - row.first),
                    kTick.centred());
      if (!fresh && (write != nullptr || !begun)) continue;
      const analysis::Cell cell{row.array, index, array.shared() ? action.block() : 0};
      const auto value = write != nullptr ? trace_.value(write->store, cell)
                                          : timeline_.value(cell, row.last_step);
      canvas.label(box, value_label(value, label_room(box)), look,
                   std::min<size_t>(2, label_room(box)));
    }
  }

  [[nodiscard]] static size_t inputs_on(const History& history, std::span<const Place> trail) {
    return std::ranges::count_if(
        trail, [&](Place place) { return history.rows[place.row].writes.empty(); });
  }

  [[nodiscard]] std::string describe(const History& history, Place place,
                                     std::span<const Place> trail) const {
    const History::Row& row = history.rows[place.row];
    const std::string name = code(trace_.cell_name({row.array, place.index}));
    const History::Write* write = row.write_at(place.index);
    if (row.writes.empty()) return name + " is an input of this block.";
    const std::string inputs = counted(inputs_on(history, trail), "input");
    const std::string barriers = counted(row.barriers, "barrier");
    if (write == nullptr && trail.size() == 1)
      return name + " is not written in this round, after " + barriers + ", or in any above it.";
    if (write == nullptr) {
      return name + " is left alone in this round, after " + barriers +
             ", and its value still comes from " + inputs + ".";
    }
    const bool last = std::ranges::none_of(
        std::span(history.rows).subspan(place.row + 1), [&](const History::Row& later) {
          return later.array == row.array && later.write_at(place.index) != nullptr;
        });
    return name + (last ? " is last written by " : " is written by ") +
           trace_.thread_name(trace_.thread(write->store).thread) + ", after " + barriers +
           ", and its value comes from " + inputs + ".";
  }

  [[nodiscard]] std::string summary(const History& history) const {
    if (history.rows.empty() || history.rows.back().writes.empty())
      return "This block writes nothing.";
    const History::Row& last = history.rows.back();
    const Place result{history.rows.size() - 1, last.writes.back().index};
    return "After " + counted(last.barriers, "barrier") + ", " +
           code(trace_.cell_name({last.array, result.index})) + " holds a value that comes from " +
           counted(inputs_on(history, history.trail_of(result)), "input") + ".";
  }

  const analysis::Trace& trace_;
  Settings settings_;
  analysis::Timeline timeline_;
  float width_;
  analysis::ThreadId usual_;
  History usual_history_;
  size_t rows_;
  float names_width_;
  float row_pitch_ = 0;
  int64_t widest_ = 1;
  float pitch_ = 0;
};

}  // namespace

std::unique_ptr<View> make_history_view(const analysis::Trace& trace, const ViewOptions& options,
                                        Settings settings) {
  std::vector<Control> controls = settings.controls();
  auto view = std::make_unique<HistoryView>(trace, options, std::move(settings));
  if (view->can_draw()) return view;
  return make_message_view("Rounds can be drawn for a block that reads and writes runs of up to " +
                               grouped(kWidestHistoryRow) +
                               " cells, as a reduction or a scan does.",
                           options, std::move(controls));
}

}  // namespace warpwalk::scene
