// Reads a name, and looks up each component on the way, since that decides what a `<` after it is.
#include "lang/parse/names.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool takes_arguments(const Symbol* symbol) {
  if (symbol == nullptr) return false;
  return symbol->is(Symbol::Kind::Template) || symbol->generic != nullptr ||
         std::ranges::any_of(symbol->functions,
                             [](const Function* each) { return each->generic != nullptr; });
}

}  // namespace

NameParser::NameParser(Parser& parser)
    : ParserPart(parser),
      undeclared_(parser.undeclared),
      lookahead_(parser.lookahead),
      types_(parser.types),
      declarators_(parser.declarators),
      template_arguments_(parser.template_arguments),
      instantiator_(parser.instantiator) {}

Name NameParser::qualified_name(const Scope* object) {
  const bool known = object == nullptr && has_peeked();
  peeked_.begin = 0;
  if (!known) return read_name(object, false);
  tokens_.position = peeked_.name.end;
  return std::move(peeked_.name);
}

Name NameParser::declared_name() {
  peeked_.begin = 0;
  return read_name(nullptr, true);
}

const Name& NameParser::peek_name() {
  if (!has_peeked()) {
    const uint32_t start = tokens_.position;
    Name name = read_name(nullptr, false);
    peeked_ = {start, scope(), symbols_.version(), std::move(name)};
    tokens_.position = start;
  }
  return peeked_.name;
}

// The name that starts at the cursor, up to the end of the component that starts at `last`.
Name NameParser::name_prefix(uint32_t last) {
  Name name;
  name_component(name, nullptr, false);
  while (tokens_.position <= last && tokens_.accept("::")) {
    name.qualifier = scope_named(name);
    name_component(name, nullptr, false);
  }
  return name;
}

// The scope that a name before `::` stands for, or null if that is not known yet.
Scope* NameParser::scope_named(const Name& name) {
  if (name.dependent || (name.type != nullptr && name.type->dependent())) return nullptr;
  if (name.symbol == nullptr) undeclared_.diagnose(name);
  if (name.symbol->is(Symbol::Kind::Namespace)) return name.symbol->scope;
  if (name.type != nullptr && name.type->is(TypeKind::Enum)) return name.type->enumeration->scope;
  if (name.type == nullptr || !name.type->is_class()) {
    reject(name.span, msg("declare-not-a-scope", {{"name", name.text}}));
  }
  if (name.type->record->state != Class::State::Defining)
    check_.types.require_complete(name.type, name.span);
  return name.type->record->scope;
}

bool NameParser::has_peeked() const {
  return peeked_.begin == tokens_.position && peeked_.scope == scope() &&
         peeked_.version == symbols_.version();
}

// qualified-name: (`::` | decltype-specifier `::`)? (name-component `::`)* name-component
Name NameParser::read_name(const Scope* object, bool declaring) {
  const auto nesting = tokens_.nest();
  const uint32_t start = tokens_.position;
  Name name;
  if (tokens_.accept("::")) name.qualifier = check_.global;
  while (true) {
    if (tokens_.peek().is_decltype() && tokens_.position == start) {
      name.text = "decltype";
      name.type = types_.decltype_specifier();
      name.symbol = unit_.make<Symbol>(
          Symbol{.name = name.text, .span = tokens_.since(start), .type = name.type});
    } else {
      name_component(name, object, declaring);
    }
    name.span = tokens_.since(start);
    name.end = tokens_.position;
    if (!tokens_.accept("::")) return name;
    if (tokens_.at("*")) unsupported(name.span, msg("syntax-member-pointers"));
    name.qualifier = scope_named(name);
    name.dependent = name.qualifier == nullptr;
  }
}

