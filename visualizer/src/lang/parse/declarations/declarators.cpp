// Reads declarators. Each rule takes the type so far, and returns it with its own part applied.
#include "lang/parse/declarations/declarators.h"

#include <utility>
#include <vector>

#include "lang/model/limits.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

DeclaratorParser::DeclaratorParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      lookahead_(parser.lookahead),
      attributes_(parser.attributes),
      types_(parser.types),
      variable_builder_(parser.variable_builder),
      packs_(parser.packs),
      constraints_(parser.constraints),
      expressions_(parser.expressions) {}

// declarator: bare-declarator attribute*
Declarator DeclaratorParser::declarator(const Type* base, Naming naming) {
  const Scoped outside(scope(), scope());
  Declarator result;
  result.name.span = tokens_.peek().span;
  bare_declarator(result, base, naming);
  const Specifiers attributes = attributes_.attributes();
  if (attributes.packed) unsupported(result.name.span, msg("declare-packed-part"));
  result.alignment = attributes.alignment;
  if (result.type->depth() > kMaxTypeDepth)
    exceed(result.name.span, msg("declare-type-depth"), kMaxTypeDepth);
  result.scope = scope();
  return result;
}

// bare-declarator: pointer-operators (`...`? name? | `(` bare-declarator `)`) suffixes
void DeclaratorParser::bare_declarator(Declarator& result, const Type* type, Naming naming) {
  const auto nesting = tokens_.nest();
  if (type != nullptr) type = pointer_operators(type);
  const bool grouped =
      tokens_.at("(") && type != nullptr &&
      (tokens_.peek(1).is("*") || tokens_.peek(1).is("&") || tokens_.peek(1).is("&&") ||
       (naming == Naming::Required && (tokens_.peek(1).is_name() || tokens_.peek(1).is("("))));
  if (grouped) {
    // What follows the parentheses applies first.
    const uint32_t open = tokens_.position;
    tokens_.skip_group();
    type = suffixes(result, type,
                    naming == Naming::Required && !lookahead_.at_pointer_declarator(open, true));
    const Scoped resume(tokens_.position, open + 1);
    bare_declarator(result, type, naming);
    tokens_.expect(")");
    return;
  }
  if (naming == Naming::Optional) result.is_pack = tokens_.accept("...");
  const bool has_name =
      tokens_.peek().is_name() || tokens_.at("operator") || tokens_.at("~") || tokens_.at("::");
  if (naming == Naming::Required || (naming == Naming::Optional && has_name)) {
    result.name = names_.declared_name();
    if (result.name.qualifier != nullptr) symbols_.enter_qualifier(result.name.qualifier);
  }
  if (type == nullptr) {
    Name& name = result.name;
    if (name.kind == FunctionKind::Ordinary) name.kind = FunctionKind::Constructor;
    type = name.kind == FunctionKind::Conversion ? name.conversion : builtin(TypeKind::Void);
    tokens_.require("(");
  } else if (result.name.kind != FunctionKind::Ordinary) {
    reject(result.name.span, msg("function-takes-no-result", {{"name", result.name.text}}));
  }
  result.type = suffixes(result, type,
                         naming == Naming::Required && result.name.kind == FunctionKind::Ordinary);
}

// pointer-operators: (`*` (`const` | `volatile`)* | `&` | `&&`)*
const Type* DeclaratorParser::pointer_operators(const Type* type) {
  while (tokens_.at("*") || tokens_.at("&") || tokens_.at("&&")) {
    const Word& word = tokens_.next();
    if (type->depth() > kMaxTypeDepth) exceed(word.span, msg("declare-type-depth"), kMaxTypeDepth);
    if (!word.is("*")) {
      if (type->is_void()) reject(word.span, msg("declare-void-reference"));
      type = word.is("&") ? type->reference() : type->rvalue_reference();
      continue;
    }
    if (type->is_reference()) reject(word.span, msg("declare-reference-pointer"));
    type = type->pointer();
    attributes_.attributes();
    while (tokens_.at("const") || tokens_.at("volatile"))
      type = type->qualified(tokens_.next().is("const") ? kConst : kVolatileQualifier);
  }
  return type;
}

