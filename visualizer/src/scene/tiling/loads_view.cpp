// How often each element of global memory was loaded.
#include "scene/tiling/loads_view.h"

#include <cmath>
#include <deque>

#include "scene/parts/array_panel.h"
#include "scene/parts/focus.h"
#include "scene/views.h"
#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

// One launch's card.
struct LoadCounts {
  const analysis::Trace* trace = nullptr;
  std::deque<ArrayPanel> panels;
  std::vector<std::vector<uint32_t>> loads;  // for each panel and tile: its most loaded element's
  uint64_t total = 0;
  Box card;

  LoadCounts(const analysis::Trace& launch, std::string_view names) : trace(&launch) {
    const ArrayChoice choice = choose_arrays(launch, names);
    for (const auto& ids : {choice.inputs, choice.outputs}) {
      for (const analysis::ArrayId id : ids) {
        if (launch.arrays[id].loads == 0 || launch.arrays[id].space == machine::Space::Constant)
          continue;
        uint32_t most = 0;
        for (const analysis::CellUse& use : launch.overview->arrays[id].cells)
          most = std::max(most, use.reads);
        panels.emplace_back(launch, id, std::to_string(most).size());
        total += launch.arrays[id].loads;
      }
    }
  }

  void lay_out(Point corner, float width) {
    constexpr float kHeader = 62;
    std::vector<Panel*> pointers;
    pointers.reserve(panels.size());
    for (ArrayPanel& panel : panels) pointers.push_back(&panel);
    const float height = arrange(
        pointers, {corner.x + kCardPadding, corner.y + kHeader, width - 2 * kCardPadding, 250}, 28);
    card = {corner.x, corner.y, width, kHeader + height + kCardPadding};
    for (const ArrayPanel& panel : panels) {
      std::vector<uint32_t>& counts = loads.emplace_back(panel.lattice().tiles());
      int64_t index = 0;
      for (const analysis::CellUse& use : trace->overview->arrays[panel.id()].cells) {
        if (const auto tile = panel.tile_of(index++))
          counts[*tile] = std::max(counts[*tile], use.reads);
      }
    }
  }

  // The same array in another launch is the one of the same name, or else in the same place.
  [[nodiscard]] const ArrayPanel* panel_like(const analysis::Trace& other,
                                             analysis::ArrayId id) const {
    auto found = std::ranges::find(panels, other.arrays[id].name,
                                   [](const ArrayPanel& panel) { return panel.array().name; });
    if (found == panels.end()) found = std::ranges::find(panels, id, &ArrayPanel::id);
    return found != panels.end() ? &*found : nullptr;
  }

  [[nodiscard]] std::string name() const { return std::string(trace->kernel_name()); }
};

