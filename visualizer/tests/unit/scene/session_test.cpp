// A session as a page uses it: options, choices that survive an edit, findings and stepping.
#include <gmock/gmock.h>

#include "figure.h"
#include "launching.h"
#include "requests.h"
#include "scene/schema/json.h"
#include "scene/session/protocol.h"
#include "scene/session/replies.h"

namespace warpwalk::scene {
namespace {

using analysis::Direction;
using nlohmann::json;
using testing::ask;
using ::testing::HasSubstr;
using testing::kGuardedAdd;
using testing::launching;
using testing::load_figure;
using testing::load_request;

std::string two_additions() {
  return launching(kGuardedAdd, "add<<<3, 8>>>(p, q, 20); add<<<100, 64>>>(q, r, 6400)", 6400);
}

TEST(FigureOptions, FillsInSliders) {
  const json options =
      json::parse(R"({"args": "--n={n}  x", "defines": ["L={1,2}"], "shapes": {"a": "{n}x{n}"},
      "sliders": [{"name": "n", "min": 1, "max": 9, "value": 4}]})");
  EXPECT_THAT(parse_figure_options(options, {}).arguments, ::testing::ElementsAre("--n=4", "x"));
  const FigureOptions moved = parse_figure_options(options, {{"n", 7}});
  EXPECT_EQ(moved.settings.at("shape.a"), "7x7");
  EXPECT_EQ(moved.defines[0], "L={1,2}");
  EXPECT_EQ(parse_figure_options(options, {{"n", "2"}}).arguments[0], "--n=2");
  EXPECT_THROW(parse_figure_options(options, {{"n", 10}}), BadRequest);
  EXPECT_THROW(parse_figure_options(options, {{"n", "many"}}), BadRequest);
}

TEST(FigureOptions, TakesNumbersWhereItWantsText) {
  const FigureOptions options = parse_figure_options(
      json::parse(R"({"launch": 2, "args": [7], "settings": {"flops": 64, "on": true}})"), {});
  EXPECT_EQ(options.launch, "2");
  EXPECT_THAT(options.arguments, ::testing::ElementsAre("7"));
  EXPECT_EQ(options.settings, (SettingMap{{"flops", "64"}, {"on", "true"}}));
}

TEST(FigureOptions, NamesWhatIsWrong) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {R"({"veiw": "index"})", "`veiw` is not known"},
      {R"({"view": "indices"})", "no view `indices`"},
      {R"({"args": ["{n}"]})", "no slider `n`"},
      {R"({"schedule": -1})", "`schedule` must be"},
      {R"({"autoplay": "yes"})", "`autoplay` must be"},
      {R"({"sliders": [{"nmae": "n"}]})", "`nmae` is not known in a slider"},
      {R"({"breakpoints": [{"line": "x"}]})", "`line` must be a whole number"},
      {R"({"settings": {"sms": [1]}})", "`sms` must be a string or a number"},
      {R"({"launch": "add#3"})", "no launch `add#3`"},
      {R"({"select": {"thread": 8}})", "no such thread"},
      {R"({"select": {"cell": "z[0]"}})", "no array `z`. It uses a and c"},
      {R"({"select": {"cell": "c[6400]"}})", "no cell `c[6400]`"},
      {R"({"shapes": {"a": "7x7"}})", "shape cannot be 7x7"},
      {R"({"settings": {"color": "coverage"}})", "setting `color`"},
      {R"({"settings": {"colour": "red"}})", "`colour` cannot be `red`"},
      {R"({"time": "barrier"})", "no step at `barrier`"},
  };
  for (const auto& [options, misuse] : cases) {
    Protocol protocol;
    EXPECT_THAT(ask(protocol, load_request(two_additions(), options)).value("error", ""),
                HasSubstr(misuse));
  }
}

