// Arranges the panels, and turns pointing, keys and gestures into selections and camera moves.
#include "scene/data/data_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/data/image_panel.h"
#include "scene/data/narration.h"
#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/views.h"

namespace warpwalk::scene::data {
namespace {

constexpr float kPanelGap = 16;
constexpr float kSideMargin = 4;  // for a ring round a cell at the edge
constexpr float kTallestImage = 340;
constexpr float kShortestImage = 120;

std::vector<LegendEntry> footprint_legend() {
  return {{framed(Role::Write), msg("data-block-writes")},
          {framed(Role::Read), msg("data-block-reads")},
          {framed(Role::ThreadIdx), msg("data-thread-reads")}};
}

class DataView : public View {
 public:
  DataView(const analysis::Trace& trace, std::shared_ptr<const Dataset> dataset,
           const ViewOptions& options)
      : trace_(trace), dataset_(std::move(dataset)), width_(options.width) {
    lay_out(options.height);
    aim(Camera::read(options));
  }

  [[nodiscard]] uint32_t steps() const override {
    return is_film() ? dataset_->launches.size() - 1 : 0;
  }
  [[nodiscard]] std::vector<Control> controls() const override { return dataset_->controls; }
  [[nodiscard]] std::optional<double> zoom() const override { return zoom_; }

  [[nodiscard]] Frame frame(double time, const Selection& selection) const override {
    const uint32_t still = Moment(time, steps()).step;
    Canvas canvas(width_, legend_.bottom());
    for (const ImagePanel& panel : panels_) panel.draw(canvas, still, spot_on(panel, selection));
    draw_legend(canvas);
    const ImagePanel& subject = panel_of(selection);
    canvas.describe(
        narrate(trace_, *dataset_,
                {subject.number(), still, selection,
                 zoom_ > 1 ? std::optional(subject.viewport().visible()) : std::nullopt}));
    return canvas.finish();
  }

  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    const ImagePanel* panel = panel_at(point);
    return panel != nullptr ? select(*panel, panel->viewport().spot_at(point), selection)
                            : std::nullopt;
  }

  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    if (move == Move::Out) return zoom_ > 1 ? selection : Selection{};
    const ImagePanel& panel = panel_of(selection);
    std::optional<Spot> spot = spot_on(panel, selection);
    if (spot && move == Move::In) return selection;
    // The first key selects the middle of what is in view.
    Spot stride{move == Move::Left ? -1 : move == Move::Right,
                move == Move::Up ? -1 : move == Move::Down};
    if (spot) {
      spot = {spot->x + stride.x, spot->y + stride.y};
    } else {
      spot = panel.viewport().spot_at(panel.viewport().box().centre());
      stride = {-1, -1};
    }
    // Over the gap between two slices.
    for (; panel.sheet().contains(*spot); spot = {spot->x + stride.x, spot->y + stride.y}) {
      if (const std::optional<Selection> next = select(panel, *spot, selection)) return *next;
    }
    return selection;
  }

  [[nodiscard]] SettingMap steer(const Gesture& gesture,
                                 const Selection& selection) const override {
    double zoom = gesture.key == Move::Out ? 1 : zoom_ * gesture.factor;
    const bool to_block = gesture.key == Move::In && block_zoom() > zoom_ * 1.01;
    if (gesture.key == Move::In) zoom = to_block ? block_zoom() : most_zoom();
    Camera camera{.zoom = zoom > 1 ? std::min(zoom, most_zoom()) : 1};
    if (camera.zoom == 1 && zoom_ == 1) return {};

    const bool shifted = gesture.shift.x != 0 || gesture.shift.y != 0;
    const std::optional<Point> offset = offset_in_panel(gesture.about);
    for (const ImagePanel& panel : panels_) {
      Viewport viewport = panel.viewport();
      Position centre = viewport.centre();
      const std::optional<Position> anchor = anchor_of(panel, selection, to_block);
      if (offset) {
        const Point middle = viewport.box().centre();
        centre =
            viewport.centre_after_zoom(camera.zoom, {middle.x + offset->x, middle.y + offset->y});
      } else if (anchor && !shifted) {
        // A zoom keeps to a selection that is in sight, and a new selection is brought into sight.
        const bool zooms = gesture.factor != 1;
        if (gesture.key == Move::In || viewport.shows(*anchor) == zooms) centre = *anchor;
      }
      viewport.aim(camera.zoom, centre);
      viewport.aim(camera.zoom, {viewport.centre().x - gesture.shift.x / viewport.pitch(),
                                 viewport.centre().y - gesture.shift.y / viewport.pitch()});
      camera.centres.push_back(viewport.centre());
    }
    return camera.written();
  }

