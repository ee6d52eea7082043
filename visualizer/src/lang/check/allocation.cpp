// Calls the allocator, then builds or destroys the objects in its block.
#include "lang/check/allocation.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

// An array whose elements have destructors keeps their count this far before the first.
constexpr int64_t kCookieBytes = 16;

bool has_destructor(const Type* type) {
  const Type* inner = type->innermost();
  return inner->is_class() && inner->record->destructor != nullptr;
}

}  // namespace

Allocation::Allocation(Checker& checker)
    : global_(checker.global),
      tree_(checker.tree),
      types_(checker.types),
      constants_(checker.constants),
      names_(checker.names),
      references_(checker.references),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      calls_(checker.calls),
      assignments_(checker.assignments),
      pointers_(checker.pointers) {}

Expr* Allocation::call_allocator(const Type* type, std::string_view name, bool is_array,
                                 Exprs arguments, Span span) {
  const std::string array_name = std::string(name) + "[]";
  const Symbol* symbol = nullptr;
  if (type->is_class())
    symbol = names_.lookup_in(type->record->scope, is_array ? array_name : name, span);
  if (symbol == nullptr && is_array) symbol = global_->own(array_name);
  if (symbol == nullptr) symbol = global_->own(name);
  if (symbol == nullptr) NameLookup::reject_undeclared(name, span);
  // A class's `operator delete` may ask for the object's size too.
  if (symbol->owner != nullptr && name == "operator delete" && symbol->functions.size() == 1 &&
      symbol->functions.front()->parameters.size() == 2) {
    if (is_array) unsupported(span, msg("init-sized-array-delete"));
    arguments.push_back(tree_.size_of(type, span));
  }
  return calls_.call(references_.overloads(symbol, nullptr, span), std::move(arguments), span);
}

Expr* Allocation::new_object(const Type* type, Expr* count, Exprs placement, Expr* initializer,
                             bool braced, Span span) {
  types_.require_complete(type, span);
  if (type->is_reference()) reject(span, msg("init-new-reference"));
  types_.require_concrete(type, span);
  const bool is_array = count != nullptr;
  const bool cookie = is_array && placement.empty() && has_destructor(type);
  Expr* steps = nullptr;
  Expr* bytes = tree_.size_of(type, span);
  Expr* made = nullptr;
  if (is_array) {
    if (!conversions_.to_scalar(count)->type->is_integer_like()) {
      reject(count->span, msg("init-new-length-not-integer", {{"type", count->type->spelling()}}));
    }
    const std::optional<uint64_t> known = constants_.try_evaluate(count);
    if (known && braced && initializer->items.size() > *known && !type->is_aggregate())
      reject(span, msg("init-new-too-many-values"));
    steps = tree_.materialize(conversions_.convert(count, tree_.size_type()));
    count = tree_.read(steps->variable, span);
    bytes = tree_.arithmetic(Operator::Multiply, count, bytes, span);
    if (initializer != nullptr) {
      made = initialization_.initialize_elements(type, count, initializer);
    } else if (Expr* each = initialization_.default_initialize(type, span)) {
      made = tree_.repeat(type->array(kUnknownBound), each, count);
    }
  } else if (initializer == nullptr) {
    made = initialization_.default_initialize(type, span);
  } else {
    made = braced ? initialization_.list_initialize(type, initializer, true)
                  : initialization_.construct(type, initializer->items, span);
  }

  Expr* header = tree_.constant(tree_.size_type(), kCookieBytes, span);
  placement.insert(placement.begin(),
                   cookie ? tree_.arithmetic(Operator::Add, bytes, header, span) : bytes);
  Expr* block =
      tree_.value(call_allocator(type, "operator new", is_array, std::move(placement), span));
  if (!block->type->is_pointer()) reject(span, msg("init-allocator-result"));
  Expr* pointer = tree_.scalar_cast(
      cookie ? pointers_.offset(Operator::Add, block, header, span) : block, type->pointer());
  if (made == nullptr && !cookie) return tree_.sequence(steps, pointer);

  Expr* held = tree_.materialize(pointer);
  steps = tree_.sequence(steps, held);
  pointer = tree_.read(held->variable, span);
  if (cookie) {
    Expr* slot = tree_.scalar_cast(
        pointers_.offset(Operator::Subtract, tree_.scalar_cast(pointer, block->type), header, span),
        tree_.size_type()->pointer());
    steps = tree_.sequence(steps, assignments_.assign(tree_.deref(slot, span), count, span));
  }
  if (made != nullptr) {
    steps = tree_.sequence(steps, tree_.node(ExprKind::Initialize, tree_.type(TypeKind::Void), span,
                                             tree_.deref(pointer, span), made));
  }
  return tree_.with_span(tree_.sequence(steps, pointer), span);
}

Expr* Allocation::delete_object(Expr* pointer, bool is_array, Span span) {
  pointer = conversions_.to_scalar(pointer);
  if (!pointer->type->is_pointer()) {
    reject(pointer->span, msg("operator-needs-pointer",
                              {{"operator", "delete"}, {"type", pointer->type->spelling()}}));
  }
  const Type* object = pointer->type->element;
  const Type* nothing = tree_.type(TypeKind::Void);
  types_.complete(object, span);
  const auto release = [&](Expr* block) {
    return call_allocator(object, "operator delete", is_array,
                          {tree_.scalar_cast(block, nothing->pointer())}, span);
  };
  if (!has_destructor(object)) return release(pointer);

  Expr* held = tree_.materialize(pointer);
  Expr* block = tree_.read(held->variable, span);
  Expr* destruction = is_array ? initialization_.destroy(tree_.deref(block, span))
                               : initialization_.destroy_pointee(tree_.deref(block, span));
  if (is_array) {
    block = pointers_.offset(Operator::Subtract, tree_.scalar_cast(block, nothing->pointer()),
                             tree_.constant(tree_.size_type(), kCookieBytes, span), span);
    Expr* count =
        tree_.value(tree_.deref(tree_.scalar_cast(block, tree_.size_type()->pointer()), span));
    destruction->second =
        destruction->second != nullptr
            ? tree_.arithmetic(Operator::Multiply, count, destruction->second, span)
            : count;
  }
  return tree_.node(ExprKind::Conditional, nothing, span, conversions_.condition(held),
                    tree_.sequence(destruction, release(block)),
                    initialization_.value_initialize(nothing, span));
}

}  // namespace warpwalk::lang::cxx
