// Classes, structs, unions and enums.
#include <algorithm>

#include "lang/model/arithmetic.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_negative(const Symbol* enumerator) { return static_cast<int64_t>(enumerator->value) < 0; }

std::optional<Access> access_named(const Word& word) {
  if (word.is("public")) return Access::Public;
  if (word.is("protected")) return Access::Protected;
  return word.is("private") ? std::optional(Access::Private) : std::nullopt;
}

}  // namespace

Class* Parser::declare_class(const Name& name, Scope* home) {
  Class* record = check_.layout.new_class(name.text, name.span, home);
  declare(home,
          {.kind = Symbol::Kind::Type, .name = name.text, .span = name.span, .type = record->type});
  return record;
}

// class-specifier: (`struct` | `class` | `union`) attribute* name? `final`? class-definition?
const Type* Parser::class_specifier(Specifiers& into) {
  const Word& key = in_.next();
  into.has_tag = true;
  const Specifiers marks = attributes();
  Name name{.span = key.span};
  if (!in_.at("{") && !in_.at(":")) name = declared_name();
  if (in_.at("final") && (in_.peek(1).is("{") || in_.peek(1).is(":"))) in_.next();
  const bool defines = in_.at("{") || in_.at(":");
  const bool declares = defines || in_.at(";");

  const Type* type = name.type;
  if (type == nullptr && !name.text.empty()) {
    Scope* home = name.qualifier != nullptr ? name.qualifier : scope();
    const Symbol* known = find_tag(home, name.text);
    const bool here =
        known != nullptr && (home->own(name.text) == known || home->tags.contains(name.text));
    const bool replaces =
        known != nullptr && defines && known->library != sources_.in_library(name.span);
    if (known != nullptr && (here || !declares) && !replaces) type = known->type;
    if (type == nullptr && name.qualifier != nullptr) undeclared(name);
  }
  if (type == nullptr) {
    Scope* home = scope();
    while (!declares && (home->is(Scope::Kind::Class) || home->is(Scope::Kind::Template)))
      home = home->parent;
    type = declare_class(name, home)->type;
    if (Symbol* symbol = home->own(name.text)) symbol->availability = marks.availability;
  }
  if (type->dependent() && !defines) return type;
  if (!type->is_class())
    reject(name.span, msg("declare-wrong-class-key", {{"name", name.text}, {"key", key.text}}));
  if (!defines) return type;
  if (type->record->state != Class::State::Declared) {
    reject(name.span, msg("declare-defined-twice", {{"name", type->spelling()}}),
           {type->record->span, msg("declare-first-definition")});
  }
  if (mode_.generic != nullptr) reject(name.span, msg("declare-class-here"));
  class_definition(type->record, key, marks);
  return type;
}

// base-clause: `:` (access? qualified-name), ...
void Parser::base_clause(Class* record, Access fallback) {
  if (!in_.accept(":")) return;
  do {
    const std::optional<Access> access = access_named(in_.peek());
    if (access) in_.next();
    if (in_.at("virtual")) unsupported(in_.peek().span, msg("declare-virtual-bases"));
    list_item(false, [&] {
      const Name name = qualified_name();
      if (name.symbol == nullptr) undeclared(name);
      if (name.type == nullptr)
        reject(name.span, msg("declare-not-a-class", {{"name", name.text}}));
      check_.layout.add_base(record, name.type, access.value_or(fallback), name.span);
    });
  } while (in_.accept(","));
}

// Looks ahead, since a pointer to the table of virtual functions comes before all members.
bool Parser::declares_virtual() const {
  uint32_t at = in_.position;
  while (!in_.word(at).is("{") && !in_.word(at).closes()) at = in_.after(at);
  for (++at; !in_.word(at).closes(); at = in_.after(at)) {
    if (in_.word(at).is("virtual")) return true;
  }
  return false;
}

// Looks ahead too, since `packed` may follow the members that it moves. 0 for no packing.
uint64_t Parser::packing_of(const Word& key, const Specifiers& marks) {
  const Scoped rewind(in_.position, in_.position);
  while (!in_.at("{") && !in_.peek().closes()) in_.skip_group();
  const uint32_t end = in_.after(in_.position);
  for (uint32_t at = end; in_.word(end).is("__attribute__") && at < in_.after(end + 1); ++at) {
    if (in_.word(at).is("packed") || in_.word(at).is("__packed__")) return 1;
  }
  return marks.packed ? 1 : key.packing;
}

