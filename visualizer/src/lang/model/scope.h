// Names, and the nested regions in which they mean something.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lang/model/entities.h"

namespace warpwalk::lang::cxx {

struct Symbol {
  enum class Kind : uint8_t {
    Namespace,
    Type,
    Variable,
    Field,
    Constant,  // an enumerator, or a template's value parameter
    Functions,
    Template,
    Pack,
  };

  Kind kind = Kind::Type;
  std::string_view name;
  Span span;
  Access access = Access::Public;
  Class* owner = nullptr;
  bool library = false;
  Availability availability = {};

  const Type* type = nullptr;
  uint64_t value = 0;
  Scope* scope = nullptr;
  Variable* variable = nullptr;
  const Field* field = nullptr;
  Template* generic = nullptr;  // also of the name by which a template's instance knows itself
  std::vector<Function*> functions = {};
  std::vector<Symbol*> elements = {};
  bool of_types = false;        // a pack of types, not of values
  Symbol* displaced = nullptr;  // what the prelude means by a name that the learner has reused
  Symbol* current = nullptr;    // the element of a pack that an expansion has reached

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

struct Scope {
  enum class Kind : uint8_t { Namespace, Class, Enum, Template, Block };

  Kind kind = Kind::Block;
  Scope* parent = nullptr;
  std::string_view name = {};
  Class* record = nullptr;
  bool has_pack = false;
  bool unnamed = false;  // an unnamed namespace
  std::unordered_map<std::string_view, Symbol*> names = {};
  std::unordered_map<std::string_view, Symbol*> tags =
      {};                            // found even where a variable hides them
  std::vector<Scope*> imports = {};  // `using namespace`

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] Symbol* own(std::string_view wanted) const;
  [[nodiscard]] std::vector<const Scope*> with_imports() const;  // itself first
  [[nodiscard]] Scope* enclosing_namespace();
  [[nodiscard]] Scope* declaring();          // the nearest that is not a template's parameter list
  [[nodiscard]] std::string prefix() const;  // "std::"
  [[nodiscard]] bool is_private_to_file() const;
  [[nodiscard]] bool sees_pack() const;
  [[nodiscard]] bool in_template() const;
};

// Everything that `name` can mean: more than one symbol where namespaces are merged.
using LookupResult = std::vector<Symbol*>;

// In one namespace with its imports, or in one class with its bases.
LookupResult find_inside(const Scope* scope, std::string_view name);
// For `scope::name`. A named namespace's own names hide those that it imports from outside itself.
LookupResult find_qualified(const Scope* scope, std::string_view name);

void keep_library(LookupResult& symbols);

// From `scope` outwards. The prelude never sees the learner's namespace-level names.
LookupResult find_from(const Scope* scope, std::string_view name, bool for_library);

Symbol* find_tag(const Scope* scope, std::string_view name);

// The visible name that `name` is most likely a misspelling of, or nothing.
std::string_view suggest_from(const Scope* scope, std::string_view name);
std::string_view suggest_inside(const Scope* scope, std::string_view name);

}  // namespace warpwalk::lang::cxx
