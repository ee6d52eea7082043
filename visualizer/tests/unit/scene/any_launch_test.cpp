// What every view of a launch promises, on launches that no lesson would choose.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "picture.h"
#include "record.h"
#include "scene/views.h"
#include "unit/scene/kernels.h"

namespace warpwalk::scene {
namespace {

using namespace warpwalk::testing;

struct OddLaunch {
  std::string name;
  std::string kernel;
  std::string launch;
};

void PrintTo(const OddLaunch& odd, std::ostream* out) { *out << odd.launch; }

OddLaunch twenty_arrays() {
  OddLaunch odd{"TwentyArrays", "__global__ void k(float* sum", "k<<<1, 8>>>(out(8)"};
  std::string total = "0";
  for (int i = 1; i < 20; ++i) {
    odd.kernel += ", float* x" + std::to_string(i);
    odd.launch += ", in(8)";
    total += " + x" + std::to_string(i) + "[threadIdx.x]";
  }
  odd.kernel += ") { sum[threadIdx.x] = " + total + "; }";
  odd.launch += ")";
  return odd;
}

const std::vector<OddLaunch> kOddLaunches = {
    {"EmptyKernel", "__global__ void k() {}", "k<<<1, 1>>>()"},
    {"OnlyPrints", R"(__global__ void k() { printf("%d", threadIdx.x); })", "k<<<2, 3>>>()"},
    {"OnlyShared",
     "__global__ void k() { __shared__ int s[4]; s[threadIdx.x] = 1; __syncthreads(); }",
     "k<<<2, 4>>>()"},
    {"FarOutOfBounds", "__global__ void k(float* x) { x[(int)threadIdx.x * 40 - 90] = 1; }",
     "k<<<1, 8>>>(out(5))"},
    {"LargestBlock", kAddKernel, "k<<<2, 1024>>>(in(2000), in(2000), out(2000), 2000)"},
    {"TallAndDeep", "__global__ void k(float* x) { x[threadIdx.y] = 1; }",
     "k<<<dim3(1, 3, 5), dim3(1, 16, 64)>>>(out(16))"},
    {"TwoWarpsAsRows", "__global__ void k(float* x) { x[threadIdx.y] = 1; }",
     "k<<<1, dim3(32, 2)>>>(out(2))"},
    {"HugeArray", "__global__ void k(float* x) { x[threadIdx.x * 100000] = 1; }",
     "k<<<1, 32>>>(out(50000000))"},
    {"Atomics", "__global__ void k(float* x, float* sum) { atomicAdd(sum, x[threadIdx.x]); }",
     "k<<<3, 40>>>(in(40), in(1))"},
    {"RaggedProduct", kRenamedTiledProduct,
     "k<<<dim3(2, 2), dim3(4, 4)>>>(in(49), in(49), out(49), 7)"},
    {"Reduction", kTreeSum, "k<<<5, 8>>>(in(40), out(5))"},
    twenty_arrays(),
};

std::vector<std::unique_ptr<View>> every_view_of(const analysis::Trace& trace, float width) {
  std::vector<std::unique_ptr<View>> views;
  views.push_back(make_hierarchy_view(trace, {width, {}}));
  views.push_back(
      make_hierarchy_view(trace, {width, {{"sms", "5"}, {"seats", "2"}, {"warps", "show"}}}));
  views.push_back(make_index_view(trace, {width, {}}));
  views.push_back(make_index_view(
      trace,
      {width,
       {{"colour", "coverage"}, {"layout", "flat"}, {"labels", "value"}, {"steps", "lines"}}}));
  views.push_back(make_tiling_view(trace, {width, {}}));
  views.push_back(make_tiling_view(trace, {width, {{"order", "actual"}}}));
  views.push_back(make_tiling_view(trace, {width, {}}, &trace));
  views.push_back(make_tiling_view(trace, {width, {{"show", "history"}}}));
  return views;
}

class AnyLaunch : public ::testing::TestWithParam<OddLaunch> {};

INSTANTIATE_TEST_SUITE_P(Odd, AnyLaunch, ::testing::ValuesIn(kOddLaunches),
                         [](const auto& test) { return test.param.name; });

TEST_P(AnyLaunch, EveryFrameFitsKeepsItsSizeAndComesBackTheSame) {
  const analysis::Trace trace = record(program_with(GetParam().kernel, GetParam().launch));
  for (const float width : {300.0F, 720.0F}) {
    int number = 0;
    for (const std::unique_ptr<View>& view : every_view_of(trace, width)) {
      SCOPED_TRACE("view " + std::to_string(number++) + " at " + std::to_string(width));
      const Frame opening = view->frame(view->opening_step(), {});
      // Selections made in another program, and then wherever the keys lead.
      std::vector<Selection> selections = {
          {99999, 5000, Cell{77, -3}}, {0, std::nullopt, Cell{0, INT64_MAX}}, {}};
      for (const Move move :
           {Move::Right, Move::In, Move::Down, Move::In, Move::Left, Move::Out, Move::Up}) {
        selections.push_back(view->move(selections.back(), move));
      }
      for (size_t i = 0; i < selections.size(); ++i) {
        const double time =
            view->steps() * static_cast<double>(i) / static_cast<double>(selections.size() - 1);
        const Frame frame = view->frame(time, selections[i]);
        ASSERT_EQ(frame.width, width);
        ASSERT_EQ(frame.height, opening.height);
        ASSERT_THAT(clipped_in(frame), ::testing::IsEmpty());
        ASSERT_THAT(frame.description, ::testing::EndsWith("."));
      }
      EXPECT_TRUE(view->frame(view->opening_step(), {}) == opening);
      EXPECT_LT(opening.height, 1200);
    }
  }
}

}  // namespace
}  // namespace warpwalk::scene