class LoadsView : public View {
 public:
  LoadsView(std::deque<LoadCounts> launches, float width, Settings settings)
      : launches_(std::move(launches)), settings_(std::move(settings)), width_(width) {
    const bool beside = launches_.size() > 1 && width >= kNarrowWidth;
    const float each = beside ? std::floor((width - 12) / 2) : width;
    Point corner;
    for (LoadCounts& launch : launches_) {
      launch.lay_out(corner, each);
      corner = beside ? Point{width - each, 0} : Point{0, launch.card.bottom() + 12};
      height_ = std::max(height_, launch.card.bottom());
      most_in_all_ = std::max(most_in_all_, launch.total);
      for (const std::vector<uint32_t>& counts : launch.loads)
        most_ = std::max(most_, std::ranges::max(counts));
    }
    legend_ = {{kBlankLook, msg("tiling-legend-never")}, {look_of(1), msg("tiling-legend-once")}};
    if (most_ > 1) legend_.push_back({look_of(most_), msg("tiling-times", {{"times", most_}})});
  }

  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double /*time*/, const Selection& selection) const override {
    Canvas canvas(width_, height_ + 8 + legend_height(legend_, width_ - 4));
    const std::optional<Cell> cell = selection.cell && selection.cell->array < own().arrays.size()
                                         ? selection.cell
                                         : std::nullopt;
    text::Messages counts;
    for (const LoadCounts& launch : launches_) {
      draw_launch(canvas, launch);
      const ArrayPanel* panel = cell ? launch.panel_like(own(), cell->array) : nullptr;
      const std::optional<Box> box = panel != nullptr ? panel->box(cell->index) : std::nullopt;
      if (!box) continue;
      canvas.ring(*box);
      const uint32_t loads = launch.trace->overview->use({panel->id(), cell->index}).reads;
      counts.push_back(msg("tiling-times-by", {{"times", loads}, {"kernel", launch.name()}}));
    }
    canvas.legend({2, height_ + 8}, legend_, width_ - 4);
    canvas.describe(counts.empty() ? summary()
                                   : msg("tiling-cell-loads",
                                         {{"cell", own().cell_name({cell->array, cell->index})},
                                          {"counts", text::all_of(counts)}}));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    for (const LoadCounts& launch : launches_) {
      for (const ArrayPanel& panel : launch.panels) {
        const std::optional<int64_t> index = panel.index_at(point);
        const ArrayPanel* twin =
            index ? launches_.back().panel_like(*launch.trace, panel.id()) : nullptr;
        if (twin != nullptr) return select_cell(own(), selection, {twin->id(), *index});
      }
    }
    return std::nullopt;
  }

  // Enter goes on to the next array.
  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    const std::deque<ArrayPanel>& panels = launches_.back().panels;
    if (move == Move::Out) return {};
    auto panel = selection.cell ? std::ranges::find(panels, selection.cell->array, &ArrayPanel::id)
                                : panels.end();
    if (panel != panels.end() && move != Move::In) {
      const int64_t index = selection.cell->index;
      return select_cell(own(), selection,
                         {panel->id(), panel->neighbour(index, move).value_or(index)});
    }
    if (panel != panels.end()) ++panel;
    if (panel == panels.end()) panel = panels.begin();
    return select_cell(own(), selection, {panel->id(), 0});
  }

 private:
  [[nodiscard]] const analysis::Trace& own() const { return *launches_.back().trace; }

  [[nodiscard]] Look look_of(uint32_t loads) const {
    const float share =
        most_ > 1 ? static_cast<float>(loads - 1) / static_cast<float>(most_ - 1) : 0;
    // Labels can be read on a pale cell and on a full one, but not on those between.
    return {Role::Read, share > 0.8F ? 1 : mix(0.16F, 0.6F, share)};
  }

  void draw_launch(Canvas& canvas, const LoadCounts& launch) const {
    const Box inside = launch.card.inset(kCardPadding);
    canvas.card(launch.card);
    const std::string total = msg("tiling-loads", {{"loads", launch.total}}).str();
    const float used = canvas.text({inside.right(), inside.y + 9}, total,
                                   Font{15, Role::Read}.bold().end_aligned());
    canvas.text({inside.x, inside.y + 9}, shortened(launch.name(), kCode, inside.w - used - 8),
                kCode.bold());
    const Box bar{inside.x, inside.y + 27, inside.w, 12};
    canvas.fill(bar, Role::Muted, 0.13F, 4);
    canvas.fill(
        {bar.x, bar.y, bar.w * static_cast<float>(launch.total) / static_cast<float>(most_in_all_),
         bar.h},
        Role::Read, 1, 4);
    for (size_t i = 0; i < launch.panels.size(); ++i) {
      const ArrayPanel& panel = launch.panels[i];
      ArrayPanel::Looks looks = panel.blank();
      for (size_t tile = 0; tile < looks.size(); ++tile) {
        if (launch.loads[i][tile] > 0) looks[tile] = look_of(launch.loads[i][tile]);
      }
      panel.draw(canvas, looks, [&](int64_t index, size_t /*room*/) {
        return std::to_string(launch.trace->overview->use({panel.id(), index}).reads);
      });
      panel.draw_numbers(canvas, std::nullopt);
    }
  }

  [[nodiscard]] Message summary() const {
    const LoadCounts& last = launches_.back();
    if (launches_.size() == 1) {
      return msg("tiling-loads-alone",
                 {{"kernel", last.name()}, {"loads", last.total}, {"times", most_}});
    }
    const LoadCounts& first = launches_.front();
    const double ratio = static_cast<double>(first.total) / static_cast<double>(last.total);
    return msg(first.total == last.total ? "tiling-loads-equal" : "tiling-loads-compared",
               {{"kernel", last.name()},
                {"loads", last.total},
                {"other", first.name()},
                {"others", first.total},
                {"ratio", text::rounded(ratio)}});
  }

  std::deque<LoadCounts> launches_;  // the view's own comes last
  Settings settings_;
  float width_;
  float height_ = 0;
  uint32_t most_ = 1;  // loads of one element
  uint64_t most_in_all_ = 1;
  std::vector<LegendEntry> legend_;
};

}  // namespace

std::unique_ptr<View> make_loads_view(const analysis::Trace& trace, const analysis::Trace* compared,
                                      std::string_view names, const ViewOptions& options,
                                      Settings settings) {
  std::deque<LoadCounts> launches;
  if (compared != nullptr) launches.emplace_back(*compared, names);
  if (launches.emplace_back(trace, names).panels.empty()) {
    return make_message_view(msg("tiling-no-loads", {{"kernel", trace.kernel_name()}}), options,
                             settings.controls());
  }
  return std::make_unique<LoadsView>(std::move(launches), options.width, std::move(settings));
}

}  // namespace warpwalk::scene
