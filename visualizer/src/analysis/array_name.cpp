// Finds the best name and element type for an allocation: its declaration, the kernel parameter
// that points at it, or the expression that reached it.
#include "analysis/array_name.h"

#include <algorithm>
#include <cctype>

namespace warpwalk::analysis {
namespace {

// A name or a member, such as `x` or `image.pixels`, to which an index can be added.
bool is_path(const lang::Program& program, lang::Span span) {
  const lang::Expression* part = &program.expression_at(span);
  while (part->form == lang::Expression::Form::Member) part = &program.expression_at(part->operand);
  return part->form == lang::Expression::Form::Name;
}

int64_t floor_divide(int64_t value, int64_t divisor) {
  return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}

// Whether a type's name can stand in a sentence as a noun: "unsigned int", but not `float4`.
bool is_noun(std::string_view type) {
  return std::ranges::all_of(
      type, [](unsigned char letter) { return std::islower(letter) != 0 || letter == ' '; });
}

std::string_view ending_of(std::string_view type) {
  return type.substr(type.size() - std::min<size_t>(type.size(), 2));
}

Message count_of(uint64_t count, std::string_view type) {
  if (!is_noun(type)) return msg("array-of-type", {{"count", count}, {"type", type}});
  return msg("array-of-word", {{"count", count}, {"type", type}, {"ending", ending_of(type)}});
}

Message grid_of(const std::vector<uint64_t>& extents, std::string_view type) {
  std::string shape;
  for (const uint64_t extent : extents)
    shape += (shape.empty() ? "" : " x ") + std::to_string(extent);
  if (!is_noun(type)) return msg("array-grid-of-type", {{"shape", shape}, {"type", type}});
  return msg("array-grid-of-word", {{"shape", shape}, {"type", type}, {"ending", ending_of(type)}});
}

}  // namespace

std::vector<int64_t> subscripts_in(std::span<const uint64_t> extents, int64_t index) {
  std::vector<int64_t> subscripts(std::max<size_t>(extents.size(), 1));
  for (size_t i = subscripts.size() - 1; i > 0; --i) {
    const auto extent = static_cast<int64_t>(extents[i]);
    subscripts[i] = index % extent;
    index /= extent;
  }
  subscripts.front() = index;
  return subscripts;
}

std::string name_through(std::string_view parameter, const lang::Type& type,
                         const machine::Allocation& allocation) {
  std::string name(parameter);
  if (type.layout == lang::Type::Layout::F && allocation.shape.size() > 1) return name + ".T";
  if (type.layout != lang::Type::Layout::A) return name;
  return allocation.name.empty() || allocation.name == name ? name + ".base" : allocation.name;
}

ArrayName::ArrayName(const lang::Program& program, const machine::Allocation& allocation,
                     lang::Pc site, const machine::Launch* launch)
    : language_(*program.language), allocation_(allocation), name_(allocation.name) {
  const lang::Origin& origin = program.origins[site];
  const std::string_view spelled = program.name_of(origin.array);
  if (allocation.type != lang::kNone) {
    take_variable_type(program, allocation.type);
    if (single_ || extents_.front() != 0) return;
    extents_.clear();  // an extern or variable-length array: only its size says how long it is
  } else if (launch != nullptr && take_parameter(program, *launch, spelled)) {
    return;
  }

  if (name_.empty() && is_path(program, origin.array)) name_ = spelled;
  const lang::Op op = program.code[site].op;
  const bool is_access = op >= lang::Op::Load && op <= lang::Op::Zero;
  if (is_access && origin.type != lang::kNone && !program.expression_at(origin.span).in_record)
    take_element_type(program.types[origin.type]);
}

void ArrayName::take_variable_type(const lang::Program& program, lang::TypeId type) {
  while (program.types[type].kind == lang::Type::Kind::Array) {
    extents_.push_back(program.types[type].count);
    type = program.types[type].element;
  }
  single_ = extents_.empty();
  take_element_type(program.types[type]);
}

void ArrayName::take_element_type(const lang::Type& type) {
  type_name_ = type.plain_name;
  element_size_ = type.size;
}

bool ArrayName::take_parameter(const lang::Program& program, const machine::Launch& launch,
                               std::string_view spelled) {
  const lang::Function& kernel = program.functions[launch.kernel];
  if (kernel.stand_in) return false;  // its parameters' names mean nothing to the learner
  const lang::Variable* best = nullptr;
  bool at_start = false;
  for (size_t i = 0; i < std::min<size_t>(kernel.parameters, launch.arguments.size()); ++i) {
    const lang::Variable& parameter = kernel.variables[i];
    if (program.types[parameter.type].kind != lang::Type::Kind::Pointer) continue;
    if (lang::allocation_of(launch.arguments[i]) != allocation_.id) continue;
    if (best != nullptr && parameter.name != spelled) continue;
    best = &parameter;
    at_start = launch.arguments[i] == allocation_.address();
  }
  if (best == nullptr) return false;
  // Indices count from the allocation's start, so a pointer into its middle cannot lend its name.
  if (at_start) name_ = name_through(best->name, program.types[best->type], allocation_);
  const lang::TypeId pointee = program.types[best->type].element;
  if (program.types[pointee].size == 0) return false;
  extents_ = {allocation_.size / program.types[pointee].size};
  take_variable_type(program, pointee);
  if (allocation_.has_shape_for(element_size_)) extents_ = allocation_.shape;
  return true;
}

Message ArrayName::quoted() const {
  return name_.empty() ? msg("array-unnamed") : text::excerpt(name_);
}

Message ArrayName::at(int64_t offset) const {
  Message whole = name_.empty() ? msg("array-the-array") : text::verbatim(name_);
  const auto size = static_cast<int64_t>(element_size_);
  if (allocation_.pitch != 0 && offset >= 0) {
    const int64_t row = offset / static_cast<int64_t>(allocation_.pitch);
    const int64_t byte = offset % static_cast<int64_t>(allocation_.pitch);
    if (size == 0) return msg("array-row-byte", {{"row", row}, {"byte", byte}, {"array", whole}});
    return msg("array-row-column", {{"row", row}, {"column", byte / size}, {"array", whole}});
  }
  if (size == 0) return msg("array-byte", {{"byte", offset}, {"array", whole}});

  const int64_t index = floor_divide(offset, size);
  if (name_.empty()) return msg("array-element", {{"index", index}});
  if (single_ && index == 0) return whole;
  return text::verbatim(language_.element(name_, subscripts_in(extents_, index)));
}

Message ArrayName::contents() const {
  const uint64_t bytes = allocation_.size;
  if (allocation_.pitch != 0) {
    return msg("array-pitched-rows", {{"rows", bytes / allocation_.pitch},
                                      {"width", allocation_.row_bytes},
                                      {"pitch", allocation_.pitch}});
  }
  if (element_size_ == 0 || bytes == 0) return msg("array-bytes", {{"bytes", bytes}});
  if (extents_.size() > 1) return grid_of(extents_, type_name_);
  Message elements = count_of(bytes / element_size_, type_name_);
  if (bytes % element_size_ == 0) return elements;
  return msg("array-bytes-or-elements", {{"bytes", bytes}, {"elements", elements}});
}

Element ArrayName::element(int64_t offset, uint64_t bytes) const {
  return {.allocation = allocation_.id,
          .serial = allocation_.serial,
          .offset = offset,
          .bytes = bytes,
          .name = at(offset)};
}

}  // namespace warpwalk::analysis
