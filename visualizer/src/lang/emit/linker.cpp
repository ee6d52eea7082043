// Finds each name's definition, and hands C++'s functions, globals and types to the builder.
#include "lang/emit/linker.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "lang/emit/emitter.h"
#include "lang/model/arithmetic.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {
namespace {

lang::Storage storage_of_global(const Variable* variable) {
  switch (variable->storage) {
    case Storage::Device:
      return lang::Storage::Device;
    case Storage::Constant:
      return lang::Storage::Constant;
    case Storage::Managed:
      return lang::Storage::Managed;
    case Storage::Shared:
      return lang::Storage::Shared;
    case Storage::DynamicShared:
      return lang::Storage::DynamicShared;
    default:
      const bool fixed = variable->is_constexpr || variable->constant ||
                         (variable->type->is_const() && !variable->type->innermost()->is_class());
      return fixed && variable->startup == nullptr && !variable->set_at_first_use
                 ? lang::Storage::Literal
                 : lang::Storage::Host;
  }
}

lang::Type::Container container_of(const Class* record) {
  using Container = lang::Type::Container;
  if (record->type->is_library_class("thrust::host_vector")) return Container::Vector;
  if (!record->library || record->fields.empty()) return Container::None;
  if (record->spelling.starts_with("std::vector<") && record->name == "vector")
    return Container::Vector;
  return record->spelling == "std::string" ? Container::String : Container::None;
}

void add_fields(const Class* record, uint64_t offset, Linker& linker,
                std::vector<lang::Type::Field>& fields) {
  for (const Base& base : record->bases)
    add_fields(base.record, offset + base.offset, linker, fields);
  for (const Field& field : record->fields) {
    fields.push_back({std::string(field.name), linker.type(field.type), offset + field.offset});
  }
}

}  // namespace

Scalar scalar_of(const Type* type) {
  constexpr std::array kScalars{Scalar::I32, Scalar::Bool, Scalar::I8,  Scalar::I8,
                                Scalar::U8,  Scalar::I16,  Scalar::U16, Scalar::I32,
                                Scalar::U32, Scalar::I64,  Scalar::U64, Scalar::I64,
                                Scalar::U64, Scalar::F32,  Scalar::F64, Scalar::F64};
  const auto index = static_cast<size_t>(type->arithmetic()->kind);
  return index < kScalars.size() ? kScalars[index] : Scalar::U64;
}

Linker::Linker(const std::deque<Unit>& units, Program& program) : units_(units), builder_(program) {
  for (const Unit& unit : units) gather(unit);
}

void Linker::gather(const Unit& unit) {
  const auto twice = [](std::string_view name, Span span, Span first) {
    reject(span, msg("link-defined-twice", {{"name", name}}),
           {first, msg("link-other-definition")});
  };
  if (unit.main != nullptr && main_ != nullptr)
    reject(unit.main->span, msg("link-two-mains"), {main_->span, msg("link-other-definition")});
  if (unit.main != nullptr) main_ = unit.main;
  if (units_.size() == 1) return;
  for (const Function* function : unit.functions) {
    if (function->internal || function->library) continue;
    const auto [entry, added] = linked_functions_.emplace(function->signature(), function);
    if (!added && !function->is_inline) twice(function->name, function->span, entry->second->span);
  }
  for (const Variable* variable : unit.globals) {
    if (variable->link_name.empty()) continue;
    const auto [entry, added] = linked_variables_.emplace(variable->link_name, variable);
    if (!added && !variable->is_inline) twice(variable->name, variable->span, entry->second->span);
  }
}

Span Linker::prelude_span() const {
  const Sources& sources = builder_.program().sources;
  FileId file = 0;
  while (file + 1 < sources.size() && !sources.file(file).library) ++file;
  return {.file = file};
}

const Function* Linker::definition(const Function* function, Span use) const {
  if (function->native) return function;
  // Instances of a template can share a signature, and each file has made those that it can.
  const bool own = (function->body != nullptr || function->deferred_error != nullptr) &&
                   (function->internal || function->library || function->pattern != nullptr);
  if (!own && !function->internal && !linked_functions_.empty()) {
    if (const auto found = linked_functions_.find(function->signature());
        found != linked_functions_.end())
      function = found->second;
  }
  if (function->deferred_error != nullptr) throw Rejection{*function->deferred_error};
  if (function->body != nullptr) return function;
  if (function->shadowed != nullptr) return definition(function->shadowed, use);
  if (function->library) unsupported(use, text::code(function->qualified_name()));
  reject(use, msg("link-undefined-function", {{"name", function->signature()}}),
         {function->span, msg("link-declared-here")});
}

uint32_t Linker::declare(const Function* function) {
  functions_.push_back(function);
  return builder_.declare_function();
}

uint32_t Linker::function(const Function* function, Span use) {
  function = definition(function, use);
  const auto [entry, added] = function_numbers_.try_emplace(function);
  if (added) entry->second = declare(function);
  return entry->second;
}

Address Linker::function_pointer(const Function* function, Span use) {
  return builder_.function_pointer(this->function(function, use));
}

