// The occupancy calculator: blocks move into one SM, a step each, until something runs out.
#include "device/occupancy.h"
#include "scene/calculators/gpu_menu.h"
#include "scene/canvas.h"
#include "scene/views.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using device::BlockNeeds;
using device::Gpu;
using device::Occupancy;
using device::Resource;

constexpr std::array<std::string_view, 4> kResourceNames = {"Warp slots", "Registers",
                                                            "Shared memory", "Block slots"};

// An input, as its slider and as the chart's horizontal axis.
struct OccupancyInput {
  std::string_view name;
  std::string_view label;
  uint32_t BlockNeeds::* field;
  uint32_t unit;
  uint32_t min;
  uint32_t max;
  uint32_t step;
  uint32_t fallback;
  uint32_t tick;
};

constexpr std::array<OccupancyInput, 3> kOccupancyInputs = {{
    {"threads", "Threads a block", &BlockNeeds::threads, 1, 32, 1024, 32, 256, 256},
    {"registers", "Registers a thread", &BlockNeeds::registers, 1, 8, 255, 1, 40, 64},
    {"shared", "KiB of shared memory a block", &BlockNeeds::shared_bytes, 1024, 0, 228, 1, 8, 48},
}};

class OccupancyView : public View {
 public:
  explicit OccupancyView(const ViewOptions& options)
      : settings_(options), gpu_(choose_gpu(settings_)), width_(options.width) {
    Control chart{.name = "chart", .label = "Chart against"};
    for (const OccupancyInput& input : kOccupancyInputs) {
      const Control slider{.name = std::string(input.name),
                           .label = std::string(input.label),
                           .min = input.min,
                           .max = input.max,
                           .step = input.step};
      needs_.*input.field = input.unit * settings_.slider(slider, input.fallback);
      chart.choices.push_back({slider.name, slider.label});
    }
    charted_ = kOccupancyInputs[settings_.menu(std::move(chart))];
    result_ = occupancy(gpu_.architecture, needs_);

    const float card_height = kHeader + 4 * kRowHeight + 6;
    if (width_ >= 620) {
      sm_ = {0, 0, width_ * 0.56F, card_height};
      chart_ = {sm_.right() + 20, 0, width_ - sm_.right() - 20, card_height};
    } else {
      sm_ = {0, 0, width_, card_height};
      chart_ = {0, card_height + 8, width_, 200};
    }
  }

  [[nodiscard]] uint32_t steps() const override { return result_.blocks + 1; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& /*selection*/) const override {
    const Moment now(time, steps());
    Canvas canvas(width_, chart_.bottom());
    canvas.card(sm_);
    const uint32_t seated = std::min(now.step, result_.blocks);
    const float used = canvas.text({sm_.right() - kPad, 22}, share_with(seated) + " occupancy",
                                   Font{15}.bold().end_aligned());
    canvas.heading({kPad, 13}, "One SM", gpu_.name, sm_.w - 2 * kPad - used - 8);
    for (size_t kind = 0; kind < result_.resources.size(); ++kind) draw_resource(canvas, kind, now);
    draw_chart(canvas);
    canvas.describe(describe(now.step));
    return canvas.finish();
  }

 private:
  static constexpr float kPad = 14;
  static constexpr float kHeader = 44;
  static constexpr float kRowHeight = 54;

  [[nodiscard]] uint32_t warps_in(uint32_t blocks) const {
    return blocks * result_.resources[Occupancy::Warps].per_block;
  }
  [[nodiscard]] std::string share_with(uint32_t blocks) const {
    return percent(static_cast<double>(warps_in(blocks)) / gpu_.architecture.warps_per_sm);
  }

  void draw_resource(Canvas& canvas, size_t kind, Moment now) const {
    const Resource& resource = result_.resources[kind];
    const Box bar{kPad, kHeader + static_cast<float>(kind) * kRowHeight + 20, sm_.w - 2 * kPad, 22};
    const bool runs_out = resource.blocks == result_.blocks && now.step == steps();
    const uint32_t seated = std::min(now.step, result_.blocks);

    const auto amount = [&](uint32_t value) {
      return kind == Occupancy::SharedMemory ? rounded(value / 1024.0) : grouped(value);
    };
    const std::string room =
        resource.blocks == UINT32_MAX ? "no limit" : "fits " + std::to_string(resource.blocks);
    const float right =
        canvas.text({bar.right(), bar.y - 10}, runs_out ? "limit: " + room : room,
                    (runs_out ? kNote.in(Role::Error).bold() : kNote).end_aligned());
    canvas.heading({bar.x, bar.y - 20}, kResourceNames[kind],
                   amount(seated * resource.per_block) + " of " + amount(resource.capacity) +
                       (kind == Occupancy::SharedMemory ? " KiB" : ""),
                   bar.w - right - 6);

    canvas.fill(bar, Role::Muted, 0.13F, 4);
    const float each =
        bar.w * static_cast<float>(resource.per_block) / static_cast<float>(resource.capacity);
    const auto seat = [&](uint32_t block) {
      return Box{bar.x + static_cast<float>(block) * each, bar.y, std::max(each - 1.5F, each / 2),
                 bar.h};
    };
    for (uint32_t block = 0; block < seated; ++block) {
      Box box = seat(block);
      if (block + 1 == now.step) box.x = mix(bar.right() - box.w, box.x, eased(now.progress));
      const Look look = block + 1 == now.step ? solid(Role::BlockIdx) : framed(Role::BlockIdx);
      canvas.cell(box, look);
      canvas.label(box, std::to_string(block), look);
    }
    if (!runs_out) return;
    // The block that does not fit sticks out.
    Box refused = seat(seated);
    refused.w = std::min(refused.w, bar.right() + kPad - 4 - refused.x) * eased(now.progress);
    canvas.cell(refused, kFaultLook);
  }

