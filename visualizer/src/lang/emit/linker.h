// Joins translation units into one Program. Functions, globals and types get their numbers when
// emitted code first mentions them, so nothing unreachable is emitted.
#pragma once

#include <algorithm>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "lang/builder/program_builder.h"
#include "lang/emit/call_rules.h"
#include "lang/model/unit.h"

namespace warpwalk::lang::cxx {

Scalar scalar_of(const Type* type);

class Linker {
 public:
  Linker(const std::deque<Unit>& units, Program& program);

  // With `every_kernel`, also those that `main` does not reach, for the sake of their errors.
  // Without a `main`, the program has no entry.
  void link(bool every_kernel = true);

  [[nodiscard]] ProgramBuilder& builder() { return builder_; }
  [[nodiscard]] bool catches_exceptions() const {
    return std::ranges::any_of(units_, &Unit::has_try);
  }
  [[nodiscard]] Span prelude_span() const;  // for code that nobody wrote
  [[nodiscard]] const Function* definition(const Function* function, Span use) const;
  uint32_t function(const Function* function, Span use);
  Address function_pointer(const Function* function, Span use);
  uint32_t global(const Variable* variable, Span use);
  Address string(std::string_view text, Span span);
  TypeId type(const Type* type);

 private:
  void gather(const Unit& unit);
  uint32_t declare(const Function* function);
  void drain();
  void finish(uint32_t entry);
  void describe(const Type* type);
  void fill(uint32_t index, const Variable* variable);
  [[nodiscard]] std::vector<const Variable*> variables_with_code() const;

  const std::deque<Unit>& units_;
  ProgramBuilder builder_;
  const Function* main_ = nullptr;
  std::unordered_map<std::string, const Function*> linked_functions_;
  std::unordered_map<std::string, const Variable*> linked_variables_;

  std::vector<const Function*> functions_;  // by number
  std::vector<CallEdges> calls_;            // of those emitted so far
  std::unordered_map<const Function*, uint32_t> function_numbers_;
  std::unordered_map<const Variable*, uint32_t> global_numbers_;
  std::vector<const Variable*> unfilled_;
  std::unordered_map<const Type*, TypeId> type_numbers_;
  std::vector<const Type*> undescribed_;
};

}  // namespace warpwalk::lang::cxx
