// Grading: the order of its verdicts, and how strictly it reads an exercise.
#include "analysis/grader/grader.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace warpwalk::analysis {
namespace {

std::string manifest_with(const std::string& fields) {
  return R"({"version": 1, "kind": "budget", )" + fields + "}";
}

// Each thread stores one int, as far from the last as the argument says.
Grader graded(const std::string& fields, const std::string& answer = "") {
  const std::string program = R"(
__device__ int x[1024];
// [answer]
__global__ void k(int stride) { x[threadIdx.x * stride] = 1; }
// [/answer]
int main(int argc, char** argv) {
  k<<<1, 32>>>(atoi(argv[1]));
  cudaDeviceSynchronize();
  if (argc > 2) puts("first line\nx[3] is wrong");
  return argc - 2;
})";
  Grader grader(
      parse_exercise_text(manifest_with(fields)),
      lang::submit({.path = "starter.cu", .text = program}, answer.empty() ? program : answer,
                   {.files = {"a.cu"}, .read = reader_of({})}));
  while (grader.advance(50)) {
  }
  return grader;
}

std::string verdict(const std::string& fields) {
  return graded(fields).results().back().message.str();
}

TEST(Grading, StopsAtTheSmallestFailingCase) {
  const Grader grader = graded(R"("cases": [{"args": "1"}, {"args": "40"}, {"args": "50"}])");
  EXPECT_FALSE(grader.passed());
  EXPECT_EQ(grader.results().size(), 2U);
  EXPECT_THAT(grader.failing()->arguments, ::testing::ElementsAre("40"));
  EXPECT_EQ(grader.results().back().message.str(), "6 threads write past the end of `x`");
}

TEST(Grading, AWrongResultQuotesTheProgramsLastLine) {
  EXPECT_EQ(verdict(R"("cases": [{"args": "1 wrong"}])"), "x[3] is wrong");
}

TEST(Grading, BoundsAreInclusive) {
  EXPECT_TRUE(
      graded(
          R"("cases": [{"args": "2", "at_most": {"global_store.sectors": 8}, "at_least": {"launches": 1}}])")
          .passed());
  EXPECT_EQ(verdict(R"("cases": [{"args": "2", "at_most": {"global_store.sectors": 7}}])"),
            "the result is right, but global store sectors come to 8, and the budget is 7");
  EXPECT_FALSE(graded(R"("cases": [{"args": "2", "at_least": {"barriers": 1}}])").passed());
}

TEST(Grading, AThreadsWorkIsItsAccessesToGlobalAndSharedMemory) {
  // Threads 0, 1 and 2 make 0, 2 and 4 of them. The local array is not work.
  const std::string answer = R"(
__global__ void k(int stride) {
  __shared__ int s[8];
  int own[4] = {};
  for (int i = 0; threadIdx.x < 3 && i < threadIdx.x; i++) x[threadIdx.x] = s[threadIdx.x] = own[i];
})";
  const std::string cases = R"("cases": [{"args": "1", "at_most":
      {"threads.longest": 9, "threads.per_block": 99, "threads.working": 9}}])";
  EXPECT_EQ(graded(cases, answer).results().back().message.str(),
            "the busiest thread's reads and writes: 4 of 9; the threads in a block: 32 of 99; "
            "the threads that do any work: 2 of 9");
}

TEST(Grading, AFindingThatTheCaseProvokesIsNoFailure) {
  EXPECT_TRUE(graded(R"("cases": [{"args": "40", "provokes": "out-of-bounds"}])").passed());
  EXPECT_FALSE(graded(R"("cases": [{"args": "40", "provokes": "race"}])").passed());
}

TEST(Grading, ANoteFailsOnlyIfItIsForbidden) {
  EXPECT_TRUE(graded(R"("cases": [{"args": "8"}])").passed());
  EXPECT_FALSE(graded(R"("forbid": "uncoalesced-access", "cases": [{"args": "8"}])").passed());
}

TEST(Grading, AMistakeInTheExerciseIsNamed) {
  const auto refuses = [](const std::string& fields, const std::string& words) {
    EXPECT_THAT([&] { parse_exercise_text(manifest_with(fields)); },
                ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(words)));
  };
  refuses(R"("cases": [])", "at least one case");
  refuses(R"("cases": [{"args": "1", "atmost": {}}])", "`atmost`");
  refuses(R"("cases": [{"args": "1", "at_most": {"global_load.sector": 1}}])",
          "`global_load.sector`");
  refuses(R"("cases": [{"args": 1}])", "`args` must be a string");
  refuses(R"("cases": [)", "parse error");
}

}  // namespace
}  // namespace warpwalk::analysis
