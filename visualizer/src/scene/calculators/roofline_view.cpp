// The roofline calculator: the most that a kernel can do in a second, given its arithmetic a byte.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/cost/estimate.h"
#include "scene/calculators/gpu_menu.h"
#include "scene/canvas.h"
#include "scene/views.h"
#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

using device::Gpu;
using text::rounded;

// Both axes are logarithmic, and the same for every GPU so that their roofs compare.
constexpr double kLeastIntensity = 1.0 / 32;
constexpr double kMostIntensity = 1024;
constexpr double kLeastTflops = 0.01;
constexpr double kMostTflops = 400;

double ridge_of(const Gpu& gpu) { return gpu.tflops * 1000 / gpu.gigabytes_per_second; }

double roof_at(const Gpu& gpu, double intensity) {
  return std::min(gpu.tflops, intensity * gpu.gigabytes_per_second / 1000);
}

// A kernel that the page names: on the roof, or below it where it was measured.
struct RooflineMark {
  Message label;
  double intensity = 0;
  double tflops = 0;
};

std::vector<RooflineMark> parse_marks(std::string_view text, const Gpu& gpu) {
  const auto number = [](std::string_view digits) {
    return std::strtod(std::string(digits).c_str(), nullptr);
  };
  std::vector<RooflineMark> marks;
  for (const std::string_view mark : split_list(text, ';')) {
    const std::vector<std::string_view> fields = split_list(mark, ':');
    if (fields.size() < 2) continue;
    const double intensity = number(fields[1]);
    const double tflops = fields.size() > 2 ? number(fields[2]) : roof_at(gpu, intensity);
    if (intensity > 0 && tflops > 0)
      marks.push_back({text::verbatim(fields[0]), intensity, tflops});
  }
  return marks;
}

std::vector<RooflineMark> marks_of(const analysis::LaunchCounters& launch, const Gpu& gpu) {
  const analysis::Counters& total = launch.total;
  const uint64_t bytes = total.global_load.bytes_moved() + total.global_store.bytes_moved() +
                         total.global_atomic.bytes_moved();
  if (total.flops == 0 || bytes == 0) return {};
  const double intensity = static_cast<double>(total.flops) / static_cast<double>(bytes);
  return {{msg("calculator-uncached", {{"kernel", launch.kernel}}), intensity,
           roof_at(gpu, intensity)}};
}

constexpr int64_t kMostFlops = 512;
constexpr int64_t kMostBytes = 32;

// A launch by its estimate, which counts only the bytes that reach DRAM.
struct EstimatedPoint {
  std::string kernel;
  double intensity = 0;  // infinite if the caches hold all its data
  double tflops = 0;
  double gigabytes_per_second = 0;
  bool too_small = false;
};

std::optional<EstimatedPoint> point_of(const analysis::LaunchCounters* counted) {
  if (counted == nullptr || counted->estimate == nullptr) return std::nullopt;
  const analysis::Estimate& estimate = *counted->estimate;
  const double bytes = estimate.dram.read_bytes + estimate.dram.write_bytes;
  return EstimatedPoint{counted->kernel, estimate.flops > 0 ? estimate.flops / bytes : 0,
                        estimate.flops / estimate.microseconds / 1e6,
                        bytes / estimate.microseconds / 1e3, estimate.too_small()};
}

// Where the two sliders start: in the smallest numbers that come near the launch's intensity.
std::pair<int64_t, int64_t> flops_and_bytes(const std::optional<EstimatedPoint>& point) {
  if (!point || point->intensity == 0) return {1, 12};
  const double intensity = std::clamp<double>(point->intensity, 1.0 / kMostBytes, kMostFlops);
  int64_t bytes = 1;
  const auto flops = [&] { return intensity * static_cast<double>(bytes); };
  while (bytes < kMostBytes && std::abs(std::round(flops()) / flops() - 1) > 0.03) ++bytes;
  return {std::llround(flops()), bytes};
}

class RooflineView : public View {
 public:
  RooflineView(const ViewOptions& options, const analysis::LaunchCounters* counted)
      : settings_(options),
        gpu_(choose_gpu(settings_)),
        launch_(point_of(counted)),
        on_launch_(launch_ && !options.settings.contains("flops") &&
                   !options.settings.contains("bytes")),
        flops_(settings_.slider(
            {.name = "flops", .label = msg("calculator-flops-slider"), .min = 1, .max = kMostFlops},
            flops_and_bytes(launch_).first)),
        bytes_(settings_.slider(
            {.name = "bytes", .label = msg("calculator-bytes-slider"), .min = 1, .max = kMostBytes},
            flops_and_bytes(launch_).second)),
        marks_(parse_marks(settings_.text("marks"), gpu_)),
        width_(options.width),
        plot_{34, 50, width_ - 48, std::clamp(width_ * 0.4F, 220.0F, 290.0F)} {
    if (counted != nullptr && !options.settings.contains("marks"))
      marks_ = marks_of(*counted, gpu_);
  }

