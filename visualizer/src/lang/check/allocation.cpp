// `new` and `delete`, spelt out as calls to the prelude's allocation functions.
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

Expr* Checker::call_allocator(const Type* type, std::string_view name, bool is_array,
                              Exprs arguments, Span span) {
  const std::string array_name = std::string(name) + "[]";
  const Symbol* symbol = nullptr;
  if (type->is_class()) symbol = lookup_in(type->record->scope, is_array ? array_name : name, span);
  if (symbol == nullptr && is_array) symbol = global->own(array_name);
  if (symbol == nullptr) symbol = global->own(name);
  if (symbol == nullptr) reject(span, code(name) + " is not declared");
  // A class's `operator delete` may ask for the object's size too.
  if (symbol->owner != nullptr && name == "operator delete" && symbol->functions.size() == 1 &&
      symbol->functions.front()->parameters.size() == 2) {
    if (is_array) unsupported(span, "an `operator delete[]` that takes a size");
    arguments.push_back(size_of(type, span));
  }
  return call(overloads(symbol, nullptr, span), std::move(arguments), span);
}

Expr* Checker::new_object(const Type* type, Expr* count, Exprs placement, Expr* initializer,
                          bool braced, Span span) {
  require_complete(type, span);
  if (type->is_reference()) reject(span, "`new` cannot make a reference");
  require_concrete(type, span);
  const bool is_array = count != nullptr;
  const bool cookie = is_array && placement.empty() && has_destructor(type);
  Expr* steps = nullptr;
  Expr* bytes = size_of(type, span);
  Expr* made = nullptr;
  if (is_array) {
    if (!to_scalar(count)->type->is_integer_like()) {
      reject(count->span,
             "the length of an array must be an integer, and this is " + code(count->type));
    }
    const std::optional<uint64_t> known = try_evaluate(count);
    if (known && braced && initializer->items.size() > *known && !type->is_aggregate())
      reject(span, "too many values for this array");
    steps = materialize(convert(count, size_type()));
    count = value(storage_of(steps->variable, span));
    bytes = arithmetic(Operator::Multiply, count, bytes, span);
    if (initializer != nullptr) {
      made = initialize_elements(type, count, initializer);
    } else if (Expr* each = default_initialize(type, span)) {
      made = repeat(type->array(kUnknownBound), each, count);
    }
  } else if (initializer == nullptr) {
    made = default_initialize(type, span);
  } else {
    made = braced ? list_initialize(type, initializer, true)
                  : construct(type, initializer->items, span);
  }

  Expr* header = constant(size_type(), kCookieBytes, span);
  placement.insert(placement.begin(),
                   cookie ? arithmetic(Operator::Add, bytes, header, span) : bytes);
  Expr* block = value(call_allocator(type, "operator new", is_array, std::move(placement), span));
  if (!block->type->is_pointer()) reject(span, "`operator new` must return `void*`");
  Expr* pointer =
      recast(cookie ? offset(Operator::Add, block, header, span) : block, type->pointer());
  if (made == nullptr && !cookie) return sequence(steps, pointer);

  Expr* held = materialize(pointer);
  steps = sequence(steps, held);
  pointer = value(storage_of(held->variable, span));
  if (cookie) {
    Expr* slot = recast(offset(Operator::Subtract, recast(pointer, block->type), header, span),
                        size_type()->pointer());
    steps = sequence(steps, assign(deref(slot, span), count, span));
  }
  if (made != nullptr) {
    steps = sequence(steps, node(ExprKind::Initialize, this->type(TypeKind::Void), span,
                                 deref(pointer, span), made));
  }
  return respan(sequence(steps, pointer), span);
}

Expr* Checker::delete_object(Expr* pointer, bool is_array, Span span) {
  pointer = to_scalar(pointer);
  if (!pointer->type->is_pointer()) {
    reject(pointer->span, "`delete` needs a pointer, and this is " + code(pointer->type));
  }
  const Type* object = pointer->type->element;
  const Type* nothing = type(TypeKind::Void);
  complete(object, span);
  const auto release = [&](Expr* block) {
    return call_allocator(object, "operator delete", is_array, {recast(block, nothing->pointer())},
                          span);
  };
  if (!has_destructor(object)) return release(pointer);

  Expr* held = materialize(pointer);
  Expr* block = value(storage_of(held->variable, span));
  Expr* destruction = is_array ? destroy(deref(block, span)) : destroy_pointee(deref(block, span));
  if (is_array) {
    block = offset(Operator::Subtract, recast(block, nothing->pointer()),
                   constant(size_type(), kCookieBytes, span), span);
    Expr* count = value(deref(recast(block, size_type()->pointer()), span));
    destruction->second = destruction->second != nullptr
                              ? arithmetic(Operator::Multiply, count, destruction->second, span)
                              : count;
  }
  return node(ExprKind::Conditional, nothing, span, condition(held),
              sequence(destruction, release(block)), value_initialize(nothing, span));
}

}  // namespace warpwalk::lang::cxx
