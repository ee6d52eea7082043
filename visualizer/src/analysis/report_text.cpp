// Findings as a compiler would print them: the place, the message, the line with a caret, and why.
#include <algorithm>
#include <array>

#include "analysis/findings.h"
#include "analysis/report.h"
#include "analysis/wording.h"

namespace warpwalk::analysis {
namespace {

constexpr size_t kTextColumns = 100;
constexpr std::string_view kBold = "1";
constexpr std::string_view kCaretStyle = "1;32";
constexpr std::array<std::string_view, 3> kSeverityStyles = {"1;36", "1;35", "1;31"};

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

// Source text must not be able to steer the terminal.
std::string printable(std::string_view text) {
  std::string result(text);
  std::replace_if(
      result.begin(), result.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; },
      ' ');
  return result;
}

class TextWriter {
 public:
  TextWriter(const lang::Sources& sources, bool color) : sources_(sources), color_(color) {}

  void write(const Finding& finding) {
    const auto severity = static_cast<size_t>(finding.severity);
    text_ +=
        join(styled(kBold, place(finding.span)), " ",
             styled(kSeverityStyles[severity], join(name_of(finding.severity), ":")), " ",
             styled(kBold, printable(finding.message.str())), " [", name_of(finding.kind), "]\n");
    excerpt(finding.span);
    const std::string advice = finding.advice.str();
    for (std::string_view rest = advice; !rest.empty();) {
      const size_t end = std::min(rest.find('\n'), rest.size());
      paragraph(printable(rest.substr(0, end)));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    for (const Finding::Related& related : finding.related) {
      if (!has_place(related.span, sources_) || related.span == finding.span) continue;
      text_ += join("  ", place(related.span), " ", printable(related.message.str()), "\n");
      excerpt(related.span);
    }
  }

  std::string take() { return std::move(text_); }

 private:
  [[nodiscard]] std::string styled(std::string_view style, const std::string& text) const {
    return color_ ? join("\x1b[", style, "m", text, "\x1b[0m") : text;
  }

  [[nodiscard]] std::string place(lang::Span span) const {
    if (!has_place(span, sources_)) return "warpwalk:";
    const lang::Position position = sources_.position(span);
    return join(printable(sources_.file(span.file).name), ":", position.line, ":", position.column,
                ":");
  }

  // The line without its indent, or the part of a very long one that is near the caret.
  void excerpt(lang::Span span) {
    if (!has_place(span, sources_)) return;
    const lang::Position position = sources_.position(span);
    const std::string line = printable(sources_.line(span.file, position.line));
    const size_t caret = std::min<size_t>(
        span.begin - sources_.file(span.file).line_starts[position.line - 1], line.size());

    size_t begin = std::min(line.find_first_not_of(' '), caret);
    const bool cut_front = caret - begin > kTextColumns;
    if (cut_front) begin = caret - (kTextColumns / 2);
    while (begin < caret && !starts_character(line[begin])) ++begin;
    size_t end = std::min(line.size(), caret + kTextColumns);
    while (end < line.size() && !starts_character(line[end])) ++end;

    const std::string_view view = line;
    const std::string before = join(cut_front ? "..." : "", view.substr(begin, caret - begin));
    const auto indent = std::count_if(before.begin(), before.end(), starts_character);
    text_ += join("    ", before, view.substr(caret, end - caret), end < line.size() ? "..." : "",
                  "\n    ", std::string(indent, ' '), styled(kCaretStyle, "^"), "\n");
  }

  // Wraps at spaces, but not inside backticks.
  void paragraph(std::string_view words) {
    while (!words.empty()) {
      size_t end = words.size();
      if (end > kTextColumns - 2) {
        bool in_code = false;
        for (size_t i = 1; i < words.size() && (i <= kTextColumns - 2 || end == words.size());
             ++i) {
          if (words[i - 1] == '`') in_code = !in_code;
          if (words[i] == ' ' && !in_code) end = i;
        }
      }
      text_ += join("  ", words.substr(0, end), "\n");
      words.remove_prefix(std::min(end + 1, words.size()));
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
    text +=
        join("warpwalk: there are more findings than the limit of ", kMaxProblems,
             " errors and warnings and ", kMaxNotes, " notes. Fix the first ones and run again.\n");
  }
  return text;
}

}  // namespace warpwalk::analysis
