// Reads initialisers, which complete the type too where that says `auto` or leaves out a bound.
#include "lang/parse/declarations/variables.h"

#include <vector>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_shared(Storage storage) {
  return storage == Storage::Shared || storage == Storage::DynamicShared;
}

// Of one that is given its value inside its class.
void check_static_member(const Specifiers& specifiers, const Variable* variable) {
  const Type* type = variable->type;
  if (specifiers.has(Specifiers::Constexpr) ||
      (type->is_const() && (type->is_integer() || type->is(TypeKind::Enum) || type->holds_auto())))
    return;
  reject(variable->span, msg("variable-static-member-value",
                             {{"name", variable->name}, {"constant", type->is_const()}}));
}

}  // namespace

VariableParser::VariableParser(Parser& parser)
    : ParserPart(parser),
      declarators_(parser.declarators),
      variable_builder_(parser.variable_builder),
      expressions_(parser.expressions),
      initializers_(parser.initializers) {}

// init-declarator: declarator initializer?, with the declarator already read
Variable* VariableParser::init_declarator(const Specifiers& specifiers,
                                          const Declarator& declarator, Stmts* out, Expr* given) {
  Variable* variable = variable_builder_.declare(specifiers, declarator);
  const Span span = declarator.name.span;
  const uint32_t start = tokens_.position;
  const bool initialized =
      given != nullptr || tokens_.at("=") || tokens_.at("(") || tokens_.at("{");
  const std::string_view name = variable->name;
  if (initialized && is_shared(variable->storage)) {
    reject(span, msg("variable-shared-value", {{"name", name}}));
  }
  if (variable->storage == Storage::DynamicShared) {
    variable_builder_.define_dynamic_shared(variable, out);
    return variable;
  }
  const bool in_class = scope()->is(Scope::Kind::Class) && !specifiers.has(Specifiers::Inline);
  if (in_class && initialized) check_static_member(specifiers, variable);
  if (!initialized && (specifiers.has(Specifiers::Extern) || in_class || variable->defined))
    return variable;
  if (variable->defined)
    reject(span, msg("declare-defined-twice", {{"name", name}}),
           {variable->span, msg("declare-first-definition")});

  const Scoped inside(scope(), declarator.scope);
  const Scoped where(check_.context.in_device_memory, variable->storage > Storage::Host);
  const Type* type = variable->type;
  Expr* value = nullptr;
  if (type->holds_auto()) {
    if (!initialized) reject(span, msg("variable-auto-without-value", {{"name", name}}));
    variable->type = builtin(TypeKind::Auto);
  }
  if (initialized) {
    value = initializer(type, specifiers, given, span);
  } else if (variable->storage == Storage::Shared && type->is_array() && type->count <= 0) {
    reject(span, msg("variable-shared-without-size", {{"name", name}}));
  } else if (type->is_const() && !type->innermost()->is_class() &&
             variable->storage <= Storage::Host) {
    reject(span, msg("variable-const-without-value", {{"name", name}}));
  } else if (!is_shared(variable->storage)) {
    value = check_.initialization.default_initialize(type, span);
  }
  variable->type = type;
  variable_builder_.define(variable, value, span,
                           tokens_.position > start ? join(span, tokens_.since(start)) : span, out);
  return variable;
}

