// Variables: where each lives, how it starts, and when it ends.
#include <algorithm>

#include "lang/check/deduction.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_all_zero(const Expr* value) {
  if (value->is(ExprKind::Constant)) return value->bits == 0;
  return value->is(ExprKind::Aggregate) && std::ranges::all_of(value->items, [](const Expr* part) {
           return is_all_zero(part->first);
         });
}

// The temporary that lives as long as the reference or the initializer_list that `value` makes.
Expr* bound_temporary(const Type* type, Expr* value) {
  if (list_element(type) != nullptr && value->is(ExprKind::Aggregate) && !value->items.empty()) {
    value = value->items.front()->first;
  } else if (!type->is_reference()) {
    return nullptr;
  }
  if (!value->is(ExprKind::Address)) return nullptr;
  Expr* place = value->first;
  while (place->is(ExprKind::Member)) place = place->first;
  return place->is(ExprKind::Temporary) ? place : nullptr;
}

bool is_shared(Storage storage) {
  return storage == Storage::Shared || storage == Storage::DynamicShared;
}

// All `extern` declarations of a name mean one variable, even in different kernels.
void check_agreement(const Variable* array, const Unit& unit) {
  const auto home = [](const Variable* each) {
    return each->function != nullptr ? each->function->home->enclosing_namespace() : nullptr;
  };
  for (const Variable* other : unit.globals) {
    if (other->storage != Storage::DynamicShared || other->name != array->name ||
        home(other) != home(array) || other->type->element == array->type->element) {
      continue;
    }
    reject(array->span,
           msg("variable-shared-differs", {{"name", array->name},
                                           {"type", array->type->spelling()},
                                           {"other", other->type->spelling()}}),
           {other->span, msg("declare-other-declaration")});
  }
}

}  // namespace

Storage Parser::storage_for(const Specifiers& specifiers, const Declarator& declarator,
                            bool local) {
  const std::string_view name = declarator.name.text;
  const Span span = declarator.name.span;
  const Function* here = check_.context.function;
  if (specifiers.has(Specifiers::Global | Specifiers::Host)) {
    reject(span, msg("variable-function-space", {{"name", name}}));
  }
  if (specifiers.has(Specifiers::Shared)) {
    if (local && here->space == ExecutionSpace::Host) {
      reject(span, msg("variable-shared-on-host", {{"name", name}}));
    }
    if (declarator.type->has_variable_size()) {
      reject(span, msg("variable-shared-size-unknown",
                       {{"name", name}, {"element", declarator.type->innermost()->spelling()}}));
    }
    return specifiers.has(Specifiers::Extern) ? Storage::DynamicShared : Storage::Shared;
  }
  const bool lasts = !local || specifiers.has(Specifiers::Static | Specifiers::Extern);
  const bool on_device = local && here->runs_on_device();
  if (declarator.type->has_variable_size() && (lasts || on_device)) {
    reject(span, msg("variable-size-unknown", {{"name", name}, {"device", on_device}}));
  }
  if (!specifiers.has(Specifiers::Device | Specifiers::Constant | Specifiers::Managed)) {
    if (!lasts) return Storage::Local;
    return on_device ? Storage::Device : Storage::Host;
  }
  if (!lasts) reject(span, msg("variable-device-local", {{"name", name}}));
  if (specifiers.has(Specifiers::Managed) && declarator.type->is_const())
    reject(span, msg("variable-managed-const", {{"name", name}}));
  if (specifiers.has(Specifiers::Managed)) return Storage::Managed;
  return specifiers.has(Specifiers::Constant) ? Storage::Constant : Storage::Device;
}

