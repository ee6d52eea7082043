// The timeline, a thread's variables along it, and stepping through it.
#include "analysis/trace/debugger.h"

#include <gmock/gmock.h>

#include "analysis/trace/condition.h"
#include "analysis/trace/variables.h"
#include "lang/cxx_language.h"
#include "lang/python/language.h"
#include "launching.h"
#include "record.h"

namespace warpwalk::analysis {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::launching;
using testing::record;

constexpr Direction kForward = Direction::Forward;

auto refuses(const ::testing::Matcher<std::string>& reason) {
  const auto reason_of = [](const BadCondition& error) { return error.message.str(); };
  return ::testing::Throws<BadCondition>(::testing::ResultOf(reason_of, reason));
}

// Warp 0 takes line 4 and warp 1 line 5.
Trace parting_warps() {
  return record(launching(R"(__global__ void k(float* v) {
      int t = threadIdx.x;
      if (t < 32)
        v[t] = 1;
      else v[t] = 2;
      __syncthreads();
      t = 63 - t;
    })",
                          "k<<<1, 64>>>(p)", 64));
}

std::vector<uint32_t> lines_in_time(const Timeline& timeline) {
  std::vector<uint32_t> lines;
  lines.reserve(timeline.duration());
  for (uint32_t moment = 0; moment < timeline.duration(); ++moment)
    lines.push_back(timeline.statement_at(moment).line);
  return lines;
}

std::string shown(const Timeline& timeline, Stop stop, const std::string& name) {
  for (const VariableValue& reading : variables(timeline, stop.thread, stop.time)) {
    if (reading.name == name) return reading.text.str();
  }
  return "out of scope";
}

TEST(Timeline, KnowsTheValuesInVectorsAndStructs) {
  const Trace trace = record(launching(R"(struct Pair { float low, high; };
    __global__ void k(float* from, float* to) {
      __shared__ float4 staged[4];
      __shared__ Pair pairs[4];
      int t = threadIdx.x;
      float4 four = ((float4*)from)[t];
      staged[t] = four;
      pairs[t] = {four.w, four.x};
      ((float4*)to)[t] = make_float4(four.w, four.z, four.y, four.x);
      float4& mine = staged[t];
      ((char*)to)[64] = 0;
    })",
                                       "k<<<1, 1>>>(p, r)", 17));
  const Timeline timeline(trace, {});
  const uint32_t end = timeline.duration();
  for (int index = 0; index < 4; ++index)
    EXPECT_EQ(timeline.value({1, index}, end)->real(), 3 - index);
  EXPECT_FALSE(timeline.value({1, 16}, end));
  EXPECT_EQ(shown(timeline, {end, {}}, "mine"), "{x = 0, y = 1, z = 2, w = 3}");
  EXPECT_THAT(shown(timeline, {end, {}}, "pairs"), HasSubstr("{low = 3, high = 0}"));
}

TEST(Timeline, AdvancesWarpsTogetherOrAsTheyRan) {
  const Trace trace = parting_warps();
  const Timeline together(trace, {});
  EXPECT_THAT(lines_in_time(together), ElementsAre(2, 3, 4, 5, 6, 7, 8));
  EXPECT_EQ(together.waiting(trace.warps[1], 5), machine::kAllLanes);
  EXPECT_EQ(together.waiting(trace.warps[1], 6), 0);
  EXPECT_EQ(together.value({0, 40}, 3.9)->text(), "40");
  EXPECT_EQ(together.value({0, 40}, 4)->text(), "2");
  EXPECT_THAT(lines_in_time(Timeline(trace, {.order = Pacing::Order::Actual})),
              ElementsAre(2, 3, 4, 6, 2, 3, 5, 6, 7, 8, 7, 8));
  EXPECT_THAT(lines_in_time(Timeline(trace, {.memory_only = true})), ElementsAre(4, 5, 6));
}

TEST(Timeline, CutsALoopIntoItsStatements) {
  const Trace trace =
      record(launching("__global__ void k(float* v) { float x = 0;\n"
                       "for (int i = 0; i < 1 && v; i++) x = (x + 1) * 2; *v = 3; }",
                       "k<<<1, 1>>>(p)", 1));
  std::vector<std::string> texts;
  texts.reserve(trace.statements.size());
  for (const Statement& statement : trace.statements) {
    texts.push_back(trace.program->sources.quote(statement.span).verbatim().str() +
                    (statement.failed != 0 ? ": false" : ""));
  }
  EXPECT_THAT(texts, ElementsAre("x = 0", "i = 0", "i < 1 && v", "x = (x + 1) * 2", "i++",
                                 "i < 1 && v: false", "*v = 3", "}"));
}

