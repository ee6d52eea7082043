// Joins translation units into one Program. Functions, globals and types get their numbers when
// emitted code first mentions them, so nothing unreachable is emitted.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "lang/bytecode.h"
#include "lang/model/unit.h"

namespace warpwalk::lang::cxx {

Scalar scalar_of(const Type* type);

// What one emitted function reaches directly.
struct Uses {
  struct Call {
    const Function* callee = nullptr;
    uint32_t index = kNone;  // none for a native or an inlined function
    Span span;
    ExecutionSpace side =
        ExecutionSpace::HostDevice;  // under `#ifdef __CUDA_ARCH__`, only one side makes it
  };
  std::vector<Call> calls;
  std::vector<uint32_t> globals;
  bool calls_pointer = false;
};

// device_rules.cpp: the rules that need the whole call graph. Fills in each kernel's `shared`.
void check_device_rules(Program& program, const std::vector<Uses>& uses,
                        const std::vector<uint32_t>& pointed_at);

class Linker {
 public:
  Linker(const std::deque<Unit>& units, Program& program);

  void link();

  [[nodiscard]] Program& program() { return program_; }
  [[nodiscard]] Span prelude_span() const;  // for code that nobody wrote
  [[nodiscard]] const Function* definition(const Function* function, Span use) const;
  uint32_t function(const Function* function, Span use);
  Address function_pointer(const Function* function, Span use);
  uint32_t native(std::string_view name);
  uint32_t global(const Variable* variable, Span use);
  Operand address(const Variable* variable, uint32_t global);  // a constant
  Address string(std::string_view text, Span span);
  Operand constant(uint64_t bits);
  TypeId type(const Type* type);

 private:
  void gather(const Unit& unit);
  void drain();
  void describe(const Type* type);
  void fill(uint32_t index, const Variable* variable);
  [[nodiscard]] std::vector<const Variable*> variables_with_code() const;

  const std::deque<Unit>& units_;
  Program& program_;
  const Function* main_ = nullptr;
  std::unordered_map<std::string, const Function*> linked_functions_;
  std::unordered_map<std::string, const Variable*> linked_variables_;

  std::vector<const Function*> functions_;  // by number
  std::vector<Uses> uses_;                  // of those emitted so far
  std::vector<uint32_t> pointed_at_;
  std::unordered_map<const Function*, uint32_t> function_numbers_;
  std::unordered_map<const Variable*, uint32_t> global_numbers_;
  std::vector<const Variable*> unfilled_;
  std::unordered_map<std::string_view, uint32_t> string_numbers_;
  std::unordered_map<uint64_t, uint32_t> constant_numbers_;
  std::unordered_map<const Type*, TypeId> type_numbers_;
  std::vector<const Type*> undescribed_;
  uint32_t dynamic_shared_ = kNone;
};

}  // namespace warpwalk::lang::cxx
