// A run as a whole: its slices, its endings, its limits on findings, and its counters.
#include "analysis/run.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/findings.h"
#include "simulate.h"

namespace warpwalk::analysis {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kOverrunThenSpin = R"(
__device__ int x[40];
__global__ void fill() { x[blockIdx.x * 32 + threadIdx.x] = 1; }
int main() {
  fill<<<2, 32>>>();
  printf("launched\n");
  for (unsigned i = 0;; ++i) {}
})";

TEST(CheckedRun, StoppingKeepsFindingsCountersAndOutput) {
  analysis::Run run(testing::compile_source(kOverrunThenSpin), {.arguments = {"test"}});
  EXPECT_TRUE(run.advance(1'000'000));
  run.stop();
  EXPECT_FALSE(run.advance());

  const Report& report = run.report();
  EXPECT_EQ(report.exit_status(), kExitStopped);
  EXPECT_EQ(run.output(), "launched\n");
  EXPECT_EQ(report.total.global_store.lanes, 40U);
  ASSERT_EQ(report.findings.size(), 1U);
  const Finding& finding = report.findings.front();
  EXPECT_EQ(finding.thread_count, 24U);
  EXPECT_EQ(finding.threads.at(0).block, 1U);
  EXPECT_EQ(finding.threads.at(0).thread, 8U);
  EXPECT_EQ(finding.element.value_or(Element{}).name.str(), "x[40]");
}

TEST(CheckedRun, StoppingKeepsWhatAKernelPrinted) {
  analysis::Run run(testing::compile_source(R"(__device__ unsigned x;
__global__ void k() { printf("begun\n"); for (;;) ++x; }
int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); })"),
                    {.arguments = {"test"}});
  EXPECT_TRUE(run.advance(100'000));
  run.stop();
  EXPECT_EQ(run.output(), "begun\n");
}

TEST(CheckedRun, TimesAreLabelledOnlyWhereSomethingIsTimed) {
  const auto note = [](const std::string& kernel, const std::string& host) {
    const auto result = testing::simulate("#include <ctime>\n__global__ void k() {" + kernel +
                                          "}\nint main() {" + host + "cudaDeviceSynchronize(); }");
    EXPECT_EQ(result.report.exit_status(), kExitClean) << result.text();
    return to_json(result.report, text::english()).value("time_note", "");
  };
  const auto labelled = HasSubstr("not measurements: a kernel's is an estimate");
  EXPECT_THAT(note("", R"(cudaEvent_t e; cudaEventCreate(&e); cudaEventRecord(e); float ms;
      cudaEventSynchronize(e); cudaEventElapsedTime(&ms, e, e); cudaEventDestroy(e);)"),
              labelled);
  EXPECT_THAT(note("", "clock(); k<<<1, 1>>>(); cudaDeviceSynchronize(); clock();"), labelled);
  EXPECT_THAT(note("clock();", "k<<<1, 1>>>();"), labelled);
  EXPECT_THAT(note("clock64();", "k<<<1, 1>>>();"), labelled);
  EXPECT_EQ(note("", "srand(time(0)); k<<<1, 1>>>();"), "");
}

TEST(CheckedRun, ALimitOutranksTheErrorsBeforeIt) {
  const auto result = testing::simulate(kOverrunThenSpin, {.limits = {.steps = 100'000}});
  EXPECT_THAT(result.problems(), ElementsAre("out-of-bounds:3", "limit:7"));
  EXPECT_EQ(to_json(result.report, text::english())["exit_status"], 3);
}

TEST(CheckedRun, FindingsPastTheLimitAreOmittedWithAWord) {
  std::string source = "__global__ void k(int zero) {\n  int x = 0;\n";
  for (size_t i = 0; i < kMaxProblems + 5; ++i) source += "  x = 1 / zero;\n";
  source += "}\nint main() { k<<<1, 1>>>(0); return cudaDeviceSynchronize(); }";
  const auto result = testing::simulate(source);
  EXPECT_EQ(result.problems().size(), kMaxProblems);
  EXPECT_THAT(result.text(), HasSubstr("more findings than the limit of 100"));
}

TEST(CheckedRun, CountersAreKeptByLine) {
  const auto result = testing::simulate(R"(__device__ float x[64], y[32];
__global__ void k() {
  float v = x[2 * threadIdx.x];
  y[threadIdx.x] = v * v + 1;
  __syncthreads();
}
int main() { k<<<1, 32>>>(); k<<<1, 32>>>(); return cudaDeviceSynchronize(); })");
  std::map<uint32_t, Counters> lines;
  for (const LineCounters& line : result.report.launches.at(1).lines)
    lines[line.line] = line.counters;
  EXPECT_EQ(lines[3].global_load.bytes_used, 128U);
  EXPECT_EQ(lines[3].global_load.bytes_moved(), 256U);
  EXPECT_EQ(lines[4].global_store.sectors, 4U);
  EXPECT_EQ(lines[4].flops, 64U);
  EXPECT_EQ(lines[5].barriers, 1U);
  EXPECT_EQ(result.report.total.flops, 128U);
}

TEST(CheckedRun, OneRequestIntoTwoArraysSharesTheBanks) {
  const auto result = testing::simulate(R"(__global__ void k() {
  __shared__ int a[32], b[32];
  int t = threadIdx.x;
  (t < 16 ? a : b)[t] = 1;
  __syncthreads();
  (t < 16 ? a : b)[t % 16] = 2;
}
int main() { k<<<1, 32>>>(); return cudaDeviceSynchronize(); })");
  EXPECT_EQ(result.report.total.shared_store.requests, 2U);
  EXPECT_EQ(result.report.total.shared_store.wavefronts, 1U + 2U);
}

}  // namespace
}  // namespace warpwalk::analysis
