// The parser's entry point, and its bookkeeping of scopes and depth.
#include "lang/parse/parser.h"

#include "lang/model/limits.h"
#include "lang/parse/parse.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_tag(const Symbol* symbol) {
  return symbol->is(Symbol::Kind::Type) &&
         (symbol->type->is_class() || symbol->type->is(TypeKind::Enum));
}

}  // namespace

void parse(const std::vector<Token>& tokens, const Sources& sources, Unit& unit,
           std::vector<Diagnostic>& remarks) {
  SkippedCode skipped(remarks);
  try {
    Parser(tokens, sources, unit, skipped, remarks).translation_unit();
  } catch (Rejection& rejection) {
    rejection.diagnostic = skipped.explain(rejection.diagnostic);
    throw;
  }
}

Parser::Parser(const std::vector<Token>& tokens, const Sources& sources, Unit& unit,
               SkippedCode& skipped, std::vector<Diagnostic>& remarks)
    : unit_(unit),
      sources_(sources),
      skipped_(skipped),
      in_(tokens),
      check_(unit, sources, *this, remarks),
      template_names_{"static_cast", "reinterpret_cast", "const_cast", "template"} {}

Parser::Excursion::Excursion(Parser& parser, const Deferred& source, Function* function)
    : position_(parser.in_.position, source.position),
      context_(parser.check_.context, Context{source.scope, function}),
      mode_(parser.mode_, Mode{}),
      depth_(parser.nest()) {
  parser.peeked_.begin = 0;
}

// translation-unit: declaration*
void Parser::translation_unit() {
  while (!in_.at_end()) {
    if (in_.at("}")) reject(in_.peek().span, msg("syntax-extra-brace"));
    outer_declaration();
  }
  while (check_.calls.has_pending()) {
    const std::vector<Function*> batch = check_.calls.take_pending();
    for (Function* function : batch) define_or_postpone(function);
  }
}

Scoped<int> Parser::nest() {
  if (depth_ >= kMaxNesting) exceed(in_.peek().span, msg("syntax-nesting"), kMaxNesting);
  return {depth_, depth_ + 1};
}

Scope* Parser::new_scope(Scope::Kind kind, Scope* parent) {
  return unit_.make<Scope>(Scope{.kind = kind, .parent = parent});
}

Symbol* Parser::declare(Scope* home, Symbol symbol) {
  symbol.library = sources_.in_library(symbol.span);
  if (home->record != nullptr) {
    symbol.owner = home->record;
    symbol.access = mode_.access;
  }
  Symbol* fresh = unit_.make<Symbol>(std::move(symbol));
  if (fresh->name.empty()) return fresh;
  peeked_.begin = 0;
  Symbol*& slot = home->names[fresh->name];
  if (slot == nullptr) return slot = fresh;
  if (slot->is(Symbol::Kind::Type) && fresh->is(Symbol::Kind::Type) && slot->type == fresh->type)
    return slot;

  // The prelude declares more than the learner included, so its names give way to theirs.
  if (slot->library && !fresh->library) {
    if (is_tag(fresh) && sources_.file(slot->span.file).name == "cuda/vector_types.h") {
      reject(fresh->span, msg("declare-cuda-type", {{"name", fresh->name}}));
    }
    fresh->displaced = slot;
    return slot = fresh;
  }
  if (fresh->library && !slot->library) return slot->displaced = fresh;

  // `struct stat` and a function `stat` may share a scope.
  if (is_tag(slot) && !fresh->is(Symbol::Kind::Type)) {
    home->tags[fresh->name] = slot;
    return slot = fresh;
  }
  if (is_tag(fresh) && !slot->is(Symbol::Kind::Type)) return home->tags[fresh->name] = fresh;
  const bool is_local = fresh->is(Symbol::Kind::Variable) && home->is(Scope::Kind::Block);
  reject(fresh->span, msg("declare-already-declared", {{"name", fresh->name}}),
         is_local ? msg("declare-assign-instead") : Message(),
         {slot->span, msg("declare-first-declaration")});
}

}  // namespace warpwalk::lang::cxx
