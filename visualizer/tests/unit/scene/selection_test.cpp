// What becomes of a selection when the sizes change, the time moves, or the reader takes it back.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "figure.h"
#include "picture.h"
#include "scene/schema/json.h"
#include "scene/session/replies.h"
#include "unit/scene/kernels.h"

namespace warpwalk::scene {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using namespace warpwalk::testing;

// A product of matrices of this side, in blocks of 4 x 4.
void load_product(Session& session, int side, const char* options) {
  const std::string cells = "(" + std::to_string(side * side) + ")";
  const std::string blocks = std::to_string((side + 3) / 4);
  load_figure(
      session,
      program_with(kPlainTiledProduct, "k<<<dim3(" + blocks + ", " + blocks +
                                           "), dim3(4, 4)>>>(in" + cells + ", in" + cells +
                                           ", out" + cells + ", " + std::to_string(side) + ")"),
      options, true);
}

void click(Session& session, Point point) {
  session.pick(point);
  session.finish_work();
}

TEST(Selecting, ACellKeepsItsRowAndColumnOrIsCleared) {
  Session session;
  load_product(session, 7, "{}");
  click(session, where_cell(session.view(), 2, 2 * 7 + 5));
  for (const int side : {8, 10, 6}) {
    load_product(session, side, "{}");
    EXPECT_EQ(session.selection().cell, (Cell{2, 2 * side + 5}));
    EXPECT_EQ(session.thread(), (analysis::ThreadId{1, 2 * 4 + 1}));
  }
  load_product(session, 5, "{}");
  EXPECT_EQ(session.selection(), Selection{});
  EXPECT_FALSE(session.has_own_selection());
}

TEST(Selecting, ACellOutlivesItsBlock) {
  Session session;
  load_figure(session, program_with(kAddKernel, "k<<<3, 8>>>(in(20), in(20), out(20), 20)"));
  click(session, where_cell(session.view(), 2, 19));
  load_figure(session, program_with(kAddKernel, "k<<<2, 12>>>(in(20), in(20), out(20), 20)"), "{}",
              true);
  EXPECT_EQ(session.frame().description, "`c[19]` is written by thread 7 of block 1.");
}

TEST(Selecting, TheLastBlockIsAtTheBottomRightAtEverySize) {
  for (const auto& [side, name] : {std::pair(5, "(1, 1)"), {8, "(1, 1)"}, {9, "(2, 2)"}}) {
    Session session;
    load_product(session, side, R"({"select": {"block": "last"}, "time": "start"})");
    EXPECT_THAT(session.frame().description, StartsWith(std::string("Block ") + name));
  }
}

TEST(Selecting, ACellIsExplainedUntilTheTimeMovesAndCanBeTakenBack) {
  Session session;
  load_product(session, 8, R"({"select": {"thread": 6}})");
  const Frame opening = session.frame();
  const Point cell = where_cell(session.view(), 2, 63);
  click(session, cell);
  EXPECT_THAT(session.frame().description, StartsWith("`c[63]` comes from"));
  EXPECT_TRUE(state_reply(session).selected);

  session.stand_at(session.time() + 1, 720);
  EXPECT_THAT(session.frame().description, StartsWith("16 threads read"));
  EXPECT_EQ(top_shape(session.frame(), cell, ShapeKind::Outline)
                .value_or(Shape{.role = Role::Paper})
                .role,
            Role::Ink);
  click(session, cell);
  EXPECT_THAT(session.frame().description, StartsWith("`c[63]` comes from"));

  session.stand_at(session.time() - 1, 720);
  session.select({});
  session.finish_work();
  EXPECT_TRUE(session.frame() == opening);
  EXPECT_FALSE(state_reply(session).selected);
}

TEST(Selecting, ACellOfAnEarlyRoundIsInABookmark) {
  const std::string source = program_with(kTreeSum, "k<<<1, 8>>>(in(8), out(1))");
  Session session;
  load_figure(session, source,
              R"({"settings": {"show": "history"}, "select": {"cell": "part[0]", "round": 1}})");
  EXPECT_THAT(session.frame().description,
              HasSubstr("after 1 barrier, and its value comes from 2"));
  EXPECT_EQ(
      opening_sentence(source, schema::write(written_options(session.bookmark())).dump().c_str()),
      session.frame().description);
}

TEST(Selecting, AThreadLeavesTheIdleCountInTheLegend) {
  Session session;
  load_figure(session, program_with(kAddKernel, "k<<<4, 8>>>(in(25), in(25), out(25), 25)"),
              R"({"view": "index", "select": {"block": 1, "thread": 3}})");
  EXPECT_THAT(lines_of(session.frame()), Contains("7 idle threads"));
}

}  // namespace
}  // namespace warpwalk::scene
