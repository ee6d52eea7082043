// Each order is a card with three columns: one thread, the cell, the other thread. Time runs down.
#include "scene/race/race_view.h"

#include <algorithm>
#include <array>

#include "analysis/trace/race_story.h"
#include "scene/canvas.h"
#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/parts/wording.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

using analysis::RaceStory;

constexpr float kPartyHeight = 2 * kLineHeight + 4;
constexpr float kTurnHeight = 36;
constexpr float kColumnHeads = 62;
constexpr float kOutcomeHeight = 36;
constexpr std::array<std::string_view, 2> kPartyNames = {"A", "B"};

std::string value_text(const std::optional<analysis::Number>& value) {
  return value ? value->text() : "?";
}

void draw_badge(Canvas& canvas, Point centre, size_t party) {
  canvas.dot(centre, Role::ThreadIdx, 10);
  canvas.text(centre, kPartyNames[party], kHeading.in(Role::Paper).centred());
}

class RaceView : public View {
 public:
  RaceView(const analysis::Trace& one, const analysis::Trace& other, const analysis::Finding& race,
           float width)
      : orders_{{{&one, race_story(one, race)}, {&other, race_story(other, race)}}},
        difference_(first_difference(one, other, orders_[0].story)),
        turns_(std::max(orders_[0].story.turns.size(), orders_[1].story.turns.size())),
        width_(width) {
    const bool stacked = width < kNarrowWidth;
    const float top = kTitleHeight + 6 + 2 * kPartyHeight + 6;
    const Box first{0, top, stacked ? width : (width - kCardPadding) / 2,
                    kColumnHeads + (turns_ + 1) * kTurnHeight + kOutcomeHeight + 4};
    orders_[0].card = orders_[1].card = first;
    if (stacked) orders_[1].card.y = first.bottom() + kCardPadding;
    if (!stacked) orders_[1].card.x = first.right() + kCardPadding;
  }

  [[nodiscard]] bool has_story() const { return !orders_[0].story.turns.empty(); }
  [[nodiscard]] uint32_t steps() const override { return turns_ + 1; }

  [[nodiscard]] Frame frame(double time, const Selection& /*selection*/) const override {
    const Moment now(time, steps());
    Canvas canvas(width_, orders_[1].card.bottom());
    canvas.heading({}, msg("orders-title", {{"cell", cell_name()}}), msg("orders-remark"), width_);
    for (size_t party = 0; party < kPartyNames.size(); ++party) draw_party(canvas, party);
    draw_order(canvas, orders_[0], msg("orders-first-title"), {}, now);
    draw_order(canvas, orders_[1], msg("orders-second-title"), what_changed(), now);
    canvas.describe(describe(now.step));
    return canvas.finish();
  }

 private:
  struct Order {
    const analysis::Trace* trace;
    RaceStory story;
    Box card = {};

    [[nodiscard]] const analysis::Request& request(const RaceStory::Turn& turn) const {
      return trace->requests[turn.touch.request];
    }
    [[nodiscard]] std::string_view access(const RaceStory::Turn& turn) const {
      return variant_key(request(turn).kind);
    }
  };

  [[nodiscard]] const analysis::Trace& trace() const { return *orders_[0].trace; }
  [[nodiscard]] std::string cell_name() const { return trace().cell_name(orders_[0].story.cell); }

  [[nodiscard]] Message what_changed() const {
    const analysis::Trace& other = *orders_[1].trace;
    if (other.lanes_ahead == 0)
      return text::verbatim("--schedule " + std::to_string(other.schedule));
    return msg("orders-runs-ahead", {{"thread", kPartyNames[1 - *orders_[0].story.leader]}});
  }

  void draw_party(Canvas& canvas, size_t party) const {
    const analysis::Participant& who = orders_[0].story.parties[party];
    const std::vector<RaceStory::Turn>& turns = orders_[0].story.turns;
    const auto turn = std::ranges::find_if(turns, [&](const RaceStory::Turn& one) {
      return one.party == party && orders_[0].request(one).site == who.site;
    });
    const analysis::Statement& statement = trace().statements[orders_[0].request(*turn).statement];
    const float y = kTitleHeight + 6 + party * kPartyHeight + kLineHeight / 2;
    constexpr float kIndent = 32;
    draw_badge(canvas, {13, y + kLineHeight / 2}, party);
    const Message name =
        msg("orders-thread", {{"thread", full_name(trace(), {who.block, who.thread})}});
    const Runs who_and_where =
        styled(msg("orders-thread-and-line", {{"thread", name}, {"line", statement.line}}), kNote,
               {{"thread", kBody}});
    canvas.runs({kIndent, y}, who_and_where, width_ - kIndent);
    const Font font{12, Role::Muted, Shape::kMono};
    canvas.text({kIndent, y + kLineHeight - 2},
                shortened(source_of(trace(), statement), font, width_ - kIndent), font);
    light_line(canvas, statement);
  }

