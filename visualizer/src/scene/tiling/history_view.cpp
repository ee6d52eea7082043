// Draws a block's rounds one below another.
#include "scene/tiling/history_view.h"

#include <cmath>

#include "scene/pacing.h"
#include "scene/parts/array_panel.h"
#include "scene/parts/focus.h"
#include "scene/parts/wording.h"
#include "scene/tiling/block_state.h"
#include "scene/tiling/history.h"
#include "scene/tiling/narration.h"
#include "scene/views.h"
#include "text/numbers.h"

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
        typical_(typical_thread(trace)),
        typical_history_(timeline_, typical_.block, kMostHistoryRows),
        rows_(typical_history_.rows.size()),
        names_width_(width_ < kNarrowWidth ? 52 : 92) {
    const float gaps = static_cast<float>(std::max<size_t>(rows_, 2) - 1);
    row_pitch_ = std::floor(std::clamp((options.height - kTop - kCellHeight - 4) / gaps, 42.0F,
                                       rows_ > 9 ? 42.0F : 54.0F));
    for (const History::Row& row : typical_history_.rows)
      widest_ = std::max(widest_, row.end - row.first);
    pitch_ = std::min(64.0F, (width_ - names_width_ - 2) / static_cast<float>(widest_));
    if (pitch_ > 8) pitch_ = std::floor(pitch_);
  }

  [[nodiscard]] bool can_draw() const { return rows_ > 1 && widest_ <= kWidestHistoryRow; }

  [[nodiscard]] uint32_t steps() const override { return timeline_.duration(); }
  [[nodiscard]] const analysis::Timeline* timeline() const override { return &timeline_; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const BlockState state(timeline_, Moment(time, steps()), focus_of(selection));
    const History history = history_of(state.block());
    const std::optional<Node> marked = marked_in(history, selection);
    const std::vector<Node> lineage = marked ? history.lineage_of(*marked) : std::vector<Node>();

    Canvas canvas(width_, kTop + static_cast<float>(rows_ - 1) * row_pitch_ + kCellHeight + 4);
    const Runs title =
        titled(block_title(trace_, state.block()),
               msg(history.cut_short ? "tiling-rounds-remark-cut" : "tiling-rounds-remark"),
               kHeading.in(Role::BlockIdx));
    canvas.title_over(0, {0, 0, width_, 0}, title);
    for (size_t row = 0; row < history.rows.size(); ++row)
      draw_sources(canvas, history, row, state.now, lineage);
    for (size_t row = 0; row < history.rows.size(); ++row)
      draw_row(canvas, history, row, state, lineage);
    if (marked) canvas.ring(box_of(history, *marked));
    if (state.now.step > 0) light_line(canvas, timeline_.statement_at(state.now.step - 1));
    canvas.describe(marked && state.focus.cell ? narrate_round(trace_, history, *marked)
                    : state.now.step == steps() && !state.focus.cell
                        ? narrate_result(trace_, history)
                        : narrate(state));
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
    const std::optional<Node> marked = marked_in(history, selection);
    if (!marked)
      return selection_at(history, focus.thread.block,
                          {history.rows.size() - 1, history.rows.back().first});

    const int64_t column = marked->index - history.rows[marked->row].first +
                           (move == Move::Right  ? 1
                            : move == Move::Left ? -1
                                                 : 0);
    const size_t down = move == Move::Down ? 1 : move == Move::Up ? -1 : 0;
    for (size_t row = marked->row + down; row < history.rows.size(); row += down) {
      const Node node{row, history.rows[row].first + column};
      if (history.rows[row].holds(node.index))
        return selection_at(history, focus.thread.block, node);
      if (down == 0) break;
    }
    return selection;
  }

 private:
  using Node = History::Node;

  static constexpr float kTop = 44;
  static constexpr float kCellHeight = 24;

  // An input cell belongs to the block that is drawn, whichever other block wrote it.
  [[nodiscard]] Focus focus_of(const Selection& selection) const {
    Focus focus = focus_on(trace_, selection, typical_);
    if (selection.block && selection.round && *selection.block < trace_.launch.grid.volume())
      focus.thread.block = *selection.block;
    return focus;
  }

  // Every block is drawn in the room that the typical one needs.
  [[nodiscard]] History history_of(uint64_t block) const {
    if (block == typical_.block) return typical_history_;
    History history(timeline_, block, rows_);
    for (History::Row& row : history.rows) row.end = std::min(row.end, row.first + widest_);
    return history;
  }

  [[nodiscard]] Box box_of(const History& history, Node node) const {
    const float gap = pitch_ >= 20 ? 2 : pitch_ >= 4 ? 1 : 0;
    const int64_t column = std::min(node.index - history.rows[node.row].first, widest_ - 1);
    return {names_width_ + static_cast<float>(column) * pitch_,
            kTop + static_cast<float>(node.row) * row_pitch_, pitch_ - gap, kCellHeight};
  }

  [[nodiscard]] Selection selection_at(const History& history, uint64_t block, Node node) const {
    Selection selection{block, std::nullopt, Cell{history.rows[node.row].array, node.index}};
    if (const History::Write* write = history.rows[node.row].write_at(node.index))
      selection.thread = trace_.thread(write->store).thread;
    selection.round = std::ranges::count(std::span(history.rows).first(node.row),
                                         history.rows[node.row].array, &History::Row::array);
    return selection;
  }

  // The selected cell in its round; without one, where it was last written or first appears.
  [[nodiscard]] static std::optional<Node> marked_in(const History& history,
                                                     const Selection& selection) {
    std::optional<Node> marked;
    uint32_t round = 0;
    for (size_t number = 0; selection.cell && number < history.rows.size(); ++number) {
      const History::Row& row = history.rows[number];
      if (row.array != selection.cell->array) continue;
      const bool chosen = selection.round == round++;
      const Node node{number, selection.cell->index};
      if (!row.holds(node.index)) continue;
      if (chosen) return node;
      if (!marked || row.write_at(node.index) != nullptr) marked = node;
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
        lines < barriers ? canvas.text({0, y}, "×" + text::grouped(barriers), kTick) + 4 : 1;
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
    if (row.first == 0) return;
    const std::string from = msg("tiling-round-from", {{"index", row.first}}).str();
    canvas.text({0, y + 2}, shortened(from, kTick, room + 2), kTick);
  }

  void draw_sources(Canvas& canvas, const History& history, size_t row, Moment now,
                    std::span<const Node> lineage) const {
    if (row > 0) draw_barriers(canvas, history, row);
    for (const History::Write& write : history.rows[row].writes) {
      if (write.step > now.step) continue;
      const bool in_lineage = std::ranges::binary_search(lineage, Node{row, write.index});
      const float along = write.step == now.step ? eased(now.progress) : 1;
      const float opacity = in_lineage ? 1 : !lineage.empty() ? 0.15F : pitch_ < 8 ? 0.3F : 0.7F;
      const Box target = box_of(history, {row, write.index});
      for (const Node source : write.sources) {
        const Point from{box_of(history, source).centre().x, box_of(history, source).bottom() + 1};
        const Point to{mix(from.x, target.centre().x, along), mix(from.y, target.y - 1, along)};
        const Role role = in_lineage ? Role::ThreadIdx : Role::Muted;
        canvas.line(
            from, to, role,
            in_lineage && pitch_ >= 8 ? 2
            : pitch_ >= 8             ? 1.25F
                                      : 0.5F,
            source.row + 1 < row && !in_lineage ? opacity / 3 : opacity);  // it crosses a row
        if (along < 1 && pitch_ >= 8) canvas.dot(to, Role::Shared, 3);
      }
    }
  }

  void draw_row(Canvas& canvas, const History& history, size_t number, const BlockState& state,
                std::span<const Node> lineage) const {
    const History::Row& row = history.rows[number];
    const analysis::Array& array = trace_.arrays[row.array];
    const Box first = box_of(history, {number, row.first});
    const Role role = array.shared() ? Role::Shared : row.writes.empty() ? Role::Read : Role::Write;
    draw_name(canvas, row, first.centre().y, role);

    const auto begins = std::ranges::min_element(row.writes, {}, &History::Write::step);
    const bool begun = begins == row.writes.end() || begins->step <= state.settled;
    for (int64_t index = row.first; index < row.end; ++index) {
      const Box box = box_of(history, {number, index});
      const History::Write* write = row.write_at(index);
      const bool fresh = write != nullptr ? write->step <= state.settled : row.writes.empty();
      Look look = fresh ? Look{role, 0.28F} : kBlankLook;
      if (fresh && write != nullptr && is_zero_fill(trace_, write->store))
        look = {role, 0.06F, false, true};
      canvas.cell(box, look);
      if (std::ranges::binary_search(lineage, Node{number, index}) && pitch_ >= 8)
        canvas.outline(box, Role::ThreadIdx, 2, 3);
      if (number == 0 && pitch_ >= 14)
        canvas.text({box.centre().x, box.y - 8}, std::to_string(index - row.first),
                    kTick.centred());
      if (!fresh && (write != nullptr || !begun)) continue;
      const analysis::Cell cell{row.array, index, array.shared() ? state.block() : 0};
      const size_t room = label_room(box);
      const std::string label = write != nullptr && !trace_.has_members(row.array)
                                    ? value_label(trace_.value(write->store, cell), room)
                                    : value_label(timeline_, cell, row.last_step, room);
      canvas.label(box, label, look, std::min<size_t>(2, room));
    }
  }

  const analysis::Trace& trace_;
  Settings settings_;
  analysis::Timeline timeline_;
  float width_;
  analysis::ThreadId typical_;
  History typical_history_;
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
  return make_message_view(msg("tiling-rounds-unfit", {{"cells", kWidestHistoryRow}}), options,
                           std::move(controls));
}

}  // namespace warpwalk::scene
