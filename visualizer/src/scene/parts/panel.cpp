// Arranges panels in rows.
#include "scene/parts/panel.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace warpwalk::scene {
namespace {

constexpr float kColumnGap = 16;
constexpr float kRowGap = 16;
constexpr size_t kOneRow = SIZE_MAX;
constexpr float kLeastSlot = 88;
constexpr float kLeastRow = 84;
constexpr float kSmallestShared = 5;  // smaller pitches may be those of binned cells

struct Slot {
  Panel* panel = nullptr;
  float width = 0;
};
using PanelRow = std::vector<Slot>;

bool is_strip(const PanelRow& row) { return row.size() == 1 && row.front().panel->strip(); }

float height_of(const PanelRow& row) {
  float height = 0;
  for (const Slot& slot : row) height = std::max(height, slot.panel->size().h);
  return height;
}

class Arrangement {
 public:
  // `across` may be kOneRow, in which strips too stand side by side.
  Arrangement(std::span<Panel* const> panels, size_t across, Box room) : room_(room) {
    size_t columns = 1;
    for (Panel* panel : panels) {
      const bool joins =
          !rows_.empty() && (across == kOneRow || (rows_.back().size() < across &&
                                                   !panel->strip() && !is_strip(rows_.back())));
      (joins ? rows_.back() : rows_.emplace_back()).push_back({panel});
      columns = std::max(columns, rows_.back().size());
    }
    for (PanelRow& row : rows_) share_width(row, is_strip(row) ? 1 : columns);
  }

  // Returns each panel's pitch. Where labels make one row too tall, the others give way.
  std::vector<float> fit(float largest) {
    constexpr int kLeastSqueezed = 9;
    std::vector<float> pitches = fit_rows(largest);
    for (int pitch = static_cast<int>(largest) - 1; overflow() > 0 && pitch >= kLeastSqueezed;
         --pitch) {
      const float before = overflow();
      const std::vector<float> squeezed = fit_rows(static_cast<float>(pitch));
      if (overflow() >= before) continue;
      pitches = squeezed;
      largest = static_cast<float>(pitch);
    }
    fit_rows(largest);
    return pitches;
  }

  // How many panels have lost their labels or part of their title, and by how much the rows are too
  // tall.
  [[nodiscard]] std::pair<size_t, float> shortfall() const { return {illegible_, overflow()}; }

  float place(Strips strips) {
    const float indent = strips == Strips::Centred ? strips_indent() : 0;
    float y = room_.y;
    for (const PanelRow& row : rows_) {
      float x = room_.x + (is_strip(row) ? indent : 0);
      for (const auto& [panel, width] : row) {
        panel->place({x, y, std::min(width, room_.right() - x), panel->size().h});
        x += width + kColumnGap;
      }
      y += height_of(row) + kRowGap;
    }
    return y - kRowGap - room_.y;
  }

 private:
  // Equally, so that rows line up, unless a panel needs more for its labels and can have it.
  void share_width(PanelRow& row, size_t columns) const {
    const float equal =
        std::floor((room_.w + kColumnGap) / static_cast<float>(columns)) - kColumnGap;
    float spare = room_.w + kColumnGap;
    for (auto& [panel, width] : row) {
      const bool legible = panel->least_pitch() > 0 && !is_strip(row) &&
                           panel->fit({room_.w, 0}, 0) >= panel->least_pitch();
      width = legible ? std::ceil(std::max({kLeastSlot, panel->size().w, panel->title_width()}))
                      : equal;
      spare -= width + kColumnGap;
    }
    const bool by_need = spare >= 0 && std::ranges::max(row, {}, &Slot::width).width > equal;
    for (Slot& slot : row)
      slot.width =
          by_need ? slot.width + std::floor(spare / static_cast<float>(row.size())) : equal;
  }

  // Strips go first, since they seldom need their share of the height.
  std::vector<float> fit_rows(float largest) {
    auto rows_left = static_cast<float>(rows_.size());
    float height_left = room_.h - (rows_left - 1) * kRowGap;
    std::vector<float> pitches;
    illegible_ = 0;
    for (const bool strips : {true, false}) {
      const float height = std::max(kLeastRow, height_left / std::max(1.0F, rows_left));
      for (const PanelRow& row : rows_) {
        if (is_strip(row) != strips) continue;
        for (const auto& [panel, width] : row) {
          pitches.push_back(panel->fit({width, height}, largest));
          if (pitches.back() < panel->least_pitch() || panel->title_width() > width) ++illegible_;
        }
        height_left -= height_of(row);
        rows_left -= 1;
      }
    }
    return pitches;
  }

