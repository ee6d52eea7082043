// Small tools that the parser, the checker and the emitter share.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "lang/diagnostics.h"
#include "lang/source.h"

namespace warpwalk::lang::cxx {

Message did_you_mean(std::string_view name);  // says nothing for an empty name

Diagnostic::Related declared_here(Span span);

Span join(Span first, Span last);

constexpr uint64_t align_up(uint64_t offset, uint64_t alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

// Gives a variable another value until the end of the block.
template <typename T>
class Scoped {
 public:
  template <typename Value>
  Scoped(T& variable, Value&& value)
      : variable_(variable), saved_(std::exchange(variable, std::forward<Value>(value))) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = std::move(saved_); }

 private:
  T& variable_;
  T saved_;
};

}  // namespace warpwalk::lang::cxx
