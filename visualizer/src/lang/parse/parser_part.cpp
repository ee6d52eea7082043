// Connects a part to what all parts share, and jumps to source that was skipped.
#include "lang/parse/parser_part.h"

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

ParserPart::ParserPart(Parser& parser)
    : unit_(parser.checker.unit),
      sources_(parser.checker.sources),
      tokens_(parser.tokens),
      check_(parser.checker),
      symbols_(parser.symbols),
      enclosing_(parser.enclosing),
      scope_(parser.checker.context.scope) {}

ParserPart::SavedState ParserPart::reenter(const Deferred& source, Function* function) {
  symbols_.invalidate_lookups();
  return {{tokens_.position, source.position},
          {tokens_.greater_is_operator, true},
          {check_.context, Context{source.scope, function}},
          {enclosing_, Enclosing{}},
          tokens_.nest()};
}

void ParserPart::note_cxx20(Span span) {
  if (!sources_.in_library(span)) unit_.uses_cxx20 = true;
}

}  // namespace warpwalk::lang::cxx
