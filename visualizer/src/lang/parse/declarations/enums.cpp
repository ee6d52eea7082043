// Reads enums and their values. One with no fixed type widens as its values require.
#include "lang/parse/declarations/enums.h"

#include <algorithm>
#include <string>
#include <vector>

#include "lang/model/arithmetic.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_negative(const Symbol* enumerator) { return static_cast<int64_t>(enumerator->value) < 0; }

}  // namespace

EnumParser::EnumParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      undeclared_(parser.undeclared),
      attributes_(parser.attributes),
      types_(parser.types),
      expressions_(parser.expressions) {}

// enum-specifier: `enum` (`class` | `struct`)? name? (`:` type)? (`{` enumerators `}`)?
const Type* EnumParser::enum_specifier() {
  Span span = tokens_.next().span;
  const bool scoped = tokens_.accept("class") || tokens_.accept("struct");
  if (attributes_.attributes().packed) unsupported(span, msg("declare-packed-enums"));
  Name name;
  if (!tokens_.at("{") && !tokens_.at(":")) {
    name = names_.declared_name();
    span = name.span;
  }
  const Type* underlying = nullptr;
  if (tokens_.accept(":")) {
    underlying = types_.type_id()->plain();
    if (!underlying->is_integer())
      reject(span, msg("declare-enum-base", {{"type", underlying->spelling()}}));
  }
  const Symbol* known =
      name.text.empty() ? nullptr
                        : find_tag(name.qualifier != nullptr ? name.qualifier : scope(), name.text);
  const bool defines = tokens_.at("{");
  const bool reopens = known != nullptr && known->type->is(TypeKind::Enum) &&
                       (!defines || known->type->enumeration->scope->names.empty());
  if (!reopens && !defines && !scoped && underlying == nullptr) undeclared_.diagnose(name);
  const Type* type = reopens ? known->type : nullptr;
  if (type == nullptr) {
    Scope* inside = symbols_.new_scope(Scope::Kind::Enum, scope());
    inside->name = name.text;
    auto* enumeration = unit_.make<Enum>(
        Enum{name.text.empty() ? "(unnamed enum)" : scope()->prefix() + std::string(name.text),
             underlying != nullptr ? underlying : builtin(TypeKind::Int), inside, scoped});
    type = unit_.make<Type>(TypeShape{.kind = TypeKind::Enum, .enumeration = enumeration});
    symbols_.declare({.kind = Symbol::Kind::Type, .name = name.text, .span = span, .type = type});
  }
  if (defines) enumerators(type, scoped || underlying != nullptr);
  return type;
}

// enumerators: `{` (identifier attribute? (`=` constant)?), ... `,`? `}`
void EnumParser::enumerators(const Type* type, bool fixed) {
  Enum* enumeration = type->enumeration;
  Scope* outside = scope();
  const Scoped inside(scope(), enumeration->scope);
  const Scoped in_brackets(tokens_.greater_is_operator, true);
  std::vector<Symbol*> symbols;
  uint64_t value = 0;
  tokens_.expect("{");
  while (!tokens_.at("}")) {
    const Word& name = tokens_.expect_name(text::Id("syntax-wanted-enumerator"));
    const Availability availability = attributes_.attributes().availability;
    if (tokens_.accept("="))
      value = check_.constants.evaluate_integer(expressions_.conditional_expression(),
                                                ConstantUse::Enumerator);
    if (wrap(value, enumeration->underlying) != value) {
      if (fixed)
        reject(name.span,
               msg("declare-enumerator-range",
                   {{"name", name.text}, {"type", enumeration->underlying->spelling()}}));
      const bool negative = std::ranges::any_of(symbols, is_negative);
      enumeration->underlying =
          builtin(value <= UINT32_MAX && !negative ? TypeKind::UnsignedInt : TypeKind::Long);
    }
    // Until the closing brace, enumerators are plain integers.
    const Symbol symbol{.kind = Symbol::Kind::Constant,
                        .name = name.text,
                        .span = name.span,
                        .availability = availability,
                        .type = enumeration->underlying,
                        .value = value++};
    symbols.push_back(symbols_.declare(symbol));
    if (!enumeration->scoped) symbols.push_back(symbols_.declare_in(outside, symbol));
    if (!tokens_.accept(",")) break;
  }
  tokens_.expect("}");
  for (Symbol* symbol : symbols) symbol->type = type;
  enumeration->never_negative = !fixed && std::ranges::none_of(symbols, is_negative);
}

}  // namespace warpwalk::lang::cxx