// initializer: `=` initializer-clause | `(` arguments `)` | braced-list
// Completes `type` where it says `auto` or leaves out a bound.
Expr* VariableParser::initializer(const Type*& type, const Specifiers& specifiers, Expr* given,
                                  Span span) {
  const uint32_t start = tokens_.position;
  const bool copies = given != nullptr || tokens_.accept("=");
  const bool braced = given == nullptr && tokens_.at("{");
  Exprs sources{given};
  if (given == nullptr)
    sources =
        copies || braced ? Exprs{initializers_.initializer_clause()} : initializers_.arguments();
  if (type->holds_auto()) {
    const Exprs& items = braced ? sources[0]->items : sources;
    if (braced && copies) unsupported(sources[0]->span, msg("variable-auto-list"));
    if (items.size() != 1) reject(span, msg("variable-auto-values"));
    Expr* source = items[0];
    if (!specifiers.has(Specifiers::DecltypeAuto)) {
      type = check_.initialization.deduce_auto(type, source);
    } else if (source->declared != nullptr) {
      type = source->declared;
    } else {
      type = source->is_lvalue() ? source->type->reference() : source->type;
    }
    if (type->is_void()) reject(source->span, msg("variable-void-value"));
    return check_.initialization.initialize(type, source);
  }
  if (type->has_variable_size()) {
    if (!braced) reject(span, msg("variable-array-braces"));
    const Exprs& items = sources[0]->items;
    if (type->element->is_array() && !items.empty() &&
        (items.size() > 1 || items[0]->items.size() > 1)) {
      unsupported(span, msg("variable-variable-length-values"));
    }
    return check_.initialization.initialize_elements(
        type->innermost(), check_.tree.element_count(type, span), sources[0]);
  }
  if (type->is_array() && type->count >= 0) check_.types.require_complete(type, span);
  Expr* value = nullptr;
  if (braced) {
    value = check_.initialization.list_initialize(type, sources[0], !copies);
  } else {
    value = copies
                ? check_.initialization.initialize(type, sources[0])
                : check_.initialization.construct(type, sources, join(span, tokens_.since(start)));
  }
  if (type->is_array() && type->count == kUnknownBound)
    type = type->element->array(value->type->count);
  return value;
}

bool VariableParser::at_structured_binding() const {
  const uint32_t ahead = tokens_.at("&") || tokens_.at("&&") ? 1 : 0;
  return tokens_.peek(ahead).is("[") && tokens_.previous().kind == TokenKind::Identifier &&
         (tokens_.previous().is("auto") || tokens_.word(tokens_.position - 2).is("auto"));
}

// structured-binding: (`&` | `&&`)? `[` identifier, ... `]` `=` expression
// A range-for gives the value itself.
void VariableParser::structured_binding(const Specifiers& specifiers, Stmts& out, Expr* value) {
  const uint32_t start = tokens_.position;
  if (specifiers.type == nullptr) tokens_.unexpected(msg("syntax-wanted-type"));
  const Type* pattern = declarators_.pointer_operators(specifiers.type);
  std::vector<const Word*> names;
  tokens_.expect("[");
  do {
    names.push_back(&tokens_.expect_name());
  } while (tokens_.accept(","));
  tokens_.expect("]");
  const Span span = tokens_.since(start);
  if (value == nullptr) {
    const bool in_brackets = tokens_.accept("{") || tokens_.accept("(");
    if (!in_brackets) tokens_.expect("=");
    value = expressions_.assignment_expression();
    if (in_brackets && !tokens_.accept("}")) tokens_.expect(")");
  }
  if (value->type->is_array() && !pattern->is_reference())
    unsupported(span, msg("variable-binding-array"));
  Variable* whole = variable_builder_.implicit_local(pattern, value, out);
  const Type* type = whole->type->referent();
  check_.types.require_complete(type, span);
  size_t parts = type->is_array() ? type->count : 0;
  if (type->is_class()) parts = type->record->fields.size();
  // std::array is a class around one array.
  const bool wraps = type->is_class() && type->record->library && parts == 1 &&
                     type->record->fields[0].type->is_array();
  if (wraps) parts = type->record->fields[0].type->count;
  if (parts != names.size()) {
    reject(span, msg("variable-binding-count",
                     {{"type", type->spelling()}, {"parts", parts}, {"names", names.size()}}));
  }
  for (size_t i = 0; i < parts; ++i) {
    const Word& name = *names[i];
    Expr* part = check_.tree.variable(whole, name.span);
    if (type->is_class())
      part = check_.references.field(part, type->record->fields[wraps ? 0 : i], name.span);
    if (wraps || type->is_array())
      part = check_.pointers.subscript(
          part, check_.tree.constant(check_.tree.size_type(), i, name.span), name.span);
    bind_reference(name.text, name.span, part->type, part, out);
  }
}

// Makes `name` a reference to a part of an object that has no name of its own.
void VariableParser::bind_reference(std::string_view name, Span span, const Type* type, Expr* part,
                                    Stmts& out) {
  init_declarator({}, {.type = type->reference(), .name = {name, span}, .scope = scope()}, &out,
                  part);
}

}  // namespace warpwalk::lang::cxx