uint32_t Linker::global(const Variable* variable, Span use) {
  if (const auto found = linked_variables_.find(variable->link_name);
      found != linked_variables_.end())
    variable = found->second;
  if (!variable->defined && !variable->constant) {
    reject(use,
           msg(variable->owner != nullptr ? "link-undefined-member" : "link-undefined-variable",
               {{"name", variable->name}}),
           {variable->span, msg("link-declared-here")});
  }
  const auto [entry, added] = global_numbers_.try_emplace(variable);
  if (!added) return entry->second;
  const Type* held = variable->type;
  entry->second = builder_.add_global(
      {.name = std::string(variable->name),
       .type = type(held),
       .span = variable->span,
       .storage = storage_of_global(variable),
       .size = held->size(),
       .alignment = static_cast<uint32_t>(std::max(held->alignment(), variable->alignment)),
       .virtual_table = variable->virtual_table});
  unfilled_.push_back(variable);
  return entry->second;
}

void Linker::fill(uint32_t index, const Variable* variable) {
  std::vector<uint8_t> bytes = variable->image.bytes;
  if (variable->constant) {
    const uint64_t value = to_memory(*variable->constant, variable->type);
    bytes.resize(variable->type->size());
    std::memcpy(bytes.data(), &value, bytes.size());
  }
  for (const auto& [position, target] : variable->image.pointers) {
    Address address = target.offset;
    if (target.variable != nullptr)
      address += global_address(global(target.variable, variable->span));
    if (target.function != nullptr) address += function_pointer(target.function, variable->span);
    if (target.string != nullptr) address += string(target.string->text, target.string->span);
    std::memcpy(&bytes[position], &address, sizeof address);
  }
  builder_.initialize_global(index, std::move(bytes));
}

Address Linker::string(std::string_view text, Span span) {
  const Type* character = units_.front().type(TypeKind::Char)->qualified(kConst);
  return builder_.string(text, type(character->array(kUnknownBound)), span);
}

TypeId Linker::type(const Type* type) {
  const auto [entry, added] = type_numbers_.try_emplace(type);
  if (added) {
    entry->second = builder_.add_type();
    undescribed_.push_back(type);
  }
  return entry->second;
}

void Linker::describe(const Type* type) {
  using Kind = lang::Type::Kind;
  lang::Type described;
  described.name = type->spelling();
  described.plain_name = type->plain()->spelling();
  described.size = type->is_void() ? 0 : type->size();
  described.scalar = scalar_of(type);
  if (type->is_scalar()) described.kind = type->is_pointer() ? Kind::Pointer : Kind::Scalar;
  if (type->is_reference()) described.kind = Kind::Reference;
  if (type->is_function()) described.kind = Kind::Function;
  if (type->is_array()) {
    described.kind = Kind::Array;
    described.count = std::max<int64_t>(type->count, 0);
  }
  if (type->is_class()) {
    described.kind = Kind::Record;
    described.container = container_of(type->record);
    add_fields(type->record, 0, *this, described.fields);
  }
  if (type->element != nullptr && !type->is_function())
    described.element = this->type(type->element);
  builder_.define_type(type_numbers_[type], std::move(described));
}

void Linker::drain() {
  while (calls_.size() < functions_.size() || !unfilled_.empty()) {
    for (const Variable* variable : std::exchange(unfilled_, {}))
      fill(global_numbers_[variable], variable);
    if (const size_t next = calls_.size(); next < functions_.size())
      calls_.push_back(Emitter(*this, next, functions_[next]).function());
  }
}

// The prelude's objects, such as cout, are built only if something mentions them.
std::vector<const Variable*> Linker::variables_with_code() const {
  std::vector<const Variable*> found;
  for (const bool library : {true, false}) {
    for (const Unit& unit : units_) {
      for (const Variable* variable : unit.globals) {
        if (variable->library != library ||
            (variable->startup == nullptr && variable->shutdown == nullptr))
          continue;
        const auto linked = linked_variables_.find(variable->link_name);
        if (linked != linked_variables_.end() && linked->second != variable) continue;
        if ((!library && variable->function == nullptr) || global_numbers_.contains(variable))
          found.push_back(variable);
      }
    }
  }
  return found;
}

void Linker::finish(uint32_t entry) {
  while (!undescribed_.empty()) {
    for (const Type* each : std::exchange(undescribed_, {})) describe(each);
  }
  check_calls(builder_.program(), calls_, entry);
  builder_.finish(entry);
}

void Linker::link(bool every_kernel) {
  if (main_ != nullptr) function(main_, main_->span);
  for (const Unit& unit : units_) {
    for (const Function* each : unit.functions) {
      if (every_kernel && each->space == ExecutionSpace::Kernel) function(each, each->span);
    }
  }
  drain();
  if (main_ == nullptr) return finish(kNone);
  // Building one object can mention another, and then the entry is emitted again.
  uint32_t entry = kNone;
  std::vector<const Variable*> variables;
  do {
    variables = variables_with_code();
    entry = declare(nullptr);
    calls_.push_back(Emitter(*this, entry, nullptr).entry(main_, variables));
    drain();
  } while (variables != variables_with_code());
  finish(entry);
}

}  // namespace warpwalk::lang::cxx
