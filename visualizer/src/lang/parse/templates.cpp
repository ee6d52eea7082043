// Template declarations and arguments. A function template's signature is read as a pattern, with
// placeholders for its parameters; the rest of any template is only skipped.
#include <algorithm>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_class_key(const Word& word) {
  return word.is("struct") || word.is("class") || word.is("union");
}

}  // namespace

// template-declaration: `template` `<` template-parameter, ... `>` declaration
//                     | `template` `<` `>` declaration | explicit-instantiation
void Parser::template_declaration() {
  in_.expect("template");
  if (!in_.at("<")) return explicit_instantiation();
  const Scoped outside_mode(mode_, mode_);
  if (in_.peek(1).is(">")) {
    in_.position += 2;
    mode_.specializing = true;
    return declaration(nullptr);
  }
  auto* generic = unit_.make<Template>();
  generic->source.scope = scope();
  const Scoped inside(scope(), new_scope(Scope::Kind::Template, scope()));
  mode_.generic = generic;
  template_parameters(generic);
  generic->source.position = in_.position;
  generic->span = in_.peek().span;

  if (friend_class() || outside_member(generic)) return;
  if (in_.at("using")) return alias_template(generic);
  if (is_class_key(in_.peek())) return class_template(generic);
  if (in_.peek(1).is("(") && in_.word(in_.after(in_.position + 1)).is("->"))
    unsupported(generic->span, msg("template-deduction-guides"));
  const Specifiers base = specifiers();
  if (base.type == nullptr && !in_.peek().is_name() && !in_.at("operator"))
    in_.unexpected(msg("syntax-wanted-declaration"));
  const Declarator named = declarator(base.type, Naming::Required);
  if (!named.type->is_function()) return variable_template(generic, named.name);
  if (named.name.arguments_position != 0 && named.name.kind == FunctionKind::Ordinary) {
    reject(named.name.span, msg("template-partial-function"));
  }
  generic->kind = Template::Kind::Function;
  generic->name = named.name.text;
  if (!function_declaration(base, named)) in_.expect(";");
}

// explicit-instantiation: `template` specifiers declarator? `;`
void Parser::explicit_instantiation() {
  const Specifiers base = specifiers();
  if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-declaration"));
  if (!in_.at(";")) {
    const Declarator named = declarator(base.type, Naming::Required);
    Function* instance =
        named.type->is_function() ? named_instance(make_function(base, named), named) : nullptr;
    if (instance == nullptr)
      reject(named.name.span, msg("template-instantiation-unmatched", {{"name", named.name.text}}));
    check_.calls.use(instance, named.name.span);
  } else if (base.type->is_class()) {
    check_.types.require_complete(base.type, base.span);
    const Class* record = base.type->record;
    for (Function& function : unit_.all<Function>()) {
      // Another file may call any of them.
      if (function.owner == record && !record->library && function.source)
        check_.calls.add_pending(&function);
    }
  }
  in_.expect(";");
}

void Parser::template_parameters(Template* generic) {
  const Scoped angles(mode_.in_angles, true);
  in_.expect("<");
  do {
    generic->parameters.push_back(template_parameter(generic->parameters.size()));
  } while (in_.accept(","));
  in_.expect(">");
}

// template-parameter: (`template` `<` ... `>`)? (`typename` | `class`) `...`? identifier? default?
//                   | specifiers declarator default?
TemplateParameter Parser::template_parameter(size_t index) {
  using Kind = TemplateArgument::Kind;
  TemplateParameter parameter;
  Symbol symbol{.span = in_.peek().span, .type = placeholder(index)};
  if (in_.accept("template")) {
    in_.position = after_angles(in_.position);
    parameter.kind = Kind::Template;
    symbol.kind = Symbol::Kind::Template;
  }
  const bool names_type = in_.peek(1).is_name() && (in_.peek(2).is("::") || in_.peek(2).is("<"));
  if ((in_.at("typename") || in_.at("class")) && !names_type) {
    in_.next();
    parameter.pack = in_.accept("...");
    if (in_.peek().is_name()) parameter.name = in_.next().text;
    if (parameter.kind == Kind::Template) template_names_.insert(parameter.name);
  } else {
    parameter.kind = Kind::Value;
    parameter.position = in_.position;
    symbol.kind = Symbol::Kind::Constant;
    const Specifiers base = specifiers();
    if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-template-parameter"));
    const Declarator named = declarator(base.type, Naming::Optional);
    if (named.type->is_real() || named.type->is_class())
      reject(base.span, msg("template-value-type", {{"type", named.type->spelling()}}));
    if (named.type->is_reference()) unsupported(base.span, msg("template-reference-parameter"));
    parameter.pack = named.is_pack;
    parameter.name = named.name.text;
  }
  if (in_.accept("=")) {
    parameter.default_argument = in_.position;
    in_.position = item_extent(true).end;
  }
  symbol.name = parameter.name;
  declare(scope(), symbol);
  return parameter;
}

