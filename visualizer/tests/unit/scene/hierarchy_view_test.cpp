// The hierarchy view.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "picture.h"
#include "record.h"
#include "scene/views.h"
#include "unit/scene/kernels.h"

namespace warpwalk::scene {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using namespace warpwalk::testing;

analysis::Trace ragged_add(const std::string& kernel = kAddKernel) {
  return record(program_with(kernel, "k<<<4, 8>>>(in(27), in(27), out(27), 27)"));
}

TEST(HierarchyView, ThreadsThatAGuardStopsAreIdleHoweverItIsWritten) {
  for (const std::string& kernel : {kAddKernel, kRenamedAddKernel}) {
    const analysis::Trace trace = ragged_add(kernel);
    const auto view = make_hierarchy_view(trace, {});
    const Frame end = view->frame(view->steps(), {});
    EXPECT_FALSE(hatched_at(end, where_thread(*view, 3, 2)));
    EXPECT_TRUE(hatched_at(end, where_thread(*view, 3, 3)));
    EXPECT_FALSE(hatched_at(view->frame(0, {}), where_thread(*view, 3, 3)));
    EXPECT_THAT(end.description, HasSubstr("Of 32 threads in 4 blocks of 8, 27 did work"));
  }
}

TEST(HierarchyView, WorksOutWhyAThreadIsIdle) {
  const analysis::Trace trace = ragged_add();
  const auto view = make_hierarchy_view(trace, {});
  const Frame frame = view->frame(view->steps(), {3, 5, std::nullopt});
  EXPECT_THAT(lines_of(frame),
              ::testing::IsSupersetOf({"= 3 * 8 + 5 = 29", "i < n → 29 < 27 → false"}));
  EXPECT_EQ(frame.description,
            "Thread 5 of block 3 is idle: the guard `i < n` stopped it. In all, 5 of 32 threads "
            "did no work.");
}

TEST(HierarchyView, XRunsAcrossAndYDownAndArrowKeysCrossBlocks) {
  const analysis::Trace trace =
      record(program_with(kMatrixKernel, "k<<<dim3(3, 2), dim3(4, 2)>>>(in(40), out(40), 4, 10)"));
  const auto view = make_hierarchy_view(trace, {});
  const Point origin = where_thread(*view, 0, 0);
  EXPECT_NEAR(where_thread(*view, 1, 0).y, origin.y, 3);
  EXPECT_NEAR(where_thread(*view, 3, 0).x, origin.x, 3);
  EXPECT_GT(where_thread(*view, 3, 0).y, where_thread(*view, 0, 4).y);
  EXPECT_EQ(view->move({0, 7, std::nullopt}, Move::Right), (Selection{1, 4, std::nullopt}));
  EXPECT_EQ(view->move({0, 7, std::nullopt}, Move::Down), (Selection{3, 3, std::nullopt}));
  EXPECT_EQ(view->move({0, 0, std::nullopt}, Move::Up), (Selection{0, 0, std::nullopt}));
}

TEST(HierarchyView, CutsAThreeDimensionalBlockIntoWarps) {
  const analysis::Trace trace =
      record(program_with("__global__ void k() {}", "k<<<1, dim3(5, 3, 3)>>>()"));
  const auto view = make_hierarchy_view(trace, {.settings = {{"warps", "show"}}});
  const Frame frame = view->frame(view->steps(), {0, 37, std::nullopt});
  EXPECT_THAT(lines_of(frame), Contains("Its warps 2 warps of 32 lanes, 19 unused"));
  EXPECT_THAT(frame.description, HasSubstr("Thread (2, 1, 2), lane 5 of warp 1,"));
}

TEST(HierarchyView, HandsBlocksToSmsInWaves) {
  const analysis::Trace trace = ragged_add();
  const auto view = make_hierarchy_view(trace, {.settings = {{"sms", "3"}}});
  ASSERT_EQ(view->steps(), 3U);
  EXPECT_EQ(view->frame(1, {}).description,
            "Wave 1 of 2: blocks 0, 1 and 2 run, while 1 more waits for room.");
  EXPECT_EQ(view->frame(2, {}).description, "Wave 2 of 2: block 3 runs, and 2 places stay empty.");
  EXPECT_EQ(make_hierarchy_view(trace, {.settings = {{"sms", "2"}, {"seats", "2"}}})->steps(), 2U);
}

TEST(HierarchyView, AShuffledHandoutStillRunsEveryBlockOnce) {
  const analysis::Trace trace = ragged_add();
  const auto view =
      make_hierarchy_view(trace, {.settings = {{"sms", "1"}, {"handout", "shuffled"}}});
  std::string order;
  for (int wave = 1; wave <= 4; ++wave) {
    const std::string sentence = view->frame(wave, {}).description;
    order += sentence[sentence.find("block ") + 6];
  }
  EXPECT_NE(order, "0123");
  EXPECT_THAT(order, ::testing::UnorderedElementsAre('0', '1', '2', '3'));
}

TEST(HierarchyView, AMillionThreadsOpenZoomedOutAndAnyBlockCanBeEntered) {
  const std::string source = program_with(
      "__global__ void k(float* x) { int i = blockIdx.x * 256 + threadIdx.x; if (i < 1000000) x[i] "
      "= 1; }",
      "k<<<3907, 256>>>(out(1000000))");
  const analysis::Trace trace = record(source, {.blocks = {3906}});
  const auto view = make_hierarchy_view(trace, {});
  EXPECT_LT(view->frame(view->steps(), {}).shapes.size(), 6000U);

  const Selection last{3906, std::nullopt, std::nullopt};
  EXPECT_EQ(view->hit(where(*view, [&](const Selection& hit) { return hit == last; }), 0, {}),
            last);
  EXPECT_EQ(view->move(last, Move::Left).block, 3905U);
  const Frame entered = view->frame(view->steps(), view->move(last, Move::In));
  EXPECT_FALSE(hatched_at(entered, where_thread(*view, 3906, 63)));
  EXPECT_TRUE(hatched_at(entered, where_thread(*view, 3906, 64)));
}

}  // namespace
}  // namespace warpwalk::scene