// After a name, `(` begins either a function's parameters or a variable's arguments.
bool DeclaratorParser::at_parameters(const Type* result) {
  if (result->is_void() || scope()->declaring()->is(Scope::Kind::Class) ||
      enclosing_.pattern != nullptr) {
    if (scope()->declaring()->record == nullptr ||
        scope()->declaring()->record->state != Class::State::Complete)
      return true;
  }
  if (tokens_.word(tokens_.after(tokens_.position)).is("{") && enclosing_.body == nullptr)
    return true;
  const Scoped rewind(tokens_.position, tokens_.position + 1);
  if (tokens_.at(")") || tokens_.at("...") ||
      (tokens_.peek().is_name() && tokens_.peek(1).is_name()))
    return true;
  const bool expands = scope()->sees_pack() && enclosing_.body == nullptr &&
                       lookahead_.item_extent(false).ellipsis != 0;
  return expands || lookahead_.at_declaration();
}

// suffixes: (array-suffix | function-suffix)?
const Type* DeclaratorParser::suffixes(Declarator& result, const Type* type, bool may_initialize) {
  const auto nesting = tokens_.nest();
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  if (tokens_.at("[") && !tokens_.peek(1).is("[")) return array_suffix(result, type);
  if (tokens_.at("(") && (!may_initialize || at_parameters(type)))
    return function_suffix(result, type);
  return type;
}

// array-suffix: `[` expression? `]` suffixes
const Type* DeclaratorParser::array_suffix(Declarator& result, const Type* type) {
  const uint32_t open = tokens_.position;
  TypeShape shape{.kind = TypeKind::Array, .count = kUnknownBound};
  if (lookahead_.is_dependent(open, tokens_.peek().closer)) {
    const Word& first = tokens_.peek(1);
    shape.bound =
        tokens_.peek(2).is("]") ? check_.names.lookup(first.text, first.span)->type : nullptr;
    if (shape.bound == nullptr) shape.bound = builtin(TypeKind::Opaque);
    tokens_.skip_group();
  } else {
    tokens_.expect("[");
    if (!tokens_.at("]")) {
      Expr* bound = check_.conversions.to_scalar(expressions_.expression());
      if (!bound->type->is_integer_like()) {
        reject(bound->span, msg("declare-array-size-type", {{"type", bound->type->spelling()}}));
      }
      if (enclosing_.body != nullptr && !check_.constants.try_evaluate(bound)) {
        shape.length =
            variable_builder_.implicit_local(check_.tree.size_type(), bound, result.lengths);
      } else {
        shape.count =
            static_cast<int64_t>(check_.constants.evaluate_integer(bound, ConstantUse::ArraySize));
        if (shape.count < 0) reject(bound->span, msg("declare-array-size-negative"));
      }
    }
    tokens_.expect("]");
  }
  const Span span = tokens_.since(open);
  shape.element = suffixes(result, type, false);
  const Type* element = shape.element;
  if (element->is_void() || element->is_reference() || element->is_function() ||
      element->is(TypeKind::Auto)) {
    reject(span, msg("declare-array-element", {{"type", element->spelling()}}));
  }
  if (element->is_array() && element->count < 0 && element->length == nullptr &&
      element->bound == nullptr) {
    reject(span, msg("declare-array-inner-size"));
  }
  return element->derive(shape);
}

// parameter-list: `(` (`void` | parameter, ... `...`?) `)`
const Type* DeclaratorParser::parameter_list(Declarator& result) {
  TypeShape shape{.kind = TypeKind::Function, .element = builtin(TypeKind::Void)};
  result.parameters.clear();
  result.packs.clear();
  tokens_.expect("(");
  if (tokens_.at("void") && tokens_.peek(1).is(")")) tokens_.next();
  for (bool more = !tokens_.at(")"); more; more = tokens_.accept(",")) {
    shape.variadic = tokens_.accept("...");
    if (shape.variadic) break;
    if (packs_.list_item(false, [&] { parameter(result); }))
      result.packs.push_back(tokens_.previous().text);
  }
  tokens_.expect(")");
  for (const Parameter& each : result.parameters) shape.parameters.push_back(each.type->plain());
  return builtin(TypeKind::Void)->derive(std::move(shape));
}

