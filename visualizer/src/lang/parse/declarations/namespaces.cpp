// Reads the declarations outside functions and classes, and skips one that the simulator cannot
// take.
#include "lang/parse/declarations/namespaces.h"

#include <string>
#include <string_view>
#include <vector>

#include "lang/name_list.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

NamespaceParser::NamespaceParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      lookahead_(parser.lookahead),
      declarations_(parser.declarations),
      attributes_(parser.attributes),
      functions_(parser.functions),
      literals_(parser.literals),
      skipped_(parser.skipped) {}

// translation-unit: namespace-member*
void NamespaceParser::translation_unit() {
  while (!tokens_.at_end()) {
    if (tokens_.at("}")) reject(tokens_.peek().span, msg("syntax-extra-brace"));
    namespace_member(0);
  }
  while (check_.calls.has_pending()) {
    const std::vector<Function*> batch = check_.calls.take_pending();
    for (Function* function : batch) functions_.define_or_defer(function);
  }
}

// namespace-definition: `inline`? `namespace` attribute* (namespace-alias | nested-namespace)
void NamespaceParser::namespace_definition(uint32_t implied) {
  const bool is_inline = tokens_.accept("inline");
  tokens_.expect("namespace");
  const Availability availability = attributes_.attributes().availability;
  if (tokens_.peek(1).is("=")) return namespace_alias();
  if (!scope()->is(Scope::Kind::Namespace))
    reject(tokens_.peek().span, msg("declare-nested-namespace"));
  nested_namespace(is_inline, availability, implied);
}

// linkage-specification: `extern` string (declaration | namespace-body)
void NamespaceParser::linkage_specification(uint32_t implied) {
  tokens_.expect("extern");
  const Span span = tokens_.peek().span;
  const std::string language = literals_.string_literal();
  const bool native = language == "native" && sources_.in_library(span);
  if (!native && language != "C" && language != "C++")
    reject(span, msg("declare-linkage-language"));
  if (!scope()->is(Scope::Kind::Namespace)) reject(span, msg("declare-nested-linkage"));
  implied = native ? implied | Specifiers::Native : implied & ~Specifiers::Native;
  if (tokens_.at("{")) return namespace_body(implied);
  declarations_.declaration(nullptr, implied);
}

// namespace-alias: identifier `=` qualified-name `;`
void NamespaceParser::namespace_alias() {
  const Word& alias = tokens_.expect_name();
  tokens_.expect("=");
  Scope* target = names_.scope_named(names_.qualified_name());
  const Symbol* known = scope()->own(alias.text);
  if (known == nullptr || known->scope != target) {
    symbols_.declare(
        {.kind = Symbol::Kind::Namespace, .name = alias.text, .span = alias.span, .scope = target});
  }
  tokens_.expect(";");
}

// nested-namespace: identifier? namespace-body | identifier `::` nested-namespace
void NamespaceParser::nested_namespace(bool is_inline, const Availability& availability,
                                       uint32_t implied) {
  const bool unnamed = tokens_.at("{");
  const Span span = tokens_.peek().span;
  const std::string_view name = unnamed ? "{}" : tokens_.expect_name().text;
  const Symbol* symbol = scope()->own(name);
  if (symbol == nullptr || !symbol->is(Symbol::Kind::Namespace)) {
    Scope* fresh = symbols_.new_scope(Scope::Kind::Namespace, scope());
    fresh->name = unnamed ? "" : name;
    fresh->unnamed = unnamed;
    if (unnamed || is_inline) scope()->imports.push_back(fresh);
    symbol = symbols_.declare({.kind = Symbol::Kind::Namespace,
                               .name = name,
                               .span = span,
                               .availability = availability,
                               .scope = fresh});
  }
  const Scoped inside(scope(), symbol->scope);
  const auto nesting = tokens_.nest();
  if (tokens_.accept("::")) return nested_namespace(is_inline, availability, implied);
  namespace_body(implied);
}

// namespace-body: `{` namespace-member* `}`
void NamespaceParser::namespace_body(uint32_t implied) {
  const Span open = tokens_.peek().span;
  tokens_.expect("{");
  while (!tokens_.accept("}")) {
    if (tokens_.at_end()) reject(open, msg("syntax-never-closed", {{"bracket", "{"}}));
    namespace_member(implied);
  }
}

// namespace-member: declaration
// One that the simulator cannot take need not stop a program that never uses it. A helper header
// often has a function for every library that its author has met.
void NamespaceParser::namespace_member(uint32_t implied) {
  const uint32_t start = tokens_.position;
  try {
    declarations_.declaration(nullptr, implied);
  } catch (const Rejection& rejection) {
    const Diagnostic* cause = skipped_.deferrable(rejection.diagnostic);
    tokens_.position = start;
    if (cause == nullptr || skipped_.is_full() || !at_skippable_declaration()) throw;
    skip_unneeded(*cause);
  }
}

// Whether leaving out the declaration at the cursor changes nothing, unless its name is used. That
// is not so of a class, a variable with a value, `main` or a kernel.
bool NamespaceParser::at_skippable_declaration() {
  if (tokens_.at("typedef")) return true;
  for (uint32_t at = tokens_.position;; at = tokens_.after(at)) {
    const Word& word = tokens_.word(at);
    if (word.is(";")) return true;
    if (word.closes() || is_listed(word.text, "{ = main __global__ operator ")) return false;
    if (!word.is("(")) continue;
    // Parameters, and not a variable's arguments, begin with a type.
    const Word& first = tokens_.word(at + 1);
    const LookupResult symbols = find_from(scope(), first.text, false);
    return tokens_.word(tokens_.after(at)).is("{") || first.is(")") ||
           (first.kind == TokenKind::Identifier && !tokens_.word(at + 2).is("::") &&
            (symbols.empty() || symbols.front()->is(Symbol::Kind::Type)));
  }
}

// Steps over the declaration at the cursor, and notes the names that it would have declared.
void NamespaceParser::skip_unneeded(const Diagnostic& cause) {
  const uint32_t start = tokens_.position;
  const bool is_directive = tokens_.at("using") && tokens_.peek(1).is("namespace");
  const bool is_alias = tokens_.at("typedef");
  tokens_.skip_declaration();
  if (is_alias && tokens_.previous().is("}")) tokens_.skip_declaration();
  if (is_directive) return skipped_.add_using_directive(cause);

  std::vector<std::string_view> names;
  bool is_enum = false;
  for (uint32_t at = start; at < tokens_.position;) {
    const Word& word = tokens_.word(at);
    if (word.is_name()) names.push_back(word.text);
    is_enum = is_enum || word.is("enum");
    // Parameters, members and locals are not seen from outside their brackets.
    const bool is_seen =
        word.is("{") ? is_enum && is_alias : lookahead_.at_pointer_declarator(at, true);
    at = is_seen ? at + 1 : tokens_.after(at);
  }
  skipped_.add_declaration(cause, names);
}

}  // namespace warpwalk::lang::cxx
