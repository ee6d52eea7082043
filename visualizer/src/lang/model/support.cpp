// The wording that the compiler's messages share.
#include "lang/model/support.h"

#include <algorithm>

namespace warpwalk::lang::cxx {

std::string code(std::string_view text) { return "`" + std::string(text) + "`"; }

std::string code(const Type* type) { return code(type->spelling()); }

std::string counted(size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

Message did_you_mean(std::string_view name) {
  return name.empty() ? Message() : msg("name-did-you-mean", {{"name", name}});
}

Diagnostic::Related declared_here(Span span) { return {span, msg("name-declared-here")}; }

Span join(Span first, Span last) {
  if (first.file != last.file) return first;
  return {first.file, std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

}  // namespace warpwalk::lang::cxx
