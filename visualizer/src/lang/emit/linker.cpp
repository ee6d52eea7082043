// Finds each name's definition, and builds the Program's tables.
#include "lang/emit/linker.h"

#include <algorithm>
#include <array>
#include <cstring>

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

Linker::Linker(const std::deque<Unit>& units, Program& program) : units_(units), program_(program) {
  for (const Unit& unit : units) gather(unit);
}

void Linker::gather(const Unit& unit) {
  const auto twice = [](std::string_view name, Span span, Span first) {
    reject(span, code(name) + " is defined in two files",
           "Define it in one, and only declare it in the header. Or mark it `static` or `inline`.",
           {first, "the other definition"});
  };
  if (unit.main != nullptr && main_ != nullptr) {
    reject(unit.main->span, "`main` is defined in two files",
           "These are two programs. Run one at a time.", {main_->span, "the other definition"});
  }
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
  FileId file = 0;
  while (file + 1 < program_.sources.size() && !program_.sources.file(file).library) ++file;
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
  if (function->library) unsupported(use, code(function->qualified_name()));
  reject(use, code(function->signature()) + " is declared, and defined nowhere",
         "Add the file that defines it, or check that the definition has exactly these parameters.",
         {function->span, "declared here"});
}

uint32_t Linker::function(const Function* function, Span use) {
  function = definition(function, use);
  const auto [entry, added] = function_numbers_.emplace(function, functions_.size());
  if (added) functions_.push_back(function);
  return entry->second;
}

Address Linker::function_pointer(const Function* function, Span use) {
  pointed_at_.push_back(this->function(function, use));
  return function_address(pointed_at_.back());
}

uint32_t Linker::native(std::string_view name) {
  std::vector<std::string>& natives = program_.natives;
  const size_t index = std::ranges::find(natives, name) - natives.begin();
  if (index == natives.size()) natives.emplace_back(name);
  return index;
}

uint32_t Linker::global(const Variable* variable, Span use) {
  const bool dynamic = variable->storage == Storage::DynamicShared;
  if (dynamic && dynamic_shared_ != kNone) return dynamic_shared_;
  if (const auto found = linked_variables_.find(variable->link_name);
      found != linked_variables_.end())
    variable = found->second;
  if (!variable->defined && !variable->constant) {
    reject(use, code(variable->name) + " is declared, and defined nowhere",
           variable->owner != nullptr ? "A static member needs a definition outside its class."
                                      : "Add the file that defines it.",
           {variable->span, "declared here"});
  }
  const auto [entry, added] = global_numbers_.emplace(variable, program_.globals.size());
  if (!added) return entry->second;
  const Type* held = variable->type;
  program_.globals.push_back(
      {std::string(variable->name),
       type(held),
       variable->span,
       storage_of_global(variable),
       held->size(),
       static_cast<uint32_t>(std::max(held->alignment(), variable->alignment)),
       {},
       variable->virtual_table});
  unfilled_.push_back(variable);
  if (dynamic) dynamic_shared_ = entry->second;
  return entry->second;
}

Operand Linker::address(const Variable* variable, uint32_t global) {
  if (variable->storage != Storage::DynamicShared) return constant(global_address(global));
  std::vector<DynamicArray>& arrays = program_.dynamic_arrays;
  const auto known = std::ranges::find(arrays, variable->name, &DynamicArray::name);
  if (known != arrays.end()) return known->address;
  const auto own = static_cast<Operand>(kConstant + program_.constants.size());
  program_.constants.push_back(global_address(global));
  arrays.push_back({std::string(variable->name), variable->span, own});
  return own;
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
  program_.globals[index].bytes = std::move(bytes);
}

Address Linker::string(std::string_view text, Span span) {
  const auto [entry, added] = string_numbers_.emplace(text, program_.globals.size());
  if (added) {
    const Type* character = units_.front().type(TypeKind::Char)->qualified(kConst);
    program_.globals.push_back({"",
                                type(character->array(kUnknownBound)),
                                span,
                                lang::Storage::Literal,
                                text.size() + 1,
                                1,
                                {text.begin(), text.end()}});
  }
  return global_address(entry->second);
}

Operand Linker::constant(uint64_t bits) {
  const auto [entry, added] = constant_numbers_.emplace(bits, program_.constants.size());
  if (added) program_.constants.push_back(bits);
  return kConstant + entry->second;
}

TypeId Linker::type(const Type* type) {
  const auto [entry, added] = type_numbers_.emplace(type, program_.types.size());
  if (added) {
    program_.types.emplace_back();
    undescribed_.push_back(type);
  }
  return entry->second;
}

void Linker::describe(const Type* type) {
  using Kind = lang::Type::Kind;
  lang::Type described;
  described.name = type->spelling();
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
    add_fields(type->record, 0, *this, described.fields);
  }
  if (type->element != nullptr && !type->is_function())
    described.element = this->type(type->element);
  program_.types[type_numbers_[type]] = std::move(described);
}

void Linker::drain() {
  while (uses_.size() < functions_.size() || !unfilled_.empty()) {
    for (const Variable* variable : std::exchange(unfilled_, {}))
      fill(global_numbers_[variable], variable);
    if (uses_.size() < functions_.size())
      uses_.push_back(Emitter(*this, uses_.size()).function(functions_[uses_.size()]));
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

void Linker::link() {
  if (main_ != nullptr) function(main_, main_->span);
  for (const Unit& unit : units_) {
    for (const Function* each : unit.functions) {
      if (each->space == ExecutionSpace::Kernel) function(each, each->span);
    }
  }
  drain();
  if (main_ == nullptr) {
    check_device_rules(program_, uses_, pointed_at_);
    reject({.end = program_.sources.file(0).text.empty() ? 0U : 1U},
           "this program has no `main` function",
           "A program starts at `int main()`, which runs on the host and launches the kernels.");
  }
  // Building one object can mention another, and then the entry is emitted again.
  std::vector<const Variable*> variables;
  do {
    variables = variables_with_code();
    program_.entry = functions_.size();
    functions_.push_back(nullptr);
    uses_.push_back(Emitter(*this, program_.entry).entry(main_, variables));
    drain();
  } while (variables != variables_with_code());
  while (!undescribed_.empty()) {
    for (const Type* each : std::exchange(undescribed_, {})) describe(each);
  }
  check_device_rules(program_, uses_, pointed_at_);
}

}  // namespace warpwalk::lang::cxx
