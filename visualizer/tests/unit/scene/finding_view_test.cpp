// The picture to which "Show me" goes, and what becomes of it once the finding is gone.
#include <gmock/gmock.h>

#include "figure.h"
#include "launching.h"

namespace warpwalk::scene {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using testing::launching;
using testing::load_figure;
using ::testing::Not;

class FindingView : public ::testing::Test {
 protected:
  void show(const char* kernel, const char* launch) {
    load_figure(session, launching(kernel, launch, 16));
    session.show_finding(0);
    session.finish_work();
  }

  [[nodiscard]] int64_t cell() const {
    return session.selection().cell.value_or(Cell{0, -1}).index;
  }

  Session session;
};

TEST_F(FindingView, ShowsTheCellThatANaNSpoilsOnceItIsStored) {
  show(R"(__global__ void k(const float* a, float* c) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float ratio = (a[i] - 11) / (a[i] - 11);
    c[i] = ratio;
  })",
       "k<<<2, 8>>>(p, r)");
  EXPECT_EQ(cell(), 11);
  EXPECT_EQ(session.thread(), (analysis::ThreadId{1, 3}));
  EXPECT_THAT(session.frame().description, HasSubstr("gives NaN, which spoils `c`"));
  EXPECT_THAT(session.frame().texts, Contains(HasSubstr("c[11]")));
  EXPECT_THAT(session.frame().texts, Contains(::testing::StrCaseEq("NaN")));
}

TEST_F(FindingView, ShowsTheCellThatTwoRestrictedPointersReach) {
  show(R"(__global__ void k(const float* __restrict__ a, float* __restrict__ c) {
    c[5] += a[5];
  })",
       "k<<<1, 1>>>(r, r)");
  EXPECT_EQ(cell(), 5);
  EXPECT_THAT(session.frame().description, HasSubstr("reach the same element"));
  EXPECT_THAT(session.frame().texts, Not(Contains(HasSubstr("sector"))));
}

TEST_F(FindingView, ShowsTheCellThatTwoSharedArraysHave) {
  show(R"(__global__ void k(float* c) {
    extern __shared__ float low[];
    extern __shared__ float high[];
    low[threadIdx.x] = 1;
    high[threadIdx.x] = 2;
    __syncthreads();
    if (threadIdx.x == 0) c[0] = low[3];
  })",
       "k<<<1, 8, 64>>>(r)");
  EXPECT_EQ(cell(), 3);
  EXPECT_THAT(session.frame().description, HasSubstr("also changes `low`"));
  EXPECT_THAT(session.frame().texts, Not(Contains(HasSubstr("wavefront"))));
}

TEST_F(FindingView, ShowsTheDeepestCallOfAStackThatOverflows) {
  show(R"(__device__ float f(int n) { return n == 0 ? 0 : f(n - 1) + 1.0f / n; }
  __global__ void k(float* c) { c[1] = 0; c[0] = f(200); })",
       "k<<<1, 1>>>(r)");
  EXPECT_THAT(session.frame().description, HasSubstr("do not fit in a thread's stack"));
  EXPECT_EQ(session.time(), session.view().steps());
  EXPECT_THAT(session.frame().texts, Not(Contains(HasSubstr("sector"))));
}

TEST_F(FindingView, IsLeftWhenTheProgramLacksTheBookmarkedFinding) {
  const char* bookmark =
      R"({"view": "finding", "finding": "race#2", "views": "all", "controls": "all"})";
  const char* launches = "add<<<1, 8>>>(p, q, 8); add<<<1, 8>>>(q, r, 8)";
  load_figure(session, launching(testing::kGuardedAdd, launches, 8), bookmark);
  EXPECT_EQ(session.kind().name, "index");
  EXPECT_THAT(session.offered_views(), Not(Contains(&view_named("finding"))));
  EXPECT_EQ(session.offered_controls().at(0).name, "launch");

  load_figure(session, launching(testing::kGuardedAdd, launches, 7), bookmark);
  session.set("view", "finding");
  session.finish_work();
  EXPECT_THAT(session.frame().description, HasSubstr("past the end"));
}

}  // namespace
}  // namespace warpwalk::scene
