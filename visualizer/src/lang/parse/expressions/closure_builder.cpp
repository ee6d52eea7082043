// Each capture adds a field to the class, and its value to the expression that makes the object.
#include "lang/parse/expressions/closure_builder.h"

#include <string>
#include <utility>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {

ClosureBuilder::ClosureBuilder(Checker& checker, SymbolTable& symbols, Span span)
    : check_(checker),
      symbols_(symbols),
      closure_(checker.layout.new_class("", span, checker.context.scope)) {
  closure_->is_closure = true;
  closure_->spelling = "lambda#" + std::to_string(checker.unit.all<Class>().size());
  closure_->state = Class::State::Defining;
}

void ClosureBuilder::set_default(bool by_reference) {
  has_default_ = true;
  default_is_reference_ = by_reference;
}

void ClosureBuilder::capture(Symbol* symbol, Span span, bool by_reference) {
  if (symbol->current != nullptr) symbol = symbol->current;
  if (symbol->variable != nullptr && symbol->variable->constant) return;
  Symbol captured{.kind = Symbol::Kind::Pack, .name = symbol->name, .span = span};
  if (!symbol->is(Symbol::Kind::Pack)) captured = capture_variable(symbol, span, by_reference);
  for (Symbol* element : symbol->elements) {
    captured.elements.push_back(
        check_.unit.make<Symbol>(capture_variable(element, span, by_reference)));
  }
  symbols_.declare_in(closure_->scope, std::move(captured));
}

void ClosureBuilder::capture_this(Span span, bool copies_object) {
  Expr* self = check_.references.this_pointer(span);
  if (copies_object) self = check_.tree.deref(self, self->span);
  symbols_.declare_in(closure_->scope, add_field("this", self->type->plain(), self));
}

void ClosureBuilder::capture_value(std::string_view name, Expr* source, bool by_reference) {
  const Type* pattern = check_.tree.type(TypeKind::Auto);
  const Type* type =
      check_.initialization.deduce_auto(by_reference ? pattern->reference() : pattern, source);
  symbols_.declare_in(closure_->scope, add_field(name, type, source));
}

void ClosureBuilder::capture_implicitly(std::string_view name, Span span) {
  const Function* here = check_.context.function;
  const Scope* taken = closure_->scope;
  if (here == nullptr || taken->own(name) != nullptr) return;
  const LookupResult found = find_from(check_.context.scope, name, false);
  const Symbol* symbol = found.empty() ? nullptr : found.front();
  if (symbol != nullptr && !symbol->elements.empty()) symbol = symbol->elements.front();
  const Variable* variable = symbol != nullptr ? symbol->variable : nullptr;
  const Class* owner = symbol != nullptr ? symbol->owner : nullptr;
  // A lambda can refer to the variable that it initialises, unless that is `auto`.
  const bool is_local =
      variable != nullptr && variable->storage == Storage::Local && variable->function == here &&
      (variable->defined || (default_is_reference_ && variable->type->is_class()));
  const bool is_outer_capture =
      owner != nullptr && owner->is_closure && owner == here->owner && symbol->field != nullptr;
  const bool is_member = name == "this" || (owner != nullptr && !owner->is_closure &&
                                            variable == nullptr && symbol->type == nullptr);
  if (is_local || is_outer_capture) {
    capture(check_.names.lookup(name, span), span, default_is_reference_);
  } else if (is_member && here->self != nullptr && taken->own("this") == nullptr &&
             (!here->owner->is_closure || here->owner->scope->own("this") != nullptr)) {
    capture_this(span, false);
  }
}

void ClosureBuilder::complete() {
  check_.layout.finish_class(closure_);
  closure_->aggregate = false;
}

void ClosureBuilder::add_function_conversion(const Function* call) {
  if (call->generic != nullptr || !closure_->fields.empty()) return;
  Function* plain = closure_->as_function = check_.unit.make<Function>(*call);
  plain->is_static = true;
  plain->body = nullptr;
  plain->self = nullptr;
  plain->used = false;
}

Expr* ClosureBuilder::object(Span span) {
  return check_.tree.aggregate(closure_->type, span, std::move(parts_), false);
}

Symbol ClosureBuilder::capture_variable(Symbol* symbol, Span span, bool by_reference) {
  Expr* source = check_.references.named(symbol, span);
  if (!source->is_lvalue())
    reject(span, msg("function-capture-not-variable", {{"name", symbol->name}}));
  const Type* type = by_reference ? source->type->reference() : source->type->plain();
  if (source->type->has_variable_size()) {
    if (!by_reference || source->type->element->has_variable_size())
      unsupported(span, msg("function-capture-variable-length"));
    type = source->type->decayed();
  }
  return add_field(symbol->name, type, source);
}

// Returns the field's symbol, for the caller to declare.
Symbol ClosureBuilder::add_field(std::string_view name, const Type* type, Expr* source) {
  const Field* field = check_.layout.add_field(closure_, {name, source->span, type});
  Expr* value = type->is_array() ? check_.initialization.copy_of(source)
                                 : check_.initialization.initialize(type, source);
  parts_.push_back(check_.tree.part(field->offset, value));
  return {.kind = Symbol::Kind::Field,
          .name = name,
          .span = source->span,
          .owner = closure_,
          .field = field};
}

}  // namespace warpwalk::lang::cxx
