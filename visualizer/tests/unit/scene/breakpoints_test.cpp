// Running to breakpoints anywhere in a program: in any launch, and in the host's code.
#include <gmock/gmock.h>

#include "figure.h"
#include "scene/schema/json.h"
#include "scene/session/replies.h"

namespace warpwalk::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kTwoKernels = R"(#include <vector>
int calls = 0;
__global__ void fill(int* x) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  x[i] = i;
}
__global__ void bump(int* x, int round) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  x[i] += round;
}
int twice(int value) {
  ++calls;
  return 2 * value;
}
int main() {
  std::vector<int> h(3, 7);
  const char* name = "abc";
  int* d;
  cudaMalloc(&d, 6400 * sizeof(int));
  fill<<<1, 8>>>(d);
  fill<<<100, 64>>>(d);
  // A comment.
  for (int round = 0; round < 40; ++round) {
    bump<<<1, 4>>>(d, round);
  }
  cudaMemcpy(h.data(), d, 3 * sizeof(int),
             cudaMemcpyDeviceToHost);
  int sum = twice(h[1]);
  cudaFree(d);
  if (sum < 0)
    return 1;
})";

class Breakpoints : public ::testing::Test {
 protected:
  static constexpr auto kBack = analysis::Direction::Back;
  static constexpr auto kOn = analysis::Direction::Forward;

  void SetUp() override { testing::load_figure(session, kTwoKernels); }

  // Such as "host:19", or "launch 2:9".
  std::string go(analysis::Direction direction, const std::vector<analysis::Breakpoint>& set,
                 StepUnit unit = StepUnit::Breakpoint) {
    session.seek(unit, direction, set);
    session.finish_work();
    const std::string who = session.picture().host_stop() != nullptr
                                ? "host"
                                : "launch " + std::to_string(session.launch().value_or(0) + 1);
    const std::vector<LitLine> lit = session.frame().lines;
    return who + ":" + (lit.empty() ? "" : std::to_string(lit.front().line));
  }

  std::string value(const std::string& name) {
    const nlohmann::json reply = schema::write(variables_reply(session.picture()).value());
    for (const nlohmann::json& variable : reply["values"]) {
      if (variable["name"] == name) return variable["value"];
    }
    return "absent";
  }

  Session session;
};

TEST_F(Breakpoints, TheFirstSearchAfterARunBeginsAtItsStart) {
  EXPECT_EQ(go(kOn, {{"", 4, ""}}), "launch 1:4");
  EXPECT_EQ(session.notice().str(), "");
}

TEST_F(Breakpoints, StopAtTheFirstThreadUnlessTheReaderHasChosenOne) {
  const char* source = R"(__global__ void k(int* x) {
  x[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}
int main() { int* x; cudaMalloc(&x, 96); k<<<3, 8>>>(x); cudaFree(x); })";
  const auto stopped = [&] {
    go(kOn, {{"", 2, ""}});
    return session.thread();
  };
  testing::load_figure(session, source);
  EXPECT_EQ(stopped(), (analysis::ThreadId{0, 0}));
  session.select({.block = {1}, .thread = {5}});
  session.finish_work();
  EXPECT_EQ(stopped(), (analysis::ThreadId{1, 5}));
  testing::load_figure(session, source, "{}", true);
  EXPECT_EQ(stopped(), (analysis::ThreadId{0, 0}));
}

TEST_F(Breakpoints, AreMetInTheOrderOfTheRunBothWays) {
  const std::vector<analysis::Breakpoint> set = {{"", 19, ""},
                                                 {"", 5, "i == 5 && gridDim.x == 1 || i == 6000"},
                                                 {"", 9, "round == 38"},
                                                 {"", 24, "round == 38"},
                                                 {"", 13, ""}};
  const std::vector<std::string> stops = {"host:19",     "launch 1:5", "launch 2:5",
                                          "launch 41:9", "host:24",    "host:13"};
  for (const std::string& stop : stops) {
    EXPECT_EQ(go(kOn, set), stop);
    EXPECT_EQ(session.notice().str(), "");
  }
  for (size_t at = stops.size() - 1; at-- > 0;) {
    EXPECT_EQ(go(kBack, set), stops[at]);
    if (at == 2) EXPECT_EQ(value("i"), "6000");
    if (at == 4) EXPECT_EQ(value("round"), "38");
  }
  EXPECT_EQ(go(kBack, set), "host:13");
  EXPECT_THAT(session.notice().str(), HasSubstr("the last one of the run"));
  EXPECT_EQ(go(kOn, set), "host:19");
  EXPECT_THAT(session.notice().str(), HasSubstr("the first one of the run"));
}