TEST(Timeline, RunsBlocksInWaves) {
  const Trace trace = record(launching(testing::kGuardedAdd, "add<<<3, 8>>>(p, r, 24)", 24));
  EXPECT_EQ(Timeline(trace, {.blocks_at_once = 2}).duration(), 2 * Timeline(trace, {}).duration());
}

TEST(Debugger, StepsOneThreadByLineBothWays) {
  const Trace trace = parting_warps();
  const Timeline timeline(trace, {});
  Stop stop{0, {0, 40}};
  EXPECT_EQ(shown(timeline, stop, "v"), "&v[0]");
  EXPECT_EQ(shown(timeline, stop, "t"), "out of scope");
  for (const uint32_t line : {2, 3, 5, 6, 7}) {
    const Stop next = step_line(timeline, stop, kForward);
    EXPECT_EQ(timeline.statement_at(next.time - 1).line, line);
    EXPECT_EQ(step_line(timeline, next, Direction::Back), stop);
    stop = next;
    EXPECT_EQ(shown(timeline, stop, "t"), line == 7 ? "23" : "40");
  }
}

TEST(Debugger, StepsByBarrierAndByWarp) {
  const Trace trace = parting_warps();
  const Timeline timeline(trace, {.order = Pacing::Order::Actual});
  EXPECT_EQ(step_barrier(timeline, {0, {0, 3}}, kForward).time, 8);
  EXPECT_EQ(step_barrier(timeline, {8, {0, 3}}, kForward).time, timeline.duration());
  EXPECT_EQ(step_warp(timeline, {0, {0, 3}}, kForward), (Stop{4, {0, 3}}));
  EXPECT_EQ(step_warp(timeline, {4, {0, 3}}, kForward), (Stop{8, {0, 35}}));
  EXPECT_EQ(step_warp(timeline, {8, {0, 35}}, Direction::Back), (Stop{4, {0, 3}}));
}

TEST(Debugger, StopsWhereAConditionHolds) {
  const Trace trace = record(testing::tiled_product_of_six());
  const Timeline timeline(trace, {});
  const auto run = [&](Stop from, const std::string& condition, Direction direction = kForward) {
    return run_to_breakpoint(timeline, from, direction,
                             BreakpointTable(*trace.program, {{{"", 11, condition}}}));
  };
  const std::optional<Stop> stop = run({}, "row == 5 && col == 4 && k == 1");
  ASSERT_TRUE(stop);
  EXPECT_EQ(stop->thread, (ThreadId{3, 4}));
  EXPECT_EQ(shown(timeline, *stop, "sum"), std::to_string(30 * 4 + 31 * 10));
  EXPECT_EQ(partial_result(timeline, stop->thread, stop->time)->text.str(), "430");
  const std::optional<Stop> again = run(*stop, "row == 5 && col == 4 && k == 1");
  EXPECT_EQ(shown(timeline, *again, "start"), "4");
  EXPECT_EQ(run(*again, "k == 1 && blockIdx.y == 1", Direction::Back), stop);
  EXPECT_FALSE(run({}, "sum < 0"));
  EXPECT_THAT([&] { run({}, "rwo == 0"); }, refuses(HasSubstr("no variable `rwo`")));
}

TEST(Debugger, ReadsVariablesThatLiveInMemory) {
  const Trace trace = record(launching(R"(struct Pair { int first; float second; };
    __global__ void k(Pair given) {
      int unset;
      Pair copy = given;
      copy.second += threadIdx.x;
      int squares[3];
      for (int i = 0; i < 2; i++) squares[i] = (i + 2) * (i + 2);
      __shared__ int flag;
      if (threadIdx.x == 0) flag = 9;
      __syncthreads();
    })",
                                       "k<<<1, 4>>>(Pair{7, 0.5f})", 1));
  const Timeline timeline(trace, {});
  const Stop end{timeline.duration(), {0, 2}};
  EXPECT_EQ(shown(timeline, end, "unset"), "unset");
  EXPECT_EQ(shown(timeline, end, "copy"), "{first = 7, second = 2.5}");
  EXPECT_EQ(shown(timeline, end, "squares"), "{4, 9, ?}");
  EXPECT_EQ(shown(timeline, end, "flag"), "9");
  EXPECT_EQ(shown(timeline, end, "i"), "out of scope");
}

