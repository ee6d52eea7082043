// Calls, with CUDA's rules on which side may call what.
#include <algorithm>
#include <array>

#include "lang/check/checker.h"
#include "lang/name_list.h"

namespace warpwalk::lang::cxx {

bool Checker::callable_here(const Function* function) const {
  const Side here = context.function != nullptr ? context.function->side : Side::Host;
  if (here == Side::Both || function->side == Side::Both || function->side == Side::Kernel)
    return true;
  if (function->is_constexpr && !function->library && !function->runs_on_device() &&
      function->role == Role::Ordinary &&
      (function->owner == nullptr || !function->owner->is_closure)) {
    return true;
  }
  return (here == Side::Host) == (function->side == Side::Host);
}

void Checker::check_callable(const Function* function, Span span) {
  const auto name = [&] { return code(function->qualified_name()); };
  const Diagnostic::Related declared{function->span, "declared here"};
  if (function->deleted) {
    const bool copies = function->special == Special::CopyConstructor ||
                        function->special == Special::CopyAssignment;
    reject(span,
           copies ? code(function->owner->type) + " cannot be copied" : name() + " is deleted",
           copies ? "Pass it by reference, or hand it over with `std::move`." : "", declared);
  }
  check_access(function->access, function->owner, function->name, span);
  const bool initializes_global = context.function == nullptr && function->is_constexpr;
  if (context.unevaluated || initializes_global || callable_here(function)) return;
  if (function->side == Side::Device) {
    reject(span, name() + " is a device function, and host code cannot call it",
           function->library
               ? "Call it from a kernel."
               : "Call it from a kernel, or mark it `__host__ __device__` to use it on both sides.",
           declared);
  }
  std::string advice = "Mark it `__device__`, or `__host__ __device__` to use it on both sides.";
  if (function->library)
    advice = "It runs only on the CPU. Call it from host code, and pass the kernel what it needs.";
  if (function->owner != nullptr && function->owner->is_closure)
    advice = "Write `__device__` after the lambda's `[...]`.";
  reject(span, name() + " is a host function, and device code cannot call it", advice, declared);
}

void Checker::use(Function* function, Span span) {
  heed(function->caveat, function->name, span);
  if (!function->used) {
    function->first_use = span;
    function->first_user = context.function;
    if (context.function != nullptr && !function->compiling) {
      function->template_depth = context.function->template_depth + 1;
    }
  }
  if (function->deduces_result) instantiator_.define(function);
  if (function->deduces_result) {
    reject(span, code(function->name) + " is used before its return type is known");
  }
  if (function->used || context.unevaluated) return;
  function->used = true;
  wanted.push_back(function);
}

Expr* Checker::function_value(Function* function, Span span) {
  if (function->has_self()) {
    reject(span, code(function->name) + " is a member function, and is not called here",
           "To call it, add its arguments in parentheses.");
  }
  use(function, span);
  Expr* pointer = node(ExprKind::FunctionAddress, function->type->pointer(), span);
  pointer->function = function;
  return deref(pointer, span);
}

Exprs Checker::pass(const Type* type, const Function* function, std::span<Expr* const> arguments,
                    Span span) {
  Exprs passed;
  for (size_t i = 0; i < type->parameters.size(); ++i) {
    const Type* wanted = type->parameters[i];
    Expr* argument = i < arguments.size() ? initialize(wanted, arguments[i])
                                          : instantiator_.deferred_initializer(
                                                function->parameters[i].default_argument, wanted);
    if (i >= arguments.size()) argument = respan(argument, span);
    passed.push_back(wanted->is_class() ? address_of(materialize(argument)) : argument);
  }
  Exprs extras;
  for (size_t i = type->parameters.size(); i < arguments.size(); ++i) {
    Expr* extra = promote(value(arguments[i]));
    if (extra->type->is_real()) extra = recast(extra, this->type(TypeKind::Double));
    if (!extra->type->is_scalar() && !context.unevaluated) {
      reject(extra->span,
             "a value of type " + code(extra->type->plain()) + " cannot be passed through `...`",
             "Pass a number or a pointer: a member, a cast, or `.c_str()` for a string.");
    }
    extras.push_back(extra);
  }
  if (type->variadic && (function == nullptr || !function->native)) {
    // A function with a body gets a pointer to them, eight bytes each, which is its va_list.
    for (size_t i = 0; i < extras.size(); ++i) extras[i] = part(i * kPointerSize, extras[i]);
    const Type* slots = size_type()->array(std::max<int64_t>(extras.size(), 1));
    extras = {value(materialize(aggregate(slots, span, std::move(extras), false)))};
  }
  passed.insert(passed.end(), extras.begin(), extras.end());
  return passed;
}

Expr* Checker::finish_call(Expr* call, const Type* result) {
  if (!result->is_reference()) {
    call->type = result->is_class() ? result : result->plain();
    if (result->is_class()) complete(result, call->span);
    return call;
  }
  call->type = result->element->pointer();
  return through(call, result, call->span);
}

// C++ leaves the order of arguments open. g++ starts at the right, and a program that fills a point
// with `Point(rand(), rand())` prints the same here only if we do too.
bool Checker::passes_backwards(std::string_view name, const Exprs& items) const {
  const auto has_effect = [](const Expr* item) { return item->has_call || item->has_write; };
  return context.is_for_host() && (context.function == nullptr || !context.function->library) &&
         std::ranges::any_of(items, has_effect) &&
         !is_listed(name, "operator<< operator>> operator[] operator&& operator|| operator, ");
}

Expr* Checker::invoke(Function* function, Expr* object, std::span<Expr* const> arguments, Span span,
                      bool qualified) {
  if (function->side == Side::Kernel) {
    reject(span, code(function->name) + " is a kernel, so it is launched, not called",
           "Give it a grid: `" + std::string(function->name) + "<<<blocks, threads>>>(...)`.");
  }
  check_callable(function, span);
  if (function->trivial()) {
    const Type* type = function->owner->type;
    if (arguments.empty()) return aggregate(type, span, {}, false);
    Expr* source = deref(bind(function->type->parameters[0], arguments[0]), arguments[0]->span);
    Expr* copy = node(ExprKind::Load, type, source->span, source);
    if (object == nullptr) return copy;
    return node(ExprKind::Assign, type, span,
                address_of(as_base(materialize(object), function->owner))->first, copy);
  }
  use(function, span);
  check_arguments(function, arguments);
  Exprs items = pass(function->type, function, arguments, span);
  if (function->role == Role::Constructor) {
    Expr* made = node(ExprKind::Construct, function->owner->type, span, std::move(items));
    made->function = function;
    made->backwards = passes_backwards(function->name, made->items);
    return made;
  }
  if (function->has_self()) {
    if (object == nullptr && context.unevaluated) {
      object = deref(constant(function->owner->type->pointer(), 0, span), span);
    }
    if (object == nullptr) {
      reject(span, code(function->qualified_name()) +
                       " is a member function, and needs an object to work on");
    }
    items.insert(items.begin(), address_of(as_base(materialize(object), function->owner)));
    object = nullptr;
  }
  Expr* call = node(ExprKind::Call, function->result(), span, std::move(items));
  call->function = function;
  call->backwards = passes_backwards(function->name, call->items);
  if (function->slot >= 0 && !qualified) dispatch(call);
  return sequence(object, finish_call(call, function->result()));
}

Expr* Checker::call(Expr* callee, Exprs arguments, Span span) {
  if (callee->type->is_class()) {
    require_complete(callee->type, span);
    if (const Symbol* symbol = lookup_in(callee->type->record->scope, "operator()", span)) {
      callee = overloads(symbol, callee, callee->span);
    }
  }
  if (callee->is(ExprKind::Overloads)) {
    Overloads& set = *callee->overloads;
    const CallSite site{callee->first, arguments, span};
    if (!set.late.empty() && resolve(set, site).best == nullptr)
      set.functions.insert(set.functions.end(), set.late.begin(), set.late.end());
    Function* function = choose(set, site);
    if (function->library && function->name == "cudaLaunchKernel")
      return launch_by_call(arguments, span);
    return invoke(function, callee->first, arguments, span, set.qualified);
  }
  Expr* pointer = to_scalar(callee);
  if (pointer->is(ExprKind::FunctionAddress)) {
    Function* function = pointer->function;
    return invoke(choose({function->name, {function}}, {nullptr, arguments, span}), nullptr,
                  arguments, span);
  }
  if (!pointer->type->is_pointer() || !pointer->type->element->is_function()) {
    reject(callee->span,
           "this is " + code(callee->type) + ", not a function, so it cannot be called",
           pointer->type->is_pointer() ? "An index goes in square brackets." : "");
  }
  const Type* type = pointer->type->element;
  const size_t wanted = type->parameters.size();
  if (arguments.size() < wanted || (arguments.size() > wanted && !type->variadic)) {
    reject(span, "this function takes " + counted(wanted, "argument") + ", and is given " +
                     std::to_string(arguments.size()));
  }
  Expr* call = node(ExprKind::Call, type->element, span, pass(type, nullptr, arguments, span));
  call->first = pointer;
  call->backwards = passes_backwards("", call->items);
  call->has_cleanup = call->has_cleanup || pointer->has_cleanup;
  call->height = std::max<uint16_t>(call->height, pointer->height + 1);
  return finish_call(call, type->element);
}

Expr* Checker::call_member(Expr* object, std::string_view name, Span span) {
  return call(member(object, find_member(object, name, span), span), {}, span);
}

Expr* Checker::call_library(std::string_view name, Exprs arguments, Span span) {
  const Symbol* symbol = global->own(name);
  if (symbol == nullptr) reject(span, code(name) + " is not declared");
  return call(overloads(symbol, nullptr, span), std::move(arguments), span);
}

}  // namespace warpwalk::lang::cxx
