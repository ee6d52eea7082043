// Parameters, member initialisers, and the bodies of defaulted members.
#include "lang/check/function_bodies.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "device/gpus.h"
#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

void check_parameter_bytes(const Function* kernel) {
  uint64_t bytes = 0;
  for (const Type* type : kernel->type->parameters)
    bytes = align_up(bytes, type->alignment()) + type->size();
  if (bytes <= device::kParameterBytes) return;
  reject(kernel->span,
         msg("call-kernel-parameter-bytes",
             {{"name", kernel->name}, {"bytes", bytes}, {"limit", device::kParameterBytes}}));
}

}  // namespace

FunctionBodies::FunctionBodies(Checker& checker)
    : unit_(checker.unit),
      instantiator_(checker.instantiator),
      context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      references_(checker.references),
      initialization_(checker.initialization),
      calls_(checker.calls),
      assignments_(checker.assignments),
      operators_(checker.operators),
      virtuals_(checker.virtuals) {}

void FunctionBodies::begin_body(Function* function) {
  const auto input = [&](std::string_view name, Span span, const Type* type) {
    if (!type->is_reference()) types_.require_complete(type, span);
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
  if (function->space == ExecutionSpace::Kernel) check_parameter_bytes(function);
  if (function->type->variadic) {
    function->inputs.push_back(
        input("__va_list", function->span, tree_.type(TypeKind::Char)->pointer()));
  }
}

void FunctionBodies::initialize_members(Function* constructor,
                                        const std::vector<MemberInitializer>& written, Stmt* body) {
  const Class* record = constructor->owner;
  const Span span = constructor->span;
  const auto emplace = [&](uint64_t offset, Expr* made, BitRange range = {}) {
    if (made == nullptr) return;
    Expr* target = tree_.subobject(tree_.deref(tree_.read(constructor->self, span), span), offset,
                                   made->type, made->span);
    target->range = range;
    body->children.push_back(tree_.statement(
        StmtKind::Expression, made->span,
        tree_.node(ExprKind::Initialize, tree_.type(TypeKind::Void), made->span, target, made)));
  };
  const auto find = [&](auto member, auto key) {
    const auto found = std::ranges::find(written, key, member);
    return found != written.end() ? found->value : nullptr;
  };
  if (Expr* delegated = find(&MemberInitializer::base, record)) return emplace(0, delegated);
  for (const Base& base : record->bases) {
    Expr* given = find(&MemberInitializer::base, static_cast<const Class*>(base.record));
    emplace(base.offset,
            given != nullptr ? given : initialization_.default_initialize(base.record->type, span));
  }
  virtuals_.set_virtual_table(constructor, body);
  for (const Field& field : record->fields) {
    Expr* given = find(&MemberInitializer::field, &field);
    if (given == nullptr && field.initializer && !(record->is_union && !written.empty())) {
      given = instantiator_.deferred_initializer(field.initializer, field.type);
    }
    if (given == nullptr && !record->is_union) {
      if (field.type->is_const() && field.type->is_scalar())
        reject(span, msg("class-const-member-not-set", {{"name", field.name}}));
      given = initialization_.default_initialize(field.type, span);
    }
    emplace(field.offset, given, field.range);
  }
  for (const MemberInitializer& each : written) {  // members of an unnamed union
    const auto is_it = [&](const Field& field) { return &field == each.field; };
    if (each.field != nullptr && std::ranges::none_of(record->fields, is_it))
      emplace(each.field->offset, each.value, each.field->range);
  }
}

void FunctionBodies::destroy_members(Function* destructor, Stmt* body) {
  const Class* record = destructor->owner;
  if (record->is_union) return;
  const Span span = destructor->span;
  virtuals_.set_virtual_table(destructor, body);
  const auto defer = [&](uint64_t offset, const Type* type) {
    Expr* self = tree_.deref(tree_.read(destructor->self, span), span);
    if (Expr* cleanup = initialization_.destroy(tree_.subobject(self, offset, type, span))) {
      body->children.push_back(tree_.statement(StmtKind::Defer, span, cleanup));
    }
  };
  for (const Base& base : record->bases) defer(base.offset, base.record->type);
  for (const Field& field : record->fields) defer(field.offset, field.type);
}

void FunctionBodies::assign_members(Expr* target, Expr* source, Stmt* body) {
  const Type* type = target->type;
  const Span span = target->span;
  const Class* inner = type->innermost()->record;
  if (type->is_array() && inner != nullptr && !inner->trivial_assignment) {
    for (uint64_t at = 0; at < type->size(); at += type->element->size()) {
      assign_members(tree_.subobject(target, at, type->element, span),
                     tree_.subobject(source, at, source->type->element, span), body);
    }
    return;
  }
  Expr* step = type->is_array() ? tree_.node(ExprKind::Assign, type, span, target,
                                             tree_.node(ExprKind::Load, type, span, source))
                                : assignments_.assign(target, source, span);
  body->children.push_back(tree_.statement(StmtKind::Expression, span, tree_.discard(step)));
}

Expr* FunctionBodies::members_equal(Expr* left, Expr* right) {
  const Type* type = left->type;
  const Span span = left->span;
  Expr* all = tree_.constant(tree_.type(TypeKind::Bool), 1, span);
  const auto compare = [&](uint64_t offset, const Type* part, BitRange range = {}) {
    Expr* one = tree_.subobject(left, offset, part, span);
    Expr* other = tree_.subobject(right, offset, part, span);
    one->range = other->range = range;
    Expr* equal = part->is_array() ? members_equal(one, other)
                                   : operators_.binary(Operator::Equal, one, other, span);
    all = operators_.binary(Operator::And, all, equal, span);
  };
  if (type->is_array()) {
    for (uint64_t at = 0; at < type->size(); at += type->element->size())
      compare(at, type->element);
    return all;
  }
  for (const Base& base : type->record->bases) compare(base.offset, base.record->type);
  for (const Field& field : type->record->fields) compare(field.offset, field.type, field.range);
  return all;
}

void FunctionBodies::synthesize_equality(Function* function) {
  const Scoped inside(context_, Context{function->home, function});
  const Span span = function->span;
  begin_body(function);
  Expr* left = function->has_self() ? tree_.deref(tree_.read(function->self, span), span)
                                    : tree_.variable(function->inputs.front(), span);
  if (!left->type->is_class()) reject(span, msg("function-not-member", {{"name", function->name}}));
  function->body = tree_.statement(StmtKind::Block, span);
  function->body->children.push_back(tree_.statement(
      StmtKind::Return, span, members_equal(left, tree_.variable(function->inputs.back(), span))));
}

void FunctionBodies::synthesize(Function* function) {
  if (function->name == "operator==") return synthesize_equality(function);
  const Scoped inside(context_, Context{function->owner->scope, function});
  const Class* record = function->owner;
  const Span span = function->span;
  begin_body(function);
  Stmt* body = tree_.statement(StmtKind::Block, span);
  Expr* other = function->inputs.empty() || function->inherited != nullptr
                    ? nullptr
                    : tree_.variable(function->inputs[0], span);
  if (other != nullptr && function->inputs[0]->type->is(TypeKind::RvalueReference))
    other = tree_.moved(other);

  if (function->kind == FunctionKind::Destructor) {
    destroy_members(function, body);
  } else if (function->kind == FunctionKind::Constructor) {
    std::vector<MemberInitializer> copies;
    if (Function* inherited = function->inherited) {
      Exprs passed;
      for (Variable* input : function->inputs) {
        Expr* argument = tree_.variable(input, span);
        passed.push_back(input->type->is(TypeKind::Reference) ? argument : tree_.moved(argument));
      }
      const Scoped from_base(context_.scope, inherited->owner->scope);
      copies.push_back(
          {nullptr, inherited->owner, calls_.invoke(inherited, nullptr, passed, span)});
    }
    if (other != nullptr) {
      for (const Base& base : record->bases)
        copies.push_back(
            {nullptr, base.record, initialization_.copy_of(tree_.as_base(other, base.record))});
      for (const Field& each : record->fields) {
        Expr* source = references_.field(other, each, span);
        copies.push_back({&each, nullptr,
                          each.type->is_reference() ? tree_.address_of(source)
                                                    : initialization_.copy_of(source)});
      }
    }
    initialize_members(function, copies, body);
  } else {
    Expr* self = tree_.deref(tree_.read(function->self, span), span);
    for (const Base& base : record->bases)
      assign_members(tree_.as_base(self, base.record), tree_.as_base(other, base.record), body);
    for (const Field& each : record->fields) {
      if (each.type->is_const() || each.type->is_reference()) {
        reject(function->first_use, msg("class-not-assignable", {{"type", record->type->spelling()},
                                                                 {"member", each.name}}));
      }
      assign_members(references_.field(self, each, span), references_.field(other, each, span),
                     body);
    }
    body->children.push_back(tree_.statement(StmtKind::Return, span, tree_.address_of(self)));
  }
  function->body = body;
}

}  // namespace warpwalk::lang::cxx
