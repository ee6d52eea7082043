// Reads the attributes that change a result. Most are hints that do not, and are skipped.
#include "lang/parse/declarations/attributes.h"

#include <algorithm>
#include <bit>
#include <string_view>

#include "lang/name_list.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

AttributeParser::AttributeParser(Parser& parser)
    : ParserPart(parser),
      lookahead_(parser.lookahead),
      types_(parser.types),
      expressions_(parser.expressions),
      literals_(parser.literals) {}

// attributes: attribute*
Specifiers AttributeParser::attributes() {
  Specifiers found;
  while (attribute(found)) {
  }
  return found;
}

// attribute: standard-attributes | `__attribute__` gnu-attributes | `alignas` alignment-argument
//          | `__launch_bounds__` `(` constant, ... `)`
// Says whether there was one.
bool AttributeParser::attribute(Specifiers& into) {
  const Word& word = tokens_.peek();
  const bool standard = word.is("[") && tokens_.peek(1).is("[");
  if (!standard && !word.is("alignas") && !word.is("__attribute__") &&
      !word.is("__launch_bounds__"))
    return false;
  if (!standard) tokens_.next();
  const uint32_t open = tokens_.position;
  if (!tokens_.peek().opens()) tokens_.expect("(");
  if (!lookahead_.is_dependent(open, tokens_.peek().closer)) {
    const Scoped in_brackets(tokens_.greater_is_operator, true);
    if (standard) standard_attributes(into);
    if (word.is("alignas")) alignment_argument(into);
    if (word.is("__attribute__")) gnu_attributes(into);
    if (word.is("__launch_bounds__")) {
      tokens_.expect("(");
      into.max_threads = check_.constants.evaluate_integer(expressions_.assignment_expression(),
                                                           ConstantUse::LaunchBound);
    }
  }
  tokens_.position = open;
  tokens_.skip_group();
  return true;
}

// standard-attributes: `[[` ... `]]`
// The prelude attributes old calls `deprecated`, and those that need a real GPU `unsupported`.
void AttributeParser::standard_attributes(Specifiers& into) {
  const Word& name = tokens_.peek(2);
  if (!sources_.in_library(name.span) || !(name.is("deprecated") || name.is("unsupported"))) return;
  tokens_.position += 4;
  into.availability = {
      name.is("deprecated") ? Availability::Kind::Deprecated : Availability::Kind::Unsupported,
      unit_.keep(literals_.string_literal())};
}

// gnu-attributes: `(` `(` (identifier (`(` ... `)`)?), ... `)` `)`
void AttributeParser::gnu_attributes(Specifiers& into) {
  tokens_.expect("(");
  tokens_.expect("(");
  while (!tokens_.peek().closes()) {
    const Word& word = tokens_.peek();
    tokens_.skip_group();
    const std::string_view name =
        word.text.starts_with("__") ? word.text.substr(2, word.text.size() - 4) : word.text;
    if (name == "aligned" && tokens_.at("(")) alignment_argument(into);
    into.packed = into.packed || name == "packed";
    if (name == "host") into.flags |= Specifiers::Host;
    if (name == "device") into.flags |= Specifiers::Device;
    if (name == "global") into.flags |= Specifiers::Global;
    if (name == "shared") into.flags |= Specifiers::Shared;
    if (name == "constant") into.flags |= Specifiers::Constant;
    if (is_listed(name, "vector_size mode constructor destructor cleanup cluster_dims ")) {
      unsupported(word.span, name == "cluster_dims" ? msg("declare-clusters")
                                                    : msg("declare-attribute", {{"name", name}}));
    }
  }
}

// alignment-argument: `(` (type-id | constant) `)`
void AttributeParser::alignment_argument(Specifiers& into) {
  constexpr uint64_t kLargest = 4096;
  const uint32_t open = tokens_.position;
  uint64_t bytes = 0;
  if (const Type* type = types_.parenthesized_type()) {
    check_.types.require_complete(type, tokens_.since(open));
    bytes = type->alignment();
  } else {
    tokens_.expect("(");
    bytes = check_.constants.evaluate_integer(expressions_.assignment_expression(),
                                              ConstantUse::Alignment);
    tokens_.expect(")");
  }
  if (!std::has_single_bit(bytes) || bytes > kLargest) {
    reject(tokens_.since(open), msg("declare-bad-alignment", {{"largest", kLargest}}));
  }
  into.alignment = std::max(into.alignment, bytes);
}

}  // namespace warpwalk::lang::cxx
