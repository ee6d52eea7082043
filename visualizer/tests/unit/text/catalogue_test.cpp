// Messages, put into words by catalogues written for the test.
#include "text/catalogue.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace warpwalk::text {
namespace {

Catalogue catalogue_of(std::string text, const Catalogue* fallback = &english()) {
  return Catalogue(
      [text = std::move(text)](const std::string& name) {
        return name == "demo.ftl" ? std::optional(text) : std::nullopt;
      },
      fallback);
}

const Catalogue& demo() {
  static const Catalogue kDemo = catalogue_of(R"(# A comment = not an entry
demo-plain = the launch fails
    .advice = Check `{ $name }`.
demo-bytes =
    { $bytes ->
        [0] nothing
        [one] 1 byte
       *[other] { NUMBER($bytes) } bytes
    }

demo-copy = { CAPITAL($who) } copies { demo-bytes }{ $async ->
        [true] , later
       *[false] { "" }
    }.
demo-lines =
    One { "{" }
    Two
demo-circle = { demo-circle }
demo-broken = { $n ->
        [one] no default
    }
)");
  return kDemo;
}

TEST(Catalogue, SelectsByNumberAndThenByPlural) {
  EXPECT_EQ(msg("demo-bytes", {{"bytes", 0}}).str(demo()), "nothing");
  EXPECT_EQ(msg("demo-bytes", {{"bytes", 1U}}).str(demo()), "1 byte");
  EXPECT_EQ(msg("demo-bytes", {{"bytes", -123456}}).str(demo()), "-123,456 bytes");
  EXPECT_EQ(msg("demo-bytes", {{"bytes", UINT64_MAX}}).str(demo()),
            "18,446,744,073,709,551,615 bytes");
}

TEST(Catalogue, GroupsNothingButDigits) {
  EXPECT_EQ(msg("demo-bytes", {{"bytes", verbatim("一些")}}).str(demo()), "一些 bytes");
}

TEST(Catalogue, AnArgumentCanBeGivenAnotherValue) {
  const Message bytes = msg("demo-bytes", {{"bytes", 0}});
  EXPECT_EQ(bytes.with("bytes", 1).str(demo()), "1 byte");
  EXPECT_EQ(bytes.with("other", 1), bytes);
  EXPECT_EQ(bytes.str(demo()), "nothing");
}

TEST(Catalogue, NestsMessagesAndPassesArgumentsToReferences) {
  const auto copy = [](bool async) {
    return msg("demo-copy", {{"who", verbatim("the host")}, {"bytes", 2}, {"async", async}});
  };
  EXPECT_EQ(copy(true).str(demo()), "The host copies 2 bytes, later.");
  EXPECT_EQ(copy(false).str(demo()), "The host copies 2 bytes.");
  EXPECT_EQ(copy(true), copy(true));
  EXPECT_NE(copy(true), copy(false));
}

TEST(Catalogue, NeverReadsAnArgumentAsAPattern) {
  EXPECT_EQ(msg("demo-plain", {{"name", "{ $name }"}}).advice().str(demo()), "Check `{ $name }`.");
}

TEST(Catalogue, KeepsLinesAndLiterals) { EXPECT_EQ(msg("demo-lines").str(demo()), "One {\nTwo"); }

TEST(Catalogue, JoinsOnlyWhatSaysSomething) {
  const Message absent = msg("demo-lines").advice();
  EXPECT_EQ(lines({absent, code("a"), {}, code("b")}).str(demo()), "`a`\n`b`");
  EXPECT_EQ(all_of({code("a"), code("b"), code("c")}).str(demo()), "`a`, `b` and `c`");
  EXPECT_EQ(all_of({code("a"), code("b"), {}}).str(demo()), "`a` and `b`");
  EXPECT_EQ(any_of({code("a")}).str(demo()), "`a`");
  EXPECT_EQ(first_of({absent, code("a"), code("b")}).str(demo()), "`a`");
}

TEST(Catalogue, FillsTheGapsOfATranslationFromItsFallback) {
  const Catalogue chinese = catalogue_of("demo-bytes = { $bytes } 字节", &demo());
  EXPECT_EQ(msg("demo-bytes", {{"bytes", 1}}).str(chinese), "1 字节");
  EXPECT_EQ(msg("demo-plain").str(chinese), "the launch fails");
  EXPECT_EQ(msg("demo-unknown").str(chinese), "demo-unknown");
}

TEST(Catalogue, ADialectGoesFirstAndMayRewordOnlyAnAttribute) {
  const auto holding = [](std::map<std::string, std::string> files) {
    return [files = std::move(files)](const std::string& name) {
      return files.contains(name) ? std::optional(files.at(name)) : std::nullopt;
    };
  };
  const Catalogue original(holding(
      {{"demo.ftl", "demo-race = a race\n  .advice = { demo-call }\ndemo-call = sync"},
       {"snake/demo.ftl", "demo-race =\n  .advice = Call { demo-call }.\ndemo-call = hiss"}}));
  const Catalogue german(holding({{"demo.ftl", "demo-race = ein Wettlauf\ndemo-call = warte"}}),
                         &original);
  const Message race = msg("demo-race");
  set_dialect("snake");
  EXPECT_EQ(race.str(original), "a race");
  EXPECT_EQ(race.str(german), "ein Wettlauf");
  EXPECT_EQ(race.advice().str(german), "Call hiss.");
  set_dialect("");
  EXPECT_EQ(race.advice().str(german), "warte");
}

TEST(Catalogue, RefusesAMalformedEntry) {
  EXPECT_THROW((void)msg("demo-circle").str(demo()), std::invalid_argument);
  EXPECT_THROW((void)msg("demo-broken", {{"n", 1}}).str(demo()), std::invalid_argument);
}

}  // namespace
}  // namespace warpwalk::text
