// Tells the kinds of declaration apart, and hands each declarator to the part that declares it.
#include "lang/parse/declarations/declarations.h"

#include <algorithm>
#include <string>

#include "lang/parse/parser.h"
#include "lang/prelude_message.h"

namespace warpwalk::lang::cxx {

DeclarationParser::DeclarationParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      undeclared_(parser.undeclared),
      namespaces_(parser.namespaces),
      attributes_(parser.attributes),
      types_(parser.types),
      declarators_(parser.declarators),
      variables_(parser.variables),
      functions_(parser.functions),
      classes_(parser.classes),
      class_builder_(parser.class_builder),
      templates_(parser.templates),
      instantiator_(parser.instantiator),
      expressions_(parser.expressions),
      literals_(parser.literals) {}

// declaration: `;` | namespace-definition | linkage-specification | template-declaration
//            | using-declaration | static-assert-declaration | simple-declaration
void DeclarationParser::declaration(Stmts* out, uint32_t implied) {
  const auto nesting = tokens_.nest();
  if (tokens_.accept(";")) return;
  if (tokens_.at("namespace") || (tokens_.at("inline") && tokens_.peek(1).is("namespace")))
    return namespaces_.namespace_definition(implied);
  if (tokens_.at("extern") && tokens_.peek(1).kind == TokenKind::String)
    return namespaces_.linkage_specification(implied);
  if (tokens_.at("extern") && tokens_.peek(1).is("template")) return tokens_.skip_declaration();
  if (tokens_.at("template")) {
    if (out != nullptr) reject(tokens_.peek().span, msg("template-in-function"));
    return templates_.template_declaration(implied);
  }
  if (tokens_.at("using")) return using_declaration();
  if (tokens_.at("static_assert")) return static_assert_declaration();
  if (out == nullptr && templates_.abbreviated_template(implied)) return;
  if (!classes_.friend_class()) simple_declaration(out, implied);
}

// simple-declaration: specifiers (declarator initializer?), ... `;` | specifiers declarator body
void DeclarationParser::simple_declaration(Stmts* out, uint32_t implied) {
  Specifiers base = types_.specifiers();
  base.flags |= implied;
  if (base.type != nullptr && tokens_.at(";")) {
    if (!base.has_tag) reject(base.span, msg("declare-nothing"));
    class_builder_.add_anonymous_member(base, out);
    return tokens_.expect(";");
  }
  if (base.type == nullptr && !tokens_.peek().is_name() && !tokens_.at("~") &&
      !tokens_.at("operator")) {
    const bool stray = tokens_.peek().kind == TokenKind::Identifier && out == nullptr;
    if (!stray) tokens_.unexpected(msg("syntax-wanted-declaration"));
    reject(tokens_.peek().span,
           msg("declare-statement-outside", {{"keyword", tokens_.peek().text}}));
  }
  const bool after_body = base.has_tag && tokens_.previous().is("}");
  const bool next_declaration = tokens_.peek().kind == TokenKind::Identifier &&
                                (!tokens_.peek().is_name() || tokens_.peek(1).is_name());
  if (after_body && next_declaration) tokens_.expect(";");
  if (variables_.at_structured_binding()) {
    if (out == nullptr) unsupported(base.span, msg("declare-binding-outside"));
    variables_.structured_binding(base, *out, nullptr);
    return tokens_.expect(";");
  }
  do {
    const bool padding = tokens_.at(":") && scope()->is(Scope::Kind::Class) &&
                         !base.has(Specifiers::Static | Specifiers::Typedef);
    const Declarator named =
        declarators_.declarator(base.type, padding ? Naming::None : Naming::Required);
    if (out != nullptr) out->insert(out->end(), named.lengths.begin(), named.lengths.end());
    if (base.has(Specifiers::Typedef)) {
      if (std::max(base.alignment, named.alignment) > named.type->alignment()) {
        unsupported(named.name.span, msg("declare-aligned-typedef"));
      }
      declare_alias(named.name, named.type, base.availability);
    } else if (named.type->is_function()) {
      if (functions_.function_declaration(base, named)) return;
    } else if (scope()->is(Scope::Kind::Class) && !base.has(Specifiers::Static)) {
      classes_.member_declarator(base, named);
    } else if (base.has(Specifiers::Specialization) && named.name.arguments_position != 0) {
      instantiator_.specialize_variable(base, named);
    } else {
      variables_.init_declarator(base, named, out);
    }
  } while (tokens_.accept(","));
  tokens_.expect(";");
}

void DeclarationParser::declare_alias(const Name& name, const Type* type,
                                      const Availability& availability) {
  if (type->is_class() && type->record->name.empty() && !type->record->is_closure) {
    type->record->name = name.text;
    type->record->spelling = scope()->prefix() + std::string(name.text);
  }
  if (type->is(TypeKind::Enum) && type->enumeration->scope->name.empty()) {
    type->enumeration->scope->name = name.text;
    type->enumeration->spelling = scope()->prefix() + std::string(name.text);
  }
  symbols_.declare({.kind = Symbol::Kind::Type,
                    .name = name.text,
                    .span = name.span,
                    .availability = availability,
                    .type = type});
}

// using-declaration: `using` ((`namespace` | `enum`) name | identifier `=` type-id | name, ...) `;`
void DeclarationParser::using_declaration() {
  tokens_.expect("using");
  if (tokens_.accept("namespace")) {
    const Name name = names_.qualified_name();
    Scope* target = names_.scope_named(name);
    if (target == nullptr || !target->is(Scope::Kind::Namespace) || scope()->record != nullptr) {
      reject(name.span, msg("declare-using-namespace"));
    }
    if (std::ranges::count(scope()->imports, target) == 0) scope()->imports.push_back(target);
    return tokens_.expect(";");
  }
  if (tokens_.accept("enum")) return using_enum();
  if (tokens_.peek(1).is("=") || tokens_.peek(1).is("[")) {
    const Name alias = names_.declared_name();
    const Availability availability = attributes_.attributes().availability;
    tokens_.expect("=");
    declare_alias(alias, types_.type_id(), availability);
    return tokens_.expect(";");
  }
  do {
    tokens_.accept("typename");
    const Name name = names_.qualified_name();
    // `using Base::Base;`, where `Base` may be a typedef.
    const Class* base = name.qualifier != nullptr ? name.qualifier->record : nullptr;
    if (base != nullptr && scope()->record != nullptr &&
        (name.type == base->type || name.text == tokens_.word(tokens_.position - 3).text)) {
      check_.special_members.inherit_constructors(scope()->record, base, name.span);
    } else {
      import_name(name);
    }
  } while (tokens_.accept(","));
  tokens_.expect(";");
}

void DeclarationParser::using_enum() {
  const Name name = names_.qualified_name();
  note_cxx20(name.span);
  const Scope* enumerators = names_.scope_named(name);
  if (enumerators == nullptr || !enumerators->is(Scope::Kind::Enum))
    reject(name.span, msg("declare-wrong-class-key", {{"name", name.text}, {"key", "enum"}}));
  for (const auto& [text, symbol] : enumerators->names) symbols_.declare(*symbol);
  tokens_.expect(";");
}

void DeclarationParser::import_name(const Name& name) {
  if (name.qualifier == nullptr) reject(name.span, msg("declare-using-unqualified"));
  if (name.symbol == nullptr) undeclared_.diagnose(name);
  const Class* record = scope()->record;
  const Class* source = name.qualifier->record;
  if (source != nullptr && (record == nullptr || record->distance_to(source) <= 0)) {
    reject(name.span, msg("declare-using-not-base", {{"type", source->type->spelling()}}));
  }

  Symbol* known = scope()->own(name.text);
  if (known != nullptr && known->is(Symbol::Kind::Functions)) {
    for (Function* function : name.symbol->functions) {
      if (std::ranges::count(known->functions, function) == 0) known->functions.push_back(function);
    }
  } else if (known == nullptr || known->span != name.symbol->span) {
    Symbol copy = *name.symbol;
    copy.span = known == nullptr ? copy.span : name.span;
    Symbol* added = symbols_.declare(copy);
    if (!added->is(Symbol::Kind::Functions)) added->owner = name.symbol->owner;
  }
}

// static-assert-declaration: `static_assert` `(` constant (`,` string)? `)` `;`
void DeclarationParser::static_assert_declaration() {
  tokens_.expect("static_assert");
  tokens_.expect("(");
  Expr* test = check_.conversions.condition(expressions_.assignment_expression());
  const bool explained = tokens_.accept(",");
  const std::string reason = explained ? literals_.string_literal() : "";
  tokens_.expect(")");
  tokens_.expect(";");
  if (check_.constants.evaluate_integer(test, ConstantUse::StaticAssert) == 0) {
    if (sources_.in_library(test->span) && reason.starts_with("prelude-misuse-"))
      reject(test->span, prelude_message(reason));
    // The prelude's other assertions mark where it ends, and not where CUDA does.
    if (sources_.in_library(test->span)) {
      abandon(Diagnostic::Kind::Unsupported, test->span,
              msg("declare-assertion-unsupported",
                  {{"explained", explained}, {"reason", prelude_message(reason)}}));
    }
    reject(test->span,
           msg("declare-assertion-fails", {{"explained", explained}, {"reason", reason}}));
  }
}

}  // namespace warpwalk::lang::cxx
