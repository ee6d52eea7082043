// An allocation as the learner thinks of it: an array with a name, an element type and a shape.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analysis/finding.h"
#include "lang/bytecode.h"
#include "machine/events.h"
#include "machine/memory.h"

namespace warpwalk::analysis {

inline bool is_dynamic_shared(const lang::Program& program, const machine::Allocation& allocation) {
  const uint32_t global = allocation.id - 1;
  return global < program.globals.size() &&
         program.globals[global].storage == lang::Storage::DynamicShared;
}

// Of an element, from its flat index and the array's extents, the outermost first.
std::vector<int64_t> subscripts_in(std::span<const uint64_t> extents, int64_t index);

// What to call all of an allocation, by the parameter that points at its start. Cells are named in
// the order of memory, which is not the order of a transposed or a strided array.
std::string name_through(std::string_view parameter, const lang::Type& type,
                         const machine::Allocation& allocation);

class ArrayName {
 public:
  // As seen from the instruction at `site`, in a launch or (with null) on the host.
  ArrayName(const lang::Program& program, const machine::Allocation& allocation, lang::Pc site,
            const machine::Launch* launch);

  void rename(std::string name) { name_ = std::move(name); }
  // Memory that has no type of its own takes the one that a library was told.
  void assume(const machine::OperandRole& role) {
    if (element_size_ != 0) return;
    type_name_ = role.type;
    element_size_ = role.element_bytes;
  }

  [[nodiscard]] Message quoted() const;  // "`x`", or "an array" if it has no name
  [[nodiscard]] bool has_name() const { return !name_.empty(); }
  [[nodiscard]] Message at(int64_t offset) const;  // "x[90]", "tile[3][4]", "byte 12 of x"
  [[nodiscard]] Message contents() const;          // "90 floats", "8 x 8 ints", "360 bytes"
  [[nodiscard]] Element element(int64_t offset, uint64_t bytes) const;
  [[nodiscard]] uint64_t element_size() const { return element_size_; }  // 0 if not known

 private:
  void take_variable_type(const lang::Program& program, lang::TypeId type);
  void take_element_type(const lang::Type& type);
  bool take_parameter(const lang::Program& program, const machine::Launch& launch,
                      std::string_view spelled);

  const lang::Language& language_;
  const machine::Allocation& allocation_;
  std::string name_;
  std::string type_name_;
  uint64_t element_size_ = 0;
  std::vector<uint64_t> extents_;  // of a declared array, outermost first
  bool single_ = false;            // a variable that is no array
};

}  // namespace warpwalk::analysis
