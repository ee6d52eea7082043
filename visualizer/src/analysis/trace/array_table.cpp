// Naming and typing the arrays of a launch.
#include "analysis/trace/array_table.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "analysis/array_name.h"
#include "analysis/counters/as_compiled.h"

namespace warpwalk::analysis {
namespace {

constexpr size_t kMostArrays = 255;
// An identifier, as in `memory[3]`. Links and figures' options hold it, so it is not translated.
constexpr std::string_view kUnnamedArray = "memory";

bool pictured(machine::Space space) {
  using machine::Space;
  return space != Space::Host && space != Space::Literal && space != Space::Local &&
         space != Space::Parameter;
}

// A short last axis of three holds the channels of a pixel.
ArrayShape shape_for(const std::vector<uint64_t>& extents, uint64_t elements) {
  constexpr uint64_t kMostChannels = 4;
  const size_t axes = extents.size();
  const bool pixels = axes == 3 && extents[2] <= kMostChannels && extents[1] > kMostChannels;
  const uint64_t channels = pixels ? extents[2] : 1;
  const uint64_t columns = pixels ? extents[1] * channels : extents.back();
  const uint64_t rows = extents[pixels ? 0 : axes - 2];
  return {columns,
          rows,
          elements / (rows * columns),
          columns,
          ArrayShape::Basis::Declared,
          static_cast<uint32_t>(channels)};
}

}  // namespace

ArrayTable::ArrayTable(const lang::Program& program, const machine::Launch& launch,
                       const machine::Memory& memory, std::vector<Array> known)
    : program_(&program),
      arrays_(std::move(known)),
      settled_(arrays_.size(), true),
      stand_in_(program.functions[launch.kernel].stand_in) {
  const lang::Function& kernel = program.functions[launch.kernel];
  for (uint32_t i = 0; i < kernel.parameters && !stand_in_; ++i) {
    const lang::Variable& parameter = kernel.variables[i];
    add_parameter(memory, parameter.name, parameter.type, launch.arguments[i]);
  }
}

void ArrayTable::add_parameter(const machine::Memory& memory, const std::string& name,
                               lang::TypeId type, lang::Address address) {
  using Kind = lang::Type::Kind;
  const lang::Type& declared = program_->types[type];
  const machine::Allocation* allocation = memory.find(address);
  if (allocation == nullptr) return;
  if (declared.kind == Kind::Pointer && allocation->live && pictured(allocation->space)) {
    // A pointer into the middle would give the cells other numbers than the kernel does.
    const bool inside = lang::offset_of(address) != 0 && !allocation->name.empty();
    add(*allocation, inside ? allocation->name : name_through(name, declared, *allocation),
        declared.element);
  }
  if (declared.kind != Kind::Record) return;
  for (const lang::Type::Field& field : declared.fields) {
    const lang::Address at = address + field.offset;
    if (program_->types[field.type].kind == Kind::Record) {
      add_parameter(memory, name + "." + field.name, field.type, at);
    } else if (const auto held = number_in(*allocation, lang::offset_of(at), lang::Scalar::U64)) {
      add_parameter(memory, name + "." + field.name, field.type, held->bits);
    }
  }
}

ArrayId ArrayTable::add(const machine::Allocation& allocation, std::string name,
                        lang::TypeId type) {
  const auto known = std::ranges::find(arrays_, allocation.id, &Array::allocation);
  if (known != arrays_.end()) return static_cast<ArrayId>(known - arrays_.begin());
  if (arrays_.size() == kMostArrays) return lang::kNone;
  if (name.empty()) name = kUnnamedArray;
  const std::string stem = name;
  for (int copy = 2; std::ranges::find(arrays_, name, &Array::name) != arrays_.end(); ++copy) {
    name = stem + "#" + std::to_string(copy);
  }
  Array array{.name = std::move(name),
              .host_name = allocation.name,
              .space = allocation.space,
              .allocation = allocation.id,
              .shared_offset = allocation.shared_offset};
  set_type(array, allocation, type);
  arrays_.push_back(std::move(array));
  settled_.push_back(false);
  return static_cast<ArrayId>(arrays_.size() - 1);
}

void ArrayTable::set_type(Array& array, const machine::Allocation& allocation,
                          lang::TypeId type) const {
  std::vector<uint64_t> extents;
  for (; type != lang::kNone && program_->types[type].kind == lang::Type::Kind::Array;
       type = program_->types[type].element) {
    extents.push_back(program_->types[type].count);
  }
  const bool sized = type != lang::kNone && program_->types[type].size > 0;
  array.type = sized ? type : lang::kNone;
  array.type_name = sized ? text::verbatim(program_->types[type].plain_name) : msg("trace-byte");
  array.element_size = sized ? static_cast<uint32_t>(program_->types[type].size) : 1;
  array.elements = allocation.size / array.element_size;

  using Basis = ArrayShape::Basis;
  ArrayShape& shape = array.shape = {array.elements, 1, 1, array.elements};
  // A variable's type has its outermost extent too; what a pointer points at does not.
  const bool variable = allocation.maker == machine::Maker::Static;
  const size_t inner = extents.size() - (variable && !extents.empty() ? 1 : 0);
  if (allocation.shape.size() > 1 && allocation.has_shape_for(array.element_size)) {
    array.axes = allocation.shape;
    shape = shape_for(allocation.shape, array.elements);
    return;
  }
  if (allocation.pitch >= array.element_size && allocation.pitch % array.element_size == 0) {
    shape = {allocation.row_bytes / array.element_size, allocation.rows, 1,
             allocation.pitch / array.element_size, Basis::Pitch};
  } else if (inner > 0 && extents.back() > 0) {
    const uint64_t rows = inner > 1 ? extents[extents.size() - 2] : 0;
    shape = {extents.back(), rows, 1, extents.back(), Basis::Declared};
  } else {
    if (variable && extents.empty() && array.elements == 1) shape.basis = Basis::Declared;
    return;
  }
  const uint64_t all_rows = std::max<uint64_t>(1, array.elements / shape.stride);
  if (shape.rows == 0) shape.rows = all_rows;
  shape.slices = std::max<uint64_t>(1, all_rows / shape.rows);
}

ArrayId ArrayTable::find(const machine::Allocation& allocation, lang::Pc site, uint32_t width,
                         lang::TypeId element) {
  const auto known = std::ranges::find(arrays_, allocation.id, &Array::allocation);
  auto id = static_cast<ArrayId>(known - arrays_.begin());
  if (known != arrays_.end() && settled_[id]) return id;
  if (!pictured(allocation.space)) return lang::kNone;

  const lang::Origin& origin = program_->origins[site];
  if (known == arrays_.end()) {
    // Every `extern __shared__` declaration names the same bytes, so ask the access instead.
    const uint32_t global = allocation.id - 1;
    const bool variable =
        global < program_->globals.size() && !is_dynamic_shared(*program_, allocation);
    const std::string spelled(program_->name_of(origin.array));
    const bool hosts_name = variable || spelled.empty() || (stand_in_ && !allocation.name.empty());
    id = add(allocation, hosts_name ? allocation.name : spelled,
             variable ? program_->globals[global].type : lang::kNone);
    if (id == lang::kNone) return id;
  }
  const bool untyped =
      arrays_[id].type == lang::kNone || (arrays_[id].element_size == 1 && width > 1);
  if (untyped && element != lang::kNone) set_type(arrays_[id], allocation, element);
  settled_[id] = !stand_in_ || element != lang::kNone;
  return id;
}

std::optional<Request> ArrayTable::request_for(const machine::Access& access) {
  const lang::MemoryUse& use = use_of(access, *program_);
  // A stand-in's site is the learner's call, which says nothing of the elements.
  const lang::TypeId element = program_->origins[stand_in_ ? access.pc : access.actor.site].type;
  Request request{.array = find(*access.allocation, access.actor.site, access.width, element),
                  .kind = access.kind,
                  .lanes = access.actor.lanes,
                  .width = access.width,
                  .site = access.actor.site,
                  .fate = use.fate,
                  .merged_width = use.width,
                  .requesting = requesting_lanes(access.actor, use)};
  if (request.array == lang::kNone) return std::nullopt;
  std::ranges::copy(access.offsets, request.offsets.begin());
  return request;
}

std::optional<Request> ArrayTable::request_for(const machine::MemoryFault& overrun) {
  const auto width = static_cast<uint32_t>(overrun.bytes);
  const lang::TypeId element = stand_in_ ? lang::kNone : program_->origins[overrun.actor.site].type;
  Request request{.array = find(*overrun.allocation, overrun.actor.site, width, element),
                  .kind = overrun.access,
                  .lanes = overrun.actor.lanes,
                  .width = width,
                  .outside = true,
                  .site = overrun.actor.site,
                  .requesting = overrun.actor.lanes};
  if (request.array == lang::kNone) return std::nullopt;
  std::ranges::transform(overrun.addresses, request.offsets.begin(), lang::offset_of);
  return request;
}

}  // namespace warpwalk::analysis
