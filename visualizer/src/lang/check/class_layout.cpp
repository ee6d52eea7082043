// Places each base and member as it is declared, where g++ would.
#include "lang/check/class_layout.h"

#include <algorithm>
#include <string>

#include "lang/check/checker.h"
#include "lang/model/limits.h"

namespace warpwalk::lang::cxx {
namespace {

size_t count_bases(const Class* record) {
  size_t count = record->bases.size();
  for (const Base& base : record->bases) count += count_bases(base.record);
  return count;
}

// Places a base or a member after those before it, and takes on its traits.
uint64_t place_in(Class* record, const Type* type, uint64_t size, uint64_t alignment, Span span) {
  if (record->packing != 0) alignment = std::min(alignment, record->packing);
  const uint64_t offset = record->is_union || size == 0 ? 0 : align_up(record->size, alignment);
  record->size = std::max(record->size, offset + size);
  record->alignment = std::max(record->alignment, alignment);
  if (record->size > kMaxObjectSize)
    exceed(span, msg("type-object-size", {{"type", record->type->spelling()}}), kMaxObjectSize);
  if (const Class* inner = type->innermost()->record; inner != nullptr && !record->is_union) {
    record->trivial_construction = record->trivial_construction && inner->trivial_construction;
    record->trivial_copy = record->trivial_copy && inner->trivial_copy;
    record->trivial_assignment = record->trivial_assignment && inner->trivial_assignment;
  }
  return offset;
}

bool parts_need_destruction(const Class* record) {
  const auto needs = [](const Class* inner) {
    return inner != nullptr && inner->destructor != nullptr;
  };
  return !record->is_union && (std::ranges::any_of(record->bases, needs, &Base::record) ||
                               std::ranges::any_of(record->fields, [&](const Field& field) {
                                 return needs(field.type->innermost()->record);
                               }));
}

}  // namespace

ClassLayout::ClassLayout(Checker& checker)
    : unit_(checker.unit),
      sources_(checker.sources),
      types_(checker.types),
      special_members_(checker.special_members),
      virtuals_(checker.virtuals) {}

Class* ClassLayout::new_class(std::string_view name, Span span, Scope* parent) {
  auto* record = unit_.make<Class>();
  record->name = name;
  record->spelling = name.empty() ? "(unnamed)" : parent->prefix() + std::string(name);
  record->span = span;
  record->library = sources_.in_library(span);
  record->type = unit_.make<Type>(TypeShape{.kind = TypeKind::Class, .record = record});
  record->scope = unit_.make<Scope>(
      Scope{.kind = Scope::Kind::Class, .parent = parent, .name = name, .record = record});
  return record;
}

void ClassLayout::add_base(Class* record, const Type* base, Access access, Span span) {
  if (!base->is_class()) reject(span, msg("class-base-not-class", {{"type", base->spelling()}}));
  types_.require_complete(base, span);
  Class* parent = base->record;
  if (parent->polymorphic && !record->empty) unsupported(span, msg("class-virtuals-in-later-base"));
  if (parent->polymorphic) record->size = 0;  // the base brings the pointer to the table
  record->polymorphic = record->polymorphic || parent->polymorphic;
  record->bases.push_back(
      {parent, place_in(record, base, parent->empty ? 0 : parent->size, parent->alignment, span),
       access});
  record->empty = record->empty && parent->empty;
  record->aggregate = record->aggregate && access == Access::Public;
  if (count_bases(record) > kMaxBaseClasses) exceed(span, msg("class-base-count"), kMaxBaseClasses);
}

Field* ClassLayout::add_field(Class* record, Field field) {
  const Type* type = field.type;
  if (type->has_variable_size()) reject(field.span, msg("class-member-array-size"));
  if (!type->is_reference()) types_.require_complete(type, field.span);
  if (const Class* inner = type->innermost()->record) {
    record->depth = std::max(record->depth, inner->depth + 1);
    if (record->depth > kMaxTypeDepth) exceed(field.span, msg("class-depth"), kMaxTypeDepth);
  }
  field.offset = place_in(record, type, type->size(), std::max(field.alignment, type->alignment()),
                          field.span);
  field.misaligned = record->packing != 0 && type->alignment() > record->packing;
  record->spare_bits = 0;
  record->empty = false;
  record->aggregate = record->aggregate && field.access == Access::Public;
  if (field.initializer || type->is_reference()) record->trivial_construction = false;
  if (type->is_const() || type->is_reference()) record->trivial_assignment = false;
  return &record->fields.emplace_back(field);
}

// A bit-field follows the last one, unless it would then straddle two integers of its type.
Field* ClassLayout::add_bit_field(Class* record, Field field, uint64_t width) {
  const uint64_t unit = 8 * field.type->size();
  if ((!field.type->is_integer() && !field.type->is(TypeKind::Enum)) || width > unit ||
      (width == 0 && !field.name.empty())) {
    reject(field.span, msg("class-bit-field-width"));
  }
  if (record->packing != 0 && record->packing < field.type->size())
    unsupported(field.span, msg("class-packed-bit-field"));
  uint64_t first = record->is_union ? 0 : 8 * record->size - record->spare_bits;
  if (width == 0 || first % unit + width > unit) first = align_up(first, unit);
  const uint64_t size = std::max(record->size, (first + width + 7) / 8);
  Field* added = field.name.empty() ? unit_.make<Field>(field) : add_field(record, field);
  added->offset = first / unit * field.type->size();
  added->range = {static_cast<uint8_t>(first % unit), static_cast<uint8_t>(width)};
  record->size = size;
  record->spare_bits = 8 * size - first - width;
  return added;
}

void ClassLayout::finish_class(Class* record) {
  record->size = align_up(std::max<uint64_t>(record->size, 1), record->alignment);
  record->state = Class::State::Complete;

  if (record->polymorphic) {
    record->empty = record->aggregate = false;
    record->trivial_construction = record->trivial_copy = record->trivial_assignment = false;
  }
  special_members_.declare_special_members(record);
  if (parts_need_destruction(record)) {
    if (record->destructor == nullptr)
      special_members_.declare_implicit(record, SpecialMember::Destructor);
  } else if (record->destructor != nullptr && record->destructor->defaulted &&
             !record->destructor->is_virtual) {
    record->destructor = nullptr;
  }
  virtuals_.assign_slots(record);
}

}  // namespace warpwalk::lang::cxx
