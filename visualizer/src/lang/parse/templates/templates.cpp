// Reads a template's head, and notes where its source is, for TemplateInstantiator to come back to.
#include "lang/parse/templates/templates.h"

#include <optional>
#include <string>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_class_key(const Word& word) {
  return word.is("struct") || word.is("class") || word.is("union");
}

// Also once it has been given a parameter's name, in source that is read again.
bool is_auto(const Word& word) { return word.is("auto") || word.text.starts_with("auto:"); }

}  // namespace

TemplateParser::TemplateParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      undeclared_(parser.undeclared),
      lookahead_(parser.lookahead),
      declarations_(parser.declarations),
      attributes_(parser.attributes),
      types_(parser.types),
      declarators_(parser.declarators),
      functions_(parser.functions),
      function_builder_(parser.function_builder),
      classes_(parser.classes),
      template_builder_(parser.template_builder),
      binder_(parser.binder),
      constraints_(parser.constraints) {}

// template-declaration: `template` template-parameters declaration
//                     | `template` `<` `>` declaration | explicit-instantiation
void TemplateParser::template_declaration(uint32_t implied) {
  tokens_.expect("template");
  if (!tokens_.at("<")) return explicit_instantiation();

  if (tokens_.peek(1).is(">")) {
    tokens_.position += 2;
    return declarations_.declaration(nullptr, implied | Specifiers::Specialization);
  }
  templated_declaration(implied, true);
}

bool TemplateParser::abbreviated_template(uint32_t implied) {
  if (find_auto_parameters() == 0) return false;
  templated_declaration(implied, false);
  return true;
}

void TemplateParser::templated_declaration(uint32_t implied, bool has_head) {
  auto* generic = unit_.make<Template>();
  generic->source.scope = scope();
  const auto inside = symbols_.enter(Scope::Kind::Template);
  const Scoped pattern(enclosing_.pattern, generic);
  if (has_head) template_parameters(generic);
  if (tokens_.at("concept") && tokens_.peek(2).is("=")) return concept_definition(generic);
  if (const uint32_t open = find_auto_parameters(); open != 0) {
    note_cxx20(tokens_.peek().span);
    invent_parameters(generic, open);
  }
  generic->source.position = tokens_.position;
  generic->span = tokens_.peek().span;

  if (classes_.friend_class() || out_of_line_member(generic)) return;
  if (tokens_.at("using")) return alias_template(generic);
  if (is_class_key(tokens_.peek())) return class_template(generic);
  if (tokens_.peek(1).is("(") && tokens_.word(tokens_.after(tokens_.position + 1)).is("->"))
    unsupported(generic->span, msg("template-deduction-guides"));
  Specifiers base = types_.specifiers();
  base.flags |= implied;
  if (base.type == nullptr && !tokens_.peek().is_name() && !tokens_.at("operator"))
    tokens_.unexpected(msg("syntax-wanted-declaration"));
  const Declarator named = declarators_.declarator(base.type, Naming::Required);
  if (!named.type->is_function()) return variable_template(generic, named.name);
  if (named.name.arguments_position != 0 && named.name.kind == FunctionKind::Ordinary) {
    reject(named.name.span, msg("template-partial-function"));
  }
  if (named.constraint) generic->constraints.push_back(*named.constraint);
  generic->kind = Template::Kind::Function;
  generic->name = named.name.text;
  if (!functions_.function_declaration(base, named)) tokens_.expect(";");
}

