// Pictures of, and breakpoints in, a launch that waits for the host.
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "analysis/trace/timeline.h"
#include "figure.h"
#include "record.h"

namespace warpwalk::scene {
namespace {

using ::testing::ElementsAre;

constexpr const char* kWaitsForTheHost = R"(__global__ void idle() {}
__global__ void wait(volatile int* flag, int* out) {
  while (*flag == 0) {}
  out[threadIdx.x] = *flag + 1;
}
int main() {
  int *flag, *out, result[4], busy = 0;
  cudaMallocHost(&flag, sizeof(int));
  cudaMalloc(&out, sizeof result);
  *flag = 0;
  for (int i = 0; i < EARLIER; ++i) idle<<<1, 1>>>();
  wait<<<1, 4>>>(flag, out);
  busy = 1;
  while (busy < 100000) ++busy;
  *flag = 41;
  cudaMemcpy(result, out, sizeof result, cudaMemcpyDeviceToHost);
  cudaFree(out);
  cudaFreeHost(flag);
})";

// On the first line, so that the others keep their numbers.
std::string after_launches(int count) {
  return "constexpr int EARLIER = " + std::to_string(count) + "; " + kWaitsForTheHost;
}

TEST(WaitingLaunch, ItsFlagChangesInThePictureWhenAThreadSeesIt) {
  const analysis::Trace trace = testing::record(after_launches(0));
  EXPECT_TRUE(trace.cut_short.empty());
  const analysis::Timeline timeline(trace, {});
  const auto value = [&](analysis::ArrayId array, double time) {
    return timeline.value({array, 0}, time).value().integer();
  };
  EXPECT_EQ(value(0, 1), 0);
  EXPECT_EQ(value(0, timeline.duration()), 41);
  EXPECT_EQ(value(1, timeline.duration()), 42);
}

TEST(WaitingLaunch, ADeadlockIsShownWhereTheRunEnds) {
  std::string source = after_launches(0);
  source.insert(source.find("*flag = 41"), "cudaDeviceSynchronize(); ");
  Session session;
  testing::load_figure(session, source);
  session.show_finding(0);
  session.finish_work();
  EXPECT_GT(session.view().steps(), 0U);
  EXPECT_EQ(session.time(), session.view().steps());
  EXPECT_THAT(session.frame().description, ::testing::HasSubstr("the host waits for its kernel"));
}

// With 40 launches before it, its start is not kept, and the program runs again to fetch it.
TEST(WaitingLaunch, BreakpointsStopInAllOfItAndThenInTheHost) {
  const std::vector<analysis::Breakpoint> breakpoints = {{"", 4, ""}, {"", 13, ""}, {"", 15, ""}};
  for (const int earlier : {0, 40}) {
    Session session;
    testing::load_figure(session, after_launches(earlier));
    std::vector<std::string> stops;
    for (const auto direction : {analysis::Direction::Forward, analysis::Direction::Back}) {
      for (int count = direction == analysis::Direction::Forward ? 3 : 2; count > 0; --count) {
        session.seek(StepUnit::Breakpoint, direction, breakpoints);
        session.finish_work();
        stops.push_back((session.picture().host_stop() != nullptr ? "host:" : "kernel:") +
                        std::to_string(session.frame().lines.at(0).line));
      }
    }
    EXPECT_THAT(stops, ElementsAre("kernel:4", "host:13", "host:15", "host:13", "kernel:4"));
  }
}

}  // namespace
}  // namespace warpwalk::scene