// Finds the variable that an earlier declaration made, or makes it.
Variable* Parser::declare_variable(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  const bool local = scope()->is(Scope::Kind::Block) && mode_.body != nullptr;
  const Type* type = declarator.type->qualified(specifiers.has(Specifiers::Constexpr) ? kConst : 0);
  if (type->is_void()) reject(name.span, msg("variable-void", {{"name", name.text}}));
  const Storage storage = storage_for(specifiers, declarator, local);
  Scope* home = name.qualifier != nullptr ? name.qualifier : scope();
  const Symbol* known = home->own(name.text);
  const bool is_extern = specifiers.has(Specifiers::Extern);
  if (local && is_extern && storage != Storage::DynamicShared)
    known = check_.global->own(name.text);

  Variable* variable = known != nullptr ? known->variable : nullptr;
  if (variable != nullptr && is_extern && variable->library && variable->type == type)
    return variable;
  if (variable != nullptr && variable->library == sources_.in_library(name.span) &&
      (!variable->defined || is_extern || name.qualifier != nullptr)) {
    const bool completes =
        type->is_array() && variable->type->is_array() && type->element == variable->type->element;
    if (type != variable->type && !completes) {
      reject(
          name.span,
          msg("variable-type-differs", {{"name", name.text}, {"type", variable->type->spelling()}}),
          {variable->span, msg("declare-declared-here")});
    }
    if (type->count > 0) variable->type = type;
    return variable;
  }
  if (name.qualifier != nullptr) undeclared(name);

  variable = unit_.make<Variable>(
      Variable{.name = name.text, .span = name.span, .type = type, .storage = storage});
  variable->alignment = std::max(specifiers.alignment, declarator.alignment);
  variable->function = local ? check_.context.function : nullptr;
  variable->owner = home->record;
  variable->is_constexpr = specifiers.has(Specifiers::Constexpr);
  variable->library = sources_.in_library(name.span);
  variable->is_inline = specifiers.has(Specifiers::Inline | Specifiers::Constexpr) ||
                        variable->library || home->in_template() || type->is_const();
  variable->defined = false;
  const bool private_to_file =
      home->record == nullptr && !variable->library &&
      (specifiers.has(Specifiers::Static) || type->is_const() || storage != Storage::Host);
  if (!home->is(Scope::Kind::Template) &&
      (is_extern || (!private_to_file && !home->is_private_to_file()))) {
    variable->link_name = home->prefix() + std::string(name.text);
  }
  declare(home, {.kind = Symbol::Kind::Variable,
                 .name = name.text,
                 .span = name.span,
                 .availability = specifiers.availability,
                 .variable = variable});
  return variable;
}

// initializer: `=` initializer-clause | `(` arguments `)` | braced-list
// Completes `type` where it says `auto` or leaves out a bound.
Expr* Parser::initializer(const Type*& type, const Specifiers& specifiers, Expr* given, Span span) {
  const uint32_t start = in_.position;
  const bool copies = given != nullptr || in_.accept("=");
  const bool braced = given == nullptr && in_.at("{");
  Exprs sources{given};
  if (given == nullptr) sources = copies || braced ? Exprs{initializer_clause()} : arguments();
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
    value = copies ? check_.initialization.initialize(type, sources[0])
                   : check_.initialization.construct(type, sources, join(span, in_.since(start)));
  }
  if (type->is_array() && type->count == kUnknownBound)
    type = type->element->array(value->type->count);
  return value;
}

// Of one that is given its value inside its class.
void Parser::check_static_member(const Specifiers& specifiers, const Variable* variable) {
  const Type* type = variable->type;
  if (specifiers.has(Specifiers::Constexpr) ||
      (type->is_const() && (type->is_integer() || type->is(TypeKind::Enum) || type->holds_auto())))
    return;
  reject(variable->span, msg("variable-static-member-value",
                             {{"name", variable->name}, {"constant", type->is_const()}}));
}