// class-members: base-clause? `{` (access `:` | declaration)* `}`
void Parser::class_members(Class* record, const Word& key) {
  const Access fallback = key.is("class") ? Access::Private : Access::Public;
  base_clause(record, fallback);
  scope() = record->scope;
  declare(scope(), {.kind = Symbol::Kind::Type,
                    .name = record->name,
                    .span = record->span,
                    .type = record->type,
                    .generic = record->origin});
  mode_.access = fallback;
  const Span open = in_.peek().span;
  in_.expect("{");
  while (!in_.accept("}")) {
    if (in_.at_end()) reject(open, msg("syntax-never-closed", {{"bracket", "{"}}));
    if (const std::optional<Access> access = access_named(in_.peek())) {
      in_.next();
      in_.expect(":");
      mode_.access = *access;
    } else {
      declaration(nullptr);
    }
  }
}

// class-definition: class-members attribute*
void Parser::class_definition(Class* record, const Word& key, const Specifiers& marks) {
  std::vector<Function*> bodies;
  try {
    const Scoped outside(
        mode_, Mode{.unfinished = mode_.unfinished != nullptr ? mode_.unfinished : &bodies});
    const Scoped inside(check_.context, Context{record->scope->parent});
    record->state = Class::State::Defining;
    record->is_union = key.is("union");
    record->alignment = std::max<uint64_t>(marks.alignment, 1);
    record->packing = packing_of(key, marks);
    if (declares_virtual()) {
      record->polymorphic = true;
      record->size = kPointerSize;
      record->alignment = std::max(record->alignment, kPointerSize);
    }
    class_members(record, key);
    record->alignment = std::max(record->alignment, attributes().alignment);
    check_.layout.finish_class(record);
  } catch (const Rejection& rejection) {
    record->deferred_error = deferrable(rejection);
    throw;
  }
  for (Function* function : bodies) define_or_postpone(function);
}

// field-declaration: specifiers declarator (`:` constant)? (`=` initializer-clause | braced-list)?
void Parser::field_declaration(const Specifiers& specifiers, const Declarator& declarator) {
  const Name& name = declarator.name;
  std::optional<uint64_t> width;
  if (in_.accept(":"))
    width = check_.constants.evaluate_integer(conditional_expression(), ConstantUse::BitFieldWidth);
  if (specifiers.has(Specifiers::Shared | Specifiers::Device | Specifiers::Constant |
                     Specifiers::Managed)) {
    reject(name.span, msg("declare-member-space"));
  }
  Field field{name.text, name.span, declarator.type};
  if (field.type->is_array() && field.type->count == kUnknownBound)
    field.type = field.type->element->array(0);
  field.alignment = std::max(specifiers.alignment, declarator.alignment);
  field.access = mode_.access;
  field.is_mutable = specifiers.has(Specifiers::Mutable);
  if (in_.accept("=") || in_.at("{")) {
    field.initializer = {in_.position, scope()};
    in_.position = item_extent(false).end;
  }
  declare(scope(), {.kind = Symbol::Kind::Field,
                    .name = name.text,
                    .span = name.span,
                    .availability = specifiers.availability,
                    .field = width ? check_.layout.add_bit_field(scope()->record, field, *width)
                                   : check_.layout.add_field(scope()->record, field)});
}

// The members of an unnamed union or struct belong to the scope around it.
void Parser::unnamed_member(const Specifiers& specifiers, Stmts* out) {
  const Type* type = specifiers.type;
  if (!type->is_class() || !type->record->name.empty() ||
      (scope()->record == nullptr && out == nullptr))
    return;
  uint64_t offset = 0;
  Variable* whole = nullptr;
  if (out != nullptr) {
    whole = hidden_local(type, check_.tree.aggregate(type, specifiers.span, {}, false), *out);
  } else {
    offset = check_.layout
                 .add_field(scope()->record,
                            {.span = specifiers.span, .type = type, .access = mode_.access})
                 ->offset;
  }
  std::vector<const Field*> members;
  for (const auto& entry : type->record->scope->names) {
    if (entry.second->field != nullptr) members.push_back(entry.second->field);
  }
  std::ranges::sort(members, {}, &Field::name);
  for (const Field* member : members) {
    if (whole != nullptr) {
      variable_declaration({},
                           {.type = member->type->reference(),
                            .name = {member->name, member->span},
                            .scope = scope()},
                           out,
                           check_.references.field(check_.tree.variable(whole, member->span),
                                                   *member, member->span));
      continue;
    }
    auto* field = unit_.make<Field>(*member);
    field->offset += offset;
    declare(
        scope(),
        {.kind = Symbol::Kind::Field, .name = field->name, .span = field->span, .field = field});
  }
}

