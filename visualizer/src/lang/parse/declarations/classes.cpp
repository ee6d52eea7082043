// Reads a class's head and its members. They are laid out as they are read, so what moves them is
// found by looking ahead.
#include "lang/parse/declarations/classes.h"

#include <algorithm>
#include <optional>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

std::optional<Access> access_named(const Word& word) {
  if (word.is("public")) return Access::Public;
  if (word.is("protected")) return Access::Protected;
  return word.is("private") ? std::optional(Access::Private) : std::nullopt;
}

}  // namespace

ClassParser::ClassParser(Parser& parser)
    : ParserPart(parser),
      names_(parser.names),
      undeclared_(parser.undeclared),
      lookahead_(parser.lookahead),
      declarations_(parser.declarations),
      attributes_(parser.attributes),
      class_builder_(parser.class_builder),
      packs_(parser.packs),
      expressions_(parser.expressions) {}

// class-specifier: (`struct` | `class` | `union`) attribute* name? `final`? class-definition?
const Type* ClassParser::class_specifier(Specifiers& into) {
  const Word& key = tokens_.next();
  into.has_tag = true;
  const Specifiers attributes = attributes_.attributes();
  Name name{.span = key.span};
  if (!tokens_.at("{") && !tokens_.at(":")) name = names_.declared_name();
  if (tokens_.at("final") && (tokens_.peek(1).is("{") || tokens_.peek(1).is(":"))) tokens_.next();
  const bool defines = tokens_.at("{") || tokens_.at(":");
  TagUse use = tokens_.at(";") ? TagUse::Declaration : TagUse::Reference;
  if (defines) use = TagUse::Definition;

  const Type* type = class_builder_.declare(name, use, attributes.availability);
  if (type->dependent() && !defines) return type;
  if (!type->is_class())
    reject(name.span, msg("declare-wrong-class-key", {{"name", name.text}, {"key", key.text}}));
  if (!defines) return type;
  if (type->record->state != Class::State::Declared) {
    reject(name.span, msg("declare-defined-twice", {{"name", type->spelling()}}),
           {type->record->span, msg("declare-first-definition")});
  }
  if (enclosing_.pattern != nullptr) reject(name.span, msg("declare-class-here"));
  class_definition(type->record, key, attributes);
  return type;
}

// class-definition: member-specification attributes
void ClassParser::class_definition(Class* record, const Word& key, const Specifiers& attributes) {
  class_builder_.define(record, [&] {
    const Scoped in_brackets(tokens_.greater_is_operator, true);
    record->is_union = key.is("union");
    record->alignment = std::max<uint64_t>(attributes.alignment, 1);
    record->packing = packing_of(key, attributes);
    if (declares_virtual()) {
      record->polymorphic = true;
      record->size = kPointerSize;
      record->alignment = std::max(record->alignment, kPointerSize);
    }
    member_specification(record, key);
    record->alignment = std::max(record->alignment, attributes_.attributes().alignment);
  });
}

// member-specification: base-clause? `{` (access `:` | declaration)* `}`
void ClassParser::member_specification(Class* record, const Word& key) {
  const Access fallback = key.is("class") ? Access::Private : Access::Public;
  base_clause(record, fallback);
  scope() = record->scope;
  symbols_.declare({.kind = Symbol::Kind::Type,
                    .name = record->name,
                    .span = record->span,
                    .type = record->type,
                    .generic = record->origin});
  const auto members = symbols_.begin_members(record, fallback);
  const Span open = tokens_.peek().span;
  tokens_.expect("{");
  while (!tokens_.accept("}")) {
    if (tokens_.at_end()) reject(open, msg("syntax-never-closed", {{"bracket", "{"}}));
    if (const std::optional<Access> access = access_named(tokens_.peek())) {
      tokens_.next();
      tokens_.expect(":");
      symbols_.set_access(*access);
    } else {
      declarations_.declaration(nullptr);
    }
  }
}

// base-clause: `:` (access? qualified-name), ...
void ClassParser::base_clause(Class* record, Access fallback) {
  if (!tokens_.accept(":")) return;
  do {
    const std::optional<Access> access = access_named(tokens_.peek());
    if (access) tokens_.next();
    if (tokens_.at("virtual")) unsupported(tokens_.peek().span, msg("declare-virtual-bases"));
    packs_.list_item(false, [&] {
      const Name name = names_.qualified_name();
      if (name.symbol == nullptr) undeclared_.diagnose(name);
      if (name.type == nullptr)
        reject(name.span, msg("declare-not-a-class", {{"name", name.text}}));
      check_.layout.add_base(record, name.type, access.value_or(fallback), name.span);
    });
  } while (tokens_.accept(","));
}

// Looks ahead, since a pointer to the table of virtual functions comes before all members.
bool ClassParser::declares_virtual() const {
  uint32_t at = tokens_.position;
  while (!tokens_.word(at).is("{") && !tokens_.word(at).closes()) at = tokens_.after(at);
  for (++at; !tokens_.word(at).closes(); at = tokens_.after(at)) {
    if (tokens_.word(at).is("virtual")) return true;
  }
  return false;
}

// Looks ahead too, since `packed` may follow the members that it moves. 0 for no packing.
uint64_t ClassParser::packing_of(const Word& key, const Specifiers& attributes) {
  const Scoped rewind(tokens_.position, tokens_.position);
  while (!tokens_.at("{") && !tokens_.peek().closes()) tokens_.skip_group();
  const uint32_t end = tokens_.after(tokens_.position);
  for (uint32_t at = end; tokens_.word(end).is("__attribute__") && at < tokens_.after(end + 1);
       ++at) {
    if (tokens_.word(at).is("packed") || tokens_.word(at).is("__packed__")) return 1;
  }
  return attributes.packed ? 1 : key.packing;
}

// member-declarator: declarator (`:` constant)? (`=` initializer-clause | braced-list)?
// The declarator has been read.
void ClassParser::member_declarator(const Specifiers& specifiers, const Declarator& declarator) {
  std::optional<uint64_t> width;
  if (tokens_.accept(":"))
    width = check_.constants.evaluate_integer(expressions_.conditional_expression(),
                                              ConstantUse::BitFieldWidth);
  Deferred initializer;
  if (tokens_.accept("=") || tokens_.at("{")) {
    initializer = {tokens_.position, scope()};
    tokens_.position = lookahead_.item_extent(false).end;
  }
  class_builder_.add_field(specifiers, declarator, width, initializer);
}

// friend-class: `friend` (`class` | `struct`)? name `;`
// Friends are known by their names alone.
bool ClassParser::friend_class() {
  if (!tokens_.at("friend")) return false;
  Class* record = scope()->declaring()->record;
  if (record == nullptr) reject(tokens_.peek().span, msg("declare-friend-outside"));
  uint32_t at = tokens_.position + 1;
  if (tokens_.word(at).is("class") || tokens_.word(at).is("struct")) ++at;
  while (tokens_.word(at + 1).is("::")) at += 2;
  const uint32_t end = tokens_.word(at + 1).is("<") ? lookahead_.after_angles(at + 1) : at + 1;
  if (!tokens_.word(end).is(";")) return false;
  record->friends.push_back(tokens_.word(at).text);
  tokens_.position = end + 1;
  return true;
}

}  // namespace warpwalk::lang::cxx