// name-component: `template`? (identifier | operator-function-name | `~` identifier)
//                 template-arguments?
void NameParser::name_component(Name& name, const Scope* object, bool declaring) {
  const bool marked_template = tokens_.accept("template");
  const Span span = tokens_.peek().span;
  name.symbol = nullptr;
  name.type = nullptr;
  name.arguments_position = 0;
  if (tokens_.at("operator")) {
    operator_function_name(name);
  } else if (tokens_.accept("~")) {
    name.kind = FunctionKind::Destructor;
    name.text = unit_.keep(
        "~" + std::string(tokens_.expect_name(text::Id("syntax-wanted-class-name")).text));
    if (tokens_.at("<")) tokens_.position = lookahead_.after_angles(tokens_.position);
    return;
  } else {
    name.text = tokens_.expect_name().text;
  }
  if (name.dependent) {
    if (marked_template && tokens_.at("<"))
      tokens_.position = lookahead_.after_angles(tokens_.position);
    return;
  }
  if (declaring && !tokens_.at("::") && !tokens_.at("<")) return;

  Symbol* symbol = nullptr;
  if (name.qualifier != nullptr) {
    symbol = check_.names.lookup_in(name.qualifier, name.text, span);
  } else {
    if (object != nullptr) symbol = check_.names.lookup_in(object, name.text, span);
    if (symbol == nullptr && (object == nullptr || tokens_.at("::")))
      symbol = check_.names.lookup(name.text, span);
    if (tokens_.at("::") && symbol != nullptr && symbol->is(Symbol::Kind::Variable)) {
      symbol = find_tag(scope(), name.text);
    }
  }
  if (symbol != nullptr && symbol->current != nullptr) symbol = symbol->current;
  name.symbol = symbol;
  if (symbol == nullptr) return;
  if (symbol->is(Symbol::Kind::Type)) name.type = symbol->type;
  if (symbol->is(Symbol::Kind::Type) || symbol->is(Symbol::Kind::Template) ||
      symbol->is(Symbol::Kind::Namespace)) {
    check_.warnings.check_availability(symbol->availability, name.text, span);
  }
  if (!tokens_.at("<") || !takes_arguments(symbol)) return;

  name.arguments_position = tokens_.position;
  name.arguments = template_arguments_.template_arguments();
  if (symbol->is(Symbol::Kind::Functions)) return;
  if (symbol->generic == nullptr) {
    name.type = builtin(TypeKind::Opaque);
  } else if (symbol->generic->kind != Template::Kind::Variable && !name.is_concept()) {
    name.type = instantiator_.template_type(symbol->generic, name.arguments,
                                            join(span, tokens_.since(name.arguments_position)));
  }
}

// operator-function-name: `operator` (punctuator | `()` | `[]` | (`new` | `delete`) `[]`?
//                                     | `""` suffix | type)
void NameParser::operator_function_name(Name& name) {
  tokens_.expect("operator");
  std::string text = "operator";
  if (tokens_.at("new") || tokens_.at("delete")) {
    text += " " + std::string(tokens_.next().text);
    if (tokens_.at("[") && tokens_.peek(1).is("]")) {
      tokens_.skip_group();
      text += "[]";
    }
  } else if (tokens_.at("(") || tokens_.at("[")) {
    const std::string_view closer = tokens_.at("(") ? ")" : "]";
    text += std::string(tokens_.next().text) + std::string(closer);
    tokens_.expect(closer);
  } else if (tokens_.accept("<<<")) {  // `operator<< <T>`, in a friend declaration
    text += "<<";
    name.arguments_position = tokens_.position;
    while (!tokens_.at("(") && !tokens_.peek().closes()) tokens_.next();
  } else if (tokens_.at("<=>")) {
    unsupported(tokens_.peek().span, text::code("<=>"));
  } else if (tokens_.peek().kind == TokenKind::Punctuator && !tokens_.at("::")) {
    const Cursor::Punctuation symbol = tokens_.punctuation();
    text += symbol.text;
    tokens_.position += symbol.words;
  } else if (tokens_.at("\"\"")) {
    text += tokens_.next().text;
    text += tokens_.next().text;
  } else {
    const Specifiers target = types_.type_specifiers();
    name.kind = FunctionKind::Conversion;
    name.conversion = declarators_.pointer_operators(target.type);
    text += " " + name.conversion->spelling();
  }
  name.text = unit_.keep(std::move(text));
}

}  // namespace warpwalk::lang::cxx