TEST(Session, OpensWhereTheOptionsSay) {
  Session session;
  load_figure(session, two_additions(),
              R"({"launch": "add#2", "select": {"cell": "c[6000]"}, "time": "line 2"})");
  EXPECT_EQ(session.launch(), 1);
  EXPECT_EQ(session.thread(), (analysis::ThreadId{93, 48}));
  EXPECT_NE(session.trace()->block(93), nullptr);
  EXPECT_EQ(session.time(), 1);
}

TEST(Session, OpensWhereTheOptionsSayWhenNoLaunchRan) {
  Session session;
  load_figure(session, "__global__ void k() {} int main() { k<<<1, 2048>>>(); }",
              R"({"view": "host", "time": "start"})");
  EXPECT_GT(session.view().opening_step(), 0);
  EXPECT_EQ(session.time(), 0);
}

TEST(Session, RecordsABlockWhenItIsEnteredAndKeepsTheMoment) {
  Session session;
  load_figure(session, two_additions(), R"({"launch": 2, "view": "hierarchy"})");
  ASSERT_EQ(session.trace()->block(99), nullptr);
  session.stand_at(2, 720);
  session.select({.block = {99}, .thread = {5}});
  session.finish_work();
  EXPECT_NE(session.trace()->block(99), nullptr);
  EXPECT_EQ(session.time(), 2);
}

TEST(Session, RunsTheProgramAgainForALateLaunch) {
  Session session;
  load_figure(session,
              launching(kGuardedAdd, "for (int i = 0; i < 50; i++) add<<<1, 4>>>(r, r, 4)", 4),
              R"({"launch": 50})");
  EXPECT_EQ(session.trace()->first_value({0, 2})->text(), "51");
}

TEST(Session, KeepsTheReadersChoicesThroughATypo) {
  Session session;
  load_figure(session, two_additions());
  session.set("view", "warp");
  session.finish_work();
  session.select({.block = {1}, .thread = {6}});
  session.finish_work();
  load_figure(session, "int main( {", "{}", true);
  EXPECT_THAT(session.frame().description, HasSubstr("did not compile"));
  load_figure(session, two_additions(), "{}", true);
  EXPECT_EQ(session.kind().name, "warp");
  EXPECT_EQ(session.thread(), (analysis::ThreadId{1, 6}));

  Session reopened;
  load_figure(reopened, two_additions(),
              schema::write(written_options(session.bookmark())).dump().c_str());
  EXPECT_EQ(reopened.frame(), session.frame());
}

TEST(Session, SteppingBackRestoresEveryFrame) {
  for (const char* view : {"hierarchy", "index", "tiling", "warp"}) {
    Session session;
    load_figure(
        session, testing::tiled_product_of_six(),
        json{{"view", view}, {"time", "start"}, {"settings", {{"steps", "lines"}}}}.dump().c_str());
    std::vector<Frame> frames;
    while (session.time() < session.view().steps()) {
      frames.push_back(session.frame());
      session.seek(StepUnit::Line, Direction::Forward);
      session.finish_work();
    }
    ASSERT_GT(frames.size(), 30) << view;
    EXPECT_FALSE(frames[1] == frames[20]) << view;
    for (; !frames.empty(); frames.pop_back()) {
      session.seek(StepUnit::Line, Direction::Back);
      session.finish_work();
      ASSERT_TRUE(session.frame() == frames.back()) << view << " at " << session.time();
    }
  }
}

TEST(Session, FindsABreakpointInABlockOutOfView) {
  for (const int schedule : {0, 5}) {
    Session session;
    load_figure(session, launching(kGuardedAdd, "add<<<400, 64>>>(p, r, 25600)", 25600),
                json{{"time", "start"}, {"schedule", schedule}}.dump().c_str());
    const auto run = [&](Direction direction, const char* condition) {
      session.seek(StepUnit::Breakpoint, direction, {{{"test.cu", 2, condition}}});
      session.finish_work();
      return session.thread().block * 64 + session.thread().thread;
    };
    constexpr const char* kThree = "i == 9001 || i == 15000 || i == 25599";
    EXPECT_EQ(run(Direction::Forward, kThree), 9001);
    EXPECT_EQ(session.frame().lines.at(0).line, 2);
    EXPECT_EQ(run(Direction::Forward, kThree), 15000);
    EXPECT_EQ(run(Direction::Back, kThree), 9001);
    EXPECT_EQ(run(Direction::Back, kThree), 25599);
    EXPECT_EQ(session.notice().str(), "");
    EXPECT_EQ(run(Direction::Forward, "i < 0"), 25599);
    EXPECT_THAT(session.notice().str(), HasSubstr("No thread meets"));
  }
}

TEST(Session, StopsASearchAndReportsABadConditionOutOfView) {
  Session session;
  load_figure(session,
              launching(R"(__global__ void k(float* v) {
      if (blockIdx.x == 300)
        v[threadIdx.x] = 1;
    })",
                        "k<<<400, 64>>>(r)", 64),
              R"({"select": {"block": 0}})");
  session.seek(StepUnit::Breakpoint, Direction::Forward, {{{"", 3, ""}}});
  ASSERT_TRUE(session.work(1));
  EXPECT_THAT(session.progress().phrase.str(), HasSubstr("Searching k"));
  session.stop();
  session.finish_work();
  EXPECT_THAT(session.notice().str(), HasSubstr("stopped"));
  session.seek(StepUnit::Breakpoint, Direction::Forward, {{{"", 3, "row == 0"}}});
  session.finish_work();
  EXPECT_THAT(session.notice().str(), HasSubstr("no variable `row`"));
  EXPECT_EQ(session.thread().block, 0);
}