// explicit-instantiation: `template` specifiers declarator? `;`
void TemplateParser::explicit_instantiation() {
  const Specifiers base = types_.specifiers();
  if (base.type == nullptr) tokens_.unexpected(msg("syntax-wanted-declaration"));
  if (!tokens_.at(";")) {
    const Declarator named = declarators_.declarator(base.type, Naming::Required);
    Function* instance = named.type->is_function() ? function_builder_.named_instance(
                                                         function_builder_.make(base, named), named)
                                                   : nullptr;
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
  tokens_.expect(";");
}

// template-parameters: `<` template-parameter, ... `>` requires-clause?
void TemplateParser::template_parameters(Template* generic) {
  const Scoped in_angles(tokens_.greater_is_operator, false);
  tokens_.expect("<");
  do {
    generic->parameters.push_back(template_parameter(generic));
  } while (tokens_.accept(","));
  tokens_.expect(">");
  if (const auto clause = constraints_.requires_clause()) generic->constraints.push_back(*clause);
}

// The `(` of the declaration's parameters, if any of them is `auto`, or else 0.
uint32_t TemplateParser::find_auto_parameters() const {
  for (uint32_t at = tokens_.position;; at = tokens_.after(at)) {
    const Word& word = tokens_.word(at);
    const Word& before = tokens_.word(at - 1);
    const bool is_assignment = word.is("=") && !before.is("operator") && !before.glued;
    if (word.closes() || word.is(";") || word.is("{") || is_assignment) return 0;
    if (word.is("(") && !before.is_decltype() && has_auto_parameter(at)) return at;
  }
}

bool TemplateParser::has_auto_parameter(uint32_t open) const {
  for (uint32_t at = open + 1; at < tokens_.word(open).closer; at = tokens_.after(at)) {
    if (is_auto(tokens_.word(at))) return true;
  }
  return false;
}

// Turns each `auto` in a list of parameters into the name of a template parameter.
void TemplateParser::invent_parameters(Template* generic, uint32_t open) {
  const Scoped ahead(tokens_.position, open + 1);
  for (; tokens_.position < tokens_.word(open).closer; tokens_.skip_group()) {
    const size_t index = generic->parameters.size();
    uint32_t last = tokens_.position;
    while (tokens_.word(last + 1).is("::")) last += 2;
    last = lookahead_.opens_arguments(last + 1) ? lookahead_.after_angles(last + 1) : last + 1;
    if (is_auto(tokens_.word(last))) {
      if (const auto constraint = constraints_.type_constraint(index))
        generic->constraints.push_back(*constraint);
    }
    if (!is_auto(tokens_.peek())) continue;
    const std::string_view name = unit_.keep("auto:" + std::to_string(index + 1));
    tokens_.rename(tokens_.position, name);
    generic->parameters.push_back(
        {.name = name, .pack = lookahead_.item_extent(false).ellipsis != 0});
    symbols_.declare(
        {.name = name, .span = tokens_.peek().span, .type = binder_.placeholder(index)});
  }
}

// template-parameter: (`template` `<` ... `>`)? (`typename` | `class`) `...`? identifier? default?
//                   | type-constraint `...`? identifier? default? | specifiers declarator default?
TemplateParameter TemplateParser::template_parameter(Template* generic) {
  using Kind = TemplateArgument::Kind;
  const size_t index = generic->parameters.size();
  TemplateParameter parameter;
  Symbol symbol{.span = tokens_.peek().span, .type = binder_.placeholder(index)};
  if (tokens_.accept("template")) {
    tokens_.position = lookahead_.after_angles(tokens_.position);
    parameter.kind = Kind::Template;
    symbol.kind = Symbol::Kind::Template;
  }
  const bool names_type =
      tokens_.peek(1).is_name() && (tokens_.peek(2).is("::") || tokens_.peek(2).is("<"));
  const std::optional<Constraint> constraint = constraints_.type_constraint(index);
  if (constraint ? !tokens_.at("auto")
                 : !names_type && (tokens_.accept("typename") || tokens_.accept("class"))) {
    if (constraint) generic->constraints.push_back(*constraint);
    parameter.pack = tokens_.accept("...");
    if (tokens_.peek().is_name()) parameter.name = tokens_.next().text;
    if (parameter.kind == Kind::Template) lookahead_.add_template_name(parameter.name);
  } else {
    parameter.kind = Kind::Value;
    parameter.position = tokens_.position;
    symbol.kind = Symbol::Kind::Constant;
    const Specifiers base = types_.specifiers();
    if (base.type == nullptr) tokens_.unexpected(msg("syntax-wanted-template-parameter"));
    const Declarator named = declarators_.declarator(base.type, Naming::Optional);
    if (named.type->is_real() || named.type->is_class())
      unsupported(base.span, msg("template-value-type", {{"type", named.type->spelling()}}));
    if (named.type->is_reference()) unsupported(base.span, msg("template-reference-parameter"));
    parameter.pack = named.is_pack;
    parameter.name = named.name.text;
  }
  if (tokens_.accept("=")) {
    parameter.default_argument = tokens_.position;
    tokens_.position = lookahead_.item_extent(true).end;
  }
  symbol.name = parameter.name;
  symbols_.declare(symbol);
  return parameter;
}

// concept-definition: `concept` identifier `=` expression `;`
void TemplateParser::concept_definition(Template* generic) {
  note_cxx20(tokens_.next().span);
  generic->kind = Template::Kind::Concept;
  template_builder_.declare(generic, tokens_.expect_name());
  tokens_.expect("=");
  const uint32_t begin = tokens_.position;
  while (!tokens_.at(";") && !tokens_.peek().closes()) tokens_.skip_group();
  generic->constraints.push_back({.begin = begin, .end = tokens_.position});
  tokens_.expect(";");
}

// class-template: class-key attribute* name template-arguments? class-definition? `;`
void TemplateParser::class_template(Template* generic) {
  tokens_.next();
  const Availability availability = attributes_.attributes().availability;
  Template* target = generic;
  if (tokens_.peek(1).is("<") || tokens_.peek(1).is("::")) {
    const Name name = names_.qualified_name();
    if (name.symbol == nullptr) undeclared_.diagnose(name);
    if (name.type == nullptr || !name.type->is(TypeKind::Specialization)) {
      reject(name.span, msg("template-partial-unused"));
    }
    generic->name = name.text;
    template_builder_.add_partial(name.type->origin, generic, name);
  } else {
    const Word& name = tokens_.expect_name(text::Id("syntax-wanted-class-name"));
    target = template_builder_.declare(generic, name);
    if (Symbol* symbol = generic->source.scope->own(name.text)) symbol->availability = availability;
  }
  tokens_.accept("final");
  if (tokens_.accept(";")) return;
  template_builder_.define_class(target, generic, tokens_.position);
  if (!tokens_.at(":") && !tokens_.at("{")) tokens_.expect("{");
  while (!tokens_.at("{") && !tokens_.peek().closes()) tokens_.skip_group();
  tokens_.skip_group();
  attributes_.attributes();
  tokens_.expect(";");
}

// alias-template: `using` identifier `=` type-id `;`
void TemplateParser::alias_template(Template* generic) {
  tokens_.expect("using");
  generic->kind = Template::Kind::Alias;
  template_builder_.declare(generic, tokens_.expect_name());
  tokens_.expect("=");
  generic->source.position = tokens_.position;
  tokens_.skip_declaration();
}

// variable-template: specifiers declarator initializer? `;`, with the declarator already read
void TemplateParser::variable_template(Template* generic, const Name& name) {
  generic->kind = Template::Kind::Variable;
  generic->defined = true;
  if (name.arguments_position == 0) {
    template_builder_.declare(generic, {.text = name.text, .span = name.span});
  } else if (name.symbol != nullptr && name.symbol->generic != nullptr) {
    template_builder_.add_partial(name.symbol->generic, generic, name);
  }
  tokens_.skip_declaration();
}

// Takes a declaration like `template <class T> void Stack<T>::push(T) {...}`. It is kept, and read
// once for each instance of the class.
bool TemplateParser::out_of_line_member(Template* member) {
  const auto ends_head = [&](uint32_t at) {
    const Word& word = tokens_.word(at);
    return word.closes() || word.is(";") || word.is("=") || word.is("{") || word.is("operator") ||
           word.is("~") || ((word.is("(") || word.is("[")) && tokens_.word(at - 1).is_name()) ||
           word.is(":");
  };
  if (!member->source.scope->is(Scope::Kind::Namespace)) return false;
  uint32_t owner = 0;  // the first template name of the last qualified name
  uint32_t at = tokens_.position;
  for (; !ends_head(at);
       at = lookahead_.opens_arguments(at) ? lookahead_.after_angles(at) : tokens_.after(at)) {
    if (tokens_.word(at).is_name() && !tokens_.word(at - 1).is("::")) owner = 0;
    if (owner == 0 && lookahead_.opens_arguments(at) &&
        tokens_.word(lookahead_.after_angles(at)).is("::"))
      owner = at - 1;
  }
  if (owner == 0 || !(tokens_.word(at - 1).is("::") || tokens_.word(at - 2).is("::"))) return false;

  const uint32_t start = tokens_.position;
  tokens_.position = owner;
  while (tokens_.previous().is("::") && tokens_.word(tokens_.position - 2).is_name())
    tokens_.position -= 2;
  const Name name = names_.name_prefix(owner);
  tokens_.position = start;
  if (name.type == nullptr || !name.type->is(TypeKind::Specialization)) return false;
  tokens_.skip_declaration();
  template_builder_.add_out_of_line_member(member, name);
  return true;
}

}  // namespace warpwalk::lang::cxx
