// Lambdas. Each becomes a class whose fields are its captures, under the same names, and whose
// operator() is its body. A generic lambda's body is read only when it is called, so captures are
// found beforehand, from the names that the body mentions.
#include <algorithm>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

struct Parser::Captures {
  Class* closure = nullptr;
  Exprs parts = {};
  bool by_default = false;
  bool default_is_reference = false;
};

// Returns the field's symbol, for the caller to declare.
Symbol Parser::add_capture(Captures& captures, std::string_view name, const Type* type,
                           Expr* source) {
  const Field* field = check_.layout.add_field(captures.closure, {name, source->span, type});
  Expr* value = type->is_array() ? check_.initialization.copy_of(source)
                                 : check_.initialization.initialize(type, source);
  captures.parts.push_back(check_.tree.part(field->offset, value));
  return {.kind = Symbol::Kind::Field,
          .name = name,
          .span = source->span,
          .owner = captures.closure,
          .field = field};
}

Symbol Parser::capture_variable(Captures& captures, Symbol* symbol, Span span, bool by_reference) {
  Expr* source = check_.references.named(symbol, span);
  if (!source->is_lvalue())
    reject(span, msg("function-capture-not-variable", {{"name", symbol->name}}));
  const Type* type = by_reference ? source->type->reference() : source->type->plain();
  if (source->type->has_variable_size()) {
    if (!by_reference || source->type->element->has_variable_size())
      unsupported(span, msg("function-capture-variable-length"));
    type = source->type->decayed();
  }
  return add_capture(captures, symbol->name, type, source);
}

void Parser::capture(Captures& captures, const Word& name, bool by_reference) {
  Symbol* symbol = check_.names.lookup(name.text, name.span);
  if (symbol == nullptr) undeclared({name.text, name.span});
  if (symbol->current != nullptr) symbol = symbol->current;
  if (symbol->variable != nullptr && symbol->variable->constant) return;
  Symbol captured{.kind = Symbol::Kind::Pack, .name = name.text, .span = name.span};
  if (!symbol->is(Symbol::Kind::Pack))
    captured = capture_variable(captures, symbol, name.span, by_reference);
  for (Symbol* element : symbol->elements) {
    captured.elements.push_back(
        unit_.make<Symbol>(capture_variable(captures, element, name.span, by_reference)));
  }
  declare(captures.closure->scope, std::move(captured));
}

// capture-list: `[` (`=` | `&` | `*`? `this` | `&`? identifier (`=` initializer-clause)?), ... `]`
void Parser::capture_list(Captures& captures) {
  in_.expect("[");
  for (bool more = !in_.at("]"); more; more = in_.accept(",")) {
    const bool by_reference = in_.accept("&");
    if (by_reference ? in_.at(",") || in_.at("]") : in_.accept("=")) {
      captures.by_default = true;
      captures.default_is_reference = by_reference;
      continue;
    }
    const bool copies_object = in_.accept("*");
    if (in_.at("this")) {
      Expr* self = check_.references.this_pointer(in_.next().span);
      if (copies_object) self = check_.tree.deref(self, self->span);
      declare(captures.closure->scope, add_capture(captures, "this", self->type->plain(), self));
      continue;
    }
    const Word& name = in_.expect_name(text::Id("syntax-wanted-capture"));
    if (!in_.accept("=")) {
      capture(captures, name, by_reference);
      in_.accept("...");
      continue;
    }
    Expr* source = initializer_clause();
    const Type* pattern = builtin(TypeKind::Auto);
    const Type* type =
        check_.initialization.deduce_auto(by_reference ? pattern->reference() : pattern, source);
    declare(captures.closure->scope, add_capture(captures, name.text, type, source));
  }
  in_.expect("]");
}

void Parser::capture_implicitly(Captures& captures, uint32_t body, const Function* call) {
  const Function* here = check_.context.function;
  const Scope* taken = captures.closure->scope;
  for (uint32_t at = body; here != nullptr && at < in_.word(body).closer; ++at) {
    const Word& word = in_.word(at);
    const Word& before = in_.word(at - 1);
    if (word.kind != TokenKind::Identifier || taken->own(word.text) != nullptr || before.is(".") ||
        before.is("->") || before.is("::") ||
        std::ranges::count(call->parameters, word.text, &Parameter::name) != 0) {
      continue;
    }
    const LookupResult symbols = find_from(scope(), word.text, false);
    const Symbol* symbol = symbols.empty() ? nullptr : symbols.front();
    if (symbol != nullptr && !symbol->elements.empty()) symbol = symbol->elements.front();
    const Variable* variable = symbol != nullptr ? symbol->variable : nullptr;
    const Class* owner = symbol != nullptr ? symbol->owner : nullptr;
    // A lambda can refer to the variable that it initialises, unless that is `auto`.
    const bool is_local =
        variable != nullptr && variable->storage == Storage::Local && variable->function == here &&
        (variable->defined || (captures.default_is_reference && variable->type->is_class()));
    const bool is_member = word.is("this") || (owner != nullptr && !owner->is_closure &&
                                               variable == nullptr && symbol->type == nullptr);
    if (is_local || (owner != nullptr && owner->is_closure && owner == here->owner &&
                     symbol->field != nullptr)) {
      capture(captures, word, captures.default_is_reference);
    } else if (is_member && here->self != nullptr && taken->own("this") == nullptr &&
               (!here->owner->is_closure || here->owner->scope->own("this") != nullptr)) {
      Expr* self = check_.references.this_pointer(word.span);
      declare(captures.closure->scope, add_capture(captures, "this", self->type, self));
    }
  }
}

