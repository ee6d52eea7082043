// Slots, tables, and calls through them.
#include "lang/check/virtuals.h"

#include <algorithm>
#include <string>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

bool overrides(const Function* later, const Function* earlier) {
  if (later->kind == FunctionKind::Destructor) return earlier->kind == FunctionKind::Destructor;
  return later->name == earlier->name && later->type->parameters == earlier->type->parameters &&
         later->qualifiers == earlier->qualifiers && later->generic == nullptr && later->has_self();
}

bool returns_alike(const Type* later, const Type* earlier) {
  if (later == earlier) return true;
  return later->kind == earlier->kind && later->element != nullptr && later->element->is_class() &&
         earlier->element->is_class() &&
         later->element->record->offset_of(earlier->element->record) == 0;
}

}  // namespace

Virtuals::Virtuals(Checker& checker)
    : unit_(checker.unit),
      tree_(checker.tree),
      calls_(checker.calls),
      operators_(checker.operators),
      assignments_(checker.assignments),
      pointers_(checker.pointers) {}

void Virtuals::assign_slots(Class* record) {
  for (const Base& base : record->bases) {
    if (base.record->polymorphic) record->virtuals = base.record->virtuals;
  }
  for (Function* function : record->methods) {
    const auto slot = std::ranges::find_if(
        record->virtuals, [&](const Function* each) { return overrides(function, each); });
    if (slot != record->virtuals.end()) {
      if (!returns_alike(function->result(), (*slot)->result())) {
        reject(function->span,
               msg("class-override-result",
                   {{"name", function->name}, {"type", (*slot)->result()->spelling()}}));
      }
      function->slot = slot - record->virtuals.begin();
      *slot = function;
    } else if (function->is_override && record->polymorphic) {
      // A base from the prelude, such as a stream, may have none of its real virtual functions.
      reject(function->span, msg("class-overrides-nothing", {{"name", function->name}}));
    } else if (function->is_virtual) {
      function->slot = std::ssize(record->virtuals);
      record->virtuals.push_back(function);
    } else if (function->pure) {
      reject(function->span, msg("class-pure-not-virtual"));
    }
  }
}

Expr* Virtuals::virtual_table(Class* record, Storage storage, Span span) {
  Variable*& table = record->tables[storage == Storage::Host ? 0 : 1];
  if (table == nullptr) {
    const Type* slots = tree_.type(TypeKind::Void)->pointer()->array(std::ssize(record->virtuals));
    table = unit_.make<Variable>(Variable{.name = unit_.keep("vtable for " + record->spelling),
                                          .span = record->span,
                                          .type = slots,
                                          .storage = storage,
                                          .virtual_table = true});
    table->image.bytes.resize(slots->size());
    for (Function* function : record->virtuals) {
      if (function->pure) continue;
      calls_.use(function, function->span);
      table->image.pointers.push_back({function->slot * kPointerSize, {.function = function}});
    }
  }
  return tree_.read(table, span);
}

// Makes the object one of the class whose constructor or destructor is running.
void Virtuals::set_virtual_table(const Function* function, Stmt* body) {
  Class* record = function->owner;
  if (record->virtuals.empty()) return;
  const Span span = function->span;
  Expr* table = virtual_table(
      record, function->space == ExecutionSpace::Host ? Storage::Host : Storage::Device, span);
  if (function->space == ExecutionSpace::HostDevice) {
    table = operators_.conditional(calls_.call_library("__on_device", {}, span), table,
                                   virtual_table(record, Storage::Host, span), span);
  }
  Expr* self = tree_.scalar_cast(tree_.read(function->self, span), table->type->pointer());
  body->children.push_back(tree_.statement(
      StmtKind::Expression, span, assignments_.assign(tree_.deref(self, span), table, span)));
}

// Turns a call of a member function into one through its object's table.
void Virtuals::dispatch(Expr* call) {
  const Span span = call->span;
  const Function* function = call->function;
  Expr* object = tree_.materialize(call->items.front());
  Expr* table = tree_.value(tree_.deref(
      tree_.scalar_cast(tree_.value(object), function->type->pointer()->pointer()->pointer()),
      span));
  call->first = tree_.value(
      pointers_.subscript(table, tree_.constant(tree_.size_type(), function->slot, span), span));
  call->items.front() = tree_.read(object->variable, span);
  call->function = nullptr;
  call->height += call->first->height;
}

}  // namespace warpwalk::lang::cxx
