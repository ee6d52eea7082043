// The second half of a declaration: a name inside pointers, arrays and parameter lists.
#include "lang/model/limits.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

Declarator Parser::declarator(const Type* base, Naming naming) {
  const Scoped outside(scope(), scope());
  Declarator result;
  result.name.span = in_.peek().span;
  declarator_into(result, base, naming);
  const Specifiers marks = attributes();
  if (marks.packed) unsupported(result.name.span, msg("declare-packed-part"));
  result.alignment = marks.alignment;
  if (result.type->depth() > kMaxTypeDepth)
    exceed(result.name.span, msg("declare-type-depth"), kMaxTypeDepth);
  result.scope = scope();
  return result;
}

// declarator: pointer-operator* (`...`? name? | `(` declarator `)`) suffix*
void Parser::declarator_into(Declarator& result, const Type* type, Naming naming) {
  const auto nesting = nest();
  if (type != nullptr) type = pointer_operators(type);
  const bool grouped =
      in_.at("(") && type != nullptr &&
      (in_.peek(1).is("*") || in_.peek(1).is("&") || in_.peek(1).is("&&") ||
       (naming == Naming::Required && (in_.peek(1).is_name() || in_.peek(1).is("("))));
  if (grouped) {
    // What follows the parentheses applies first.
    const uint32_t open = in_.position;
    in_.skip_group();
    type = suffixes(result, type, naming == Naming::Required && !at_pointer_declarator(open, true));
    const Scoped resume(in_.position, open + 1);
    declarator_into(result, type, naming);
    in_.expect(")");
    return;
  }
  if (naming == Naming::Optional) result.is_pack = in_.accept("...");
  const bool has_name = in_.peek().is_name() || in_.at("operator") || in_.at("~") || in_.at("::");
  if (naming == Naming::Required || (naming == Naming::Optional && has_name)) {
    result.name = declared_name();
    if (result.name.qualifier != nullptr) enter_qualifier(result.name.qualifier);
  }
  if (type == nullptr) {
    Name& name = result.name;
    if (name.kind == FunctionKind::Ordinary) name.kind = FunctionKind::Constructor;
    type = name.kind == FunctionKind::Conversion ? name.conversion : builtin(TypeKind::Void);
    if (!in_.at("(")) in_.expect("(");
  } else if (result.name.kind != FunctionKind::Ordinary) {
    reject(result.name.span, msg("function-takes-no-result", {{"name", result.name.text}}));
  }
  result.type = suffixes(result, type,
                         naming == Naming::Required && result.name.kind == FunctionKind::Ordinary);
}

// After `Stack::`, the rest of a declaration sees the class, and still sees its own template
// parameters.
void Parser::enter_qualifier(Scope* qualifier) {
  Scope* inside = qualifier;
  for (const Scope* each = scope(); each->is(Scope::Kind::Template); each = each->parent) {
    if (inside == qualifier) inside = new_scope(Scope::Kind::Template, qualifier);
    inside->names.insert(each->names.begin(), each->names.end());
    inside->has_pack = inside->has_pack || each->has_pack;
  }
  scope() = inside;
}

// pointer-operator: `*` (`const` | `volatile`)* | `&` | `&&`
const Type* Parser::pointer_operators(const Type* type) {
  while (in_.at("*") || in_.at("&") || in_.at("&&")) {
    const Word& word = in_.next();
    if (type->depth() > kMaxTypeDepth) exceed(word.span, msg("declare-type-depth"), kMaxTypeDepth);
    if (!word.is("*")) {
      if (type->is_void()) reject(word.span, msg("declare-void-reference"));
      type = word.is("&") ? type->reference() : type->rvalue_reference();
      continue;
    }
    if (type->is_reference()) reject(word.span, msg("declare-reference-pointer"));
    type = type->pointer();
    attributes();
    while (in_.at("const") || in_.at("volatile"))
      type = type->qualified(in_.next().is("const") ? kConst : kVolatileQualifier);
  }
  return type;
}

// After a name, `(` begins either a function's parameters or a variable's arguments.
bool Parser::at_parameters(const Type* result) {
  if (result->is_void() || scope()->declaring()->is(Scope::Kind::Class) ||
      mode_.generic != nullptr) {
    if (scope()->declaring()->record == nullptr ||
        scope()->declaring()->record->state != Class::State::Complete)
      return true;
  }
  if (in_.word(in_.after(in_.position)).is("{") && mode_.body == nullptr) return true;
  const Scoped rewind(in_.position, in_.position + 1);
  if (in_.at(")") || in_.at("...") || (in_.peek().is_name() && in_.peek(1).is_name())) return true;
  const bool expands =
      scope()->sees_pack() && mode_.body == nullptr && item_extent(false).ellipsis != 0;
  return expands || at_declaration();
}

// suffix: array-suffix | function-suffix
const Type* Parser::suffixes(Declarator& result, const Type* type, bool may_initialize) {
  const auto nesting = nest();
  const Scoped brackets_shield(mode_.in_angles, false);
  if (in_.at("[") && !in_.peek(1).is("[")) return array_suffix(result, type);
  if (in_.at("(") && (!may_initialize || at_parameters(type))) return function_suffix(result, type);
  return type;
}