  [[nodiscard]] std::vector<Control> controls() const override { return settings_.controls(); }

  [[nodiscard]] Frame frame(double /*time*/, const Selection& /*selection*/) const override {
    Canvas canvas(width_, plot_.bottom() + 42);
    canvas.heading({0, 0}, text::verbatim(gpu_.name),
                   msg("calculator-peaks", {{"tflops", rounded(gpu_.tflops, 4)},
                                            {"bandwidth", rounded(gpu_.gigabytes_per_second)}}),
                   width_);
    draw_axes(canvas);
    draw_roof(canvas);
    std::vector<Box> labels;
    for (const RooflineMark& mark : marks_) {
      const Point at = place(mark.intensity, mark.tflops);
      canvas.dot(at, Role::Muted, 4);
      draw_beside(canvas, at, mark.label.str(), kNote, 11, labels);
    }

    if (!on_launch_) {
      draw_ceiling(canvas, static_cast<double>(flops_) / static_cast<double>(bytes_), labels);
    } else if (launch_->intensity > 0) {
      draw_ceiling(canvas, launch_->intensity, labels);
    }
    if (launch_ && launch_->intensity > 0 && is_simulated()) {
      const Point at = place(launch_->intensity, launch_->tflops);
      canvas.dot(at, Role::BlockIdx, 5);
      const Message label =
          msg("calculator-estimated-point", {{"tflops", rounded(launch_->tflops)}});
      draw_beside(canvas, at, label.str(), kHeading.in(Role::BlockIdx), 14, labels);
    }
    canvas.describe(on_launch_ ? describe_launch() : describe_sliders());
    return canvas.finish();
  }

 private:
  // An estimated rate is for that GPU alone.
  [[nodiscard]] bool is_simulated() const { return gpu_.id == device::kSimulated.id; }

  [[nodiscard]] Message describe_sliders() const {
    const double intensity = static_cast<double>(flops_) / static_cast<double>(bytes_);
    const double ceiling = roof_at(gpu_, intensity);
    const bool memory_bound = intensity < ridge_of(gpu_);
    return msg(memory_bound ? "calculator-memory-bound" : "calculator-compute-bound",
               {{"operations", flops_},
                {"bytes", bytes_},
                {"intensity", rounded(intensity)},
                {"tflops", rounded(ceiling, memory_bound ? 3 : 4)},
                {"percent", text::percent(ceiling / gpu_.tflops)}});
  }

  [[nodiscard]] Message describe_launch() const {
    const EstimatedPoint& launch = *launch_;
    const Message small = launch.too_small ? msg("calculator-too-small") : Message();
    if (launch.intensity == 0) {
      const double share = launch.gigabytes_per_second / device::kSimulated.gigabytes_per_second;
      return text::sentences(
          {msg("calculator-no-flops", {{"kernel", launch.kernel},
                                       {"bandwidth", rounded(launch.gigabytes_per_second)},
                                       {"percent", text::percent(share)}}),
           small});
    }
    const double ceiling = roof_at(gpu_, launch.intensity);
    const Message roof =
        std::isinf(launch.intensity)
            ? msg("calculator-all-cached", {{"kernel", launch.kernel}})
            : msg("calculator-launch-roof", {{"kernel", launch.kernel},
                                             {"intensity", rounded(launch.intensity)},
                                             {"memory", launch.intensity < ridge_of(gpu_)},
                                             {"tflops", rounded(ceiling)}});
    const Message rate = msg(
        "calculator-launch-rate",
        {{"tflops", rounded(launch.tflops)}, {"percent", text::percent(launch.tflops / ceiling)}});
    return text::sentences({roof, is_simulated() ? rate : Message(), small});
  }

  void draw_ceiling(Canvas& canvas, double intensity, std::vector<Box>& labels) const {
    const double ceiling = roof_at(gpu_, intensity);
    const Point here = place(intensity, ceiling);
    canvas.dashed_line(here, {here.x, plot_.bottom()}, Role::Ink);
    canvas.dashed_line(here, {plot_.x, here.y}, Role::Ink);
    canvas.dot(here, Role::Ink, 6);
    draw_beside(canvas, here, msg("calculator-tflops", {{"tflops", rounded(ceiling)}}).str(),
                kHeading, marks_.empty() ? 14 : 27, labels);
  }

