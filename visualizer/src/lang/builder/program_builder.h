// Builds a Program for a front end of any language: its constants, types, globals and tables. A
// FunctionBuilder adds the code of each function.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lang/builder/device_memory.h"
#include "lang/bytecode.h"

namespace warpwalk::lang {

class ProgramBuilder {
 public:
  // The program has its language and its sources, and must outlive the builder.
  explicit ProgramBuilder(Program& program) : program_(program) {}

  [[nodiscard]] const Program& program() const { return program_; }

  Operand constant(uint64_t bits);
  // The constant that is `offset` more than another, as the address of a global's member is.
  Operand constant_plus(Operand base, uint64_t offset);

  // A type that refers to itself is added empty, and defined once it has its number.
  TypeId add_type(Type type = {});
  void define_type(TypeId id, Type type);

  // All of those in dynamic shared memory are one global.
  uint32_t add_global(Global global);
  void initialize_global(uint32_t global, std::vector<uint8_t> bytes);
  // A constant with the global's address. Each name of dynamic shared memory has one of its own.
  Operand address_of_global(uint32_t global, std::string_view name, Span declaration);
  // A literal that ends with a zero. Equal ones are stored once.
  Address string(std::string_view text, TypeId type, Span span);

  // Gives a number to a function, which may then be called before it is built.
  uint32_t declare_function();
  Address function_pointer(uint32_t function);
  uint32_t native(std::string_view name);   // for Op::CallNative
  uint32_t inlined(std::string_view name);  // for Origin::inlined

  // Says what the learner wrote at a span. It replaces what was said of that span before.
  void describe(Span span, Expression expression);

  // Once every declared function is built. Rejects a program that a device has no room for. More
  // functions may follow, if they call none of these.
  void finish(uint32_t entry);

 private:
  friend class FunctionBuilder;

  Program& program_;
  CallGraph graph_;
  std::unordered_map<uint64_t, Operand> constants_;
  std::unordered_map<std::string, uint32_t> strings_;
  std::unordered_map<std::string, uint32_t> identities_;
  uint32_t dynamic_shared_ = kNone;
  uint32_t finished_ = 0;  // functions
};

}  // namespace warpwalk::lang
