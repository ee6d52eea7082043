// An endless loop is stopped long before the limit of steps, and a long job is not.
#include <gtest/gtest.h>

#include <string>

#include "simulate.h"

namespace warpwalk::analysis {
namespace {

constexpr uint64_t kPatience = 80'000;

Report report_with_little_patience(const std::string& body) {
  return testing::simulate(R"(int n = 30000; unsigned x = 1;
void stir() { for (int i = 0; i < n; ++i) x = x % 2 ? x / 2 + i : 3 * x + 1; }
int fibonacci(int at) { return at < 2 ? at : fibonacci(at - 1) + fibonacci(at - 2); }
__global__ void count(int laps) { for (int i = 0; i != laps; i += 2) {} }
int main() {)" + body + "}",
                           {.limits = {.steps = 100 * kPatience, .patience = kPatience}})
      .report;
}

TEST(StallWatch, StopsWhatGetsNoFurther) {
  for (const char* body :
       {"while (x != 0) x = x * 5 | 1;", "for (int i = 0; i < n; i *= 2) x = x * 5 | 1;",
        "for (int i = 0; i < 3; ++i) while (true) stir();", "for (;;) count<<<4, 32>>>(20);",
        "count<<<4, 32>>>(1); cudaDeviceSynchronize();"}) {
    const Report report = report_with_little_patience(body);
    EXPECT_EQ(report.exceeded, Exceeded::Steps) << body;
    EXPECT_GE(report.steps, kPatience) << body;
    EXPECT_LT(report.steps, 5 * kPatience) << body;
  }
}

TEST(StallWatch, LetsALongJobFinish) {
  for (const char* body :
       {"stir(); stir();", "for (int i = 0; i < 2; ++i) stir();", "fibonacci(23);",
        "count<<<1000, 32>>>(100);", "for (int i = 0; i < 500; ++i) count<<<1, 32>>>(200);"}) {
    const Report report = report_with_little_patience(body);
    EXPECT_EQ(report.outcome, Outcome::Finished) << body;
    EXPECT_GT(report.steps, 5 * kPatience) << body;
  }
}

}  // namespace
}  // namespace warpwalk::analysis