// friend-class: `friend` (`class` | `struct`)? name `;`
// Friends are known by their names alone.
bool Parser::friend_class() {
  if (!in_.at("friend")) return false;
  Class* record = scope()->declaring()->record;
  if (record == nullptr) reject(in_.peek().span, msg("declare-friend-outside"));
  uint32_t at = in_.position + 1;
  if (in_.word(at).is("class") || in_.word(at).is("struct")) ++at;
  while (in_.word(at + 1).is("::")) at += 2;
  const uint32_t end = in_.word(at + 1).is("<") ? after_angles(at + 1) : at + 1;
  if (!in_.word(end).is(";")) return false;
  record->friends.push_back(in_.word(at).text);
  in_.position = end + 1;
  return true;
}

// enum-specifier: `enum` (`class` | `struct`)? name? (`:` type)? (`{` enumerators `}`)?
const Type* Parser::enum_specifier() {
  Span span = in_.next().span;
  const bool scoped = in_.accept("class") || in_.accept("struct");
  if (attributes().packed) unsupported(span, msg("declare-packed-enums"));
  Name name;
  if (!in_.at("{") && !in_.at(":")) {
    name = declared_name();
    span = name.span;
  }
  const Type* underlying = nullptr;
  if (in_.accept(":")) {
    underlying = type_id()->plain();
    if (!underlying->is_integer())
      reject(span, msg("declare-enum-base", {{"type", underlying->spelling()}}));
  }
  const Symbol* known =
      name.text.empty() ? nullptr
                        : find_tag(name.qualifier != nullptr ? name.qualifier : scope(), name.text);
  const bool defines = in_.at("{");
  const bool reopens = known != nullptr && known->type->is(TypeKind::Enum) &&
                       (!defines || known->type->enumeration->scope->names.empty());
  if (!reopens && !defines && !scoped && underlying == nullptr) undeclared(name);
  const Type* type = reopens ? known->type : nullptr;
  if (type == nullptr) {
    Scope* inside = new_scope(Scope::Kind::Enum, scope());
    inside->name = name.text;
    auto* enumeration = unit_.make<Enum>(
        Enum{name.text.empty() ? "(unnamed enum)" : scope()->prefix() + std::string(name.text),
             underlying != nullptr ? underlying : builtin(TypeKind::Int), inside, scoped});
    type = unit_.make<Type>(TypeShape{.kind = TypeKind::Enum, .enumeration = enumeration});
    declare(scope(), {.kind = Symbol::Kind::Type, .name = name.text, .span = span, .type = type});
  }
  if (defines) enumerators(type, scoped || underlying != nullptr);
  return type;
}

// enumerators: `{` (identifier attribute? (`=` constant)?), ... `,`? `}`
void Parser::enumerators(const Type* type, bool fixed) {
  Enum* enumeration = type->enumeration;
  Scope* outside = scope();
  const Scoped inside(scope(), enumeration->scope);
  const Scoped brackets_shield(mode_.in_angles, false);
  std::vector<Symbol*> symbols;
  uint64_t value = 0;
  in_.expect("{");
  while (!in_.at("}")) {
    const Word& name = in_.expect_name(text::Id("syntax-wanted-enumerator"));
    const Availability availability = attributes().availability;
    if (in_.accept("="))
      value = check_.constants.evaluate_integer(conditional_expression(), ConstantUse::Enumerator);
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
    symbols.push_back(declare(scope(), symbol));
    if (!enumeration->scoped) symbols.push_back(declare(outside, symbol));
    if (!in_.accept(",")) break;
  }
  in_.expect("}");
  for (Symbol* symbol : symbols) symbol->type = type;
  enumeration->never_negative = !fixed && std::ranges::none_of(symbols, is_negative);
}

}  // namespace warpwalk::lang::cxx