TEST(Session, GoesToALineOfTheSource) {
  Session session;
  load_figure(session,
              launching(R"(__global__ void k(float* v) {
      if (threadIdx.x == 5)
        v[0] = 1;
      v[threadIdx.x + 1] = 2;
    })",
                        "k<<<1, 8>>>(r)", 9),
              R"({"select": {"thread": 2}})");
  const auto lit_by = [&](uint32_t line) {
    session.go_to_line("test.cu", line);
    session.finish_work();
    return session.frame().lines.at(0).line;
  };
  EXPECT_EQ(lit_by(4), 4);
  EXPECT_EQ(session.thread().thread, 2);
  EXPECT_EQ(lit_by(3), 3);
  EXPECT_EQ(session.thread().thread, 5);
  EXPECT_EQ(lit_by(12), 3);
  session.set("view", "host");
  session.finish_work();
  EXPECT_EQ(lit_by(12), 12);
  EXPECT_THAT(session.frame().description, HasSubstr("`q`"));
}

TEST(Session, StartsTheCalculatorsFromTheLaunch) {
  Session session;
  load_figure(session,
              launching(R"(__global__ void k(float* v) {
      __shared__ float fixed[1024];
      extern __shared__ float more[];
      more[0] = fixed[0] = 0;
      v[threadIdx.x] *= 2;
    })",
                        "k<<<1, 96, 2048>>>(r)", 96),
              R"({"view": "occupancy", "controls": "all"})");
  const auto value_of = [&](const char* name) {
    const std::vector<Control> controls = session.offered_controls();
    return std::ranges::find(controls, name, &Control::name)->value;
  };
  EXPECT_EQ(value_of("threads"), "96");
  EXPECT_EQ(value_of("shared"), "6");
  session.set("threads", "512");
  session.finish_work();
  EXPECT_EQ(value_of("threads"), "512");
  session.set("view", "roofline");
  session.finish_work();
  EXPECT_THAT(session.frame().texts, ::testing::Contains("k, with no cache"));
}

TEST(Session, JumpsToAFindingsThreadCellAndLine) {
  Session session;
  load_figure(session,
              launching(kGuardedAdd, "add<<<1, 4>>>(p, q, 4); add<<<99, 64>>>(p, r, 6336)", 6300));
  session.show_finding(0);
  session.finish_work();
  EXPECT_EQ(session.launch(), 1);
  EXPECT_EQ(session.thread(), (analysis::ThreadId{98, 28}));
  EXPECT_EQ(session.selection().cell->index, 6300);
  EXPECT_EQ(session.frame().lines.at(0).line, 3);
  EXPECT_THAT(session.frame().description, HasSubstr("past the end of `a`"));
  EXPECT_THROW(session.show_finding(9), BadRequest);
}

TEST(Session, GivesNoTotalOfPassesWhenTheRecordingIsCut) {
  const std::string source = launching(
      "__global__ void k(float* a) { for (int i = 0; i < 100000; i++) a[threadIdx.x] = i; }",
      "k<<<1, 2>>>(r)", 2);
  EXPECT_EQ(testing::opening_sentence(source, R"({"time": 7})"),
            "Thread 1 writes `a[1]` on pass 7.");
}

TEST(Session, ShowsEveryRoundAtOnceComplete) {
  Session session;
  const char* options = R"({"view": "tiling", "time": "barrier"})";
  load_figure(session, testing::tiled_product_of_six(), options);
  const auto shows_the_end = [&](const char* choice) {
    session.set("show", choice);
    session.finish_work();
    return session.time() == session.view().steps();
  };
  EXPECT_TRUE(shows_the_end("history"));
  EXPECT_FALSE(shows_the_end("steps"));
  EXPECT_TRUE(shows_the_end("history"));
  load_figure(session, testing::tiled_product_of_six(), options, true);
  EXPECT_EQ(session.time(), session.view().steps());
}