 private:
  [[nodiscard]] bool is_film() const { return !dataset_->launches.empty(); }

  void lay_out(float most_height) {
    const size_t count = dataset_->layers.size();
    const size_t across = width_ < kNarrowWidth ? (count > 2 ? 2 : 1) : count == 4 ? 2 : count;
    const float rows = std::ceil(static_cast<float>(count) / static_cast<float>(across));
    const float legend = is_film() ? 0 : legend_height(footprint_legend(), width_) + 4;
    const float tallest =
        std::max(kShortestImage,
                 std::min(rows > 1 ? kTallestImage * 0.7F : kTallestImage,
                          (most_height - legend) / rows - ImagePanel::kMostTrim - kPanelGap));
    const float pitch = (width_ - 2 * kSideMargin + kPanelGap) / static_cast<float>(across);
    float top = 0;
    float bottom = 0;
    for (size_t number = 0; number < count; ++number) {
      if (number > 0 && number % across == 0) top = bottom + kPanelGap;
      const Box slot{kSideMargin + pitch * static_cast<float>(number % across), top,
                     pitch - kPanelGap, tallest};
      bottom = std::max(bottom, panels_.emplace_back(trace_, *dataset_, number, slot).bottom());
    }
    double finest = INFINITY;
    for (const ImagePanel& panel : panels_) finest = std::min(finest, panel.viewport().pitch());
    for (ImagePanel& panel : panels_) panel.zoom_from(finest);
    legend_ = {0, bottom + 4, width_, std::max(0.0F, legend - 4)};
  }

  void aim(const Camera& camera) {
    zoom_ = std::clamp(camera.on_block ? block_zoom() : camera.zoom, 1.0, most_zoom());
    for (ImagePanel& panel : panels_) {
      const Position centre =
          camera.centres.empty()
              ? anchor_of(panel, dataset_->selection, camera.on_block).value_or(panel.middle())
              : camera.centres[std::min(panel.number(), camera.centres.size() - 1)];
      panel.aim(zoom_, centre);
    }
  }

  [[nodiscard]] double most_zoom() const {
    double most = 1;
    for (const ImagePanel& panel : panels_) most = std::max(most, panel.viewport().most_zoom());
    return most;
  }

  // It fits the smallest footprint, and those that are not far larger: a halo, but not the whole
  // rows that a matrix product reads.
  [[nodiscard]] double block_zoom() const {
    constexpr double kFarLarger = 4;
    std::vector<double> fits;
    for (const ImagePanel& panel : panels_) {
      for (const Footprint* each :
           {&panel.footprints().block_writes, &panel.footprints().block_reads}) {
        if (!each->empty()) fits.push_back(panel.viewport().zoom_to_fit(each->bounds));
      }
    }
    if (fits.empty()) return 1;
    const double closest = std::ranges::max(fits);
    std::erase_if(fits, [&](double fit) { return fit * kFarLarger < closest; });
    return std::min(std::ranges::min(fits), most_zoom());
  }

