// The profile's picture, and the calculators on a launch, from estimates made by hand.
#include "scene/profile/profile_view.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "picture.h"
#include "scene/views.h"

namespace warpwalk::scene::profile {
namespace {

using analysis::Estimate;
using analysis::Limit;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

void set_limit(Estimate& estimate, Limit limit, double microseconds) {
  estimate.limits[static_cast<size_t>(limit)] = microseconds;
}

// 600 MB in 200 µs is 3 TB/s, or 90% of an H100's 3.35.
Estimate streaming() {
  Estimate estimate{.microseconds = 200,
                    .limited_by = Limit::Dram,
                    .dram = {400e6, 200e6},
                    .l2 = {400e6, 200e6},
                    .l1 = {400e6, 200e6},
                    .l2_hit_rate = 0.25,
                    .instructions = 2e7,
                    .flops = 50e6,
                    .registers = 64,
                    .blocks_per_sm = 4,
                    .advice = text::verbatim("Move fewer `bytes`.")};
  set_limit(estimate, Limit::Dram, 196);
  set_limit(estimate, Limit::L2, 98);
  set_limit(estimate, Limit::Launch, 2);
  return estimate;
}

Estimate scattered() {
  Estimate estimate = streaming();
  estimate.microseconds = 800;
  estimate.limited_by = Limit::L2;
  estimate.l2.read_bytes = 4600e6;
  set_limit(estimate, Limit::L2, 784);
  return estimate;
}

Launch launch_of(Estimate estimate, std::string kernel = "add") {
  return {std::move(kernel), {1000}, {256}, std::make_shared<Estimate>(std::move(estimate))};
}

Frame frame_of(Subject subject, float width = 720) {
  return make_view(std::move(subject), {.width = width})->frame(0, {});
}

// The length of the bar that this text follows.
float bar_before(const Frame& frame, const std::string& label) {
  for (size_t at = 1; at < frame.shapes.size(); ++at) {
    const Shape& shape = frame.shapes[at];
    if (shape.kind == ShapeKind::Text && frame.texts[shape.text] == label)
      return frame.shapes[at - 1].box.w;
  }
  throw std::runtime_error("no label " + label);
}

TEST(ProfileView, GivesTheTimeTheTrafficAndTheLimit) {
  const Frame frame = frame_of({launch_of(streaming())});
  EXPECT_THAT(frame.texts,
              IsSupersetOf({"≈ 200 µs", "estimated, for an H100", "1,000 blocks of 256 threads",
                            "400 MB read", "200 MB written", "90% of its peak rate", "25% hits",
                            "196 µs: limit", "Move fewer bytes."}));
  EXPECT_THAT(frame.texts, Not(Contains("Atomics")));
  EXPECT_NEAR(bar_before(frame, "196 µs: limit"), 2 * bar_before(frame, "98 µs"), 0.01);
  EXPECT_THAT(frame.description, AllOf(HasSubstr("`add` takes an estimated 200 µs on an H100."),
                                       HasSubstr("Its limit is “DRAM”.")));
}

TEST(ProfileView, PutsTwoLaunchesOnOneScaleAndSaysWhatChanged) {
  const Frame frame = frame_of({launch_of(streaming(), "rows"), launch_of(scattered(), "columns")});
  EXPECT_THAT(frame.texts, IsSupersetOf({"≈ 800 µs", "≈ 200 µs", "4 times as fast"}));
  EXPECT_NEAR(bar_before(frame, "784 µs: limit"), 4 * bar_before(frame, "196 µs: limit"), 0.01);
  EXPECT_EQ(frame.description,
            "By the estimates for an H100, `rows` is 4 times as fast: 200 µs, where `columns` "
            "takes 800 µs. What changed most: L2 traffic (4.8 GB → 600 MB). The limit moved from "
            "“L2 cache” to “DRAM”.");
  EXPECT_THAT(frame_of({launch_of(scattered()), launch_of(streaming())}).texts,
              Contains("4 times as slow"));
  EXPECT_THAT(frame_of({launch_of(streaming()), launch_of(streaming())}).texts,
              Contains("about as fast"));
}

TEST(ProfileView, SetsAMeasurementBesideItsEstimate) {
  Subject subject{launch_of(streaming()), launch_of(scattered())};
  subject.launch.measured = 250;
  EXPECT_THAT(frame_of(subject).texts,
              AllOf(Contains("measured: 250 µs"), Not(Contains(HasSubstr("measured: 6")))));
  subject.baseline->measured = 1500;
  EXPECT_THAT(frame_of(subject).texts,
              IsSupersetOf({"measured: 1.5 ms", "measured: 6 times as fast"}));
}

TEST(ProfileView, GivesNoAdviceOnALaunchThatIsTooSmall) {
  Estimate tiny = streaming();
  tiny.growth_needed = 3870;
  const Frame frame = frame_of({launch_of(tiny)});
  EXPECT_THAT(frame.description, HasSubstr("too small to profile"));
  EXPECT_THAT(frame.texts, AllOf(Contains("Too small to tell. Give it about 4,000 times the work."),
                                 Not(Contains("Move fewer bytes."))));
  EXPECT_THAT(frame_of({launch_of(tiny), launch_of(scattered())}).texts,
              Contains("but too small to tell"));
}

TEST(ProfileView, KeysReadOutAllThatThePointerCan) {
  Estimate estimate = streaming();
  estimate.caveats = {text::verbatim("Mind the gap.")};
  const auto view = make_view({launch_of(estimate)}, {});
  std::set<std::string> by_key;
  Selection at;
  while (view->move(at, Move::Down) != at) {
    at = view->move(at, Move::Down);
    by_key.insert(view->frame(0, at).description);
  }
  EXPECT_THAT(by_key, IsSupersetOf({"Move fewer `bytes`.", "Mind the gap."}));
  EXPECT_THAT(by_key, Contains(HasSubstr("400 MB are read from it and 200 MB written, at 3 TB/s")));
  EXPECT_EQ(view->move(at, Move::Out), Selection{});

  std::set<std::string> by_pointer;
  for (int y = 0; y < static_cast<int>(view->frame(0, {}).height); y += 10) {
    for (const float x : {80.0F, 260.0F, 600.0F}) {
      if (const auto hit = view->hit({x, static_cast<float>(y)}, 0, {}))
        by_pointer.insert(view->frame(0, *hit).description);
    }
  }
  EXPECT_EQ(by_pointer, by_key);
}

TEST(ProfileView, FitsEveryWidthWithEveryLimit) {
  Estimate busy = scattered();
  busy.limits.fill(123456);
  busy.shared = {9e12, 1};
  Subject subject{launch_of(busy, std::string(90, 'k'))};
  subject.launch.measured = 1e7;
  for (const bool compared : {false, true}) {
    if (compared) subject.baseline = subject.launch;
    for (const float width : {300.0F, 360.0F, 599.0F, 600.0F, 1400.0F})
      EXPECT_THAT(testing::clipped_in(frame_of(subject, width)), IsEmpty()) << width;
  }
}

TEST(ProfileView, DropsItsShortestBarsToKeepWithinAHeight) {
  Estimate busy = scattered();
  for (double& microseconds : busy.limits) microseconds = std::max(microseconds, 50.0);
  set_limit(busy, Limit::Double, 1);
  const Subject subject{launch_of(busy), launch_of(streaming())};
  EXPECT_THAT(frame_of(subject).texts, Contains("Double precision"));
  const Frame low = make_view(subject, {.height = 420})->frame(0, {});
  EXPECT_LE(low.height, 420);
  EXPECT_THAT(low.texts, AllOf(Contains("784 µs: limit"), Not(Contains("Double precision"))));
}

analysis::LaunchCounters counted_of(Estimate estimate, uint32_t blocks) {
  return {.launch = {.grid = {blocks}, .block = {256}},
          .kernel = "add",
          .estimate = std::make_shared<Estimate>(std::move(estimate))};
}

// 64 registers leave room for 4 blocks of 256, so a wave is 528 blocks, and 560 leave 32 over.
TEST(CalculatorsOnALaunch, OccupancyHasItsRegistersAndItsWaves) {
  lang::Program program;
  program.functions.emplace_back();
  const analysis::LaunchCounters counted = counted_of(streaming(), 560);
  const auto sentence = [&](const ViewOptions& options) {
    const auto view = make_occupancy_view(options, &program, &counted);
    return view->frame(view->steps(), {}).description;
  };
  EXPECT_THAT(sentence({}),
              AllOf(HasSubstr("holds 4 blocks"), HasSubstr("64 registers a thread are estimated"),
                    HasSubstr("takes 2 waves on the 132 SMs, and ends with 100 of them idle.")));
  EXPECT_THAT(sentence({.settings = {{"registers", "32"}}}),
              AllOf(Not(HasSubstr("estimated")), HasSubstr("takes 1 wave on the 132 SMs.")));
  EXPECT_THAT(sentence({.settings = {{"gpu", "t4"}}}), Not(HasSubstr("wave")));
}

// 50 MFLOP for 600 MB is 1/12, whose roof is 3350 / 12 GFLOP/s. In 200 µs it makes 250.
TEST(CalculatorsOnALaunch, RooflineHasItsIntensityAndItsRate) {
  const analysis::LaunchCounters counted = counted_of(streaming(), 560);
  const auto view = make_roofline_view({}, &counted);
  EXPECT_EQ(view->frame(0, {}).description,
            "`add` does 0.0833 FLOP for each byte to or from DRAM, so memory allows at best 0.279 "
            "TFLOP/s. It reaches an estimated 0.25 TFLOP/s, 89.6% of that.");
  EXPECT_THAT(view->frame(0, {}).texts, Contains("estimated: 0.25 TFLOP/s"));
  EXPECT_THAT(
      make_roofline_view({.settings = {{"flops", "3"}}}, &counted)->frame(0, {}).description,
      HasSubstr("3 operations for 12 bytes"));
  EXPECT_THAT(make_roofline_view({.settings = {{"gpu", "t4"}}}, &counted)->frame(0, {}).texts,
              Not(Contains(HasSubstr("estimated"))));

  Estimate copy = streaming();
  copy.flops = 0;
  const analysis::LaunchCounters copying = counted_of(copy, 560);
  EXPECT_THAT(make_roofline_view({}, &copying)->frame(0, {}).description,
              HasSubstr("an estimated 3,000 GB/s"));
}

}  // namespace
}  // namespace warpwalk::scene::profile