TEST(Session, ABookmarkKeepsWhichFindingAndThreadAreShown) {
  const std::string source = launching(R"(__global__ void k(float* a, float* b) {
      a[threadIdx.x + 1] = 1;
      b[threadIdx.x + 2] = 2;
    })",
                                       "k<<<1, 8>>>(p, r)", 8);
  Session session;
  load_figure(session, source);
  const auto reopened = [&] {
    Session other;
    load_figure(other, source, schema::write(written_options(session.bookmark())).dump().c_str());
    return other.frame();
  };
  for (const size_t index : {1, 0}) {
    session.show_finding(index);
    session.finish_work();
    EXPECT_EQ(reopened().lines.at(0).line, 2 + index);
    EXPECT_EQ(reopened(), session.frame());
  }
  session.select({.thread = {3}});
  session.finish_work();
  EXPECT_EQ(reopened(), session.frame());
}

TEST(Protocol, DoesNotCompileASourceThatAnotherIncludes) {
  json request = load_request("int twice(int x) { return 2 * x; }");
  request["files"].push_back(
      {{"name", "main.cu"}, {"text", "#include \"test.cu\"\nint main() { return twice(1) - 2; }"}});
  request["files"].push_back({{"name", "other.cu"}, {"text", "int thrice(int x) { return 3; }"}});
  Protocol protocol;
  ask(protocol, request);
  EXPECT_EQ(ask(protocol, {{"op", "result"}})["status"], analysis::kExitClean);
  request["files"][2]["text"] = "typo";
  ask(protocol, request);
  EXPECT_EQ(ask(protocol, {{"op", "result"}})["status"], analysis::kExitRejected);
}

TEST(Protocol, CompilesSourcesByTheirEndings) {
  const auto load = [](const char* name) {
    Protocol protocol;
    json request = load_request("int main() {}");
    request["files"][0]["name"] = name;
    return ask(protocol, request).value("error", "");
  };
  for (const char* name : {"KERNEL.CU", "a.cc", "a.cxx", "a.c"}) EXPECT_EQ(load(name), "") << name;
  EXPECT_THAT(load("a.cuh"), HasSubstr("None of the files is a program"));
}

TEST(Protocol, StopsAnEndlessKernelAndStillDrawsIt) {
  Protocol protocol;
  const std::string endless =
      launching("__global__ void k(float* v) { for (int i = 0;; i ^= 1) v[i] += 1; }",
                R"(printf("before\n"); k<<<1, 1>>>(p))", 2);
  json request = load_request(endless);
  request["milliseconds"] = 0;
  const json started = json::parse(protocol.request(request.dump()));
  EXPECT_THAT(started["progress"].value("phrase", ""), HasSubstr("Running k"));
  EXPECT_EQ(started["output"][0]["text"], "before\n");
  const json stopped = ask(protocol, {{"op", "stop"}});
  EXPECT_THAT(stopped["state"].value("notice", ""), HasSubstr("Only its start"));
  EXPECT_EQ(ask(protocol, {{"op", "result"}})["status"], analysis::kExitStopped);
}

TEST(Protocol, SendsFramesVariablesAndErrorsAsData) {
  Protocol protocol;
  for (const char* text : {"", "[]", R"({"op": "dance"})", R"({"op": "frame"})",
                           R"({"op": "load"})", R"({"op": "grading"})"}) {
    EXPECT_TRUE(json::parse(protocol.request(text)).contains("error")) << text;
  }
  json request = load_request(testing::tiled_product_of_six(), R"({"launch": "gone"})");
  request["lenient"] = true;
  EXPECT_EQ(ask(protocol, request)["state"]["option_errors"].size(), 1);
  const json stop = ask(
      protocol,
      json::parse(R"({"op": "seek", "time": 0, "width": 400, "unit": "breakpoint", "direction": 1,
      "breakpoints": [{"line": 11, "condition": "row == 0 && col == 5"}]})"));
  const json frame =
      ask(protocol,
          {{"op", "frame"}, {"time", stop["state"]["time"]}, {"width", 400}, {"variables", true}});
  EXPECT_EQ(frame["width"], 400);
  EXPECT_EQ(frame["lines"][0], (json{{"file", "test.cu"}, {"line", 11}}));
  EXPECT_EQ(frame["variables"]["label"], "block (1, 0), thread (1, 0)");
  EXPECT_GT(protocol.shapes().size(), 11 * 36);
}

}  // namespace
}  // namespace warpwalk::scene