  void draw_chart(Canvas& canvas) const {
    canvas.heading({chart_.x, chart_.y + 13}, "Occupancy", "as one input changes", chart_.w);
    const Box plot{chart_.x + 34, chart_.y + kHeader + 4, chart_.w - 50, chart_.h - kHeader - 48};
    const auto place = [&](uint32_t value, double share) {
      return Point{plot.x + plot.w * static_cast<float>(value) / static_cast<float>(charted_.max),
                   plot.bottom() - plot.h * static_cast<float>(share)};
    };
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      const Point left = place(0, share);
      canvas.line(left, {plot.right(), left.y}, Role::Rule, 1, share == 0 ? 1 : 0.5F);
      canvas.text({left.x - 6, left.y}, percent(share), kTick.end_aligned());
    }
    for (uint32_t value = 0; value <= charted_.max; value += charted_.tick) {
      canvas.text({place(value, 0).x, plot.bottom() + 12}, std::to_string(value), kTick.centred());
    }
    canvas.text({plot.centre().x, plot.bottom() + 30}, charted_.label, kNote.centred());

    // A staircase: a value between two of the slider's rounds up to the next one.
    BlockNeeds varied = needs_;
    const auto share_at = [&](uint32_t value) {
      varied.*charted_.field = value * charted_.unit;
      return occupancy(gpu_.architecture, varied).share;
    };
    Point start = place(charted_.min, share_at(charted_.min));
    for (uint32_t value = charted_.min; value <= charted_.max; value += charted_.step) {
      const double share = share_at(value);
      const double next = value == charted_.max ? share : share_at(value + charted_.step);
      if (next == share && value != charted_.max) continue;
      const Point end = place(value, share);
      canvas.fill({start.x, end.y, end.x - start.x, plot.bottom() - end.y}, Role::BlockIdx, 0.1F);
      canvas.line(start, end, Role::BlockIdx, 2);
      start = place(value, next);
      canvas.line(end, start, Role::BlockIdx, 2);
    }
    const Point here = place(needs_.*charted_.field / charted_.unit, result_.share);
    canvas.dashed_line(here, {here.x, plot.bottom()}, Role::Ink);
    canvas.dot(here, Role::Ink, 5);
  }

  [[nodiscard]] std::string describe(uint32_t step) const {
    const auto& resources = result_.resources;
    if (step == 0) {
      return "An empty SM, and blocks that each need " + counted(warps_in(1), "warp") + ", " +
             counted(resources[Occupancy::Registers].per_block, "register") + " and " +
             rounded(resources[Occupancy::SharedMemory].per_block / 1024.0) +
             " KiB of shared memory" +
             (gpu_.architecture.reserved_shared > 0 ? " (the driver adds 1 KiB)." : ".");
    }
    if (step < steps()) {
      return "Block " + std::to_string(step - 1) + " moves in, and the SM now holds " +
             counted(warps_in(step), "warp") + " of a possible " +
             grouped(gpu_.architecture.warps_per_sm) + ".";
    }
    std::vector<std::string> lacking;
    for (size_t kind = 0; kind < resources.size(); ++kind) {
      if (resources[kind].blocks != result_.blocks) continue;
      lacking.emplace_back(kResourceNames[kind]).front() += 'a' - 'A';
    }
    if (result_.blocks == 0) {
      return "The launch fails: the SM is short of " + listed(lacking) + " for even one block.";
    }
    return "The SM holds " + counted(result_.blocks, "block") + ", which fill " +
           grouped(result_.warps) + " of its " + grouped(gpu_.architecture.warps_per_sm) +
           " warp slots (" + percent(result_.share) + "); it is short of " + listed(lacking) +
           " for one more.";
  }

  Settings settings_;
  const Gpu& gpu_;
  float width_;
  BlockNeeds needs_;
  OccupancyInput charted_{};
  Occupancy result_;
  Box sm_;
  Box chart_;
};

}  // namespace

std::unique_ptr<View> make_occupancy_view(const ViewOptions& options) {
  return std::make_unique<OccupancyView>(options);
}

}  // namespace warpwalk::scene
