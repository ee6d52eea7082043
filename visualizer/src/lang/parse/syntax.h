// The pieces of a declaration, as one part of the parser hands them to another.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "lang/model/scope.h"
#include "lang/model/tree.h"

namespace warpwalk::lang::cxx {

using Stmts = std::vector<Stmt*>;

// A name as written, such as `std::vector<int>::size_type`, and what it was found to mean.
struct Name {
  std::string_view text;
  Span span;
  Scope* qualifier = nullptr;
  Symbol* symbol = nullptr;
  const Type* type = nullptr;  // if it names one
  TemplateArguments arguments = {};
  uint32_t arguments_position = 0;  // 0 if it has no `<...>`
  bool dependent = false;           // its qualifier is not known yet
  FunctionKind kind = FunctionKind::Ordinary;
  const Type* conversion = nullptr;  // of `operator float`
  uint32_t end = 0;                  // the position after it

  [[nodiscard]] bool is_concept() const {
    return symbol != nullptr && symbol->generic != nullptr &&
           symbol->generic->kind == Template::Kind::Concept;
  }
};

// The words before a declarator, such as `static __device__ const float`.
struct Specifiers {
  enum Flag : uint32_t {
    Typedef = 1U << 0,
    Static = 1U << 1,
    Extern = 1U << 2,
    Inline = 1U << 3,
    Constexpr = 1U << 4,
    Explicit = 1U << 5,
    Friend = 1U << 6,
    Mutable = 1U << 7,
    Host = 1U << 8,
    Device = 1U << 9,
    Global = 1U << 10,
    Shared = 1U << 11,
    Constant = 1U << 12,
    Managed = 1U << 13,
    DecltypeAuto = 1U << 14,
    Virtual = 1U << 15,
    Other = 1U << 16,
    // These two are implied by what stands before the declaration.
    Native = 1U << 17,          // `extern "native"`
    Specialization = 1U << 18,  // `template <>`
  };

  const Type* type = nullptr;  // null before a constructor, a destructor or a conversion
  Span span;
  uint32_t flags = 0;
  uint64_t alignment = 0;
  uint32_t max_threads = 0;
  Availability availability = {};
  bool packed = false;
  bool has_tag = false;  // a class or an enum is declared among them

  [[nodiscard]] bool has(uint32_t any) const { return (flags & any) != 0; }
};

// One thing that a declaration declares, such as `*rows[4]`, with its whole type.
struct Declarator {
  const Type* type = nullptr;
  Name name = {};
  std::vector<Parameter> parameters = {};  // of the function that it declares, if it does
  std::vector<std::string_view> packs = {};
  Scope* scope = nullptr;  // in which the rest of the declaration is read
  uint8_t qualifiers = 0;  // of a member function's object
  RefQualifier ref_qualifier = RefQualifier::None;
  std::optional<Constraint> constraint = {};
  bool is_pack = false;
  uint32_t max_threads = 0;
  uint64_t alignment = 0;
  Stmts lengths = {};  // work out the bounds of a variable-length array
};

}  // namespace warpwalk::lang::cxx
