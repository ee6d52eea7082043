// Widths and line breaks, in English and in Chinese.
#include "text/layout.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace warpwalk::text {
namespace {

using testing::ElementsAre;

TEST(Layout, CountsColumnsAsATerminalDoes) {
  EXPECT_EQ(columns("x[i]"), 4U);
  EXPECT_EQ(columns("线程，ok"), 8U);
  EXPECT_EQ(columns("e\u0301…"), 2U);
  EXPECT_EQ(columns("\xFF"), 1U);
}

TEST(Layout, BreaksBetweenChineseCharactersButNotInsideTheirPunctuation) {
  EXPECT_THAT(break_units("线程（块）读tile，写。"),
              ElementsAre("线", "程", "（块）", "读", "tile，", "写。"));
}

TEST(Layout, WrapsAroundCode) {
  EXPECT_THAT(wrapped("use `a + b` here, not there", 9),
              ElementsAre("use", "`a + b`", "here, not", "there"));
  EXPECT_THAT(wrapped("每个线程都写。", 6), ElementsAre("每个线", "程都", "写。"));
}

}  // namespace
}  // namespace warpwalk::text
