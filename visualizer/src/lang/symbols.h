// The types, variables and functions of a compiled program.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "lang/instruction.h"
#include "lang/source.h"

namespace warpwalk::lang {

struct Type {
  enum class Kind : uint8_t { Void, Scalar, Pointer, Reference, Array, Record, Function };
  // A Record whose first two fields are the address of its elements and their number.
  enum class Container : uint8_t { None, Vector, String };
  // Of the Python array that a Pointer stands for: row by row, column by column, or by any strides.
  enum class Layout : uint8_t { None, C, F, A };
  struct Field {
    std::string name;
    TypeId type = kNone;
    uint64_t offset = 0;
  };

  Kind kind = Kind::Void;
  std::string name;        // as a learner would write it: "const float*"
  std::string plain_name;  // without its own qualifiers: "float" for a `const float`
  uint64_t size = 0;
  Scalar scalar = Scalar::I32;  // Scalar
  TypeId element = kNone;       // Pointer, Reference, Array
  uint64_t count = 0;           // Array
  std::vector<Field> fields;    // Record
  Container container = Container::None;
  Layout layout = Layout::None;
};

struct Variable {
  enum class Home : uint8_t {
    Register,
    Slot,
    Indirect,  // at the address in a register: a reference or an aggregate parameter
    Global,    // a static or __shared__ local
    Constant,  // folded away: its value is Program::constants[index]
  };

  std::string name;
  TypeId type = kNone;
  Span span;
  Home home = Home::Register;
  uint32_t index = 0;
  Pc begin = 0;  // in scope for [begin, end)
  Pc end = 0;
};

struct Slot {
  std::string name;  // empty for a temporary
  TypeId type = kNone;
  Span span;
  uint64_t size = 0;
};

// Parameters arrive in the first registers.
struct Function {
  std::string name;       // as written, without scope or template arguments: "multiply"
  std::string full_name;  // "demo::multiply<16>"
  std::string path;       // with its scopes, but no template arguments: "demo::multiply"
  Span span;              // the whole definition
  bool kernel = false;
  bool stand_in = false;  // a kernel of the prelude's, which does a library's work in our own way
  bool destructor = false;
  bool on_device = false;  // a kernel, or a function that one calls by name
  Pc begin = 0;
  Pc end = 0;
  uint32_t registers = 0;
  std::vector<Slot> slots;
  std::vector<Variable> variables;   // the declared parameters first, in order
  uint32_t parameters = 0;           // how many of the variables those are
  std::vector<uint32_t> shared;      // a kernel's __shared__ globals, its callees' included
  uint32_t max_threads = 0;          // __launch_bounds__, or 0
  std::vector<uint32_t> restricted;  // the registers of its `__restrict__` parameters, in order

  [[nodiscard]] bool is_restricted(uint32_t parameter) const {
    return std::ranges::binary_search(restricted, parameter);
  }
};

enum class Storage : uint8_t {
  Host,
  Literal,  // read-only and visible to both sides: strings, and constexpr objects
  Device,
  Constant,
  Managed,
  Shared,         // one for each block
  DynamicShared,  // extern __shared__: every declaration names the same global
};

struct Global {
  std::string name;
  TypeId type = kNone;
  Span span;
  Storage storage = Storage::Host;
  uint64_t size = 0;
  uint32_t alignment = 1;
  std::vector<uint8_t> bytes;  // the start of its first value; the rest is zero
  bool virtual_table = false;  // of the class at `span`
};

// One `extern __shared__` declaration.
struct DynamicArray {
  std::string name;
  Span span;
  Operand address = kNone;  // a constant of its own, though all of them hold the same address
};

}  // namespace warpwalk::lang
