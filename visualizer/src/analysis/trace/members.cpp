// Takes an element's type apart.
#include "analysis/trace/members.h"

#include <bit>

#include "machine/library/narrow_floats.h"

namespace warpwalk::analysis {
namespace {

uint8_t fraction_bits_of(const lang::Type& type) {
  if (type.plain_name == "__half" || type.plain_name == "float16")
    return machine::library::kHalf.fraction_bits;
  return type.plain_name == "__nv_bfloat16" ? machine::library::kBfloat16.fraction_bits : 0;
}

void add_members(std::vector<Member>& members, const lang::Program& program, lang::TypeId id,
                 const std::string& path, uint32_t offset) {
  using Kind = lang::Type::Kind;
  const lang::Type& type = program.types[id];
  if (members.size() == kMostMembers) return;
  if (const uint8_t bits = fraction_bits_of(type); bits != 0) {
    members.push_back({path, offset, lang::Scalar::U16, bits});
  } else if (type.kind == Kind::Scalar) {
    members.push_back({path, offset, type.scalar});
  } else if (type.kind == Kind::Record) {
    for (const lang::Type::Field& field : type.fields) {
      add_members(members, program, field.type, field.name.empty() ? path : path + "." + field.name,
                  offset + field.offset);
    }
  } else if (type.kind == Kind::Array) {
    for (uint32_t i = 0; i < type.count && i < kMostMembers; ++i) {
      add_members(members, program, type.element, path + "[" + std::to_string(i) + "]",
                  offset + i * program.types[type.element].size);
    }
  }
}

}  // namespace

Number Member::decode(Number bits) const {
  if (fraction_bits == 0) return bits;
  const float wide = machine::library::NarrowFormat{fraction_bits}.widen(bits.bits);
  return {lang::Scalar::F32, std::bit_cast<uint32_t>(wide)};
}

std::vector<Member> members_of(const lang::Program& program, const Array& array) {
  if (array.type == lang::kNone) return {Member{}};
  std::vector<Member> members;
  add_members(members, program, array.type, "", 0);
  return members;
}

std::optional<Number> member_value(const Timeline& timeline, const Cell& cell, const Member& member,
                                   double time) {
  const Trace& trace = timeline.trace();
  const Array& array = trace.arrays[cell.array];
  const int64_t offset = cell.index * array.element_size + member.offset;
  const machine::Allocation* first = trace.start->memory.find(lang::address_of(array.allocation));
  std::optional<Number> value;
  if (first != nullptr && !array.shared()) value = number_in(*first, offset, member.stored);
  uint32_t latest = 0;
  for (const Touch touch : trace.touches(cell)) {
    if (trace.requests[touch.request].kind == AccessKind::Load) continue;
    const uint32_t moment = timeline.moment_of(touch);
    if (moment + 1 > time || moment < latest) continue;
    if (const std::optional<Number> stored = trace.value(touch, offset, member.stored)) {
      value = stored;
      latest = moment;
    }
  }
  return value ? std::optional(member.decode(*value)) : std::nullopt;
}

}  // namespace warpwalk::analysis
