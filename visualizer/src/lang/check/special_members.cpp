// The code that C++ writes for you: special members, and what a body does before its first line.
#include <algorithm>

#include "device/gpus.h"
#include "lang/check/checker.h"
#include "lang/model/limits.h"

namespace warpwalk::lang::cxx {
namespace {

Special classify(const Function* function) {
  if (function->generic != nullptr) return Special::None;
  const std::vector<Parameter>& parameters = function->parameters;
  const bool constructs = function->role == Role::Constructor;
  if (parameters.empty() || parameters[0].default_argument) {
    return constructs ? Special::DefaultConstructor : Special::None;
  }
  const Type* first = parameters[0].type;
  if (first->referent()->record != function->owner ||
      (parameters.size() > 1 && !parameters[1].default_argument)) {
    return Special::None;
  }
  if (first->is(TypeKind::RvalueReference)) {
    return constructs ? Special::MoveConstructor : Special::MoveAssignment;
  }
  return constructs ? Special::CopyConstructor : Special::CopyAssignment;
}

void check_parameter_bytes(const Function* kernel) {
  uint64_t bytes = 0;
  for (const Type* type : kernel->type->parameters)
    bytes = align_up(bytes, type->alignment()) + type->size();
  if (bytes <= device::kParameterBytes) return;
  reject(kernel->span,
         "the parameters of " + code(kernel->name) + " take " + std::to_string(bytes) +
             " bytes, and the most is " + std::to_string(device::kParameterBytes),
         "Copy large data to device memory, and pass a pointer to it.");
}

}  // namespace

// `using Base::Base;`
void Checker::inherit_constructors(Class* record, const Class* base, Span span) {
  if (record->distance_to(base) != 1)
    reject(span, code(base->type) + " is not a direct base class here");
  for (Function* constructor : base->constructors) {
    if (constructor->parameters.empty() || (constructor->special != Special::None &&
                                            constructor->special != Special::DefaultConstructor))
      continue;
    if (constructor->type->variadic) unsupported(span, "inheriting a constructor that takes `...`");
    Function* made = record->constructors.emplace_back(unit_.make<Function>());
    made->name = record->name;
    made->span = record->span;
    made->type = constructor->type;
    made->parameters = constructor->parameters;
    made->home = base->scope;  // so that none of the class's own is taken for it
    made->owner = record;
    made->role = Role::Constructor;
    made->side = constructor->side;
    made->access = constructor->access;
    made->is_explicit = constructor->is_explicit;
    made->deleted = constructor->deleted;
    made->defaulted = made->internal = true;
    made->inherited = constructor;
    if (constructor->generic == nullptr) continue;
    made->generic = unit_.make<Template>(*constructor->generic);
    made->generic->instances.clear();
    made->generic->index.clear();
  }
  record->aggregate = false;
}

Function* Checker::declare_implicit(Class* record, Special special) {
  const bool assigns = special == Special::CopyAssignment || special == Special::MoveAssignment;
  const bool moves = special == Special::MoveConstructor || special == Special::MoveAssignment;
  auto* function = unit_.make<Function>();
  function->name = assigns ? "operator=" : record->name;
  function->span = record->span;
  function->home = record->scope;
  function->owner = record;
  function->side = Side::Both;
  function->special = special;
  function->defaulted = true;
  function->library = true;
  function->internal = true;
  const Type* result = assigns ? record->type->reference() : type(TypeKind::Void);
  TypeShape shape{.kind = TypeKind::Function, .element = result};
  if (special != Special::DefaultConstructor && special != Special::Destructor) {
    shape.parameters = {moves ? record->type->rvalue_reference()
                              : record->type->qualified(kConst)->reference()};
    function->parameters = {{"other", record->span, shape.parameters[0]}};
  }
  function->type = record->type->derive(shape);
  if (special == Special::Destructor) {
    function->role = Role::Destructor;
    function->name = unit_.keep("~" + std::string(record->name));
    record->destructor = function;
    record->methods.push_back(function);
  } else if (assigns) {
    Symbol*& symbol = record->scope->names["operator="];
    if (symbol == nullptr) {
      symbol = unit_.make<Symbol>(Symbol{.kind = Symbol::Kind::Functions,
                                         .name = function->name,
                                         .span = record->span,
                                         .owner = record});
    }
    symbol->functions.push_back(function);
  } else {
    function->role = Role::Constructor;
    record->constructors.push_back(function);
  }
  return function;
}

void Checker::declare_special_members(Class* record) {
  std::vector<Function*> declared = record->constructors;
  if (const Symbol* assignments = record->scope->own("operator=")) {
    declared.insert(declared.end(), assignments->functions.begin(), assignments->functions.end());
  }
  std::erase_if(declared, [&](const Function* each) {
    return each->owner != record || each->inherited != nullptr;
  });
  for (Function* function : declared) {
    function->special = classify(function);
    if (function->defaulted && function->special == Special::None) {
      reject(function->span, "only a default, copy or move operation can be `= default`");
    }
    if (function->defaulted) continue;
    const Special special = function->special;
    if (function->role == Role::Constructor) record->aggregate = false;
    if (special == Special::DefaultConstructor) record->trivial_construction = false;
    if (special == Special::CopyConstructor || special == Special::MoveConstructor)
      record->trivial_copy = false;
    if (special == Special::CopyAssignment || special == Special::MoveAssignment)
      record->trivial_assignment = false;
  }
  const auto has = [&](Special special) {
    return std::ranges::count(declared, special, &Function::special) != 0;
  };
  const bool declares_move = has(Special::MoveConstructor) || has(Special::MoveAssignment);
  const bool gets_move = !declares_move && !has(Special::CopyConstructor) &&
                         !has(Special::CopyAssignment) && record->destructor == nullptr;
  if (std::ranges::count(declared, Role::Constructor, &Function::role) == 0) {
    declare_implicit(record, Special::DefaultConstructor);
  } else if (!has(Special::DefaultConstructor)) {
    record->trivial_construction = false;
  }
  if (!has(Special::CopyConstructor))
    declare_implicit(record, Special::CopyConstructor)->deleted = declares_move;
  if (!has(Special::CopyAssignment))
    declare_implicit(record, Special::CopyAssignment)->deleted = declares_move;
  if (gets_move && !record->trivial_copy) declare_implicit(record, Special::MoveConstructor);
  if (gets_move && !record->trivial_assignment) declare_implicit(record, Special::MoveAssignment);
}

void Checker::begin_body(Function* function) {
  const auto input = [&](std::string_view name, Span span, const Type* type) {
    if (!type->is_reference()) require_complete(type, span);
    return unit_.make<Variable>(Variable{
        .name = name, .span = span, .type = type, .function = function, .is_parameter = true});
  };
  if (function->has_self()) {
    function->self = input("this", function->span,
                           function->owner->type->qualified(function->qualifiers)->pointer());
  }
  function->inputs.clear();
  for (const Parameter& parameter : function->parameters) {
    function->inputs.push_back(input(parameter.name, parameter.span, parameter.type));
    function->inputs.back()->restricted = parameter.restricted;
  }
  if (function->side == Side::Kernel) check_parameter_bytes(function);
  if (function->type->variadic) {
    function->inputs.push_back(input("__va_list", function->span, type(TypeKind::Char)->pointer()));
  }
}

// Like initialisation, but arrays are copied too.
Expr* Checker::copy_of(Expr* source) {
  const Type* type = source->type;
  if (!type->is_array()) return construct(type->plain(), {source}, source->span);
  const Class* inner = type->innermost()->record;
  if (inner == nullptr || inner->trivial_copy)
    return node(ExprKind::Load, type->plain(), source->span, source);
  Exprs parts;
  for (uint64_t at = 0; at < type->size(); at += type->element->size()) {
    parts.push_back(part(at, copy_of(part_of(source, at, type->element, source->span))));
  }
  return aggregate(type, source->span, std::move(parts), false);
}

void Checker::initialize_members(Function* constructor,
                                 const std::vector<MemberInitializer>& written, Stmt* body) {
  const Class* record = constructor->owner;
  const Span span = constructor->span;
  const auto emplace = [&](uint64_t offset, Expr* made, BitRange range = {}) {
    if (made == nullptr) return;
    Expr* target = part_of(deref(value(storage_of(constructor->self, span)), span), offset,
                           made->type, made->span);
    target->range = range;
    body->children.push_back(
        statement(StmtKind::Expression, made->span,
                  node(ExprKind::Initialize, type(TypeKind::Void), made->span, target, made)));
  };
  const auto find = [&](auto member, auto key) {
    const auto found = std::ranges::find(written, key, member);
    return found != written.end() ? found->value : nullptr;
  };
  if (Expr* delegated = find(&MemberInitializer::base, record)) return emplace(0, delegated);
  for (const Base& base : record->bases) {
    Expr* given = find(&MemberInitializer::base, static_cast<const Class*>(base.record));
    emplace(base.offset, given != nullptr ? given : default_initialize(base.record->type, span));
  }
  set_virtual_table(constructor, body);
  for (const Field& field : record->fields) {
    Expr* given = find(&MemberInitializer::field, &field);
    if (given == nullptr && field.initializer && !(record->is_union && !written.empty())) {
      given = instantiator_.deferred_initializer(field.initializer, field.type);
    }
    if (given == nullptr && !record->is_union) {
      if (field.type->is_const() && field.type->is_scalar())
        reject(span, "this constructor gives no value to the const member " + code(field.name),
               "Set it after a `:` that follows the parameters.");
      given = default_initialize(field.type, span);
    }
    emplace(field.offset, given, field.range);
  }
  for (const MemberInitializer& each : written) {  // members of an unnamed union
    const auto is_it = [&](const Field& field) { return &field == each.field; };
    if (each.field != nullptr && std::ranges::none_of(record->fields, is_it))
      emplace(each.field->offset, each.value, each.field->range);
  }
}

void Checker::destroy_members(Function* destructor, Stmt* body) {
  const Class* record = destructor->owner;
  if (record->is_union) return;
  const Span span = destructor->span;
  set_virtual_table(destructor, body);
  const auto defer = [&](uint64_t offset, const Type* type) {
    Expr* self = deref(value(storage_of(destructor->self, span)), span);
    if (Expr* cleanup = destroy(part_of(self, offset, type, span))) {
      body->children.push_back(statement(StmtKind::Defer, span, cleanup));
    }
  };
  for (const Base& base : record->bases) defer(base.offset, base.record->type);
  for (const Field& field : record->fields) defer(field.offset, field.type);
}

void Checker::assign_members(Expr* target, Expr* source, Stmt* body) {
  const Type* type = target->type;
  const Span span = target->span;
  const Class* inner = type->innermost()->record;
  if (type->is_array() && inner != nullptr && !inner->trivial_assignment) {
    for (uint64_t at = 0; at < type->size(); at += type->element->size()) {
      assign_members(part_of(target, at, type->element, span),
                     part_of(source, at, source->type->element, span), body);
    }
    return;
  }
  Expr* step = type->is_array() ? node(ExprKind::Assign, type, span, target,
                                       node(ExprKind::Load, type, span, source))
                                : assign(target, source, span);
  body->children.push_back(statement(StmtKind::Expression, span, discard(step)));
}

void Checker::synthesize(Function* function) {
  const Scoped inside(context, Context{function->owner->scope, function});
  const Class* record = function->owner;
  const Span span = function->span;
  begin_body(function);
  Stmt* body = statement(StmtKind::Block, span);
  Expr* other = function->inputs.empty() || function->inherited != nullptr
                    ? nullptr
                    : variable(function->inputs[0], span);
  if (other != nullptr && function->inputs[0]->type->is(TypeKind::RvalueReference))
    other = moved(other);

  if (function->role == Role::Destructor) {
    destroy_members(function, body);
  } else if (function->role == Role::Constructor) {
    std::vector<MemberInitializer> copies;
    if (Function* inherited = function->inherited) {
      Exprs passed;
      for (Variable* input : function->inputs) {
        Expr* argument = variable(input, span);
        passed.push_back(input->type->is(TypeKind::Reference) ? argument : moved(argument));
      }
      const Scoped from_base(context.scope, inherited->owner->scope);
      copies.push_back({nullptr, inherited->owner, invoke(inherited, nullptr, passed, span)});
    }
    if (other != nullptr) {
      for (const Base& base : record->bases)
        copies.push_back({nullptr, base.record, copy_of(as_base(other, base.record))});
      for (const Field& each : record->fields) {
        Expr* source = field(other, each, span);
        copies.push_back(
            {&each, nullptr, each.type->is_reference() ? address_of(source) : copy_of(source)});
      }
    }
    initialize_members(function, copies, body);
  } else {
    Expr* self = deref(value(storage_of(function->self, span)), span);
    for (const Base& base : record->bases)
      assign_members(as_base(self, base.record), as_base(other, base.record), body);
    for (const Field& each : record->fields) {
      if (each.type->is_const() || each.type->is_reference()) {
        reject(function->first_use, code(record->type) + " cannot be assigned, since its member " +
                                        code(each.name) + " cannot");
      }
      assign_members(field(self, each, span), field(other, each, span), body);
    }
    body->children.push_back(statement(StmtKind::Return, span, address_of(self)));
  }
  function->body = body;
}

}  // namespace warpwalk::lang::cxx
