// A long run's progress, its time left, and the size that it is blamed on.
#include "analysis/progress.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "analysis/host_loops.h"
#include "simulate.h"

namespace warpwalk::analysis {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// The laps of each loop that is counted, some way into the run.
std::vector<uint64_t> laps_in(const std::string& source) {
  analysis::Run run(testing::compile_source(source), {.arguments = {"test"}});
  EXPECT_TRUE(run.advance(5000)) << to_text(run.report());
  std::vector<uint64_t> laps;
  for (const HostLoop& loop : host_loops(*run.machine())) laps.push_back(loop.laps);
  return laps;
}

std::vector<uint64_t> laps_of(const std::string& statements) {
  return laps_in("#include <vector>\nint g = 70000; int main() { unsigned s = 0; int n = 1000; " +
                 statements + " }");
}

TEST(HostLoops, AreCountedHoweverTheyAreWritten) {
  EXPECT_THAT(laps_of("for (int i = 0; i < n * n; i++) s += i;"), ElementsAre(1'000'000));
  EXPECT_THAT(laps_of("for (int i = 1; i <= 90000; ++i) s += i;"), ElementsAre(90'000));
  EXPECT_THAT(laps_of("for (int i = 5; i < g; i += 10) s += i;"), ElementsAre(7000));
  EXPECT_THAT(laps_of("for (int i = g - 1; i >= 0; i--) s += i;"), ElementsAre(70'000));
  EXPECT_THAT(laps_of("for (size_t i = 0; 50000 > i; i++) s += i;"), ElementsAre(50'000));
  EXPECT_THAT(laps_of("int i = 0; while (i != g) { s += i; i++; }"), ElementsAre(70'000));
  EXPECT_THAT(laps_of("static int a[60000]; for (int x : a) s += x;"), ElementsAre(60'000));
  EXPECT_THAT(laps_of("std::vector<int> v(g); for (int i = 0; i < v.size(); i++) v[i] = i;"),
              ElementsAre(70'000));
}

TEST(HostLoops, IncludeThoseOfCallers) {
  EXPECT_THAT(laps_in(R"(
unsigned sum(int n) { unsigned s = 0; for (int i = 0; i < n; i++) s += i; return s; }
int main() { for (int a = 0; a < 3; a++) for (int b = 0; b < 7; b++) sum(50000); })"),
              ElementsAre(3, 7, 50'000));
}

TEST(HostLoops, IncludeOneOverPointersThatWereGiven) {
  EXPECT_THAT(laps_in(R"(
void fill(int* first, int* last) { for (; first != last; ++first) *first = 1; }
int main() { static int a[60000]; fill(a, a + 60000); })"),
              ElementsAre(60'000));
}

TEST(HostLoops, AreNotCountedWithoutAnEvenStep) {
  EXPECT_THAT(laps_of("for (;;) s++;"), IsEmpty());
  EXPECT_THAT(laps_of("for (unsigned i = 1; i != 0; i *= 3) s++;"), IsEmpty());
  EXPECT_THAT(laps_of("for (int i = 0; i < g; i++) if (s++ % 2) i--;"), IsEmpty());
}

// Reads the meter each time that a machine of 10,000 steps a second has run for a fifth of one.
struct Metered {
  explicit Metered(const std::string& source, uint64_t limit = machine::Limits{}.steps)
      : run(testing::compile_source(source), {.arguments = {"test"}, .limits = {.steps = limit}}) {}

  [[nodiscard]] double now() const {
    return static_cast<double>(run.machine()->progress().steps) / 10'000;
  }
  ProgressMeter::Reading at(double seconds) {
    while (run.advance(2000) && now() < seconds) meter.read(*run.machine(), now());
    return meter.read(*run.machine(), now());
  }
  double seconds_to_end() {
    const double before = now();
    run.advance();
    return now() - before;
  }

  analysis::Run run;
  ProgressMeter meter;
};

double seconds_in(const Message& left) {
  const std::string sentence = left.str();
  return std::stod(sentence.substr(sentence.find_first_of("123456789")));
}

constexpr const char* kRepeatedLaunch = R"(#define N (1 << 14)
__global__ void twice(int n) { for (int i = 0; i < 10; i++) n += i; }
int main() {
  const int repeats = 5, threads = 32;
  for (int r = 0; r < repeats; r++) twice<<<N / threads, threads>>>(0);
})";

TEST(ProgressMeter, EstimatesALoopFromItsFirstLaunch) {
  Metered metered(kRepeatedLaunch);
  EXPECT_TRUE(metered.at(0.5).left.empty());
  const ProgressMeter::Reading reading = metered.at(3);
  EXPECT_THAT(reading.doing.str(), HasSubstr("of 512, in lap 1 of 5 of the loop on line 5"));
  EXPECT_THAT(reading.left.str(), HasSubstr("s left in this loop"));
  EXPECT_EQ(advice_on(reading.sizes, metered.run.report().program->sources, 0).str(),
            "For a smaller run, lower `N` on line 1 or `repeats` on line 4.");
  const double left = metered.seconds_to_end();
  EXPECT_NEAR(seconds_in(reading.left), left, 6);
  EXPECT_NEAR(reading.fraction.value_or(0), 3 / (3 + left), 0.01);
}

TEST(ProgressMeter, EstimatesNestedLoopsOnTheHost) {
  Metered metered(R"(int main() { unsigned s = 0;
    for (int i = 0; i < 300; i++) for (int j = 0; j < 300; j++) s += i ^ j; })");
  const Message left = metered.at(5).left;
  EXPECT_NEAR(seconds_in(left), metered.seconds_to_end(), 6);
}

TEST(ProgressMeter, SaysWhenTheLimitComesFirst) {
  Metered metered(kRepeatedLaunch, 130'000);
  const Message left = metered.at(3).left;
  EXPECT_THAT(left.str(), HasSubstr("limit on steps"));
  EXPECT_NEAR(seconds_in(left), 10, 1);
}

TEST(ProgressMeter, PromisesNothingOfAnEndlessLoop) {
  const ProgressMeter::Reading reading =
      Metered("int main() { for (unsigned i = 0;; i++) {} }").at(9);
  EXPECT_FALSE(reading.fraction);
  EXPECT_TRUE(reading.left.empty());
  EXPECT_THAT(reading.sizes, IsEmpty());
}

std::string at_limit(const std::string& source, std::vector<std::string> arguments = {"test"}) {
  return testing::simulate(source, {.arguments = std::move(arguments),
                                    .limits = {.steps = 50'000, .memory = 1 << 20}})
      .text();
}

TEST(LimitAdvice, FollowsASizeBackToWhereItIsWritten) {
  EXPECT_THAT(at_limit(R"(#define TILE 16
const int kSide = 512;
#define CELLS (kSide * kSide)
void fill(int count) { for (int i = 0; i < count; i++) {} }
int main() { int tiles = CELLS / TILE; fill(tiles * TILE); })"),
              HasSubstr("lower `kSide` on line 2."));
  EXPECT_THAT(at_limit(R"(__global__ void k() {}
int main() {
  int threads = 1024;
  int rows = 900;
  dim3 grid; grid.x = rows * rows / threads;
  k<<<grid, threads>>>();
})"),
              HasSubstr("lower `rows` on line 4."));
  EXPECT_THAT(at_limit("\n"
                       "void go(int laps) { for (int i = 0; i < laps; i++) {} }\n"
                       "int main() { go(2);\n go(1000000); }"),
              HasSubstr("lower `laps` on line 4."));
  EXPECT_THAT(at_limit("int main() {\n for (int i = 0; i < 1 << 20; i++) {} }"),
              HasSubstr("lower the number on line 2."));
  EXPECT_THAT(at_limit("int main() { for (unsigned i = 0;; i++) {} }"), Not(HasSubstr("lower")));
}

TEST(LimitAdvice, NamesAnArgumentOnlyIfOneIsGiven) {
  const std::string source = R"(int main(int argc, char** argv) {
  int n = 1 << 20;
  if (argc > 1) n = atoi(argv[1]);
  for (int i = 0; i < n; i++) {}
})";
  EXPECT_THAT(at_limit(source), HasSubstr("lower `n` on line 2."));
  EXPECT_THAT(at_limit(source, {"test", "99999"}),
              HasSubstr("lower the argument that line 3 reads into `n`."));
}

TEST(LimitAdvice, BlamesMemoryOnTheLargestArray) {
  EXPECT_THAT(at_limit(R"(int main() {
  int few = 100;
  int many = 1 << 20;
  size_t bytes = many * sizeof(float);
  float *a, *b;
  cudaMalloc(&a, few);
  cudaMalloc(&b, bytes);
  cudaMemset(b, 1, bytes);
})"),
              HasSubstr("lower `many` on line 3."));
}

}  // namespace
}  // namespace warpwalk::analysis
