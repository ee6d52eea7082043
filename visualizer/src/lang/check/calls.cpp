// Chooses the function, passes its arguments, and notes that it is used.
#include "lang/check/calls.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "lang/check/checker.h"
#include "lang/name_list.h"

namespace warpwalk::lang::cxx {

Calls::Calls(Checker& checker)
    : instantiator_(checker.instantiator),
      global_(checker.global),
      context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      warnings_(checker.warnings),
      names_(checker.names),
      references_(checker.references),
      access_(checker.access),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      overloads_(checker.overloads),
      virtuals_(checker.virtuals) {}

void Calls::use(Function* function, Span span) {
  warnings_.check_availability(function->availability, function->name, span);
  if (!function->used) {
    function->first_use = span;
    function->first_user = context_.function;
    if (context_.function != nullptr && !function->compiling) {
      function->template_depth = context_.function->template_depth + 1;
    }
  }
  if (function->deduces_result) instantiator_.define(function);
  if (function->deduces_result) {
    reject(span, msg("call-result-not-deduced", {{"name", function->name}}));
  }
  if (function->used || context_.unevaluated) return;
  function->used = true;
  add_pending(function);
}

Expr* Calls::function_value(Function* function, Span span) {
  if (function->has_self()) {
    reject(span, msg("call-member-not-called", {{"name", function->name}}));
  }
  use(function, span);
  Expr* pointer = tree_.node(ExprKind::FunctionAddress, function->type->pointer(), span);
  pointer->function = function;
  return tree_.deref(pointer, span);
}

Exprs Calls::pass(const Type* type, const Function* function, std::span<Expr* const> arguments,
                  Span span) {
  Exprs passed;
  for (size_t i = 0; i < type->parameters.size(); ++i) {
    const Type* wanted = type->parameters[i];
    Expr* argument = i < arguments.size() ? initialization_.initialize(wanted, arguments[i])
                                          : instantiator_.deferred_initializer(
                                                function->parameters[i].default_argument, wanted);
    if (i >= arguments.size()) argument = tree_.with_span(argument, span);
    passed.push_back(wanted->is_class() ? tree_.address_of(tree_.materialize(argument)) : argument);
  }
  Exprs extras;
  for (size_t i = type->parameters.size(); i < arguments.size(); ++i) {
    Expr* extra = conversions_.promote(tree_.value(arguments[i]));
    if (extra->type->is_real()) extra = tree_.scalar_cast(extra, tree_.type(TypeKind::Double));
    if (!extra->type->is_scalar() && !context_.unevaluated) {
      reject(extra->span,
             msg("call-variadic-argument",
                 {{"type", extra->type->plain()->spelling()},
                  {"proxy", extra->type->is_library_class("thrust::device_reference")}}));
    }
    extras.push_back(extra);
  }
  if (type->variadic && (function == nullptr || !function->native)) {
    // A function with a body gets a pointer to them, eight bytes each, which is its va_list.
    for (size_t i = 0; i < extras.size(); ++i) extras[i] = tree_.part(i * kPointerSize, extras[i]);
    const Type* slots = tree_.size_type()->array(std::max<int64_t>(extras.size(), 1));
    extras = {
        tree_.value(tree_.materialize(tree_.aggregate(slots, span, std::move(extras), false)))};
  }
  passed.insert(passed.end(), extras.begin(), extras.end());
  return passed;
}

Expr* Calls::finish_call(Expr* call, const Type* result) {
  if (!result->is_reference()) {
    call->type = result->is_class() ? result : result->plain();
    if (result->is_class()) types_.complete(result, call->span);
    return call;
  }
  call->type = result->element->pointer();
  return tree_.deref_as(call, result, call->span);
}

// C++ leaves the order of arguments open. g++ starts at the right, and a program that fills a point
// with `Point(rand(), rand())` prints the same here only if we do too.
bool Calls::passes_right_to_left(std::string_view name, const Exprs& items) const {
  const auto has_effect = [](const Expr* item) { return item->has_call || item->has_write; };
  return context_.is_for_host() && (context_.function == nullptr || !context_.function->library) &&
         std::ranges::any_of(items, has_effect) &&
         !is_listed(name, "operator<< operator>> operator[] operator&& operator|| operator, ");
}

Expr* Calls::invoke(Function* function, Expr* object, std::span<Expr* const> arguments, Span span,
                    bool qualified) {
  if (function->space == ExecutionSpace::Kernel) {
    reject(span, msg("call-kernel", {{"name", function->name}}));
  }
  access_.check_callable(function, span);
  if (function->trivial()) {
    const Type* type = function->owner->type;
    if (arguments.empty()) return tree_.aggregate(type, span, {}, false);
    Expr* source = tree_.deref(initialization_.bind(function->type->parameters[0], arguments[0]),
                               arguments[0]->span);
    Expr* copy = tree_.node(ExprKind::Load, type, source->span, source);
    if (object == nullptr) return copy;
    return tree_.node(
        ExprKind::Assign, type, span,
        tree_.address_of(tree_.as_base(tree_.materialize(object), function->owner))->first, copy);
  }
  use(function, span);
  warnings_.check_arguments(function, arguments);
  Exprs items = pass(function->type, function, arguments, span);
  if (function->kind == FunctionKind::Constructor) {
    Expr* made = tree_.node(ExprKind::Construct, function->owner->type, span, std::move(items));
    made->function = function;
    made->right_to_left = passes_right_to_left(function->name, made->items);
    return made;
  }
  if (function->has_self()) {
    if (object == nullptr && context_.unevaluated) {
      object = tree_.deref(tree_.constant(function->owner->type->pointer(), 0, span), span);
    }
    if (object == nullptr) {
      reject(span, msg("call-needs-object", {{"name", function->qualified_name()}}));
    }
    items.insert(items.begin(),
                 tree_.address_of(tree_.as_base(tree_.materialize(object), function->owner)));
    object = nullptr;
  }
  Expr* call = tree_.node(ExprKind::Call, function->result(), span, std::move(items));
  call->function = function;
  call->right_to_left = passes_right_to_left(function->name, call->items);
  if (function->slot >= 0 && !qualified) virtuals_.dispatch(call);
  return tree_.sequence(object, finish_call(call, function->result()));
}

Expr* Calls::call(Expr* callee, Exprs arguments, Span span) {
  if (callee->type->is_class()) {
    types_.require_complete(callee->type, span);
    if (const Symbol* symbol = names_.lookup_in(callee->type->record->scope, "operator()", span)) {
      callee = references_.overloads(symbol, callee, callee->span);
    }
  }
  if (callee->is(ExprKind::Overloads)) {
    Overloads& set = *callee->overloads;
    const CallSite site{callee->first, arguments, span};
    if (!set.late.empty() && overloads_.resolve(set, site).best == nullptr)
      set.functions.insert(set.functions.end(), set.late.begin(), set.late.end());
    Function* function = overloads_.choose(set, site);
    return invoke(function, callee->first, arguments, span, set.qualified);
  }
  Expr* pointer = conversions_.to_scalar(callee);
  if (pointer->is(ExprKind::FunctionAddress)) {
    Function* function = pointer->function;
    return invoke(overloads_.choose({function->name, {function}}, {nullptr, arguments, span}),
                  nullptr, arguments, span);
  }
  if (!pointer->type->is_pointer() || !pointer->type->element->is_function()) {
    reject(callee->span, msg("call-not-function", {{"type", callee->type->spelling()}}),
           pointer->type->is_pointer() ? msg("call-index-in-brackets") : Message());
  }
  const Type* type = pointer->type->element;
  const size_t wanted = type->parameters.size();
  if (arguments.size() < wanted || (arguments.size() > wanted && !type->variadic)) {
    reject(span,
           msg("call-pointer-argument-count", {{"wanted", wanted}, {"given", arguments.size()}}));
  }
  Expr* call =
      tree_.node(ExprKind::Call, type->element, span, pass(type, nullptr, arguments, span));
  call->first = pointer;
  call->right_to_left = passes_right_to_left("", call->items);
  call->has_cleanup = call->has_cleanup || pointer->has_cleanup;
  call->height = std::max<uint16_t>(call->height, pointer->height + 1);
  return finish_call(call, type->element);
}

Expr* Calls::call_member(Expr* object, std::string_view name, Span span) {
  return call(references_.member(object, names_.find_member(object, name, span), span), {}, span);
}

Expr* Calls::call_library(std::string_view name, Exprs arguments, Span span) {
  const Symbol* symbol = global_->own(name);
  if (symbol == nullptr) NameLookup::reject_undeclared(name, span);
  return call(references_.overloads(symbol, nullptr, span), std::move(arguments), span);
}

}  // namespace warpwalk::lang::cxx
