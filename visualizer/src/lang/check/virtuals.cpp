// Virtual functions, with single inheritance. An object begins with a pointer to its class's table.
// As on a GPU, host and device have a table each, so an object works only on the side that made it.
#include <algorithm>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

bool overrides(const Function* later, const Function* earlier) {
  if (later->role == Role::Destructor) return earlier->role == Role::Destructor;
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

void Checker::assign_slots(Class* record) {
  for (const Base& base : record->bases) {
    if (base.record->polymorphic) record->virtuals = base.record->virtuals;
  }
  for (Function* function : record->methods) {
    const auto slot = std::ranges::find_if(
        record->virtuals, [&](const Function* each) { return overrides(function, each); });
    const std::string name = code(function->name);
    if (slot != record->virtuals.end()) {
      if (!returns_alike(function->result(), (*slot)->result())) {
        reject(function->span, name + " must return " + code((*slot)->result()) +
                                   ", as the function that it overrides does");
      }
      function->slot = slot - record->virtuals.begin();
      *slot = function;
    } else if (function->is_override) {
      reject(function->span, name + " overrides nothing",
             "No base class has a virtual function with this name and these parameters.");
    } else if (function->is_virtual) {
      function->slot = std::ssize(record->virtuals);
      record->virtuals.push_back(function);
    } else if (function->pure) {
      reject(function->span, "only a virtual function can be `= 0`");
    }
  }
}

void Checker::require_concrete(const Type* type, Span span) {
  const Class* record = type->innermost()->record;
  if (record == nullptr) return;
  const auto missing = std::ranges::find(record->virtuals, true, &Function::pure);
  if (missing == record->virtuals.end()) return;
  reject(span, code(record->type) + " is abstract, so there can be no object of it",
         "Its function " + code((*missing)->name) + " is `= 0`. Use a class that overrides it.");
}

Expr* Checker::virtual_table(Class* record, Storage storage, Span span) {
  Variable*& table = record->tables[storage == Storage::Host ? 0 : 1];
  if (table == nullptr) {
    const Type* slots = type(TypeKind::Void)->pointer()->array(std::ssize(record->virtuals));
    table = unit_.make<Variable>(
        Variable{.name = unit_.keep("virtual functions of " + record->spelling),
                 .span = record->span,
                 .type = slots,
                 .storage = storage,
                 .virtual_table = true});
    table->image.bytes.resize(slots->size());
    for (Function* function : record->virtuals) {
      if (function->pure) continue;
      use(function, function->span);
      table->image.pointers.push_back({function->slot * kPointerSize, {.function = function}});
    }
  }
  return value(storage_of(table, span));
}

// Makes the object one of the class whose constructor or destructor is running.
void Checker::set_virtual_table(const Function* function, Stmt* body) {
  Class* record = function->owner;
  if (record->virtuals.empty()) return;
  const Span span = function->span;
  Expr* table =
      virtual_table(record, function->side == Side::Host ? Storage::Host : Storage::Device, span);
  if (function->side == Side::Both) {
    table = conditional(call_library("__on_device", {}, span), table,
                        virtual_table(record, Storage::Host, span), span);
  }
  Expr* self = recast(value(storage_of(function->self, span)), table->type->pointer());
  body->children.push_back(
      statement(StmtKind::Expression, span, assign(deref(self, span), table, span)));
}

// Turns a call of a member function into one through its object's table.
void Checker::dispatch(Expr* call) {
  const Span span = call->span;
  const Function* function = call->function;
  Expr* object = materialize(call->items.front());
  Expr* table =
      value(deref(recast(value(object), function->type->pointer()->pointer()->pointer()), span));
  call->first = value(subscript(table, constant(size_type(), function->slot, span), span));
  call->items.front() = value(storage_of(object->variable, span));
  call->function = nullptr;
  call->height += call->first->height;
}

}  // namespace warpwalk::lang::cxx
