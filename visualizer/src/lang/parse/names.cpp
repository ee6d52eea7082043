// Names: qualified, with template arguments, and of operators.
#include <algorithm>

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

// operator-function-name: `operator` (punctuator | `()` | `[]` | (`new` | `delete`) `[]`? | type)
void Parser::operator_function_name(Name& name) {
  in_.expect("operator");
  std::string text = "operator";
  if (in_.at("new") || in_.at("delete")) {
    text += " " + std::string(in_.next().text);
    if (in_.at("[") && in_.peek(1).is("]")) {
      in_.skip_group();
      text += "[]";
    }
  } else if (in_.at("(") || in_.at("[")) {
    const std::string_view closer = in_.at("(") ? ")" : "]";
    text += std::string(in_.next().text) + std::string(closer);
    in_.expect(closer);
  } else if (in_.accept("<<<")) {  // `operator<< <T>`, in a friend declaration
    text += "<<";
    name.arguments_position = in_.position;
    while (!in_.at("(") && !in_.peek().closes()) in_.next();
  } else if (in_.peek().kind == TokenKind::Punctuator && !in_.at("::")) {
    const Cursor::Punctuation symbol = in_.punctuation();
    text += symbol.text;
    in_.position += symbol.words;
  } else if (in_.peek().kind == TokenKind::String) {
    unsupported(in_.peek().span, msg("syntax-literal-operators"));
  } else {
    const Specifiers target = specifiers();
    if (target.type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
    name.kind = FunctionKind::Conversion;
    name.conversion = pointer_operators(target.type);
    text += " " + name.conversion->spelling();
  }
  name.text = unit_.keep(std::move(text));
}

// name-component: `template`? (identifier | operator-function-name | `~` identifier)
//                 template-arguments?
void Parser::name_component(Name& name, const Scope* object, bool declaring) {
  const bool marked_template = in_.accept("template");
  const Span span = in_.peek().span;
  name.symbol = nullptr;
  name.type = nullptr;
  name.arguments_position = 0;
  if (in_.at("operator")) {
    operator_function_name(name);
  } else if (in_.accept("~")) {
    name.kind = FunctionKind::Destructor;
    name.text =
        unit_.keep("~" + std::string(in_.expect_name(text::Id("syntax-wanted-class-name")).text));
    if (in_.at("<")) in_.position = after_angles(in_.position);
    return;
  } else {
    name.text = in_.expect_name().text;
  }
  if (name.dependent) {
    if (marked_template && in_.at("<")) in_.position = after_angles(in_.position);
    return;
  }
  if (declaring && !in_.at("::") && !in_.at("<")) return;

  Symbol* symbol = nullptr;
  if (name.qualifier != nullptr) {
    symbol = check_.names.lookup_in(name.qualifier, name.text, span);
  } else {
    if (object != nullptr) symbol = check_.names.lookup_in(object, name.text, span);
    if (symbol == nullptr && (object == nullptr || in_.at("::")))
      symbol = check_.names.lookup(name.text, span);
    if (in_.at("::") && symbol != nullptr && symbol->is(Symbol::Kind::Variable)) {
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
  if (!in_.at("<") || !takes_arguments(symbol)) return;

  name.arguments_position = in_.position;
  name.arguments = template_arguments();
  if (symbol->is(Symbol::Kind::Functions)) return;
  if (symbol->generic == nullptr) {
    name.type = builtin(TypeKind::Opaque);
  } else if (symbol->generic->kind != Template::Kind::Variable) {
    name.type = template_type(symbol->generic, name.arguments,
                              join(span, in_.since(name.arguments_position)));
  }
}

// The scope that a name before `::` stands for, or null if that is not known yet.
Scope* Parser::scope_named(const Name& name) {
  if (name.dependent || (name.type != nullptr && name.type->dependent())) return nullptr;
  if (name.symbol == nullptr) undeclared(name);
  if (name.symbol->is(Symbol::Kind::Namespace)) return name.symbol->scope;
  if (name.type != nullptr && name.type->is(TypeKind::Enum)) return name.type->enumeration->scope;
  if (name.type == nullptr || !name.type->is_class()) {
    reject(name.span, msg("declare-not-a-scope", {{"name", name.text}}));
  }
  if (name.type->record->state != Class::State::Defining)
    check_.types.require_complete(name.type, name.span);
  return name.type->record->scope;
}

// qualified-name: (`::` | decltype-specifier `::`)? (name-component `::`)* name-component
Name Parser::read_name(const Scope* object, bool declaring) {
  const auto nesting = nest();
  const uint32_t start = in_.position;
  Name name;
  if (in_.accept("::")) name.qualifier = check_.global;
  while (true) {
    if (in_.peek().is_decltype() && in_.position == start) {
      name.text = "decltype";
      name.type = decltype_specifier();
      name.symbol = unit_.make<Symbol>(
          Symbol{.name = name.text, .span = in_.since(start), .type = name.type});
    } else {
      name_component(name, object, declaring);
    }
    name.span = in_.since(start);
    if (!in_.accept("::")) return name;
    if (in_.at("*")) unsupported(name.span, msg("syntax-member-pointers"));
    name.qualifier = scope_named(name);
    name.dependent = name.qualifier == nullptr;
  }
}

Name Parser::qualified_name(const Scope* object) {
  const bool known = object == nullptr && peeked_.begin == in_.position && peeked_.scope == scope();
  peeked_.begin = 0;
  if (!known) return read_name(object, false);
  in_.position = peeked_.end;
  return std::move(peeked_.name);
}

Name Parser::declared_name() {
  peeked_.begin = 0;
  return read_name(nullptr, true);
}

const Name& Parser::peek_name() {
  const uint32_t start = in_.position;
  if (peeked_.begin != start || peeked_.scope != scope()) {
    Name name = read_name(nullptr, false);
    peeked_ = {start, in_.position, scope(), std::move(name)};
    in_.position = start;
  }
  return peeked_.name;
}

}  // namespace warpwalk::lang::cxx
