// What moves in the tiling view.
#include "scene/tiling/arrows.h"

#include <optional>
#include <utility>

namespace warpwalk::scene {
namespace {

using analysis::Touch;

class Arrows {
 public:
  Arrows(const TilingLayout& layout, const BlockState& state)
      : layout_(layout), state_(state), trace_(state.timeline.trace()) {}

  // Arrows stay behind, so that a still picture tells the same story: the followed thread's, and
  // faintly the others' where values move within one array.
  void draw_links(Canvas& canvas) const {
    constexpr size_t kMostLinks = 6;
    constexpr size_t kMostFaintLinks = 32;
    size_t links = 0;
    for (const Transfer& transfer : state_.transfers) {
      const std::optional<Route> route = route_of(transfer);
      if (!route) continue;
      const bool within = transfer.load && transfer.store &&
                          request(*transfer.load).array == request(*transfer.store).array;
      const float along = eased(state_.now.progress);
      if (transfer.thread == state_.focus.thread.thread && links++ < kMostLinks) {
        canvas.link(route->from, route->to, route->role, along, within ? 0.3F : 0.14F);
      } else if (within && state_.transfers.size() <= kMostFaintLinks) {
        canvas.link(route->from, route->to, Role::Rule, along, 0.3F);
      }
    }
  }

  void draw_transfers(Canvas& canvas) const {
    if (state_.now.progress == 1) return;
    const float along = eased(state_.now.progress);
    std::optional<std::pair<Box, Box>> last;
    for (const Transfer& transfer : state_.transfers) {
      const std::optional<Route> route = route_of(transfer);
      if (!route || last == std::pair(route->from, route->to)) continue;
      last = {route->from, route->to};
      const bool followed = transfer.thread == state_.focus.thread.thread;
      Box box = mix(route->from, route->to, along);
      // A value that a thread takes in shrinks into it.
      if (!transfer.store && !followed) box = box.inset(box.w * mix(0.2F, 0.4F, along));
      const Look look{route->role, followed || transfer.store ? 1 : 0.5F};
      canvas.cell(box, look);
      const Touch carried = transfer.load ? *transfer.load : *transfer.store;
      if (look.fill == 1)
        canvas.label(box, value_label(trace_.value(carried), label_room(box)), look);
    }
  }

  // From a selected cell back to where its value came from, while the links are few.
  void draw_lineage_links(Canvas& canvas) const {
    constexpr size_t kLongestLinkedLineage = 16;
    if (state_.lineage.size() > kLongestLinkedLineage) return;
    const auto box_of = [&](Touch touch) -> std::optional<Box> {
      const ArrayPanel* panel = layout_.panel_of(request(touch).array);
      return panel != nullptr ? panel->box(trace_.cell(touch).index) : std::nullopt;
    };
    for (const analysis::Ancestor& ancestor : state_.lineage) {
      if (ancestor.child_of == lang::kNone) continue;
      const std::optional<Box> from = box_of(ancestor.touch);
      const std::optional<Box> to = box_of(state_.lineage[ancestor.child_of].touch);
      if (from && to && *from != *to) canvas.link(*from, *to, Role::ThreadIdx);
    }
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

  [[nodiscard]] std::optional<Box> end_of(const Transfer& transfer,
                                          std::optional<Touch> touch) const {
    const ArrayPanel* panel = touch ? layout_.panel_of(request(*touch).array) : nullptr;
    return panel != nullptr ? panel->box(trace_.cell(*touch).index)
                            : layout_.threads.lattice().box(transfer.thread);
  }

  [[nodiscard]] std::optional<Route> route_of(const Transfer& transfer) const {
    const std::optional<Box> from = end_of(transfer, transfer.load);
    const std::optional<Box> to = end_of(transfer, transfer.store);
    if (!from || !to || *from == *to || (!transfer.load && is_zero_fill(trace_, *transfer.store)))
      return std::nullopt;
    return Route{*from, *to, transfer.store ? role_of_store(trace_, *transfer.store) : Role::Read};
  }

  const TilingLayout& layout_;
  const BlockState& state_;
  const analysis::Trace& trace_;
};

}  // namespace

void draw_arrows(Canvas& canvas, const TilingLayout& layout, const BlockState& state) {
  const Arrows arrows(layout, state);
  if (state.focus.cell) {
    arrows.draw_lineage_links(canvas);
  } else {
    arrows.draw_links(canvas);
  }
  arrows.draw_transfers(canvas);
}

}  // namespace warpwalk::scene