TEST(BreakpointCondition, FollowsTheRulesOfC) {
  const auto holds = [](const std::string& text) {
    return Condition(text, lang::cxx::kLanguage).holds([](const std::string& name) {
      return name == "i" ? std::optional(Number{lang::Scalar::I32, 7}) : std::nullopt;
    });
  };
  for (const char* text : {"", "1 + 2 * 3 == i", "i / 2 == 3 && i / 2.0 == 3.5", "!(i & 8)",
                           "-i < 0 || j", "10 - 2 - 1 == 0x7"}) {
    EXPECT_TRUE(holds(text)) << text;
  }
  for (const char* text : {"i != 7", "j == 0", "i / 0 == 0"}) EXPECT_FALSE(holds(text)) << text;
  EXPECT_THAT([&] { holds("i = 7"); }, refuses(HasSubstr("write `==`")));
  for (const char* text : {"i ==", "(i", "i 7", "a[0]", "\"", "1.2.3", "i @ 1"})
    EXPECT_THROW(holds(text), BadCondition) << text;
}

// Thread (3, 1) of block (2, 4), in a grid of 5 x 6 blocks of 8 x 2, with i = 7.
bool holds_in_python(const std::string& text) {
  static const std::map<std::string, uint64_t> kValues{{"i", 7},
                                                       {"cuda.threadIdx.x", 3},
                                                       {"cuda.threadIdx.y", 1},
                                                       {"cuda.blockIdx.x", 2},
                                                       {"cuda.blockIdx.y", 4},
                                                       {"cuda.blockDim.x", 8},
                                                       {"cuda.blockDim.y", 2},
                                                       {"cuda.gridDim.x", 5},
                                                       {"cuda.gridDim.y", 6}};
  return Condition(text, lang::python::language()).holds([](const std::string& name) {
    return kValues.contains(name) ? std::optional(Number{lang::Scalar::I32, kValues.at(name)})
                                  : std::nullopt;
  });
}

TEST(BreakpointCondition, FollowsTheRulesOfPython) {
  for (const char* text :
       {"", "i // 2 == 3 and i / 2 == 3.5", "-i // 2 == -4", "-i % 3 == 2", "i % -3 == -2",
        "-7.5 // 2 == -4", "-7.5 % 2 == .5", "not i == 8", "not i == 7 or True", "i & 1 == 1",
        "0 <= i < 8 != 9", "3 > 2 > 1", "2 ** 3 ** 2 == 512", "-2 ** 2 == -4", "2 ** -1 == 5e-1",
        "1_000 + 0b11 + 0o7 == 0x3f2", "0xe+1 == 15", "i == 7 or j  # the eighth"}) {
    EXPECT_TRUE(holds_in_python(text)) << text;
  }
  for (const char* text :
       {"0 <= i < 7", "8 < i < 9", "(3 > 2) > 1", "False", "i / 0 > 0", "i // 0 == 0"})
    EXPECT_FALSE(holds_in_python(text)) << text;
}

TEST(BreakpointCondition, KnowsNumbasPositions) {
  for (const char* text :
       {"cuda.threadIdx.x == 3", "threadIdx.y == 1", "numba.cuda.blockIdx.x == 2",
        "cuda.grid(1) == 19", "cuda.grid(2)[1] == 9", "cuda.gridsize(1) == 40",
        "cuda.gridsize(3)[1] == 12"}) {
    EXPECT_TRUE(holds_in_python(text)) << text;
  }
}

TEST(BreakpointCondition, SaysWhatPythonWants) {
  for (const auto& [text, said] :
       std::vector<std::pair<std::string, std::string>>{{"i > 0 && i < 9", "`&&` as `and`"},
                                                        {"!i", "`!` as `not`"},
                                                        {"i == true", "`true` as `True`"},
                                                        {"i = 7", "write `==`"},
                                                        {"(i = 7)", "write `==`"},
                                                        {"i == 1.5f", "`1.5f` is not a number"},
                                                        {"cuda.grid(2) == 0", "`cuda.grid(2)[0]`"},
                                                        {"cuda.grid(2)[2]", "`cuda.grid(2)[0]`"},
                                                        {"x[i] > 0", "cannot index `x`"},
                                                        {"abs(i)", "cannot call `abs`"},
                                                        {"i and or", "before `or`"},
                                                        {"i “", "an operator before `“`"}}) {
    EXPECT_THAT([&] { holds_in_python(text); }, refuses(HasSubstr(said))) << text;
  }
}

}  // namespace
}  // namespace warpwalk::analysis
