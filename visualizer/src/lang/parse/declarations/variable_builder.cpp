// Defines variables. A local becomes statements, and any other gets an image or code that runs
// once.
#include "lang/parse/declarations/variable_builder.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "lang/check/deduction.h"
#include "lang/parse/parser.h"
#include "lang/parse/statements/function_scope.h"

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

// The host binds one and kernels read it, though it is declared as a plain global.
bool is_texture_reference(const Type* type) {
  return type->is_class() && type->record->library &&
         (type->record->name == "texture" || type->record->name == "surface");
}

}  // namespace

VariableBuilder::VariableBuilder(Parser& parser)
    : ParserPart(parser), undeclared_(parser.undeclared) {}

// Finds the variable that an earlier declaration made, or makes it.
Variable* VariableBuilder::declare(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  const bool local = scope()->is(Scope::Kind::Block) && enclosing_.body != nullptr;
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
  if (name.qualifier != nullptr) undeclared_.diagnose(name);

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
  symbols_.declare_in(home, {.kind = Symbol::Kind::Variable,
                             .name = name.text,
                             .span = name.span,
                             .availability = specifiers.availability,
                             .variable = variable});
  return variable;
}

void VariableBuilder::define(Variable* variable, Expr* value, Span span, Span whole, Stmts* out) {
  const Type* type = variable->type;
  variable->defined = true;
  variable->first_value = value;
  if (!type->is_reference()) check_.types.require_complete(type, span);
  check_.types.require_concrete(type, span);

  const bool foldable =
      type->qualifiers == kConst && (variable->storage <= Storage::Host || variable->is_constexpr);
  if (value != nullptr && foldable) variable->constant = check_.constants.try_evaluate(value);
  if (variable->is_constexpr && value != nullptr && !variable->constant) {
    if (type->is_number() || (!type->is_reference() && !check_.constants.try_image(value))) {
      reject(value->span, msg("variable-constexpr-unknown", {{"name", variable->name}}));
    }
    variable->initializer = value;
  }
  if (variable->storage != Storage::Local) {
    define_static(variable, value, out);
  } else {
    define_local(variable, value, whole, *out);
  }
}

void VariableBuilder::define_dynamic_shared(Variable* array, Stmts* out) {
  check_agreement(array, unit_);
  array->defined = true;
  if (out != nullptr) define_static(array, nullptr, out);
}

Variable* VariableBuilder::implicit_local(const Type* type, Expr* source, Stmts& out) {
  if (type->holds_auto()) type = check_.initialization.deduce_auto(type, source);
  auto* variable = unit_.make<Variable>(
      Variable{.span = source->span, .type = type, .function = check_.context.function});
  define_local(variable, check_.initialization.initialize(type, source), source->span, out);
  return variable;
}

Storage VariableBuilder::storage_for(const Specifiers& specifiers, const Declarator& declarator,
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
    if (is_texture_reference(declarator.type)) return Storage::Managed;
    return on_device ? Storage::Device : Storage::Host;
  }
  if (!lasts) reject(span, msg("variable-device-local", {{"name", name}}));
  if (specifiers.has(Specifiers::Managed) && declarator.type->is_const())
    reject(span, msg("variable-managed-const", {{"name", name}}));
  if (specifiers.has(Specifiers::Managed)) return Storage::Managed;
  return specifiers.has(Specifiers::Constant) ? Storage::Constant : Storage::Device;
}

void VariableBuilder::define_local(Variable* variable, Expr* value, Span span, Stmts& out) {
  Stmt* declared = check_.tree.statement(StmtKind::Declare, span, value);
  declared->variable = variable;
  if (variable->type->has_variable_size())
    declared->step = check_.tree.size_of(variable->type, span);
  out.push_back(declared);
  if (value != nullptr && !variable->name.empty()) enclosing_.body->add_initialized(variable);
  if (Expr* temporary = value != nullptr ? bound_temporary(variable->type, value) : nullptr) {
    add_cleanup(std::exchange(temporary->second, nullptr), nullptr, out);
  }
  add_cleanup(check_.initialization.destroy(check_.tree.storage_of(variable, variable->span)),
              variable, out);
}

// A variable that outlives any call. `out` is set if it is a static local.
void VariableBuilder::define_static(Variable* variable, Expr* value, Stmts* out) {
  const Span span = variable->span;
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
  Expr* start =
      check_.tree.node(ExprKind::Initialize, builtin(TypeKind::Void), join(span, value->span),
                       check_.tree.storage_of(variable, span), value);
  if (out == nullptr) {
    variable->startup = start;
  } else {
    initialize_once(variable, start, *out);
  }
}

// A static local starts when control first passes it, and ends only if it has started.
void VariableBuilder::initialize_once(Variable* variable, Expr* start, Stmts& out) {
  const Span span = variable->span;
  variable->set_at_first_use = true;
  const Type* truth = builtin(TypeKind::Bool);
  Expr* started = check_.tree.storage_of(
      unit_.make<Variable>(Variable{.span = span, .type = truth, .storage = Storage::Host}), span);
  Expr* skip = check_.initialization.value_initialize(builtin(TypeKind::Void), span);
  start = check_.tree.sequence(
      check_.assignments.assign(started, check_.tree.constant(truth, 1, span), span), start);
  out.push_back(check_.tree.statement(StmtKind::Expression, span,
                                      check_.operators.conditional(started, skip, start, span)));
  if (variable->shutdown != nullptr)
    variable->shutdown = check_.operators.conditional(started, variable->shutdown, skip, span);
}

void VariableBuilder::add_cleanup(Expr* cleanup, Variable* variable, Stmts& out) {
  if (cleanup == nullptr) return;
  out.push_back(check_.tree.statement(StmtKind::Defer, cleanup->span, cleanup));
  out.back()->variable = variable;
  enclosing_.body->add_cleanup(variable);
}

}  // namespace warpwalk::lang::cxx