  void draw_order(Canvas& canvas, const Order& order, const Message& title, const Message& remark,
                  Moment now) const {
    const Box inner = order.card.inset(kCardPadding);
    canvas.card(order.card);
    canvas.heading({inner.x, inner.y - 2}, title, remark, inner.w);
    const std::array<float, 2> lanes = {inner.x + 14, inner.right() - 14};
    const float heads = order.card.y + kColumnHeads - 14;
    const float bottom = order.card.bottom() - kOutcomeHeight - 4;
    for (size_t party = 0; party < lanes.size(); ++party) {
      canvas.line({lanes[party], heads}, {lanes[party], bottom - 6}, Role::Rule, 1.5F);
      draw_badge(canvas, {lanes[party], heads}, party);
    }
    const Font name = kCode.bold().centred();
    canvas.text({inner.centre().x, heads}, shortened(cell_name(), name, inner.w - 64), name);

    Box cell{inner.centre().x - 34, order.card.y + kColumnHeads, 68, kTurnHeight - 10};
    canvas.cell(cell, kBlankLook);
    canvas.label(cell, value_text(order.story.before), kBlankLook);
    for (size_t i = 0; i < std::min<size_t>(now.step, order.story.turns.size()); ++i) {
      cell.y += kTurnHeight;
      const RaceStory::Turn& turn = order.story.turns[i];
      draw_turn(canvas, order, turn, cell, lanes[turn.party],
                i + 1 == now.step ? eased(now.progress) : 1);
    }
    canvas.line({inner.x, bottom}, {inner.right(), bottom}, Role::Rule);
    if (now.step < steps()) return;
    const Font font =
        kCode.bold().centred().in(difference_ ? Role::Error : Role::Muted).faded(now.progress);
    canvas.text({inner.centre().x, bottom + kOutcomeHeight / 2 + 2},
                shortened(outcome(order).str(), font, inner.w), font);
  }

  static void draw_turn(Canvas& canvas, const Order& order, const RaceStory::Turn& turn, Box cell,
                        float lane, float progress) {
    const bool load = order.request(turn).kind == machine::AccessKind::Load;
    const Role role = role_of(order.request(turn).kind);
    const Point thread{lane, cell.centre().y + 5};
    const Point edge{turn.party == 0 ? cell.x - 4 : cell.right() + 4, thread.y};
    const Point near{lane + (turn.party == 0 ? 7 : -7), thread.y};
    const Point from = load ? edge : near;
    const Point to = load ? near : edge;
    canvas.dot(thread, Role::ThreadIdx, 4);
    canvas.arrow(from, {mix(from.x, to.x, progress), to.y}, role);
    const Font font = Font{12, role}.centred().faded(progress);
    const float room = std::abs(edge.x - near.x);
    std::string label = msg(turn.value ? "orders-arrow" : "orders-arrow-unknown",
                            {{"access", order.access(turn)}, {"value", value_text(turn.value)}})
                            .str();
    if (text_width(label, font) >= room)
      label = msg("orders-arrow-brief", {{"access", order.access(turn)}}).str();
    canvas.text_within({(near.x + edge.x) / 2, thread.y - 11}, label, font, room);
    const Look look = load ? tinted(role) : Look{role, mix(kTint, 1, progress)};
    canvas.cell(cell, look);
    if (load || progress > 0.7F) canvas.label(cell, value_text(turn.value), look);
  }

  [[nodiscard]] Message outcome(const Order& order) const {
    const analysis::Cell cell = difference_ ? difference_->first : order.story.cell;
    if (!difference_ && trace().arrays[cell.array].shared()) return msg("orders-same-result");
    return msg("orders-final-value", {{"cell", trace().cell_name(cell)},
                                      {"value", value_or_junk(order.trace->final_value(cell))}});
  }

  // A clause.
  [[nodiscard]] static Message describe_turn(const Order& order, size_t index) {
    if (index >= order.story.turns.size()) return msg("orders-both-done");
    const RaceStory::Turn& turn = order.story.turns[index];
    return msg(turn.value ? "orders-access" : "orders-access-unknown",
               {{"thread", kPartyNames[turn.party]},
                {"access", order.access(turn)},
                {"value", value_text(turn.value)}});
  }

  [[nodiscard]] static bool loses_update(const Order& order) {
    const std::vector<RaceStory::Turn>& turns = order.story.turns;
    const auto is_load = [&](size_t i) {
      return order.request(turns[i]).kind == machine::AccessKind::Load;
    };
    return turns.size() >= 4 && is_load(0) && is_load(1) && turns[0].party != turns[1].party &&
           !is_load(2) && !is_load(3);
  }

  [[nodiscard]] Message describe(uint32_t step) const {
    if (step == 0) return msg("orders-start", {{"cell", cell_name()}});
    if (step < steps()) {
      const Message first = describe_turn(orders_[0], step - 1);
      const Message second = describe_turn(orders_[1], step - 1);
      return msg(first == second ? "orders-alike" : "orders-unlike",
                 {{"first", first}, {"second", second}});
    }
    text::Messages sentences;
    if (difference_) {
      sentences.push_back(msg("orders-differ", {{"cell", trace().cell_name(difference_->first)},
                                                {"others", difference_->cells - 1}}));
    }
    if (std::ranges::any_of(orders_, loses_update))
      sentences.push_back(msg("orders-lost-update", {{"cell", cell_name()}}));
    return sentences.empty() ? msg("orders-agree") : text::sentences(sentences);
  }

  std::array<Order, 2> orders_;
  std::optional<analysis::Difference> difference_;
  uint32_t turns_;
  float width_;
};

}  // namespace

std::unique_ptr<View> make_race_view(const analysis::Trace& one, const analysis::Trace& other,
                                     const analysis::Finding& race, const ViewOptions& options) {
  auto view = std::make_unique<RaceView>(one, other, race, options.width);
  if (view->has_story()) return view;
  return make_message_view(msg("orders-unrecorded"), options);
}

}  // namespace warpwalk::scene