Variable* Parser::variable_declaration(const Specifiers& specifiers, const Declarator& declarator,
                                       Stmts* out, Expr* given) {
  Variable* variable = declare_variable(specifiers, declarator);
  const Span span = declarator.name.span;
  const uint32_t start = in_.position;
  const bool initialized = given != nullptr || in_.at("=") || in_.at("(") || in_.at("{");
  const std::string_view name = variable->name;
  if (initialized && is_shared(variable->storage)) {
    reject(span, msg("variable-shared-value", {{"name", name}}));
  }
  if (variable->storage == Storage::DynamicShared) {
    check_agreement(variable, unit_);
    variable->defined = true;
    if (out != nullptr) define_static(variable, nullptr, out);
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
  variable->defined = true;
  if (!type->is_reference()) check_.types.require_complete(type, span);
  check_.types.require_concrete(type, span);

  const bool foldable =
      type->qualifiers == kConst && (variable->storage <= Storage::Host || variable->is_constexpr);
  if (value != nullptr && foldable) variable->constant = check_.constants.try_evaluate(value);
  if (variable->is_constexpr && value != nullptr && !variable->constant) {
    if (type->is_number() || (!type->is_reference() && !check_.constants.try_image(value))) {
      reject(value->span, msg("variable-constexpr-unknown", {{"name", name}}));
    }
    variable->initializer = value;
  }
  if (variable->storage != Storage::Local) {
    define_static(variable, value, out);
  } else {
    define_local(variable, value, in_.position > start ? join(span, in_.since(start)) : span, *out);
  }
  return variable;
}

void Parser::defer(Expr* cleanup, Variable* variable, Stmts& out) {
  if (cleanup == nullptr) return;
  out.push_back(check_.tree.statement(StmtKind::Defer, cleanup->span, cleanup));
  out.back()->variable = variable;
  mode_.body->deferred.push(variable);
}

void Parser::define_local(Variable* variable, Expr* value, Span span, Stmts& out) {
  Stmt* declared = check_.tree.statement(StmtKind::Declare, span, value);
  declared->variable = variable;
  if (variable->type->has_variable_size())
    declared->step = check_.tree.size_of(variable->type, span);
  out.push_back(declared);
  if (value != nullptr && !variable->name.empty()) mode_.body->initialized.push(variable);
  if (Expr* temporary = value != nullptr ? bound_temporary(variable->type, value) : nullptr) {
    defer(std::exchange(temporary->second, nullptr), nullptr, out);
  }
  defer(check_.initialization.destroy(check_.tree.storage_of(variable, variable->span)), variable,
        out);
}

// A variable that outlives any call. `out` is set if it is a static local.
void Parser::define_static(Variable* variable, Expr* value, Stmts* out) {
  const Span span = variable->span;
  const Type* nothing = builtin(TypeKind::Void);
  unit_.globals.push_back(variable);
  if (out != nullptr) {
    out->push_back(check_.tree.statement(StmtKind::Declare, span));
    out->back()->variable = variable;
  }
  if (variable->storage == Storage::Host)
    variable->shutdown = check_.initialization.destroy(check_.tree.storage_of(variable, span));
  if (value == nullptr || is_all_zero(value)) return;
  if (std::optional<Image> image = check_.constants.try_image(value)) {
    variable->image = std::move(*image);
    return;
  }
  if (variable->storage != Storage::Host) {
    if (value->is(ExprKind::Construct) && value->items.empty())
      return;  // as nvcc does if it is empty
    if (value->is(ExprKind::Repeat) && value->first->is(ExprKind::Construct)) return;
    reject(value->span, msg("variable-device-value-unknown", {{"name", variable->name}}));
  }
  if (Expr* temporary = bound_temporary(variable->type, value)) {
    temporary->variable->storage = Storage::Host;
    temporary->second = nullptr;
  }
  Expr* start = check_.tree.node(ExprKind::Initialize, nothing, join(span, value->span),
                                 check_.tree.storage_of(variable, span), value);
  if (out == nullptr) {
    variable->startup = start;
    return;
  }
  variable->set_at_first_use = true;
  const Type* truth = builtin(TypeKind::Bool);
  Expr* started = check_.tree.storage_of(
      unit_.make<Variable>(Variable{.span = span, .type = truth, .storage = Storage::Host}), span);
  Expr* skip = check_.initialization.value_initialize(nothing, span);
  start = check_.tree.sequence(
      check_.operators.assign(started, check_.tree.constant(truth, 1, span), span), start);
  out->push_back(check_.tree.statement(StmtKind::Expression, span,
                                       check_.operators.conditional(started, skip, start, span)));
  if (variable->shutdown != nullptr)
    variable->shutdown = check_.operators.conditional(started, variable->shutdown, skip, span);
}

Variable* Parser::hidden_local(const Type* type, Expr* source, Stmts& out) {
  if (type->holds_auto()) type = check_.initialization.deduce_auto(type, source);
  auto* variable = unit_.make<Variable>(
      Variable{.span = source->span, .type = type, .function = check_.context.function});
  define_local(variable, check_.initialization.initialize(type, source), source->span, out);
  return variable;
}

bool Parser::at_structured_binding() const {
  const uint32_t ahead = in_.at("&") || in_.at("&&") ? 1 : 0;
  return in_.peek(ahead).is("[") && in_.word(in_.position - 1).kind == TokenKind::Identifier &&
         (in_.word(in_.position - 1).is("auto") || in_.word(in_.position - 2).is("auto"));
}

// structured-binding: (`&` | `&&`)? `[` identifier, ... `]` `=` expression
// A range-for gives the value itself.
void Parser::structured_binding(const Specifiers& specifiers, Stmts& out, Expr* value) {
  const uint32_t start = in_.position;
  if (specifiers.type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
  const Type* pattern = pointer_operators(specifiers.type);
  std::vector<const Word*> names;
  in_.expect("[");
  do {
    names.push_back(&in_.expect_name());
  } while (in_.accept(","));
  in_.expect("]");
  const Span span = in_.since(start);
  if (value == nullptr) {
    const bool in_brackets = in_.accept("{") || in_.accept("(");
    if (!in_brackets) in_.expect("=");
    value = assignment_expression();
    if (in_brackets && !in_.accept("}")) in_.expect(")");
  }
  if (value->type->is_array() && !pattern->is_reference())
    unsupported(span, msg("variable-binding-array"));
  Variable* whole = hidden_local(pattern, value, out);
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
      part = check_.operators.subscript(
          part, check_.tree.constant(check_.tree.size_type(), i, name.span), name.span);
    variable_declaration(
        {}, {.type = part->type->reference(), .name = {name.text, name.span}, .scope = scope()},
        &out, part);
  }
}

}  // namespace warpwalk::lang::cxx
