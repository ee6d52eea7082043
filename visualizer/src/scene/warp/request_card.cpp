// The tabs of a statement's requests.
#include "scene/warp/request_card.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "scene/parts/panel.h"
#include "scene/warp/narration.h"
#include "scene/warp/transfers.h"

namespace warpwalk::scene {
namespace {

using analysis::Request;
using analysis::RequestId;
using analysis::Statement;

constexpr float kTabHeight = 24;
constexpr Font kTabCode{11.5F, Role::Ink, Shape::kMono};

}  // namespace

RequestCard::RequestCard(const analysis::Trace& trace, std::vector<analysis::ArrayId> shown,
                         float top, float width)
    : trace_(&trace),
      shown_(std::move(shown)),
      narrow_(width < kNarrowWidth),
      picture_(trace,
               {kCardPadding, top + kCardPadding + kTabHeight + 8 + (narrow_ ? kLineHeight : 0)},
               width - 2 * kCardPadding),
      bounds_{0, top, width, picture_.bounds().bottom() + kCardPadding - 2 - top} {}

bool RequestCard::can_show(const Statement& statement) const {
  return statement.shuffle != lang::kNone || !tabs_of(statement).empty();
}

double RequestCard::waste(RequestId id) const {
  const RequestCost cost = cost_of(*trace_, trace_->requests[id]);
  return cost.ideal == 0 ? 0 : static_cast<double>(cost.actual) / static_cast<double>(cost.ideal);
}

double RequestCard::interest(const Statement& statement) const {
  double most = statement.shuffle != lang::kNone ? 1.01 : 0;
  for (const RequestId id : tabs_of(statement)) most = std::max(most, waste(id));
  return most;
}

// The first few requests that have a picture.
RequestCard::Tabs RequestCard::tabs_of(const Statement& statement) const {
  constexpr size_t kMostTabs = 5;
  Tabs tabs;
  if (statement.shuffle != lang::kNone) return tabs;
  for (const RequestId id : statement.requests) {
    const Request& request = trace_->requests[id];
    const bool shown = std::ranges::find(shown_, request.array) != shown_.end();
    if (tabs.size() < kMostTabs && shown && has_cost(*trace_, request)) tabs.push_back(id);
  }
  return tabs;
}

// The request that holds the selected cell, or else the most wasteful.
RequestId RequestCard::open_tab(const Tabs& tabs, const Focus& focus) const {
  const uint32_t lane = focus.thread.lane();
  return *std::ranges::max_element(tabs, {}, [&](RequestId id) {
    const Request& request = trace_->requests[id];
    const bool array = focus.marked && focus.marked->array == request.array;
    const bool cell = array && machine::has_lane(request.lanes, lane) &&
                      trace_->cell({id, lane}) == *focus.marked;
    return std::tuple(cell, array, waste(id));
  });
}

Box RequestCard::tab_box(size_t tab, size_t tabs) const {
  const Box inner = bounds_.inset(kCardPadding);
  const float pitch = std::min((inner.w + 6) / tabs, 330.0F);
  return {inner.x + tab * pitch, inner.y, pitch - 6, kTabHeight};
}

std::string RequestCard::expression_of(const Request& request) const {
  return source_of(*trace_, trace_->program->origins[request.site].span);
}

void RequestCard::draw_tab(Canvas& canvas, Box box, const Request& request, bool open) const {
  const Role role = role_of(request.kind);
  canvas.cell(box, open ? framed(role) : Look{Role::Muted, 0.08F});
  const auto label = [&](const std::string& code) {
    const bool load = request.kind == machine::AccessKind::Load;
    return styled(msg(load ? "lanes-tab-load" : "lanes-tab-store", {{"code", code}}),
                  Font{12, role}.bold(), {{"code", kTabCode.in(open ? Role::Ink : Role::Muted)}});
  };
  Runs runs = label(expression_of(request));
  if (narrow_ || text_width(runs) > box.w - 14) runs = label(trace_->arrays[request.array].name);
  canvas.runs({box.x + 7, box.centre().y}, runs, box.w - 12);
}

void RequestCard::draw_empty(Canvas& canvas) const {
  canvas.card(bounds_);
  canvas.text_within(bounds_.centre(), msg("lanes-no-memory-yet").str(), kNote.centred(),
                     bounds_.w - 2 * kCardPadding);
}

void RequestCard::draw(Canvas& canvas, const Statement& statement, const Focus& focus,
                       float progress) const {
  canvas.card(bounds_);
  const Tabs tabs = tabs_of(statement);
  const Box inner = bounds_.inset(kCardPadding);
  if (tabs.empty()) {
    canvas.paragraph({inner.x, inner.y + 2, inner.w, (narrow_ ? 2 : 1) * kLineHeight},
                     source_of(*trace_, statement), kTabCode);
    picture_.draw(canvas, statement, focus.thread.lane(), progress);
    return;
  }
  const RequestId open = open_tab(tabs, focus);
  for (size_t tab = 0; tab < tabs.size(); ++tab)
    draw_tab(canvas, tab_box(tab, tabs.size()), trace_->requests[tabs[tab]], tabs[tab] == open);
  if (narrow_) {
    canvas.paragraph({inner.x, inner.y + kTabHeight + 3, inner.w, kLineHeight},
                     expression_of(trace_->requests[open]), kTabCode);
  }
  picture_.draw(canvas, trace_->requests[open], focus.thread.lane(), progress);
}

Message RequestCard::describe(const Statement& statement, const Focus& focus) const {
  const Tabs tabs = tabs_of(statement);
  if (tabs.empty()) return describe_shuffle(*trace_, statement, focus.thread.lane());
  return describe_request(*trace_, trace_->requests[open_tab(tabs, focus)]);
}

Selection RequestCard::select_touch(analysis::Touch touch) const {
  const machine::LaneMask lanes = trace_->requests[touch.request].lanes;
  if (!machine::has_lane(lanes, touch.lane)) touch.lane = machine::first_lane(lanes);
  return selection_of(Focus{trace_->thread(touch), trace_->cell(touch), true});
}

std::optional<Selection> RequestCard::hit(Point point, const Statement& statement,
                                          const Focus& focus) const {
  const analysis::WarpTrace& warp = trace_->warps[statement.warp];
  const Tabs tabs = tabs_of(statement);
  if (tabs.empty()) {
    std::optional<uint32_t> lane = picture_.lanes().lane_at(point);
    if (!lane) lane = picture_.receivers().lane_at(point);
    return lane ? select_lane(warp, *lane) : std::nullopt;
  }
  for (size_t tab = 0; tab < tabs.size(); ++tab) {
    if (tab_box(tab, tabs.size()).contains(point))
      return select_touch({tabs[tab], focus.thread.lane()});
  }
  const RequestId open = open_tab(tabs, focus);
  const std::optional<uint32_t> lane = picture_.lane_at(point, trace_->requests[open]);
  if (!lane) return std::nullopt;
  if (!machine::has_lane(trace_->requests[open].lanes, *lane)) return select_lane(warp, *lane);
  return select_touch({open, *lane});
}

std::optional<Selection> select_lane(const analysis::WarpTrace& warp, uint32_t lane) {
  if (!machine::has_lane(warp.present, lane)) return std::nullopt;
  return selection_of(warp.thread(lane));
}

}  // namespace warpwalk::scene
