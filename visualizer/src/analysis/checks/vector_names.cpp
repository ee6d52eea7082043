#include "analysis/checks/vector_names.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "machine/raw.h"

namespace warpwalk::analysis {
namespace {

// The type of a vector's elements, or null for another type.
const lang::Type* element_of_vector(const lang::Program& program, const lang::Type& type) {
  if (type.container != lang::Type::Container::Vector) return nullptr;
  return &program.types[program.types[type.fields.front().type].element];
}

struct OwnerSearch {
  const lang::Program& program;
  const machine::Memory& memory;
  const machine::Allocation& storage;

  // The subscripts that lead from the vector at `offset` in `holder` to the storage.
  [[nodiscard]] std::optional<std::vector<int64_t>> from(const machine::Allocation& holder,
                                                         uint64_t offset,
                                                         const lang::Type& vector) const {
    const lang::Type* element = element_of_vector(program, vector);
    if (element == nullptr || !holder.holds(static_cast<int64_t>(offset), vector.size) ||
        !holder.contents.is_resident(offset, sizeof(lang::Address)))
      return std::nullopt;
    const machine::Allocation* elements =
        memory.find(machine::read_as<lang::Address>(&holder.contents.bytes[offset]));
    if (elements == &storage) return std::vector<int64_t>{};
    if (elements == nullptr || element->container != lang::Type::Container::Vector)
      return std::nullopt;
    for (uint64_t index = 0; index < elements->size / element->size; ++index) {
      if (auto rest = from(*elements, index * element->size, *element)) {
        rest->insert(rest->begin(), static_cast<int64_t>(index));
        return rest;
      }
    }
    return std::nullopt;
  }
};

}  // namespace

std::string vector_that_owns(const lang::Program& program, const machine::Memory& memory,
                             const machine::Allocation& storage) {
  const OwnerSearch search{program, memory, storage};
  for (const machine::Allocation& variable : memory.allocations()) {
    if (!variable.live || variable.type == lang::kNone || variable.name.empty()) continue;
    if (const auto path = search.from(variable, 0, program.types[variable.type]))
      return program.language->element(variable.name, *path);
  }
  return "";
}

bool starts_from_vector(const lang::Program& program, lang::Pc site) {
  using Kind = lang::Type::Kind;
  const lang::Origin& origin = program.origins[site];
  const std::string_view name = program.name_of(origin.array);
  const auto& variables = program.functions[origin.function].variables;
  const auto found = std::ranges::find(variables, name, &lang::Variable::name);
  if (name.empty() || found == variables.end()) return false;
  const lang::Type* type = &program.types[found->type];
  while (type->kind == Kind::Reference || type->kind == Kind::Array)
    type = &program.types[type->element];
  if (type->container != lang::Type::Container::Vector) return false;
  while (const lang::Type* element = element_of_vector(program, *type)) type = element;
  return type->kind != Kind::Pointer;
}

}  // namespace warpwalk::analysis