// Turns each `auto` parameter into a template parameter. Null if there are none.
Template* Parser::name_auto_parameters(uint32_t open) {
  Template* generic = nullptr;
  for (uint32_t at = open + 1; at < in_.word(open).closer; at = in_.after(at)) {
    if (!in_.word(at).text.starts_with("auto:") && !in_.word(at).is("auto")) continue;
    if (generic == nullptr) generic = unit_.make<Template>();
    const std::string_view name =
        unit_.keep("auto:" + std::to_string(generic->parameters.size() + 1));
    in_.rename(at, name);
    const Scoped ahead(in_.position, at);
    generic->parameters.push_back({.name = name, .pack = item_extent(false).ellipsis != 0});
  }
  return generic;
}

// lambda-declarator: execution-space* (`(` parameter, ... `)`)? `mutable`? (`->` type-id)?
Declarator Parser::lambda_declarator(Specifiers& specifiers) {
  const auto words = [&] {
    while (true) {
      if (in_.accept("__device__")) {
        specifiers.flags |= Specifiers::Device;
      } else if (in_.accept("__host__")) {
        specifiers.flags |= Specifiers::Host;
      } else if (in_.accept("mutable")) {
        specifiers.flags |= Specifiers::Mutable;
      } else if (!in_.accept("constexpr") && !in_.accept("noexcept") && !attribute(specifiers)) {
        return;
      }
    }
  };
  const Type* automatic = builtin(TypeKind::Auto);
  Declarator result{.name = {"operator()", in_.peek().span}, .scope = scope()};
  words();
  result.type = in_.at("(") ? function_suffix(result, automatic)
                            : automatic->derive({.kind = TypeKind::Function, .element = automatic});
  words();
  if (in_.at("->")) result.type = result.type->returning(trailing_return(result));
  result.qualifiers = specifiers.has(Specifiers::Mutable) ? 0 : kConst;
  return result;
}

// lambda-expression: capture-list lambda-declarator compound-statement
Expr* Parser::lambda_expression() {
  const uint32_t start = in_.position;
  // Reading one again would make another type.
  if (const auto known = rehearsed_lambdas_.find(start); known != rehearsed_lambdas_.end()) {
    const auto [made, end] = known->second;
    if (!mode_.rehearsing) rehearsed_lambdas_.erase(known);
    in_.position = end;
    return made;
  }
  const bool rehearsing = mode_.rehearsing;
  const Scoped evaluated(check_.context.unevaluated, check_.context.unevaluated && !rehearsing);
  const Scoped outside(mode_, Mode{.body = mode_.body});
  Class* closure = check_.layout.new_class("", in_.peek().span, scope());
  closure->is_closure = true;
  closure->spelling = "lambda#" + std::to_string(unit_.all<Class>().size());
  closure->state = Class::State::Defining;
  Captures captures{closure};
  capture_list(captures);

  Function* call = nullptr;
  {
    const Scoped inside(scope(), closure->scope);
    uint32_t open = in_.position;
    while (in_.word(open).kind == TokenKind::Identifier) ++open;
    Template* generic = in_.word(open).is("(") ? name_auto_parameters(open) : nullptr;
    if (generic != nullptr) {
      generic->source = {in_.position, scope()};
      scope() = new_scope(Scope::Kind::Template, scope());
      generic->span = closure->span;
      declare_placeholders(generic);
    }
    const Scoped pattern(mode_.generic, generic);
    Specifiers specifiers;
    const Declarator header = lambda_declarator(specifiers);
    if (!in_.at("{")) in_.expect("{");
    call = declare_function(make_function(specifiers, header), header, true);
    call->span = closure->span;
    call->internal = call->is_constexpr = true;
    call->source = {in_.position, closure->scope};
    const Function* here = check_.context.function;
    if (!specifiers.has(Specifiers::Device | Specifiers::Host) && here != nullptr) {
      call->space = here->runs_on_device() ? ExecutionSpace::Device : here->space;
    }
    if (generic != nullptr) {
      generic->defined = true;
      generic->body_position = in_.position;
    }
  }
  if (captures.by_default) capture_implicitly(captures, in_.position, call);
  check_.layout.finish_class(closure);
  closure->aggregate = false;
  define(call);
  if (call->generic == nullptr && closure->fields.empty()) {
    Function* plain = closure->as_function = unit_.make<Function>(*call);
    plain->is_static = true;
    plain->body = nullptr;
    plain->self = nullptr;
    plain->used = false;
  }
  in_.skip_group();
  Expr* made =
      check_.tree.aggregate(closure->type, in_.since(start), std::move(captures.parts), false);
  if (rehearsing) rehearsed_lambdas_[start] = {made, in_.position};
  return made;
}

}  // namespace warpwalk::lang::cxx