const Type* Parser::placeholder(size_t index) const {
  return builtin(TypeKind::Void)
      ->derive({.kind = TypeKind::Parameter, .count = static_cast<int64_t>(index)});
}

void Parser::declare_placeholders(const Template* generic) {
  for (size_t i = 0; i < generic->parameters.size(); ++i) {
    const TemplateParameter& parameter = generic->parameters[i];
    scope()->names[parameter.name] = argument_symbol(
        parameter.name, {.kind = parameter.kind, .type = placeholder(i)}, generic->span);
  }
}

// Gives the template its name, or returns the one that was declared before by that name.
Template* Parser::declare_template(Template* generic, const Word& name) {
  generic->name = name.text;
  generic->span = name.span;
  template_names_.insert(name.text);
  Scope* home = generic->source.scope->declaring();
  const Symbol* known = home->own(name.text);
  if (known != nullptr && known->is(Symbol::Kind::Template) &&
      known->generic->kind == Template::Kind::Class && generic->kind == Template::Kind::Class &&
      known->library == sources_.in_library(name.span)) {
    return known->generic;
  }
  declare(
      home,
      {.kind = Symbol::Kind::Template, .name = name.text, .span = name.span, .generic = generic});
  return generic;
}

// class-template: class-key attribute* name template-arguments? class-definition? `;`
void Parser::class_template(Template* generic) {
  in_.next();
  const Availability availability = attributes().availability;
  Template* target = generic;
  if (in_.peek(1).is("<") || in_.peek(1).is("::")) {
    const Name name = qualified_name();
    if (name.symbol == nullptr) undeclared(name);
    if (name.type == nullptr || !name.type->is(TypeKind::Specialization)) {
      reject(name.span, msg("template-partial-unused"));
    }
    generic->name = name.text;
    generic->pattern = name.arguments;
    generic->pattern_position = name.arguments_position;
    name.type->origin->partials.push_back(generic);
  } else {
    const Word& name = in_.expect_name(text::Id("syntax-wanted-class-name"));
    target = declare_template(generic, name);
    if (Symbol* symbol = generic->source.scope->own(name.text)) symbol->availability = availability;
  }
  in_.accept("final");
  if (in_.accept(";")) return;
  if (target->defined)
    reject(generic->span, msg("declare-defined-twice", {{"name", generic->name}}),
           {target->span, msg("declare-first-definition")});
  if (target->parameters.size() != generic->parameters.size()) {
    reject(generic->span, msg("template-parameters-differ", {{"name", generic->name}}),
           {target->span, msg("declare-declared-here")});
  }
  for (size_t i = 0; i < generic->parameters.size(); ++i) {
    TemplateParameter& parameter = generic->parameters[i];
    if (parameter.default_argument == 0)
      parameter.default_argument = target->parameters[i].default_argument;
  }
  target->parameters = std::vector(generic->parameters);
  target->source = generic->source;
  target->body_position = in_.position;
  target->defined = true;
  if (!in_.at(":") && !in_.at("{")) in_.expect("{");
  while (!in_.at("{") && !in_.peek().closes()) in_.skip_group();
  in_.skip_group();
  attributes();
  in_.expect(";");
}

// alias-template: `using` identifier `=` type-id `;`
void Parser::alias_template(Template* generic) {
  in_.expect("using");
  generic->kind = Template::Kind::Alias;
  declare_template(generic, in_.expect_name());
  in_.expect("=");
  generic->source.position = in_.position;
  in_.skip_declaration();
}

void Parser::variable_template(Template* generic, const Name& name) {
  generic->kind = Template::Kind::Variable;
  generic->defined = true;
  if (name.arguments_position == 0) {
    declare_template(generic, {.text = name.text, .span = name.span});
  } else if (name.symbol != nullptr && name.symbol->generic != nullptr) {
    generic->pattern = name.arguments;
    generic->pattern_position = name.arguments_position;
    name.symbol->generic->partials.push_back(generic);
  }
  in_.skip_declaration();
}