TEST_F(Breakpoints, AStopOnTheHostShowsItsVariablesAndItsCalls) {
  EXPECT_EQ(go(kOn, {{"", 18, ""}}), "host:18");
  EXPECT_EQ(session.kind().name, "host");
  EXPECT_EQ(session.time(), 0);
  EXPECT_EQ(value("h"), "{7, 7, 7}");
  EXPECT_EQ(value("name"), "\"abc\"");
  EXPECT_EQ(value("d"), "unset");
  EXPECT_EQ(value("sum"), "absent");
  EXPECT_EQ(go(kOn, {}, StepUnit::Line), "host:19");
  EXPECT_EQ(session.time(), 1);
  EXPECT_EQ(value("d"), "device memory");

  EXPECT_EQ(go(kOn, {{"", 28, "calls == 1"}}), "host:28");
  EXPECT_EQ(value("h"), "{780, 781, 782}");
  EXPECT_EQ(value("sum"), "1562");
  EXPECT_EQ(go(kBack, {}, StepUnit::Line), "host:13");
  EXPECT_EQ(value("value"), "781");
  EXPECT_EQ(go(kOn, {{"", 29, ""}}), "host:29");
  EXPECT_EQ(value("d"), "freed memory");
}

TEST_F(Breakpoints, ALineWithNoStatementOfItsOwnStopsNearby) {
  std::vector<std::string> stops;
  for (const uint32_t line : {7, 22, 26, 27}) stops.push_back(go(kOn, {{"", line, ""}}));
  EXPECT_THAT(stops, ElementsAre("launch 3:8", "host:23", "host:26", "host:27"));
}

TEST_F(Breakpoints, TheEndOfAScopeShowsItsVariablesBeforeTheyAreDestroyed) {
  testing::load_figure(session, R"(#include <string>
#include <vector>
int main() {
  const std::vector<int> h(2, 5);
  {
    std::string word = "h";
    word += "i";
  }
  return 0;
})");
  for (const uint32_t line : {9, 10}) {
    EXPECT_EQ(go(kOn, {{"", line, ""}}), "host:9");
    EXPECT_EQ(value("h"), "{5, 5}");
  }
  EXPECT_EQ(go(kBack, {}, StepUnit::Line), "host:7");
  EXPECT_EQ(value("word"), "\"hi\"");
  EXPECT_EQ(go(kOn, {}, StepUnit::Line), "host:9");
}

TEST_F(Breakpoints, SayWhyNoneIsMet) {
  const auto notice = [&](const std::vector<analysis::Breakpoint>& set) {
    go(kOn, set);
    return session.notice().str();
  };
  EXPECT_EQ(notice({}), "No breakpoint is set.");
  EXPECT_THAT(notice({{"", 1, ""}}), HasSubstr("in a function"));
  EXPECT_THAT(notice({{"", 31, ""}}), HasSubstr("neither does the host"));
  EXPECT_THAT(notice({{"", 24, "rund == 1"}}), HasSubstr("`main` has no variable `rund`"));
}

TEST_F(Breakpoints, AreFoundFromAnyView) {
  for (const char* view : {"roofline", "host"}) {
    testing::load_figure(session, kTwoKernels, nlohmann::json{{"view", view}}.dump().c_str());
    EXPECT_EQ(go(kOn, {{"", 9, "round == 2 && i == 3"}}), "launch 5:9");
    EXPECT_EQ(session.thread().thread, 3);
  }
}

TEST_F(Breakpoints, AreMetInARunThatCrashes) {
  testing::load_figure(session, "int main() {\n  int* p = nullptr;\n  *p = 1;\n}");
  EXPECT_EQ(go(kOn, {{"", 3, ""}}), "host:3");
  EXPECT_EQ(value("p"), "nullptr");
  EXPECT_THAT(session.frame().description, HasSubstr("ended while the host was on line 3"));
}

TEST_F(Breakpoints, AreSoughtOnlyAsFarAsAStoppedRunGot) {
  session.load({.compile = {.files = {"a.cu"}, .read = analysis::reader_of({{"a.cu", R"(
int main() {
  for (unsigned n = 0;;)
    ++n;
})"}})},
                .run = {.arguments = {"a"}}});
  ASSERT_TRUE(session.work(10'000));
  session.stop();
  session.finish_work();
  EXPECT_EQ(go(kOn, {{"", 4, "n == 100"}}), "host:4");
  go(kOn, {{"", 4, "n == 1000000"}});
  EXPECT_THAT(session.notice().str(), HasSubstr("neither does the host"));
}

}  // namespace
}  // namespace warpwalk::scene
