// Attributes in their three spellings. Most are hints that change no result, and are skipped.
#include <algorithm>
#include <bit>

#include "lang/name_list.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

// alignment: `(` (type-id | constant) `)`
void Parser::alignment_argument(Specifiers& into) {
  constexpr uint64_t kLargest = 4096;
  const uint32_t open = in_.position;
  uint64_t bytes = 0;
  if (const Type* type = parenthesized_type()) {
    check_.types.require_complete(type, in_.since(open));
    bytes = type->alignment();
  } else {
    in_.expect("(");
    bytes = check_.constants.evaluate_integer(assignment_expression(), ConstantUse::Alignment);
    in_.expect(")");
  }
  if (!std::has_single_bit(bytes) || bytes > kLargest) {
    reject(in_.since(open), msg("declare-bad-alignment", {{"largest", kLargest}}));
  }
  into.alignment = std::max(into.alignment, bytes);
}

// gnu-attributes: `(` `(` (identifier (`(` ... `)`)?), ... `)` `)`
void Parser::gnu_attributes(Specifiers& into) {
  in_.expect("(");
  in_.expect("(");
  while (!in_.peek().closes()) {
    const Word& word = in_.peek();
    in_.skip_group();
    const std::string_view name =
        word.text.starts_with("__") ? word.text.substr(2, word.text.size() - 4) : word.text;
    if (name == "aligned" && in_.at("(")) alignment_argument(into);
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

// standard-attributes: `[[` ... `]]`
// The prelude marks old calls `deprecated`, and those that need a real GPU `unsupported`.
void Parser::standard_attributes(Specifiers& into) {
  const Word& name = in_.peek(2);
  if (!sources_.in_library(name.span) || !(name.is("deprecated") || name.is("unsupported"))) return;
  in_.position += 4;
  into.availability = {
      name.is("deprecated") ? Availability::Kind::Deprecated : Availability::Kind::Unsupported,
      unit_.keep(string_literal())};
}

// attribute: standard-attributes | `__attribute__` gnu-attributes | `alignas` alignment
//          | `__launch_bounds__` `(` constant, ... `)`
// Says whether there was one.
bool Parser::attribute(Specifiers& into) {
  const Word& word = in_.peek();
  const bool standard = word.is("[") && in_.peek(1).is("[");
  if (!standard && !word.is("alignas") && !word.is("__attribute__") &&
      !word.is("__launch_bounds__"))
    return false;
  if (!standard) in_.next();
  const uint32_t open = in_.position;
  if (!in_.peek().opens()) in_.expect("(");
  if (!depends(open, in_.peek().closer)) {
    const Scoped brackets_shield(mode_.in_angles, false);
    if (standard) standard_attributes(into);
    if (word.is("alignas")) alignment_argument(into);
    if (word.is("__attribute__")) gnu_attributes(into);
    if (word.is("__launch_bounds__")) {
      in_.expect("(");
      into.max_threads =
          check_.constants.evaluate_integer(assignment_expression(), ConstantUse::LaunchBound);
    }
  }
  in_.position = open;
  in_.skip_group();
  return true;
}

Specifiers Parser::attributes() {
  Specifiers found;
  while (attribute(found)) {
  }
  return found;
}

}  // namespace warpwalk::lang::cxx
