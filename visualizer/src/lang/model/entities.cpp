// Questions that entities answer about themselves.
#include "lang/model/entities.h"

#include <algorithm>

#include "lang/model/scope.h"

namespace warpwalk::lang::cxx {

bool Function::is_lambda() const { return owner != nullptr && owner->is_closure; }

size_t Function::required_arguments() const {
  return std::ranges::count_if(parameters, [](const Parameter& parameter) {
    return !parameter.default_argument && !parameter.type->is(TypeKind::Expansion);
  });
}

bool Function::takes_count(size_t count) const {
  const std::vector<const Type*>& types = type->parameters;
  const bool open_ended =
      type->variadic || (!types.empty() && types.back()->is(TypeKind::Expansion));
  return count >= required_arguments() && (open_ended || count <= types.size());
}

bool Function::trivial() const {
  if (!defaulted) return false;
  switch (special) {
    case SpecialMember::DefaultConstructor:
      return owner->trivial_construction;
    case SpecialMember::CopyConstructor:
    case SpecialMember::MoveConstructor:
      return owner->trivial_copy;
    case SpecialMember::CopyAssignment:
    case SpecialMember::MoveAssignment:
      return owner->trivial_assignment;
    default:
      return false;
  }
}

std::string Function::qualified_name() const {
  if (is_lambda()) return "lambda";
  return home->prefix() + std::string(name) + (pattern != nullptr ? spelling(arguments) : "");
}

bool Function::is_standard_algorithm() const {
  return library && !native && home->prefix() == "std::";
}

std::string Function::path() const {
  std::string path;
  int depth = 0;
  for (const char letter : home->prefix()) {
    if (letter == '<') ++depth;
    if (depth == 0) path += letter;
    if (letter == '>') --depth;
  }
  return kind == FunctionKind::Constructor ? path.substr(0, path.rfind("::")) : path.append(name);
}

std::string Function::signature() const {
  std::string list;
  for (const Type* parameter : type->parameters) {
    list += (list.empty() ? "" : ", ") + parameter->spelling();
  }
  if (type->variadic) list += ", ...";
  return qualified_name() + "(" + list + (is_const() ? ") const" : ")") +
         ((qualifiers & kVolatileQualifier) != 0 ? " volatile" : "");
}

std::optional<uint64_t> Class::offset_of(const Class* base) const {
  if (base == this) return 0;
  for (const Base& direct : bases) {
    if (const auto inner = direct.record->offset_of(base)) return direct.offset + *inner;
  }
  return std::nullopt;
}

int Class::distance_to(const Class* base) const {
  if (base == this) return 0;
  for (const Base& direct : bases) {
    if (const int steps = direct.record->distance_to(base); steps >= 0) return steps + 1;
  }
  return -1;
}

std::vector<Function*> Class::conversion_functions() const {
  std::vector<Function*> found = conversions;
  for (const Base& direct : bases) {
    const std::vector<Function*> inherited = direct.record->conversion_functions();
    found.insert(found.end(), inherited.begin(), inherited.end());
  }
  return found;
}

Template::Instance& Template::add(const TemplateArguments& arguments) {
  if (find(arguments) == nullptr) index.emplace(hash_of(arguments), instances.size());
  return instances.emplace_back(Instance{arguments});
}

Template::Instance* Template::find(const TemplateArguments& arguments) {
  for (auto [entry, end] = index.equal_range(hash_of(arguments)); entry != end; ++entry) {
    if (instances[entry->second].arguments == arguments) return &instances[entry->second];
  }
  return nullptr;
}

}  // namespace warpwalk::lang::cxx
