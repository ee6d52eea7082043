// Declarations in namespaces, classes and blocks. In a block, `out` takes their statements.
#include <algorithm>

#include "lang/parse/parser.h"
#include "lang/prelude_message.h"

namespace warpwalk::lang::cxx {

// declaration: `;` | namespace-definition | linkage-specification | template-declaration
//            | using-declaration | static-assertion | simple-declaration
void Parser::declaration(Stmts* out) {
  const auto nesting = nest();
  if (in_.accept(";")) return;
  if (in_.at("namespace") || (in_.at("inline") && in_.peek(1).is("namespace")))
    return namespace_definition();
  if (in_.at("extern") && in_.peek(1).kind == TokenKind::String) return linkage_specification();
  if (in_.at("extern") && in_.peek(1).is("template")) return in_.skip_declaration();
  if (in_.at("template")) {
    if (out != nullptr) reject(in_.peek().span, msg("template-in-function"));
    return template_declaration();
  }
  if (in_.at("using")) return using_declaration();
  if (in_.at("static_assert")) return static_assertion();
  if (!friend_class()) simple_declaration(out);
}

// simple-declaration: specifiers (declarator initializer?), ... `;` | specifiers declarator body
void Parser::simple_declaration(Stmts* out) {
  const Specifiers base = specifiers();
  if (base.type != nullptr && in_.at(";")) {
    if (!base.has_tag) reject(base.span, msg("declare-nothing"));
    unnamed_member(base, out);
    return in_.expect(";");
  }
  if (base.type == nullptr && !in_.peek().is_name() && !in_.at("~") && !in_.at("operator")) {
    const bool stray = in_.peek().kind == TokenKind::Identifier && out == nullptr;
    if (!stray) in_.unexpected(msg("syntax-wanted-declaration"));
    reject(in_.peek().span, msg("declare-statement-outside", {{"keyword", in_.peek().text}}));
  }
  const bool after_body = base.has_tag && in_.word(in_.position - 1).is("}");
  const bool next_declaration =
      in_.peek().kind == TokenKind::Identifier && (!in_.peek().is_name() || in_.peek(1).is_name());
  if (after_body && next_declaration) in_.expect(";");
  if (at_structured_binding()) {
    if (out == nullptr) unsupported(base.span, msg("declare-binding-outside"));
    structured_binding(base, *out, nullptr);
    return in_.expect(";");
  }
  do {
    const bool padding = in_.at(":") && scope()->is(Scope::Kind::Class) &&
                         !base.has(Specifiers::Static | Specifiers::Typedef);
    const Declarator named = declarator(base.type, padding ? Naming::None : Naming::Required);
    if (out != nullptr) out->insert(out->end(), named.lengths.begin(), named.lengths.end());
    if (base.has(Specifiers::Typedef)) {
      if (std::max(base.alignment, named.alignment) > named.type->alignment()) {
        unsupported(named.name.span, msg("declare-aligned-typedef"));
      }
      declare_alias(named.name, named.type, base.availability);
    } else if (named.type->is_function()) {
      if (function_declaration(base, named)) return;
    } else if (scope()->is(Scope::Kind::Class) && !base.has(Specifiers::Static)) {
      field_declaration(base, named);
    } else if (mode_.specializing && named.name.arguments_position != 0) {
      specialize_variable(base, named);
    } else {
      variable_declaration(base, named, out);
    }
  } while (in_.accept(","));
  in_.expect(";");
}

void Parser::declare_alias(const Name& name, const Type* type, const Availability& availability) {
  if (type->is_class() && type->record->name.empty() && !type->record->is_closure) {
    type->record->name = name.text;
    type->record->spelling = scope()->prefix() + std::string(name.text);
  }
  if (type->is(TypeKind::Enum) && type->enumeration->scope->name.empty()) {
    type->enumeration->scope->name = name.text;
    type->enumeration->spelling = scope()->prefix() + std::string(name.text);
  }
  declare(scope(), {.kind = Symbol::Kind::Type,
                    .name = name.text,
                    .span = name.span,
                    .availability = availability,
                    .type = type});
}

void Parser::declarations_until_brace() {
  const Span open = in_.peek().span;
  in_.expect("{");
  while (!in_.accept("}")) {
    if (in_.at_end()) reject(open, msg("syntax-never-closed", {{"bracket", "{"}}));
    outer_declaration();
  }
}

// namespace-definition: `inline`? `namespace` (identifier `::` ...)? `{` declaration* `}`
//                     | `namespace` identifier `=` qualified-name `;`
void Parser::namespace_definition() {
  const bool is_inline = in_.accept("inline");
  in_.expect("namespace");
  const Availability availability = attributes().availability;
  if (in_.peek(1).is("=")) {
    const Word& alias = in_.expect_name();
    in_.next();
    Scope* target = scope_named(qualified_name());
    const Symbol* known = scope()->own(alias.text);
    if (known == nullptr || known->scope != target) {
      declare(scope(), {.kind = Symbol::Kind::Namespace,
                        .name = alias.text,
                        .span = alias.span,
                        .scope = target});
    }
    return in_.expect(";");
  }
  if (!scope()->is(Scope::Kind::Namespace))
    reject(in_.peek().span, msg("declare-nested-namespace"));
  const Scoped outside(scope(), scope());
  const Scoped outer_depth(depth_, depth_);
  do {
    const bool unnamed = in_.at("{");
    const Span span = in_.peek().span;
    const std::string_view name = unnamed ? "{}" : in_.expect_name().text;
    const Symbol* symbol = scope()->own(name);
    if (symbol == nullptr || !symbol->is(Symbol::Kind::Namespace)) {
      Scope* fresh = new_scope(Scope::Kind::Namespace, scope());
      fresh->name = unnamed ? "" : name;
      fresh->unnamed = unnamed;
      if (unnamed || is_inline) scope()->imports.push_back(fresh);
      symbol = declare(scope(), {.kind = Symbol::Kind::Namespace,
                                 .name = name,
                                 .span = span,
                                 .availability = availability,
                                 .scope = fresh});
    }
    scope() = symbol->scope;
    ++depth_;
    const auto nesting = nest();
  } while (in_.accept("::"));
  declarations_until_brace();
}

// linkage-specification: `extern` string (declaration | `{` declaration* `}`)
void Parser::linkage_specification() {
  in_.expect("extern");
  const Span span = in_.peek().span;
  const std::string language = string_literal();
  const bool native = language == "native" && sources_.in_library(span);
  if (!native && language != "C" && language != "C++")
    reject(span, msg("declare-linkage-language"));
  if (!scope()->is(Scope::Kind::Namespace)) reject(span, msg("declare-nested-linkage"));
  const Scoped linkage(mode_.native, native);
  if (in_.at("{")) return declarations_until_brace();
  declaration(nullptr);
}

// using-declaration: `using` (`namespace` name | identifier `=` type-id | name, ...) `;`
void Parser::using_declaration() {
  in_.expect("using");
  if (in_.accept("namespace")) {
    const Name name = qualified_name();
    Scope* target = scope_named(name);
    if (target == nullptr || !target->is(Scope::Kind::Namespace) || scope()->record != nullptr) {
      reject(name.span, msg("declare-using-namespace"));
    }
    if (std::ranges::count(scope()->imports, target) == 0) scope()->imports.push_back(target);
    return in_.expect(";");
  }
  if (in_.peek(1).is("=") || in_.peek(1).is("[")) {
    const Name alias = declared_name();
    const Availability availability = attributes().availability;
    in_.expect("=");
    declare_alias(alias, type_id(), availability);
    return in_.expect(";");
  }
  do {
    in_.accept("typename");
    const Name name = qualified_name();
    // `using Base::Base;`, where `Base` may be a typedef.
    const Class* base = name.qualifier != nullptr ? name.qualifier->record : nullptr;
    if (base != nullptr && scope()->record != nullptr &&
        (name.type == base->type || name.text == in_.word(in_.position - 3).text)) {
      check_.special_members.inherit_constructors(scope()->record, base, name.span);
    } else {
      import_name(name);
    }
  } while (in_.accept(","));
  in_.expect(";");
}

void Parser::import_name(const Name& name) {
  if (name.qualifier == nullptr) reject(name.span, msg("declare-using-unqualified"));
  if (name.symbol == nullptr) undeclared(name);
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
    Symbol* added = declare(scope(), copy);
    if (!added->is(Symbol::Kind::Functions)) added->owner = name.symbol->owner;
  }
}

// static-assertion: `static_assert` `(` constant (`,` string)? `)` `;`
void Parser::static_assertion() {
  in_.expect("static_assert");
  in_.expect("(");
  Expr* test = check_.conversions.condition(assignment_expression());
  const bool explained = in_.accept(",");
  const std::string reason = explained ? string_literal() : "";
  in_.expect(")");
  in_.expect(";");
  if (check_.constants.evaluate_integer(test, ConstantUse::StaticAssert) == 0) {
    // The prelude's assertions mark where it ends, and not where CUDA does.
    if (sources_.in_library(test->span))
      unsupported(test->span, msg("declare-assertion-unsupported",
                                  {{"explained", explained}, {"reason", prelude_message(reason)}}));
    reject(test->span,
           msg("declare-assertion-fails", {{"explained", explained}, {"reason", reason}}));
  }
}

}  // namespace warpwalk::lang::cxx
