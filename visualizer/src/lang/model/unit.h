// One translation unit: it owns every type, entity and tree node that is made from one file.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "lang/model/entities.h"
#include "lang/model/scope.h"
#include "lang/model/tree.h"
#include "lang/model/type.h"

namespace warpwalk::lang::cxx {

class Unit {
 public:
  Unit() {
    for (int kind = 0; kind <= static_cast<int>(TypeKind::Unresolved); ++kind) {
      make<Type>(TypeShape{.kind = static_cast<TypeKind>(kind)});
    }
  }
  Unit(const Unit&) = delete;
  Unit& operator=(const Unit&) = delete;
  ~Unit() = default;

  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments) {
    return &std::get<std::deque<T>>(pools_).emplace_back(std::forward<Arguments>(arguments)...);
  }
  template <typename T>
  [[nodiscard]] const std::deque<T>& all() const {
    return std::get<std::deque<T>>(pools_);
  }
  template <typename T>
  [[nodiscard]] std::deque<T>& all() {
    return std::get<std::deque<T>>(pools_);
  }
  std::string_view keep(std::string text) { return *make<std::string>(std::move(text)); }

  [[nodiscard]] const Type* type(TypeKind kind) const {
    return &all<Type>()[static_cast<size_t>(kind)];
  }

  std::vector<Variable*> globals;    // in the order of their initialisation
  std::vector<Function*> functions;  // those with a body or a deferred error
  Function* main = nullptr;
  bool has_try = false;
  bool uses_cxx20 = false;

 private:
  template <typename... T>
  using Pools = std::tuple<std::deque<T>...>;
  Pools<Type, Variable, Function, Class, Enum, Template, Symbol, Scope, Expr, Stmt, Overloads,
        Field, Diagnostic, std::string>
      pools_;
};

}  // namespace warpwalk::lang::cxx
