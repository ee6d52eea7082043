// The occupancy calculator: blocks move into one SM, a step each, until something runs out.
#include "analysis/cost/estimate.h"
#include "device/occupancy.h"
#include "machine/runtime/call.h"
#include "scene/calculators/gpu_menu.h"
#include "scene/calculators/waves_card.h"
#include "scene/canvas.h"
#include "scene/views.h"
#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

using device::BlockNeeds;
using device::Gpu;
using device::Occupancy;
using device::Resource;

constexpr std::array<text::Id, 4> kResourceNames = {
    text::Id("calculator-warp-slots"), text::Id("calculator-registers"),
    text::Id("calculator-shared-memory"), text::Id("calculator-block-slots")};

constexpr uint32_t kMostSharedKib =
    std::ranges::max(device::kGpus, {},
                     [](const Gpu& gpu) { return gpu.architecture.shared_per_sm; })
        .architecture.shared_per_sm /
    device::kKiB;

std::string in_kib(uint32_t bytes) { return text::rounded(1.0 * bytes / device::kKiB); }

// An input, as its slider and as the chart's horizontal axis.
struct OccupancyInput {
  std::string_view name;
  text::Id label;
  uint32_t BlockNeeds::* field;
  uint32_t unit;
  uint32_t min;
  uint32_t max;
  uint32_t step;
  uint32_t fallback;
  uint32_t tick;
};

constexpr std::array<OccupancyInput, 3> kOccupancyInputs = {{
    {"threads", text::Id("calculator-threads-slider"), &BlockNeeds::threads, 1, 32,
     device::kThreadsPerBlock, 32, 256, 256},
    {"registers", text::Id("calculator-registers-slider"), &BlockNeeds::registers, 1, 8,
     device::kRegistersPerThread, 1, 40, 64},
    {"shared", text::Id("calculator-shared-slider"), &BlockNeeds::shared_bytes, device::kKiB, 0,
     kMostSharedKib, 1, 8, 48},
}};

class OccupancyView : public View {
 public:
  // `estimated` says that the registers are the simulator's guess at the compiler's.
  OccupancyView(const ViewOptions& options, const analysis::LaunchCounters* counted, bool estimated)
      : settings_(options),
        gpu_(choose_gpu(settings_)),
        width_(options.width),
        estimated_(estimated) {
    Control chart{.name = "chart", .label = msg("calculator-chart-menu")};
    for (const OccupancyInput& input : kOccupancyInputs) {
      const Control slider{.name = std::string(input.name),
                           .label = msg(input.label),
                           .min = input.min,
                           .max = input.max,
                           .step = input.step};
      needs_.*input.field = input.unit * settings_.slider(slider, input.fallback);
      chart.choices.push_back({slider.name, slider.label});
    }
    charted_ = kOccupancyInputs[settings_.menu(std::move(chart))];
    result_ = occupancy(gpu_.architecture, needs_);

    const float card_height = kHeader + 4 * kRowHeight + 6;
    if (width_ >= 600) {
      sm_ = {0, 0, width_ * 0.56F, card_height};
      chart_ = {sm_.right() + 20, 0, width_ - sm_.right() - 20, card_height};
    } else {
      sm_ = {0, 0, width_, card_height};
      chart_ = {0, card_height + 8, width_, 200};
    }
    // Only of the simulated GPU is it known how many SMs it has.
    if (counted != nullptr && gpu_.id == device::kSimulated.id && result_.blocks > 0)
      waves_.emplace(*counted, needs_.threads, result_.blocks, Point{0, chart_.bottom() + 8},
                     width_);
  }

