// The time left is the pace of the laps or blocks that were seen, carried on to the end.
#include "analysis/progress.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "analysis/host_loops.h"

namespace warpwalk::analysis {
namespace {

constexpr double kSecondsBetweenLooks = 0.1;
constexpr double kSecondsBeforeEstimate = 1;  // a run that ends sooner needs none
constexpr double kSecondsWorthShrinking = 3;

// Rounded up, and no finer than an estimate deserves.
Message duration(double seconds) {
  constexpr double kMinute = 60;
  constexpr double kHour = 3600;
  const auto count = [&](double unit) {
    return static_cast<uint64_t>(std::clamp(std::ceil(seconds / unit), 1.0, 1e15));
  };
  if (seconds > 2 * kHour) return msg("progress-hours", {{"count", count(kHour)}});
  if (seconds > 2 * kMinute) return msg("progress-minutes", {{"count", count(kMinute)}});
  return msg("progress-seconds", {{"count", seconds > 20 ? 5 * count(5) : count(1)}});
}

}  // namespace

std::vector<Size> sizes_at_work(const machine::Machine& machine, const machine::Launch* launch) {
  const std::vector<HostLoop> loops = host_loops(machine);
  std::vector<Size> sizes;
  const auto add = [&](std::optional<Size> size) {
    if (size && (sizes.empty() || sizes[0].span != size->span)) sizes.push_back(std::move(*size));
  };
  if (launch != nullptr) {
    add(size_of(*launch, machine));
  } else if (loops.size() > 1) {
    // A short inner loop, as over a pixel's colours, is no size of the problem's.
    const HostLoop& longest = *std::ranges::max_element(loops, {}, &HostLoop::laps);
    add(size_in(longest.bound, machine));
  }
  if (!loops.empty()) add(size_in(loops.front().bound, machine));
  return sizes;
}

const ProgressMeter::Reading& ProgressMeter::read(const machine::Machine& machine, double seconds) {
  if (began_ && seconds - looked_.seconds < kSecondsBetweenLooks) return reading_;
  began_ = began_.value_or(seconds);
  const machine::Progress progress = machine.progress();
  looked_ = {progress.steps, seconds};

  std::vector<Part> parts;
  for (const HostLoop& loop : host_loops(machine)) {
    if (loop.laps > 1)
      parts.push_back({false, loop.foot, loop.span, loop.laps, {loop.done, seconds}});
  }
  if (const machine::Launch* launch = progress.launch)
    parts.push_back(
        {true, launch->index, {}, launch->grid.volume(), {progress.blocks_done, seconds}});
  follow(std::move(parts), seconds);

  reading_ = {.doing = doing(machine)};
  for (const Part& part : parts_ | std::views::reverse) {
    reading_.fraction = (static_cast<double>(part.latest.done) + reading_.fraction.value_or(0)) /
                        static_cast<double>(part.total);
  }
  if (seconds - *began_ < kSecondsBeforeEstimate) return reading_;

  const std::optional<double> left = seconds_left(seconds);
  if (left.value_or(seconds - paced_.seconds) >= kSecondsWorthShrinking)
    reading_.sizes = sizes_at_work(machine, progress.launch);
  if (!left || progress.steps <= paced_.done) return reading_;
  const double to_limit = static_cast<double>(machine.options().limits.steps - progress.steps) *
                          (seconds - paced_.seconds) /
                          static_cast<double>(progress.steps - paced_.done);
  reading_.left =
      to_limit < *left
          ? msg("progress-limit-first", {{"time", duration(to_limit)}})
          : msg("progress-left", {{"time", duration(*left)}, {"launch", parts_[0].is_launch}});
  return reading_;
}

Message ProgressMeter::left_in_replay(double fraction, double seconds) {
  if (!replay_began_ || fraction <= replay_began_->first) replay_began_ = {fraction, seconds};
  const auto [first, began] = *replay_began_;
  if (seconds - began < kSecondsBeforeEstimate) return {};
  const double left = (1 - fraction) * (seconds - began) / (fraction - first);
  return msg("progress-left", {{"time", duration(left)}, {"launch", true}});
}

// A part is the one that was seen before if all around it are still in the same lap.
void ProgressMeter::follow(std::vector<Part> parts, double seconds) {
  size_t known = 0;
  while (known < std::min(parts.size(), parts_.size())) {
    Part& now = parts[known];
    const Part& before = parts_[known];
    if (now.is_launch != before.is_launch || now.id != before.id || now.total != before.total ||
        now.latest.done < before.latest.done)
      break;
    ++known;
    if (now.latest.done == before.latest.done) {
      now = before;
      continue;
    }
    now.first = before.first.value_or(now.latest);
    break;
  }
  if (known == 0) paced_ = {looked_.done, seconds};
  parts_ = std::move(parts);
}

// Until a loop has a pace of its own, each lap is taken to last as long as the part inside it.
std::optional<double> ProgressMeter::seconds_left(double seconds) const {
  std::optional<double> left;
  double whole = 0;
  for (const Part& part : parts_ | std::views::reverse) {
    const auto laps_left = static_cast<double>(part.total - part.latest.done);
    double lap = whole;
    if (part.first && part.latest.done > part.first->done) {
      lap = (part.latest.seconds - part.first->seconds) /
            static_cast<double>(part.latest.done - part.first->done);
      left = laps_left * lap - std::min(lap, seconds - part.latest.seconds);
    } else if (left) {
      *left += (laps_left - 1) * lap;
    }
    whole = static_cast<double>(part.total) * lap;
  }
  return left;
}

Message ProgressMeter::doing(const machine::Machine& machine) const {
  if (parts_.empty()) return {};
  const auto at = [](const Part& part) { return std::min(part.total, part.latest.done + 1); };
  const lang::Program& program = machine.program();
  const Part& outer = parts_.front();
  const Part& inner = parts_.back();
  const Message blocks =
      inner.is_launch ? msg("progress-blocks",
                            {{"kernel", program.launch_name(machine.progress().launch->kernel,
                                                            machine.progress().launch->site)},
                             {"block", at(inner)},
                             {"blocks", inner.total}})
                      : Message();
  if (outer.is_launch) return msg("progress-in-launch", {{"blocks", blocks}});
  const Message laps = msg("progress-laps", {{"lap", at(outer)},
                                             {"laps", outer.total},
                                             {"line", program.sources.line_number(outer.span)}});
  return inner.is_launch ? msg("progress-in-both", {{"blocks", blocks}, {"laps", laps}})
                         : msg("progress-in-loop", {{"laps", laps}});
}

}  // namespace warpwalk::analysis
