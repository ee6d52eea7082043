// Reads a lambda's captures and its declarator. A generic lambda's body is read only when it is
// called, so captures are found beforehand, from the names that the body mentions.
#include "lang/parse/expressions/lambdas.h"

#include <algorithm>

#include "lang/parse/expressions/closure_builder.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

LambdaParser::LambdaParser(Parser& parser)
    : ParserPart(parser),
      undeclared_(parser.undeclared),
      attributes_(parser.attributes),
      declarators_(parser.declarators),
      functions_(parser.functions),
      function_builder_(parser.function_builder),
      templates_(parser.templates),
      initializers_(parser.initializers) {}

// lambda-expression: capture-list template-head lambda-declarator compound-statement
Expr* LambdaParser::lambda_expression() {
  const uint32_t start = tokens_.position;
  const bool tentative = enclosing_.tentative;
  if (const auto known = tentative_lambdas_.find(start); known != tentative_lambdas_.end()) {
    const auto [made, end] = known->second;
    if (!tentative) tentative_lambdas_.erase(known);
    tokens_.position = end;
    return made;
  }
  const Scoped evaluated(check_.context.unevaluated, check_.context.unevaluated && !tentative);
  const Scoped outside(enclosing_, Enclosing{.body = enclosing_.body});
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  ClosureBuilder closure(check_, symbols_, tokens_.peek().span);
  capture_list(closure);
  Function* call = call_operator(closure.record());
  if (closure.has_default()) find_captures(closure, call);
  closure.complete();
  functions_.define(call);
  closure.add_function_conversion(call);
  tokens_.skip_group();
  Expr* made = closure.object(tokens_.since(start));
  if (tentative) tentative_lambdas_[start] = {made, tokens_.position};
  return made;
}

// capture-list: `[` capture, ... `]`
void LambdaParser::capture_list(ClosureBuilder& closure) {
  tokens_.expect("[");
  for (bool more = !tokens_.at("]"); more; more = tokens_.accept(",")) capture(closure);
  tokens_.expect("]");
}

// capture: `=` | `&` | `*`? `this` | `&`? identifier (`...` | `=` initializer-clause)?
void LambdaParser::capture(ClosureBuilder& closure) {
  const bool by_reference = tokens_.accept("&");
  if (by_reference ? tokens_.at(",") || tokens_.at("]") : tokens_.accept("="))
    return closure.set_default(by_reference);
  const bool copies_object = tokens_.accept("*");
  if (tokens_.at("this")) return closure.capture_this(tokens_.next().span, copies_object);
  const Word& name = tokens_.expect_name(text::Id("syntax-wanted-capture"));
  if (tokens_.accept("="))
    return closure.capture_value(name.text, initializers_.initializer_clause(), by_reference);
  Symbol* symbol = check_.names.lookup(name.text, name.span);
  if (symbol == nullptr) undeclared_.diagnose({name.text, name.span});
  closure.capture(symbol, name.span, by_reference);
  tokens_.accept("...");
}

// With the cursor on the body, where it stays.
void LambdaParser::find_captures(ClosureBuilder& closure, const Function* call) {
  for (uint32_t at = tokens_.position; at < tokens_.peek().closer; ++at) {
    const Word& word = tokens_.word(at);
    const Word& before = tokens_.word(at - 1);
    if (word.kind == TokenKind::Identifier && !before.is(".") && !before.is("->") &&
        !before.is("::") &&
        std::ranges::count(call->parameters, word.text, &Parameter::name) == 0) {
      closure.capture_implicitly(word.text, word.span);
    }
  }
}

// Reads the lambda's declarator, and declares the closure's `operator()` from it.
Function* LambdaParser::call_operator(const Class* closure) {
  const Scoped inside(scope(), closure->scope);
  Template* generic = template_head(closure);
  const Scoped pattern(enclosing_.pattern, generic);
  Specifiers specifiers;
  const Declarator header = lambda_declarator(specifiers);
  if (generic != nullptr && header.constraint) generic->constraints.push_back(*header.constraint);
  tokens_.require("{");
  Function* call = function_builder_.declare(function_builder_.make(specifiers, header), specifiers,
                                             header, true);
  call->span = closure->span;
  call->internal = call->is_constexpr = true;
  call->source = {tokens_.position, closure->scope};
  const Function* here = call->first_user = check_.context.function;
  if (!specifiers.has(Specifiers::Device | Specifiers::Host) && here != nullptr) {
    call->space = here->runs_on_device() ? ExecutionSpace::Device : here->space;
  }
  if (generic != nullptr) {
    generic->defined = true;
    generic->body_position = tokens_.position;
  }
  return call;
}

// lambda-declarator: execution-space* (`(` parameter, ... `)`)? `mutable`? (`->` type-id)?
Declarator LambdaParser::lambda_declarator(Specifiers& specifiers) {
  const auto words = [&] {
    while (true) {
      if (tokens_.accept("__device__")) {
        specifiers.flags |= Specifiers::Device;
      } else if (tokens_.accept("__host__")) {
        specifiers.flags |= Specifiers::Host;
      } else if (tokens_.accept("mutable")) {
        specifiers.flags |= Specifiers::Mutable;
      } else if (!tokens_.accept("constexpr") && !tokens_.accept("noexcept") &&
                 !attributes_.attribute(specifiers)) {
        return;
      }
    }
  };
  const Type* automatic = builtin(TypeKind::Auto);
  Declarator result{.name = {"operator()", tokens_.peek().span}, .scope = scope()};
  words();
  result.type = tokens_.at("(")
                    ? declarators_.function_suffix(result, automatic)
                    : automatic->derive({.kind = TypeKind::Function, .element = automatic});
  words();
  if (tokens_.at("->")) result.type = result.type->returning(declarators_.trailing_return(result));
  result.qualifiers = specifiers.has(Specifiers::Mutable) ? 0 : kConst;
  return result;
}

// template-head: template-parameters?, and those that `auto` parameters stand for
// Enters their scope. Null if there are none.
Template* LambdaParser::template_head(const Class* closure) {
  const auto parameter_list = [&] {
    uint32_t at = tokens_.position;
    while (tokens_.word(at).kind == TokenKind::Identifier) ++at;
    return at;
  };
  if (!tokens_.at("<") &&
      !(tokens_.word(parameter_list()).is("(") && templates_.has_auto_parameter(parameter_list())))
    return nullptr;
  auto* generic = unit_.make<Template>();
  generic->span = closure->span;
  generic->source.scope = scope();
  scope() = symbols_.new_scope(Scope::Kind::Template, scope());
  const Scoped pattern(enclosing_.pattern, generic);
  if (tokens_.at("<")) {
    note_cxx20(tokens_.peek().span);
    templates_.template_parameters(generic);
  }
  templates_.invent_parameters(generic, parameter_list());
  generic->source.position = tokens_.position;
  return generic;
}

}  // namespace warpwalk::lang::cxx