  [[nodiscard]] Point place(double intensity, double tflops) const {
    const auto share = [](double value, double least, double most) {
      return static_cast<float>(std::log(std::clamp(value, least, most) / least) /
                                std::log(most / least));
    };
    return {plot_.x + plot_.w * share(intensity, kLeastIntensity, kMostIntensity),
            plot_.bottom() - plot_.h * share(tflops, kLeastTflops, kMostTflops)};
  }

  void draw_axes(Canvas& canvas) const {
    for (const double tflops : {0.01, 0.1, 1.0, 10.0, 100.0}) {
      const float y = place(1, tflops).y;
      canvas.line({plot_.x, y}, {plot_.right(), y}, Role::Rule, 1,
                  tflops == kLeastTflops ? 1 : 0.5F);
      canvas.text({plot_.x - 6, y}, rounded(tflops), kTick.end_aligned());
    }
    for (const double intensity : {0.1, 1.0, 10.0, 100.0, 1000.0}) {
      const float x = place(intensity, 1).x;
      canvas.line({x, plot_.y}, {x, plot_.bottom()}, Role::Rule, 1, 0.5F);
      canvas.text({x, plot_.bottom() + 12}, rounded(intensity), kTick.centred());
    }
    canvas.text({0, plot_.y - 12}, msg("calculator-speed-axis").str(), kNote);
    canvas.text_within({plot_.centre().x, plot_.bottom() + 31},
                       msg("calculator-intensity-axis").str(), kNote.centred(), plot_.w + 28);
  }

  void draw_roof(Canvas& canvas) const {
    const Point ridge = place(ridge_of(gpu_), gpu_.tflops);
    const Box slope{plot_.x, plot_.y, ridge.x - plot_.x, plot_.h};
    const Box flat{ridge.x, plot_.y, plot_.right() - ridge.x, plot_.h};
    canvas.fill(slope, Role::Read, 0.06F);
    canvas.fill(flat, Role::Write, 0.06F);
    canvas.line(place(kLeastIntensity, roof_at(gpu_, kLeastIntensity)), ridge, Role::Read, 3);
    canvas.line(ridge, {plot_.right(), ridge.y}, Role::Write, 3);
    canvas.text({ridge.x, plot_.y - 12},
                msg("calculator-ridge", {{"intensity", rounded(ridge_of(gpu_))}}).str(),
                kNote.centred());
    const float y = plot_.y + 10;
    canvas.text({plot_.x + 8, y}, msg("calculator-memory-region").str(), kNote.in(Role::Read));
    const bool fits = text_width(msg("calculator-compute-region").str(), kNote) < flat.w - 12;
    canvas.text({plot_.right() - 8, y},
                msg(fits ? "calculator-compute-region" : "calculator-compute-region-brief").str(),
                kNote.in(Role::Write).end_aligned());
  }

  // Below the point, which keeps it off the roof, and inside the plot. It moves clear of the labels
  // that are `placed` already, towards the middle of the plot.
  void draw_beside(Canvas& canvas, Point at, std::string_view label, const Font& font, float drop,
                   std::vector<Box>& placed) const {
    const std::string shown = shortened(label, font, plot_.w);
    const Size size{text_width(shown, font), font.size + 3};
    Box box{std::min(at.x + 8, plot_.right() - size.w),
            std::min(at.y + drop, plot_.bottom() - 8) - size.h / 2, size.w, size.h};
    const float away = box.y < plot_.centre().y ? 2 : -2;
    const auto covers = [&](Box other) {
      return box.x < other.right() && other.x < box.right() && box.y < other.bottom() &&
             other.y < box.bottom();
    };
    while (std::ranges::any_of(placed, covers) && plot_.contains({box.x, box.centre().y + away}))
      box.y += away;
    placed.push_back(box);
    canvas.text({box.x, box.centre().y}, shown, font);
  }

  Settings settings_;
  const Gpu& gpu_;
  std::optional<EstimatedPoint> launch_;
  bool on_launch_;  // until a slider is moved
  int64_t flops_;
  int64_t bytes_;
  std::vector<RooflineMark> marks_;
  float width_;
  Box plot_;
};

}  // namespace

std::unique_ptr<View> make_roofline_view(const ViewOptions& options,
                                         const analysis::LaunchCounters* counted) {
  return std::make_unique<RooflineView>(options, counted);
}

}  // namespace warpwalk::scene
