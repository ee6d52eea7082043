// Turns the allocations that a launch touches into named, typed arrays.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/trace/trace.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

class ArrayTable {
 public:
  // Starts with the arrays of an earlier recording or, if there are none, the kernel's parameters.
  ArrayTable(const lang::Program& program, const machine::Launch& launch,
             const machine::Memory& memory, std::vector<Array> known);

  // Nothing for memory that pictures leave out: a thread's own, parameters and literals.
  std::optional<Request> request_for(const machine::Access& access);
  std::optional<Request> request_for(const machine::MemoryFault& overrun);

  [[nodiscard]] std::vector<Array>& arrays() { return arrays_; }

 private:
  ArrayId find(const machine::Allocation& allocation, lang::Pc site, uint32_t width,
               lang::TypeId element);
  void add_parameter(const machine::Memory& memory, const std::string& name, lang::TypeId type,
                     lang::Address address);
  ArrayId add(const machine::Allocation& allocation, std::string name, lang::TypeId type);
  void set_type(Array& array, const machine::Allocation& allocation, lang::TypeId type) const;

  const lang::Program* program_;
  std::vector<Array> arrays_;
  std::vector<bool> settled_;  // whether an access has confirmed the array's element type
  bool stand_in_;  // a library's names mean nothing to the learner, so the host's are used
};

}  // namespace warpwalk::analysis
