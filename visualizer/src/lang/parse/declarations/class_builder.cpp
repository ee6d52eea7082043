// Builds classes. A member function may use members that come after it, so its body waits for the
// outermost class to end.
#include "lang/parse/declarations/class_builder.h"

#include <algorithm>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

ClassBuilder::ClassBuilder(Parser& parser)
    : ParserPart(parser),
      undeclared_(parser.undeclared),
      variables_(parser.variables),
      variable_builder_(parser.variable_builder),
      functions_(parser.functions),
      skipped_(parser.skipped) {}

// The class that a class key and a name refer to, which is declared if there is none yet.
const Type* ClassBuilder::declare(const Name& name, TagUse use, const Availability& availability) {
  if (name.type != nullptr) return name.type;
  if (!name.text.empty()) {
    const Scope* home = name.qualifier != nullptr ? name.qualifier : scope();
    const Symbol* known = find_tag(home, name.text);
    if (known != nullptr) {
      const bool here = home->own(name.text) == known || home->tags.contains(name.text);
      const bool replaces =
          use == TagUse::Definition && known->library != sources_.in_library(name.span);
      if ((here || use == TagUse::Reference) && !replaces) return known->type;
    }
    if (name.qualifier != nullptr) undeclared_.diagnose(name);
  }
  Scope* home = scope();
  while (use == TagUse::Reference &&
         (home->is(Scope::Kind::Class) || home->is(Scope::Kind::Template)))
    home = home->parent;
  const Type* type = check_.layout.new_class(name.text, name.span, home)->type;
  symbols_.declare_in(
      home, {.kind = Symbol::Kind::Type, .name = name.text, .span = name.span, .type = type});
  if (Symbol* symbol = home->own(name.text)) symbol->availability = availability;
  return type;
}

void ClassBuilder::define(Class* record, const std::function<void()>& read_members) {
  const bool is_nested = scope()->is(Scope::Kind::Class) && late_bodies_ != nullptr;
  std::vector<Function*> bodies;
  try {
    const Scoped late(late_bodies_, is_nested ? late_bodies_ : &bodies);
    const Scoped outside(enclosing_, Enclosing{});
    const Scoped inside(check_.context, Context{record->scope->parent});
    record->state = Class::State::Defining;
    read_members();
    check_.layout.finish_class(record);
  } catch (const Rejection& rejection) {
    record->deferred_error = skipped_.deferrable(rejection.diagnostic);
    throw;
  }
  for (Function* function : bodies) functions_.define_or_defer(function);
}

void ClassBuilder::define_at_class_end(Function* function) { late_bodies_->push_back(function); }

void ClassBuilder::add_field(const Specifiers& specifiers, const Declarator& declarator,
                             std::optional<uint64_t> width, const Deferred& initializer) {
  const Name& name = declarator.name;
  if (specifiers.has(Specifiers::Shared | Specifiers::Device | Specifiers::Constant |
                     Specifiers::Managed)) {
    reject(name.span, msg("declare-member-space"));
  }
  Class* record = scope()->record;
  Field field{name.text, name.span, declarator.type};
  if (field.type->is_array() && field.type->count == kUnknownBound &&
      !field.type->has_variable_size())
    field.type = field.type->element->array(0);
  field.alignment = std::max(specifiers.alignment, declarator.alignment);
  field.access = symbols_.access_in(record);
  field.is_mutable = specifiers.has(Specifiers::Mutable);
  field.initializer = initializer;
  symbols_.declare({.kind = Symbol::Kind::Field,
                    .name = name.text,
                    .span = name.span,
                    .availability = specifiers.availability,
                    .field = width ? check_.layout.add_bit_field(record, field, *width)
                                   : check_.layout.add_field(record, field)});
}

// The members of an unnamed union or struct belong to the scope around it.
void ClassBuilder::add_anonymous_member(const Specifiers& specifiers, Stmts* out) {
  const Type* type = specifiers.type;
  if (!type->is_class() || !type->record->name.empty() ||
      (scope()->record == nullptr && out == nullptr))
    return;
  uint64_t offset = 0;
  Variable* whole = nullptr;
  if (out != nullptr) {
    whole = variable_builder_.implicit_local(
        type, check_.tree.aggregate(type, specifiers.span, {}, false), *out);
  } else {
    Class* record = scope()->record;
    const Field field{.span = specifiers.span, .type = type, .access = symbols_.access_in(record)};
    offset = check_.layout.add_field(record, field)->offset;
  }
  std::vector<const Field*> members;
  for (const auto& entry : type->record->scope->names) {
    if (entry.second->field != nullptr) members.push_back(entry.second->field);
  }
  std::ranges::sort(members, {}, &Field::name);
  for (const Field* member : members) {
    if (whole != nullptr) {
      Expr* part =
          check_.references.field(check_.tree.variable(whole, member->span), *member, member->span);
      variables_.bind_reference(member->name, member->span, member->type, part, *out);
      continue;
    }
    auto* field = unit_.make<Field>(*member);
    field->offset += offset;
    symbols_.declare(
        {.kind = Symbol::Kind::Field, .name = field->name, .span = field->span, .field = field});
  }
}

}  // namespace warpwalk::lang::cxx
