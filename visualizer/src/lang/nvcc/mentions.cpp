// Collects the names that a program uses, and those that it declares.
#include "lang/nvcc/mentions.h"

#include <utility>

#include "lang/preprocess/lexer.h"
#include "lang/source_text.h"

namespace warpwalk::lang::nvcc {
namespace {

void note_mentions(Sources& sources, FileId file, Mentions& mentions) {
  preprocessing::Lexer lexer(sources, file, text_of(sources.file(file)));
  Token last;
  Token earlier;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    if (last.is("#") && token.is("include")) lexer.header_name();
    if (token.kind == TokenKind::Identifier && !last.is(".") && !last.is("->")) {
      (earlier.is("std") && last.is("::") ? mentions.in_std : mentions.plain).insert(token.text);
      if (earlier.is("#") && last.is("define")) mentions.declared.insert(token.text);
      mentions.opens_std |= earlier.is("using") && last.is("namespace") && token.is("std");
    }
    earlier = std::exchange(last, token);
  }
}

}  // namespace

Mentions find_mentions(Planner& planner) {
  Mentions mentions;
  for (FileId id = 0; id < planner.sources.size(); ++id) {
    if (planner.sources.file(id).library) continue;
    try {
      note_mentions(planner.sources, id, mentions);
    } catch (const Rejection&) {
      continue;  // The preprocessor has met the same mistake.
    }
  }
  for (const cxx::Unit& unit : planner.units) {
    for (const cxx::Symbol& symbol : unit.all<cxx::Symbol>()) {
      if (!symbol.library) mentions.declared.insert(symbol.name);
    }
  }
  return mentions;
}

}  // namespace warpwalk::lang::nvcc