  // The place in a panel that belongs to the selection.
  [[nodiscard]] std::optional<Position> anchor_of(const ImagePanel& panel,
                                                  const Selection& selection,
                                                  bool whole_block) const {
    const auto middle_of_cell = [](Spot spot) {
      return middle_of({spot, {spot.x + 1, spot.y + 1}});
    };
    const auto& [writes, reads, thread_reads] = panel.footprints();
    const Footprint& block = writes.empty() ? reads : writes;
    if (whole_block && !block.empty()) return middle_of(block.bounds);
    if (const std::optional<Spot> spot = spot_on(panel, selection)) return middle_of_cell(*spot);
    if (!thread_reads.empty()) return middle_of(thread_reads.bounds);
    const ImagePanel& subject = panel_of(selection);
    const std::optional<Spot> spot = spot_on(subject, selection);
    if (spot && subject.sheet().matches(panel.sheet())) {
      // The same place, unless the block works elsewhere, as in a transpose.
      const Stretch& bounds = block.bounds;
      if (block.empty() || bounds.contains({*spot, *spot})) return middle_of_cell(*spot);
    }
    return block.empty() ? std::nullopt : std::optional(middle_of(block.bounds));
  }

  [[nodiscard]] static std::optional<Spot> spot_on(const ImagePanel& panel,
                                                   const Selection& selection) {
    if (!selection.cell || selection.cell->array != panel.sheet().array) return std::nullopt;
    return panel.sheet().spot_of(selection.cell->index);
  }

  // The last that has the selected cell, or else the last of all, which is an output.
  [[nodiscard]] const ImagePanel& panel_of(const Selection& selection) const {
    const auto found = std::find_if(panels_.rbegin(), panels_.rend(), [&](const ImagePanel& panel) {
      return spot_on(panel, selection).has_value();
    });
    return found != panels_.rend() ? *found : panels_.back();
  }

  [[nodiscard]] const ImagePanel* panel_at(Point point) const {
    const auto found = std::ranges::find_if(
        panels_, [&](const ImagePanel& panel) { return panel.viewport().box().contains(point); });
    return found != panels_.end() ? &*found : nullptr;
  }

  // From the middle of the panel that the point is in, so that all panels can zoom alike.
  [[nodiscard]] std::optional<Point> offset_in_panel(std::optional<Point> point) const {
    if (!point) return std::nullopt;
    const ImagePanel* panel = panel_at(*point);
    const Point middle = panel != nullptr ? panel->viewport().box().centre() : *point;
    return Point{point->x - middle.x, point->y - middle.y};
  }

  [[nodiscard]] std::optional<Selection> select(const ImagePanel& panel, Spot spot,
                                                const Selection& before) const {
    const std::optional<int64_t> index = panel.sheet().index_at(spot);
    if (!index) return std::nullopt;
    const bool shared = trace_.arrays[panel.sheet().array].shared();
    return select_cell(trace_, shared ? Selection{.block = dataset_->block} : before,
                       {panel.sheet().array, *index});
  }

  void draw_legend(Canvas& canvas) const {
    if (is_film()) return;
    const std::vector<LegendEntry> all = footprint_legend();
    std::vector<LegendEntry> shown;
    size_t entry = 0;
    for (const auto kind :
         {&Footprints::block_writes, &Footprints::block_reads, &Footprints::thread_reads}) {
      const auto drawn = [&](const Footprints& each) { return !(each.*kind).empty(); };
      if (std::ranges::any_of(dataset_->footprints, drawn)) shown.push_back(all[entry]);
      ++entry;
    }
    canvas.legend({legend_.x, legend_.y}, shown, width_);
    if (!dataset_->selection.block && !dataset_->selection.cell)
      canvas.paragraph(legend_, msg("data-hint").str(), kNote);
  }

  const analysis::Trace& trace_;
  std::shared_ptr<const Dataset> dataset_;
  float width_;
  std::vector<ImagePanel> panels_;
  Box legend_;
  double zoom_ = 1;
};

}  // namespace

std::shared_ptr<Groundwork> make_groundwork() { return std::make_shared<Loader>(); }

std::unique_ptr<View> make_view(const analysis::Trace& trace, const Groundwork* groundwork,
                                const ViewOptions& options) {
  std::shared_ptr<const Dataset> dataset;
  if (groundwork != nullptr) dataset = static_cast<const Loader*>(groundwork)->dataset();
  if (dataset != nullptr && !dataset->layers.empty())
    return std::make_unique<DataView>(trace, std::move(dataset), options);
  return make_message_view(msg("data-none", {{"kernel", trace.kernel_name()}}), options,
                           Plan(trace, options, true).controls);
}

}  // namespace warpwalk::scene::data
