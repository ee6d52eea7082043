#include "analysis/checks/vector_names.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "analysis/wording.h"
#include "machine/raw.h"

namespace warpwalk::analysis {
namespace {

// The type of a vector's elements, with what follows it in the name, or nothing for another type.
std::optional<std::string_view> vector_of(std::string_view type) {
  constexpr std::string_view kVector = "std::vector<";
  constexpr std::string_view kConst = "const ";
  if (type.starts_with(kConst)) type.remove_prefix(kConst.size());
  if (!type.starts_with(kVector)) return std::nullopt;
  return type.substr(kVector.size());
}

struct OwnerSearch {
  const machine::Memory& memory;
  const machine::Allocation& storage;
  uint64_t vector_bytes;

  // The subscripts that lead from the vector at `offset` in `holder` to the storage. The prelude's
  // vector begins with the address of its elements.
  [[nodiscard]] std::optional<std::string> from(const machine::Allocation& holder, uint64_t offset,
                                                std::string_view element) const {
    if (!holder.contents.ready || !holder.holds(static_cast<int64_t>(offset), vector_bytes))
      return std::nullopt;
    const machine::Allocation* elements =
        memory.find(machine::read_as<lang::Address>(&holder.contents.bytes[offset]));
    if (elements == &storage) return "";
    const auto inner = vector_of(element);
    if (elements == nullptr || !inner) return std::nullopt;
    for (uint64_t index = 0; index < elements->size / vector_bytes; ++index) {
      if (const auto rest = from(*elements, index * vector_bytes, *inner))
        return join("[", index, "]", *rest);
    }
    return std::nullopt;
  }
};

}  // namespace

std::string vector_that_owns(const lang::Program& program, const machine::Memory& memory,
                             const machine::Allocation& storage) {
  for (const machine::Allocation& variable : memory.allocations()) {
    if (!variable.live || variable.type == lang::kNone || variable.name.empty()) continue;
    const lang::Type& type = program.types[variable.type];
    const auto element = vector_of(type.name);
    if (!element || !type.name.ends_with('>')) continue;
    if (const auto path = OwnerSearch{memory, storage, variable.size}.from(variable, 0, *element))
      return variable.name + *path;
  }
  return "";
}

bool starts_from_vector(const lang::Program& program, lang::Pc site) {
  const lang::Origin& origin = program.origins[site];
  if (origin.array.empty()) return false;
  const auto& variables = program.functions[origin.function].variables;
  const auto found =
      std::ranges::find(variables, program.sources.text(origin.array), &lang::Variable::name);
  if (found == variables.end()) return false;
  const auto element = vector_of(program.types[found->type].name);
  return element && element->find('*') == std::string_view::npos;
}

}  // namespace warpwalk::analysis
