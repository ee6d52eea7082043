// The parts that many diagnostics have in common.
#include "lang/model/support.h"

#include <algorithm>

namespace warpwalk::lang::cxx {

Message did_you_mean(std::string_view name) {
  return name.empty() ? Message() : msg("name-did-you-mean", {{"name", name}});
}

Diagnostic::Related declared_here(Span span) { return {span, msg("name-declared-here")}; }

Span join(Span first, Span last) {
  if (first.file != last.file) return first;
  return {first.file, std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

}  // namespace warpwalk::lang::cxx
