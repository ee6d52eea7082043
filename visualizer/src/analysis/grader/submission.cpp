// What was left out of an answer, and what is in it.
#include "analysis/grader/submission.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace warpwalk::analysis {

Message ignored_notice(const Submission& submission) {
  constexpr size_t kLinesListed = 8;
  const std::vector<uint32_t>& lines = submission.ignored;
  if (lines.empty()) return {};
  text::Messages listed;
  for (size_t at = 0; at < std::min(lines.size(), kLinesListed); ++at) {
    listed.push_back(text::verbatim(std::to_string(lines[at])));
  }
  if (lines.size() > kLinesListed) listed.push_back(text::verbatim("..."));
  return msg("grader-left-out",
             {{"count", lines.size()}, {"lines", text::series(std::move(listed))}});
}

bool is_in_answer(lang::Span span, const lang::Sources& sources) {
  const lang::SourceFile& file = sources.file(span.file);
  return !file.library && !file.harness && !span.empty();
}

}  // namespace warpwalk::analysis
