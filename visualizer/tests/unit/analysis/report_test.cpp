// A finding as the terminal prints it, as the page takes it, and as JSON.
#include "analysis/report.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "lang/excerpt.h"
#include "simulate.h"

namespace warpwalk::analysis {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::FieldsAre;
using ::testing::HasSubstr;

std::string times(size_t count, std::string_view piece) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

// A file of one line, and the place of its `@`.
struct MarkedLine {
  explicit MarkedLine(const std::string& line) {
    const auto at = static_cast<uint32_t>(line.find('@'));
    span = {sources.add("a.cu", line), at, at + 1};
  }

  lang::Sources sources;
  lang::Span span;
};

std::string printed_advice(const std::string& advice) {
  const std::string text =
      to_text({.kind = FindingKind::Usage, .advice = text::verbatim(advice)}, lang::Sources());
  return text.substr(text.find('\n') + 1);
}

TEST(FindingText, TheCaretCountsCharactersAndControlBytesAreBlanked) {
  lang::Sources sources;
  const std::string line = "\t/* é\x1b */ x = 1;";
  const lang::FileId file = sources.add("a.cu", "\n" + line);
  const auto at = static_cast<uint32_t>(1 + line.find('x'));
  const Finding finding{.kind = FindingKind::Race,
                        .span = {file, at, at + 1},
                        .message = text::verbatim("what"),
                        .advice = text::verbatim("why")};
  EXPECT_EQ(to_text(finding, sources),
            "a.cu:2:11: error: what [race]\n"
            "    /* é  */ x = 1;\n"
            "             ^\n"
            "  why\n");
}

TEST(FindingText, AVeryLongLineIsCutAroundTheCaret) {
  lang::Sources sources;
  const lang::FileId file =
      sources.add("a.cu", std::string(5000, 'a') + "X" + std::string(5000, 'b'));
  const std::string text =
      to_text({.kind = FindingKind::Race, .span = {file, 5000, 5001}}, sources);
  EXPECT_LT(text.size(), 300U);
  EXPECT_THAT(text, HasSubstr("aXb"));
}

TEST(FindingText, TheCaretCountsTwoColumnsForAChineseCharacterAndNoneForAnAccent) {
  const MarkedLine line("  f(\"你好e\u0301\", @);");
  EXPECT_THAT(to_text({.kind = FindingKind::Race, .span = line.span}, line.sources),
              EndsWith("    f(\"你好e\u0301\", @);\n"
                       "               ^\n"));
}

TEST(FindingText, AdviceWrapsAtSpacesButNotInsideCode) {
  const std::string full = times(19, "word ") + "end";  // 98 columns
  EXPECT_EQ(printed_advice(full + " next"), "  " + full + "\n  next\n");
  const std::string start = times(18, "word ") + "use";
  EXPECT_EQ(printed_advice(start + " `a + b`"), "  " + start + "\n  `a + b`\n");
}

TEST(FindingText, ChineseAdviceWrapsByColumnsAndKeepsAFullStopWithItsSentence) {
  EXPECT_EQ(printed_advice(times(50, "线")), "  " + times(49, "线") + "\n  线\n");
  EXPECT_EQ(printed_advice(times(49, "线") + "。"), "  " + times(48, "线") + "\n  线。\n");
}

TEST(FindingParts, AnExcerptMarksOneWholeCharacterOrTheEndOfTheLine) {
  lang::Sources sources;
  const lang::FileId file = sources.add("a.cu", "\tint 线程\nnext");
  EXPECT_THAT(excerpt_at({file, 5, 11}, sources), FieldsAre("int ", "线", "程"));
  EXPECT_THAT(excerpt_at({file, 11, 11}, sources), FieldsAre("int 线程", "", ""));
}

TEST(FindingParts, ALongLineOfChineseIsCutByColumns) {
  const MarkedLine line(times(200, "前") + "@" + times(200, "后"));
  EXPECT_THAT(excerpt_at(line.span, line.sources),
              FieldsAre("..." + times(25, "前"), "@", times(50, "后") + "..."));
}

TEST(FindingParts, AdviceComesInParagraphsAndAPlaceIsNotRelatedToItself) {
  const MarkedLine line("a @ b");
  const lang::Span other{line.span.file, 4, 5};
  const Finding finding{.kind = FindingKind::Race,
                        .span = line.span,
                        .advice = text::lines({text::verbatim("One."), text::verbatim("Two.")}),
                        .related = {{line.span, text::verbatim("here")},
                                    {{}, text::verbatim("nowhere")},
                                    {other, text::verbatim("there")}}};
  EXPECT_THAT(paragraphs_of(finding), ElementsAre("One.", "Two."));
  EXPECT_THAT(places_of(finding, line.sources),
              ElementsAre(FieldsAre(other, text::verbatim("there"))));
}

TEST(ReportJson, ItSpeaksTheLanguageThatItIsGivenWithTheFinalCountOfThreads) {
  const text::Catalogue chinese(
      [](const std::string& name) -> std::optional<std::string> {
        if (name != "access.ftl") return std::nullopt;
        return "access-past-end = { $array } 被 { $thread_count } 个线程越界访问\n";
      },
      &text::english());
  const Report report = testing::simulate(R"(__device__ int x[40];
__global__ void k() { x[blockIdx.x * 32 + threadIdx.x] = 1; }
int main() { k<<<3, 32>>>(); return cudaDeviceSynchronize(); })")
                            .report;

  EXPECT_EQ(to_json(report, chinese)["findings"][0]["message"], "`x` 被 56 个线程越界访问");
  EXPECT_EQ(to_json(report, text::english())["findings"][0]["message"],
            "56 threads write past the end of `x`");
  std::string written;
  write_json(
      report, chinese, [&](std::string_view piece) { written += piece; }, [] { return true; });
  EXPECT_THAT(written, HasSubstr("56 个线程"));
}

}  // namespace
}  // namespace warpwalk::analysis