// function-suffix: parameter-list qualifier* trailing-return? requires-clause?
const Type* DeclaratorParser::function_suffix(Declarator& result, const Type* type) {
  const Type* function = parameter_list(result);
  result.qualifiers = 0;
  Specifiers ignored;
  while (true) {
    if (tokens_.at("const") || tokens_.at("volatile")) {
      result.qualifiers |= tokens_.next().is("const") ? kConst : kVolatileQualifier;
    } else if (tokens_.accept("noexcept") || tokens_.accept("throw")) {
      if (tokens_.at("(")) tokens_.skip_group();
    } else if (tokens_.at("&") || tokens_.at("&&")) {
      result.ref_qualifier = tokens_.next().is("&") ? RefQualifier::Lvalue : RefQualifier::Rvalue;
    } else if (!attributes_.attribute(ignored)) {
      break;
    }
  }
  if (tokens_.at("->")) type = trailing_return(result);
  if (type->is_array() || type->is_function()) {
    reject(result.name.span, msg("function-result-type", {{"type", type->spelling()}}));
  }
  result.constraint = constraints_.requires_clause();
  return function->returning(type);
}

// parameter: specifiers declarator (`=` initializer-clause)?
void DeclaratorParser::parameter(Declarator& function) {
  const Specifiers base = types_.specifiers();
  if (base.type == nullptr) tokens_.unexpected(msg("syntax-wanted-parameter-type"));
  if (base.has(Specifiers::Shared | Specifiers::Constant | Specifiers::Static |
               Specifiers::Typedef)) {
    reject(base.span, msg("function-parameter-storage"));
  }
  if (base.type->is(TypeKind::Auto)) reject(base.span, msg("function-parameter-auto"));
  const Scoped outside_body(enclosing_.body, nullptr);
  const uint32_t start = tokens_.position;
  const Declarator own = declarator(base.type, Naming::Optional);
  if (own.type->is_void()) reject(base.span, msg("function-parameter-void"));
  Parameter made{own.name.text, own.name.text.empty() ? base.span : own.name.span, own.type};
  if (own.type->is_array() || own.type->is_function()) made.type = own.type->decayed();
  made.from_pack = own.is_pack;
  for (uint32_t index = start - 1; index < tokens_.position; ++index) {
    const Word& word = tokens_.word(index);
    made.restricted = word.restricted || (made.restricted && !word.is("*"));
  }
  if (own.is_pack && made.type->dependent()) {
    const Type* pattern = made.type->plain();
    made.type = pattern->derive({.kind = TypeKind::Expansion, .element = pattern});
  }
  if (tokens_.accept("=")) {
    made.default_argument = {tokens_.position, scope()};
    tokens_.position = lookahead_.item_extent(false).end;
  }
  function.parameters.push_back(made);
}

// trailing-return: `->` type-id
const Type* DeclaratorParser::trailing_return(const Declarator& function) {
  tokens_.expect("->");
  const auto inside = symbols_.enter(Scope::Kind::Block);
  declare_parameters(function);
  return types_.type_id();
}

// For expressions that only ask about their types.
void DeclaratorParser::declare_parameters(const Declarator& function) {
  std::vector<Variable*> variables;
  variables.reserve(function.parameters.size());
  for (const Parameter& each : function.parameters) {
    variables.push_back(
        unit_.make<Variable>(Variable{.name = each.name, .span = each.span, .type = each.type}));
  }
  symbols_.declare_parameters(variables, function.parameters, function.packs);
}

}  // namespace warpwalk::lang::cxx
