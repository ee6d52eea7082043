// Answers `typeid` and the built-in type traits, all at compile time.
#include "lang/parse/expressions/traits.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "lang/name_list.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

// As `typeid(T).name()` gives it on Linux. Empty for a type that would take the whole ABI's rules.
std::string mangled(const Type* type) {
  constexpr std::string_view kLetters = "vbcahstijlmxyfde";
  const auto index = static_cast<size_t>(type->kind);
  const std::string prefix =
      std::string(type->is_volatile() ? "V" : "") + (type->is_const() ? "K" : "");
  if (index < kLetters.size()) return prefix + kLetters[index];
  if (type->is_pointer()) {
    const std::string pointee = mangled(type->element);
    return pointee.empty() ? "" : prefix + "P" + pointee;
  }
  const std::string name = type->plain()->spelling();
  const bool is_simple =
      type->is_class() && name == type->record->name && !type->record->polymorphic;
  return is_simple ? prefix + std::to_string(name.size()) + name : "";
}

// A bit for each of the first 64 bytes that is not padding.
uint64_t member_bytes(const Type* type) {
  constexpr uint64_t kBits = 64;
  if (!type->is_aggregate()) return (uint64_t{1} << type->size()) - 1;
  uint64_t mask = 0;
  const auto add = [&](const Type* part, uint64_t offset) {
    if (offset < kBits && part->size() > 0) mask |= member_bytes(part) << offset;
  };
  if (type->is_array()) {
    for (uint64_t at = 0; at < std::min(type->size(), kBits); at += type->element->size())
      add(type->element, at);
    return mask;
  }
  for (const Base& base : type->record->bases) add(base.record->type, base.offset);
  for (const Field& field : type->record->fields) add(field.type, field.offset);
  return mask;
}

}  // namespace

TraitParser::TraitParser(Parser& parser)
    : ParserPart(parser), types_(parser.types), primaries_(parser.primaries) {}

// typeid-expression: `typeid` `(` (type-id | expression) `)`
Expr* TraitParser::typeid_expression() {
  const uint32_t start = tokens_.position;
  tokens_.next();
  const Type* type = types_.parenthesized_type();
  if (type == nullptr) {
    const Scoped unevaluated(check_.context.unevaluated, true);
    tokens_.require("(");
    type = primaries_.primary_expression()->type;
  }
  const Span span = tokens_.since(start);
  std::string name = mangled(type->referent()->plain());
  if (name.empty()) unsupported(span, msg("syntax-typeid-of", {{"type", type->spelling()}}));
  if (check_.global->own("__type_named") == nullptr)
    reject_unknown(span, msg("name-undeclared", {{"name", "typeid"}}),
                   msg("declare-needs-header", {{"header", "typeinfo"}}),
                   {"typeid", Diagnostic::UnknownName::Remedy::IncludeHeader});
  return check_.calls.call_library("__type_named", {check_.tree.string(std::move(name), span)},
                                   span);
}

// type-trait: trait-name `(` type-id (`,` type-id)? `)`
// These are what the prelude cannot work out by itself. Null at any other word.
Expr* TraitParser::type_trait() {
  const Word& word = tokens_.peek();
  if (word.is("__member_bytes") && sources_.in_library(word.span)) {
    tokens_.next();
    return check_.tree.constant(check_.tree.size_type(), member_bytes(types_.parenthesized_type()),
                                word.span);
  }
  const bool relates = word.is("__is_base_of") || word.is("__is_convertible");
  if (!relates &&
      !is_listed(word.text, "__is_class __is_enum __is_trivially_copyable __is_trivial "))
    return nullptr;
  tokens_.next();
  tokens_.expect("(");
  const Type* type = types_.type_id();
  if (relates) tokens_.expect(",");
  const Type* other = relates ? types_.type_id() : type;
  tokens_.expect(")");
  if (word.is("__is_base_of") || word.text.starts_with("__is_trivial"))
    check_.types.complete(other, word.span);
  const Class* record = other->innermost()->record;
  bool holds = word.is("__is_class") ? type->is_class() : type->is(TypeKind::Enum);
  if (word.is("__is_base_of"))
    holds = type->is_class() && record != nullptr && record->distance_to(type->record) >= 0;
  if (word.text.starts_with("__is_trivial"))
    holds = record == nullptr || (record->trivial_copy && record->destructor == nullptr &&
                                  (record->trivial_construction || !word.is("__is_trivial")));
  if (word.is("__is_convertible")) {
    Expr* sample =
        check_.tree.deref_as(check_.tree.constant(type->referent()->pointer(), 0, word.span),
                             type->rvalue_reference(), word.span);
    holds = static_cast<bool>(check_.ranking.conversion(sample, other));
  }
  return check_.tree.constant(builtin(TypeKind::Bool), holds ? 1 : 0, word.span);
}

}  // namespace warpwalk::lang::cxx