  [[nodiscard]] uint32_t steps() const override { return result_.blocks + 1; }
  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double time, const Selection& /*selection*/) const override {
    const Moment now(time, steps());
    Canvas canvas(width_, waves_ ? waves_->bottom() : chart_.bottom());
    canvas.card(sm_);
    const uint32_t resident = std::min(now.step, result_.blocks);
    const float used =
        canvas.text({sm_.right() - kPad, 22},
                    msg("calculator-occupancy", {{"percent", share_with(resident)}}).str(),
                    Font{15}.bold().end_aligned());
    canvas.heading({kPad, 13}, msg("calculator-sm-title"), text::verbatim(gpu_.name),
                   sm_.w - 2 * kPad - used - 8);
    for (size_t kind = 0; kind < result_.resources.size(); ++kind) draw_resource(canvas, kind, now);
    draw_chart(canvas);
    if (waves_) waves_->draw(canvas);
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
    return text::percent(static_cast<double>(warps_in(blocks)) / gpu_.architecture.warps_per_sm);
  }

  void draw_resource(Canvas& canvas, size_t kind, Moment now) const {
    const Resource& resource = result_.resources[kind];
    const Box bar{kPad, kHeader + static_cast<float>(kind) * kRowHeight + 20, sm_.w - 2 * kPad, 22};
    const bool runs_out = resource.blocks == result_.blocks && now.step == steps();
    const uint32_t resident = std::min(now.step, result_.blocks);

    const Message room = msg(resource.blocks == Resource::kNoLimit ? "calculator-no-limit"
                             : runs_out                            ? "calculator-fits-least"
                                                                   : "calculator-fits",
                             {{"blocks", resource.blocks}});
    const float right =
        canvas.text({bar.right(), bar.y - 10}, room.str(),
                    (runs_out ? kNote.in(Role::Error).bold() : kNote).end_aligned());
    const uint32_t used = resident * resource.per_block;
    const Message usage =
        kind == Occupancy::SharedMemory
            ? msg("calculator-used-kib",
                  {{"used", in_kib(used)}, {"capacity", in_kib(resource.capacity)}})
            : msg("calculator-used", {{"used", used}, {"capacity", resource.capacity}});
    const Message name = estimated_ && kind == Occupancy::Registers
                             ? msg("calculator-estimated-registers")
                             : msg(kResourceNames[kind]);
    canvas.heading({bar.x, bar.y - 20}, name, usage, bar.w - right - 6);

    canvas.fill(bar, Role::Muted, 0.13F, 4);
    const float each =
        bar.w * static_cast<float>(resource.per_block) / static_cast<float>(resource.capacity);
    const auto slot = [&](uint32_t block) {
      return Box{bar.x + static_cast<float>(block) * each, bar.y, std::max(each - 1.5F, each / 2),
                 bar.h};
    };
    for (uint32_t block = 0; block < resident; ++block) {
      Box box = slot(block);
      if (block + 1 == now.step) box.x = mix(bar.right() - box.w, box.x, eased(now.progress));
      const Look look = block + 1 == now.step ? solid(Role::BlockIdx) : framed(Role::BlockIdx);
      canvas.cell(box, look);
      canvas.label(box, std::to_string(block), look);
    }
    if (!runs_out) return;
    // The block that does not fit sticks out.
    Box refused = slot(resident);
    refused.w = std::min(refused.w, bar.right() + kPad - 4 - refused.x) * eased(now.progress);
    canvas.cell(refused, kFaultLook);
  }

  void draw_chart(Canvas& canvas) const {
    canvas.heading({chart_.x, chart_.y + 13}, msg("calculator-chart-title"),
                   msg("calculator-chart-remark"), chart_.w);
    const Box plot{chart_.x + 34, chart_.y + kHeader + 4, chart_.w - 50, chart_.h - kHeader - 48};
    const auto place = [&](uint32_t value, double share) {
      return Point{plot.x + plot.w * static_cast<float>(value) / static_cast<float>(charted_.max),
                   plot.bottom() - plot.h * static_cast<float>(share)};
    };
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      const Point left = place(0, share);
      canvas.line(left, {plot.right(), left.y}, Role::Rule, 1, share == 0 ? 1 : 0.5F);
      canvas.text({left.x - 6, left.y}, text::percent(share), kTick.end_aligned());
    }
    for (uint32_t value = 0; value <= charted_.max; value += charted_.tick) {
      canvas.text({place(value, 0).x, plot.bottom() + 12}, std::to_string(value), kTick.centred());
    }
    canvas.text_within({plot.centre().x, plot.bottom() + 30}, msg(charted_.label).str(),
                       kNote.centred(), plot.w + 32);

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

  [[nodiscard]] Message describe(uint32_t step) const {
    const auto& resources = result_.resources;
    const device::Architecture& sm = gpu_.architecture;
    if (step == 0) {
      return msg("calculator-empty-sm",
                 {{"warps", warps_in(1)},
                  {"registers", resources[Occupancy::Registers].per_block},
                  {"shared", in_kib(resources[Occupancy::SharedMemory].per_block)},
                  {"reserved", sm.reserved_shared / device::kKiB}});
    }
    if (step < steps()) {
      return msg("calculator-block-arrives",
                 {{"block", step - 1}, {"warps", warps_in(step)}, {"slots", sm.warps_per_sm}});
    }
    text::Messages lacking;
    for (size_t kind = 0; kind < resources.size(); ++kind) {
      if (resources[kind].blocks == result_.blocks)
        lacking.push_back(msg(kResourceNames[kind]).attribute("in-sentence"));
    }
    const Message full = msg("calculator-full-sm", {{"blocks", result_.blocks},
                                                    {"warps", result_.warps},
                                                    {"slots", sm.warps_per_sm},
                                                    {"percent", text::percent(result_.share)},
                                                    {"lacking", text::all_of(lacking)}});
    const Message guess =
        estimated_ ? msg("calculator-registers-guessed", {{"registers", needs_.registers}})
                   : Message();
    return text::sentences({full, guess, waves_ ? waves_->describe() : Message()});
  }

  Settings settings_;
  const Gpu& gpu_;
  float width_;
  bool estimated_;
  BlockNeeds needs_;
  OccupancyInput charted_{};
  Occupancy result_;
  Box sm_;
  Box chart_;
  std::optional<WavesCard> waves_;
};

}  // namespace

std::unique_ptr<View> make_occupancy_view(const ViewOptions& options, const lang::Program* program,
                                          const analysis::LaunchCounters* counted) {
  ViewOptions seeded = options;
  bool estimated = false;
  if (counted != nullptr) {
    const machine::Launch& launch = counted->launch;
    const uint64_t shared =
        launch.dynamic_shared +
        machine::runtime::static_shared_bytes(*program, program->functions[launch.kernel]);
    seeded.settings.emplace("threads",
                            std::to_string(launch.warps_in_block() * machine::kWarpSize));
    seeded.settings.emplace("shared", std::to_string((shared + 1023) / 1024));
    if (const analysis::Estimate* estimate = counted->estimate.get())
      estimated = seeded.settings.emplace("registers", std::to_string(estimate->registers)).second;
  }
  return std::make_unique<OccupancyView>(seeded, counted, estimated);
}

}  // namespace warpwalk::scene
