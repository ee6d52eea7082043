// Lays out the tiling view.
#include "scene/tiling/layout.h"

#include "scene/tiling/barrier.h"

namespace warpwalk::scene {

namespace {

// A thread shows the result that it is building.
size_t result_length(const analysis::Trace& trace, const ArrayChoice& choice) {
  return choice.outputs.empty() ? 0 : value_length(trace, choice.outputs.front());
}

}  // namespace

TilingLayout::TilingLayout(const analysis::Trace& trace, const ArrayChoice& choice, Size room)
    : threads(trace.launch.block, result_length(trace, choice)),
      barriers_(
          std::ranges::any_of(trace.blocks, [](const auto& block) { return block.barriers > 0; })) {
  const auto panels_of = [&](std::span<const analysis::ArrayId> ids) {
    std::vector<Panel*> panels;
    for (const analysis::ArrayId id : ids) {
      shown.push_back(id);
      panels.push_back(&arrays.emplace_back(trace, id, value_length(trace, id)));
      arrays.back().make_room_for_members(trace);
    }
    return panels;
  };
  above_ = panels_of(choice.inputs);
  inside_ = panels_of(choice.shared);
  below_ = panels_of(choice.outputs);
  inside_.push_back(&threads);
  if (above_.empty() || !std::ranges::all_of(below_, &Panel::strip)) {
    above_.insert(above_.end(), below_.begin(), below_.end());
    below_.clear();
  }

  // The largest cell is the same on every card, so that columns line up.
  constexpr int kLargestCell = 32;
  constexpr int kSmallestCell = 17;
  int best = kLargestCell;
  lay_out(room.w, kLargestCell);
  float least_bottom = bottom;
  for (int largest = best - 1; least_bottom > room.h && largest >= kSmallestCell; --largest) {
    lay_out(room.w, static_cast<float>(largest));
    if (bottom >= least_bottom) continue;
    least_bottom = bottom;
    best = largest;
  }
  if (best != kLargestCell || bottom > room.h) lay_out(room.w, static_cast<float>(best));
}

void TilingLayout::lay_out(float width, float largest) {
  constexpr float kHeader = 30;
  constexpr float kCardGap = 8;
  const bool narrow = width < kNarrowWidth;
  const float padding = narrow ? 8 : kCardPadding;
  const auto add_card = [&](std::span<Panel* const> panels, float room, float extra) {
    const float top = bottom == 0 ? 0 : bottom + kCardGap;
    const float used =
        arrange(panels, {padding, top + kHeader, width - 2 * padding, room}, largest, Strips::Left);
    const Box card{0, top, width, kHeader + used + extra + kCardGap};
    bottom = card.bottom();
    return card;
  };

  bottom = 0;
  global_cards.clear();
  const float matrices = narrow ? 470 : 250;
  if (!above_.empty()) global_cards.push_back(add_card(above_, below_.empty() ? matrices : 160, 0));
  block_card = add_card(inside_, 240, barriers_ ? kBarrierHeight : 0);
  if (barriers_)
    barrier = {padding, bottom - kBarrierHeight - 4, width - 2 * padding, kBarrierHeight};
  if (!below_.empty()) global_cards.push_back(add_card(below_, 160, 0));
}

const ArrayPanel* TilingLayout::panel_of(analysis::ArrayId id) const {
  const auto found = std::ranges::find(arrays, id, &ArrayPanel::id);
  return found == arrays.end() ? nullptr : &*found;
}

}  // namespace warpwalk::scene
