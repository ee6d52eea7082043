// A variable as the debugger shows it, on the host or in a thread.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

struct VariableValue {
  std::string name;
  std::string type;
  Message text;                  // "19", "&a[4]", "{x = 1, y = 2}", "unset"
  std::optional<Number> number;  // of a scalar that has been set
  bool changed = false;          // by the latest statement
};

// Writes values by their types. What derives from it knows the memory that they lie in.
class ValueFormatter {
 public:
  explicit ValueFormatter(const lang::Program& program) : program_(program) {}
  ValueFormatter(const ValueFormatter&) = delete;
  ValueFormatter& operator=(const ValueFormatter&) = delete;
  virtual ~ValueFormatter() = default;

 protected:
  [[nodiscard]] const lang::Program& program() const { return program_; }
  // Both leave the text as it is for a value that is not known.
  void show(VariableValue& reading, const lang::Type& type, uint64_t bits) const;
  virtual void show_object(VariableValue& reading, const lang::Type& type,
                           lang::Address address) const;
  // "{1, 2, 3, …}"
  [[nodiscard]] Message elements_text(const lang::Type& element, lang::Address address,
                                      uint64_t count) const;
  // Likewise, nested as deep as the shape has axes.
  [[nodiscard]] Message rows_text(const lang::Type& element, lang::Address address,
                                  std::span<const uint64_t> shape) const;

  [[nodiscard]] virtual std::optional<Number> load(lang::Address address,
                                                   lang::Scalar type) const = 0;
  [[nodiscard]] virtual Message pointer_text(const lang::Type& type,
                                             lang::Address address) const = 0;

 private:
  [[nodiscard]] Message part_text(const lang::Type& type, lang::Address address) const;

  const lang::Program& program_;
};

}  // namespace warpwalk::analysis
