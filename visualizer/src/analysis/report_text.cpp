// Findings as a compiler would print them: the place, the message, the line with a caret, and why.
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/findings.h"
#include "analysis/report.h"
#include "lang/excerpt.h"
#include "text/layout.h"

namespace warpwalk::analysis {
namespace {

constexpr size_t kTextColumns = 100;
constexpr std::string_view kAdviceIndent = "  ";
constexpr std::string_view kExcerptIndent = "    ";
constexpr std::string_view kBold = "1";
constexpr std::string_view kCaretStyle = "1;32";
constexpr std::string_view kNoPlace = "warpwalk:";

struct SeverityLabel {
  text::Id words;
  std::string_view style;
};

constexpr std::array<SeverityLabel, 3> kSeverityLabels = {{
    {text::Id("report-note"), "1;36"},
    {text::Id("report-warning"), "1;35"},
    {text::Id("report-error"), "1;31"},
}};

class TextWriter {
 public:
  TextWriter(const lang::Sources& sources, bool color) : sources_(sources), color_(color) {}

  void write(const Finding& finding) {
    heading(finding);
    if (has_place(finding.span, sources_)) excerpt(finding.span);
    for (const std::string& each : paragraphs_of(finding)) paragraph(lang::printable(each));
    for (const Finding::Related& related : places_of(finding, sources_)) {
      line(kAdviceIndent, place(related.span) + " " + lang::printable(related.message.str()));
      excerpt(related.span);
    }
  }

  std::string take() { return std::move(text_); }

 private:
  [[nodiscard]] std::string styled(std::string_view style, const std::string& text) const {
    return color_ ? "\x1b[" + std::string(style) + "m" + text + "\x1b[0m" : text;
  }

  [[nodiscard]] std::string place(lang::Span span) const {
    if (!has_place(span, sources_)) return std::string(kNoPlace);
    const auto [row, column] = sources_.position(span);
    return lang::printable(sources_.file(span.file).name) + ":" + std::to_string(row) + ":" +
           std::to_string(column) + ":";
  }

  void line(std::string_view indent, std::string_view text) {
    text_.append(indent).append(text).append("\n");
  }

  void heading(const Finding& finding) {
    const SeverityLabel& label = kSeverityLabels[static_cast<size_t>(finding.severity)];
    line("", styled(kBold, place(finding.span)) + " " +
                 styled(label.style, msg(label.words).str()) + " " +
                 styled(kBold, lang::printable(finding.message.str())) + " [" +
                 std::string(name_of(finding.kind)) + "]");
  }

  void excerpt(lang::Span span) {
    const auto [before, marked, after] = lang::excerpt_at(span, sources_);
    line(kExcerptIndent, before + marked + after);
    line(kExcerptIndent, std::string(text::columns(before), ' ') + styled(kCaretStyle, "^"));
  }

  void paragraph(std::string_view words) {
    for (const std::string_view each : text::wrapped(words, kTextColumns - kAdviceIndent.size())) {
      line(kAdviceIndent, each);
    }
  }

  const lang::Sources& sources_;
  bool color_;
  std::string text_;
};

}  // namespace

std::string to_text(const Finding& finding, const lang::Sources& sources, bool color) {
  TextWriter writer(sources, color);
  writer.write(finding);
  return writer.take();
}

std::string to_text(const Report& report, bool color) {
  std::string text;
  for (const Finding& finding : report.findings) {
    text += to_text(finding, report.program->sources, color);
  }
  if (report.findings_omitted) {
    const Message omitted =
        msg("report-findings-omitted", {{"problems", kMaxProblems}, {"notes", kMaxNotes}});
    text.append(kNoPlace).append(" ").append(omitted.str()).append("\n");
  }
  return text;
}

}  // namespace warpwalk::analysis