  [[nodiscard]] float overflow() const {
    float height = -kRowGap;
    for (const PanelRow& row : rows_) height += height_of(row) + kRowGap;
    return std::max(0.0F, height - room_.h);
  }

  // Strips share a left edge, and move to the middle together when all are short.
  [[nodiscard]] float strips_indent() const {
    constexpr float kLongestTitle = 280;
    float widest = kLongestTitle;
    for (const PanelRow& row : rows_) {
      if (is_strip(row)) widest = std::max(widest, row.front().panel->size().w);
    }
    return widest < 0.72F * room_.w ? std::floor((room_.w - widest) / 2) : 0;
  }

  Box room_;
  std::vector<PanelRow> rows_;
  size_t illegible_ = 0;
};

// One small matrix on the left, and short strips one below another on the right.
std::optional<float> arrange_beside(std::span<Panel* const> panels, Box room, float largest) {
  constexpr float kRoomy = 20;
  std::vector<Panel*> strips(panels.begin(), panels.end());
  std::erase_if(strips, [](const Panel* panel) { return !panel->strip(); });
  if (strips.size() < 2 || strips.size() + 1 != panels.size() || room.w < kNarrowWidth)
    return std::nullopt;
  Panel* const matrix = *std::ranges::find(panels, false, &Panel::strip);
  const float half = std::floor((room.w - kColumnGap) / 2);
  Arrangement left({&matrix, 1}, 1, {room.x, room.y, half, room.h});
  Arrangement right(strips, 1, {room.right() - half, room.y, half, room.h});
  const float pitch = std::min(left.fit(largest).front(), std::ranges::min(right.fit(largest)));
  if (pitch < kRoomy) return std::nullopt;
  left.fit(pitch);
  right.fit(pitch);
  return std::max(left.place(Strips::Left), right.place(Strips::Left));
}

}  // namespace

float arrange(std::span<Panel* const> panels, Box room, float largest, Strips strips) {
  if (panels.empty()) return 0;
  if (const std::optional<float> height = arrange_beside(panels, room, largest)) return *height;
  // Past this pitch, larger cells are not worth another row.
  const float comfortable = room.w < kNarrowWidth ? 19 : 24;
  const auto most = static_cast<size_t>((room.w + kColumnGap) / (kLeastSlot + kColumnGap));
  const size_t squarish = std::ranges::count(panels, false, &Panel::strip);
  const auto rows_for = [&](size_t across) { return (squarish + across - 1) / across; };
  size_t best = 1;
  float best_pitch = 0;
  std::pair<size_t, float> least_shortfall(SIZE_MAX, 0.0F);
  const auto consider = [&](size_t across) {
    Arrangement tried(panels, across, room);
    const float pitch = std::ranges::min(tried.fit(comfortable));
    const auto shortfall = tried.shortfall();
    if (shortfall == least_shortfall ? pitch > best_pitch * 1.15F : shortfall < least_shortfall) {
      least_shortfall = shortfall;
      best = across;
      best_pitch = pitch;
    }
  };
  for (size_t across = std::clamp<size_t>(most, 1, panels.size()); across >= 1; --across) {
    // Two rows of two, rather than three and an orphan.
    if (across <= 2 || rows_for(across) != rows_for(across - 1)) consider(across);
  }
  if (least_shortfall.second > 0 && panels.size() == 2) consider(kOneRow);

  Arrangement chosen(panels, best, room);
  const std::vector<float> pitches = chosen.fit(largest);
  const float top = std::ranges::max(pitches);
  float common = top;
  for (const float pitch : pitches) {
    if (pitch >= std::max(top * 0.6F, kSmallestShared)) common = std::min(common, pitch);
  }
  if (common >= kSmallestShared) chosen.fit(common);
  return chosen.place(strips);
}

}  // namespace warpwalk::scene
