// What was left out of an answer, and what is in it.
#include "analysis/grader/submission.h"

#include <algorithm>
#include <vector>

#include "analysis/wording.h"

namespace warpwalk::analysis {

std::string ignored_notice(const Submission& submission) {
  constexpr size_t kLinesListed = 8;
  const std::vector<uint32_t>& lines = submission.ignored;
  if (lines.empty()) return "";
  std::string list;
  for (size_t at = 0; at < std::min(lines.size(), kLinesListed); ++at) {
    list += join(at == 0 ? "" : ", ", lines[at]);
  }
  if (lines.size() > kLinesListed) list += ", ...";
  return join(
      "Only the answer is graded, with the exercise's own `main` and set-up around it. ",
      lines.size() == 1 ? "Your code that starts on line " : "Your code that starts on lines ",
      list, " was left out.");
}

bool is_in_answer(lang::Span span, const lang::Sources& sources) {
  const lang::SourceFile& file = sources.file(span.file);
  return !file.library && !file.harness && !span.empty();
}

}  // namespace warpwalk::analysis