// Takes a declaration like `template <class T> void Stack<T>::push(T) {...}`. It is kept, and read
// once for each instance of the class.
bool Parser::outside_member(Template* member) {
  const auto ends_head = [&](uint32_t at) {
    const Word& word = in_.word(at);
    return word.closes() || word.is(";") || word.is("=") || word.is("{") || word.is("operator") ||
           word.is("~") || ((word.is("(") || word.is("[")) && in_.word(at - 1).is_name()) ||
           word.is(":");
  };
  if (!member->source.scope->is(Scope::Kind::Namespace)) return false;
  uint32_t owner = 0;  // the first template name of the last qualified name
  uint32_t at = in_.position;
  for (; !ends_head(at); at = opens_arguments(at) ? after_angles(at) : in_.after(at)) {
    if (in_.word(at).is_name() && !in_.word(at - 1).is("::")) owner = 0;
    if (owner == 0 && opens_arguments(at) && in_.word(after_angles(at)).is("::")) owner = at - 1;
  }
  if (owner == 0 || !(in_.word(at - 1).is("::") || in_.word(at - 2).is("::"))) return false;

  const uint32_t start = in_.position;
  in_.position = owner;
  while (in_.word(in_.position - 1).is("::") && in_.word(in_.position - 2).is_name())
    in_.position -= 2;
  Name name;
  for (name_component(name, nullptr, false); in_.position <= owner && in_.accept("::");
       name_component(name, nullptr, false)) {
    name.qualifier = scope_named(name);
  }
  in_.position = start;
  if (name.type == nullptr || !name.type->is(TypeKind::Specialization)) return false;
  Template* primary = name.type->origin;
  const auto partial = std::ranges::find(primary->partials, name.arguments, &Template::pattern);
  Template* target = partial != primary->partials.end() ? *partial : primary;
  if (target->parameters.size() != member->parameters.size()) {
    reject(name.span, msg("template-member-parameters", {{"name", primary->name}}));
  }
  target->outside_members.push_back(member);
  in_.skip_declaration();
  for (size_t i = 0; i < primary->instances.size(); ++i) {
    Class* record = primary->instances[i].type->record;
    if (record->made_from == target) apply_outside_member(member, record);
  }
  return true;
}

// template-arguments: `<` template-argument, ... `>`
TemplateArguments Parser::template_arguments() {
  const Scoped angles(mode_.in_angles, true);
  TemplateArguments arguments;
  in_.expect("<");
  for (bool more = !in_.at(">"); more; more = in_.accept(",")) {
    const bool expanded = list_item(true, [&] { arguments.push_back(template_argument()); });
    if (!expanded && arguments.back().type != nullptr && arguments.back().dependent() &&
        in_.accept("...")) {
      const Type*& type = arguments.back().type;
      type = type->derive({.kind = TypeKind::Expansion, .element = type});
    }
  }
  in_.expect(">");
  return arguments;
}

// template-argument: type-id | template-name | constant
TemplateArgument Parser::template_argument() {
  using Kind = TemplateArgument::Kind;
  if (at_type_id(true)) {
    const bool bare = (in_.peek().is_name() || in_.at("::")) && peek_name().type == nullptr;
    if (!bare) return TemplateArgument::of(type_id());
    const Symbol* symbol = qualified_name().symbol;
    return {.kind = Kind::Template, .type = symbol->type, .generic = symbol->generic};
  }
  if (mode_.generic != nullptr) {
    const Extent extent = item_extent(true);
    const uint32_t end = extent.ellipsis != 0 ? extent.ellipsis : extent.end;
    if (depends(in_.position, end)) {
      const Type* type = end == in_.position + 1 ? peek_name().symbol->type : nullptr;
      in_.position = end;
      return {.kind = Kind::Value, .type = type != nullptr ? type : builtin(TypeKind::Opaque)};
    }
  }
  return value_argument(conditional_expression());
}

TemplateArgument Parser::value_argument(Expr* expr) {
  TemplateArgument argument{.kind = TemplateArgument::Kind::Value};
  Expr* value = check_.conversions.to_scalar(expr);
  argument.type = value->type;
  if (value->is(ExprKind::FunctionAddress)) {
    argument.function = value->function;
  } else if (value->type->is_pointer()) {
    unsupported(expr->span, msg("template-pointer-argument"));
  } else if (!value->type->is(TypeKind::Null)) {
    argument.value = check_.constants.evaluate_integer(value, ConstantUse::TemplateArgument);
  }
  return argument;
}

}  // namespace warpwalk::lang::cxx