// array-suffix: `[` expression? `]`
const Type* Parser::array_suffix(Declarator& result, const Type* type) {
  const uint32_t open = in_.position;
  TypeShape shape{.kind = TypeKind::Array, .count = kUnknownBound};
  if (depends(open, in_.peek().closer)) {
    const Word& first = in_.peek(1);
    shape.bound = in_.peek(2).is("]") ? check_.names.lookup(first.text, first.span)->type : nullptr;
    if (shape.bound == nullptr) shape.bound = builtin(TypeKind::Opaque);
    in_.skip_group();
  } else {
    in_.expect("[");
    if (!in_.at("]")) {
      Expr* bound = check_.conversions.to_scalar(expression());
      if (!bound->type->is_integer_like()) {
        reject(bound->span, msg("declare-array-size-type", {{"type", bound->type->spelling()}}));
      }
      if (mode_.body != nullptr && !check_.constants.try_evaluate(bound)) {
        shape.length = hidden_local(check_.tree.size_type(), bound, result.lengths);
      } else {
        shape.count =
            static_cast<int64_t>(check_.constants.evaluate_integer(bound, ConstantUse::ArraySize));
        if (shape.count < 0) reject(bound->span, msg("declare-array-size-negative"));
      }
    }
    in_.expect("]");
  }
  const Span span = in_.since(open);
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

// parameter: specifiers declarator (`=` initializer-clause)?
void Parser::parameter(Declarator& function) {
  const Specifiers base = specifiers();
  if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-parameter-type"));
  if (base.has(Specifiers::Shared | Specifiers::Constant | Specifiers::Static |
               Specifiers::Typedef)) {
    reject(base.span, msg("function-parameter-storage"));
  }
  if (base.type->is(TypeKind::Auto)) reject(base.span, msg("function-parameter-auto"));
  const Scoped outside_body(mode_.body, nullptr);
  const uint32_t start = in_.position;
  const Declarator own = declarator(base.type, Naming::Optional);
  if (own.type->is_void()) reject(base.span, msg("function-parameter-void"));
  Parameter made{own.name.text, own.name.text.empty() ? base.span : own.name.span, own.type};
  if (own.type->is_array() || own.type->is_function()) made.type = own.type->decayed();
  made.from_pack = own.is_pack;
  for (uint32_t index = start - 1; index < in_.position; ++index) {
    const Word& word = in_.word(index);
    made.restricted = word.restricted || (made.restricted && !word.is("*"));
  }
  if (own.is_pack && made.type->dependent()) {
    const Type* pattern = made.type->plain();
    made.type = pattern->derive({.kind = TypeKind::Expansion, .element = pattern});
  }
  if (in_.accept("=")) {
    made.default_argument = {in_.position, scope()};
    in_.position = item_extent(false).end;
  }
  function.parameters.push_back(made);
}

// function-suffix: `(` (`void` | parameter, ... `...`?) `)` qualifier* (`->` type-id)?
const Type* Parser::function_suffix(Declarator& result, const Type* type) {
  TypeShape shape{.kind = TypeKind::Function};
  result.parameters.clear();
  result.packs.clear();
  in_.expect("(");
  if (in_.at("void") && in_.peek(1).is(")")) in_.next();
  for (bool more = !in_.at(")"); more; more = in_.accept(",")) {
    shape.variadic = in_.accept("...");
    if (shape.variadic) break;
    if (list_item(false, [&] { parameter(result); }))
      result.packs.push_back(in_.word(in_.position - 1).text);
  }
  in_.expect(")");
  for (const Parameter& each : result.parameters) shape.parameters.push_back(each.type->plain());

  result.qualifiers = 0;
  Specifiers ignored;
  while (true) {
    if (in_.at("const") || in_.at("volatile")) {
      result.qualifiers |= in_.next().is("const") ? kConst : kVolatileQualifier;
    } else if (in_.accept("noexcept") || in_.accept("throw")) {
      if (in_.at("(")) in_.skip_group();
    } else if (in_.at("&&")) {
      unsupported(in_.peek().span, msg("function-rvalue-qualifier"));
    } else if (!in_.accept("&") && !attribute(ignored)) {
      break;
    }
  }
  if (in_.at("->")) type = trailing_return(result);
  if (type->is_array() || type->is_function()) {
    reject(result.name.span, msg("function-result-type", {{"type", type->spelling()}}));
  }
  shape.element = type;
  return type->derive(std::move(shape));
}

const Type* Parser::trailing_return(const Declarator& function) {
  in_.expect("->");
  const Scoped inside(scope(), new_scope(Scope::Kind::Block, scope()));
  std::vector<Variable*> variables;
  variables.reserve(function.parameters.size());
  for (const Parameter& each : function.parameters) {
    variables.push_back(
        unit_.make<Variable>(Variable{.name = each.name, .span = each.span, .type = each.type}));
  }
  declare_parameters(variables, function.parameters, function.packs);
  return type_id();
}

void Parser::declare_parameters(const std::vector<Variable*>& variables,
                                const std::vector<Parameter>& parameters,
                                const std::vector<std::string_view>& packs) {
  for (const std::string_view name : packs) {
    scope()->has_pack = true;
    scope()->names[name] = unit_.make<Symbol>(Symbol{.kind = Symbol::Kind::Pack, .name = name});
  }
  for (size_t i = 0; i < variables.size(); ++i) {
    Variable* variable = variables[i];
    const Symbol symbol{.kind = Symbol::Kind::Variable,
                        .name = variable->name,
                        .span = variable->span,
                        .variable = variable};
    Symbol* pack =
        i < parameters.size() && parameters[i].from_pack ? scope()->own(variable->name) : nullptr;
    if (pack != nullptr) {
      pack->elements.push_back(unit_.make<Symbol>(symbol));
    } else {
      declare(scope(), symbol);
    }
  }
}

}  // namespace warpwalk::lang::cxx
