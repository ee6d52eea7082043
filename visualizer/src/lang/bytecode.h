// The compiler's output: typed register code, and the tables that explain it to a person.
//
// A scalar whose address is never taken lives in a register. Everything else lives in memory, as
// a Global or in one of its function's local slots. An aggregate is passed as a pointer to a copy
// that the caller owns, and returned through a pointer in the first parameter; `this` comes next.
// A kernel's aggregate parameter points at read-only bytes that all threads share, so the kernel
// copies it to a slot before anything may change it.
//
// Code is laid out in source order: a loop's step follows its body, and the place where branches
// meet follows all of them. The machine runs the lanes that are furthest behind, so this is what
// brings diverged lanes together again.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lang/source.h"

namespace warpwalk::lang {

using Pc = uint32_t;      // an index into Program::code
using TypeId = uint32_t;  // an index into Program::types
constexpr uint32_t kNone = UINT32_MAX;

// In a register, a type narrower than 32 bits is held extended to 32, and the upper half of a
// 32-bit value means nothing. Arithmetic takes I32 and wider only. Pointers are U64.
enum class Scalar : uint8_t { Bool, I8, U8, I16, U16, I32, U32, F32, I64, U64, F64 };

constexpr uint32_t size_of(Scalar type) {
  if (type <= Scalar::U8) return 1;
  if (type <= Scalar::U16) return 2;
  return type <= Scalar::F32 ? 4 : 8;
}
constexpr bool is_float(Scalar type) { return type == Scalar::F32 || type == Scalar::F64; }
constexpr bool is_signed(Scalar type) {
  return type == Scalar::I8 || type == Scalar::I16 || type == Scalar::I32 || type == Scalar::I64;
}

// A pointer is an allocation's number above a 40-bit offset. The offset is biased, so a pointer
// that strays to either side of its allocation still names it. Number 0 is no allocation.
using Address = uint64_t;
constexpr int kOffsetBits = 40;
constexpr uint64_t kOffsetBias = uint64_t{1} << (kOffsetBits - 1);

constexpr Address address_of(uint32_t allocation) {
  return (uint64_t{allocation} << kOffsetBits) + kOffsetBias;
}
constexpr uint32_t allocation_of(Address address) {
  return static_cast<uint32_t>(address >> kOffsetBits);
}
constexpr int64_t offset_of(Address address) {
  return static_cast<int64_t>(address - address_of(allocation_of(address)));
}
// Globals are the first allocations, so their addresses are constants and need no relocation.
constexpr Address global_address(uint32_t global) { return address_of(global + 1); }
// Functions follow the last allocation number, which nothing else is given.
constexpr uint32_t kCodeAllocation = (1U << (64 - kOffsetBits)) - 1;
constexpr Address function_address(uint32_t function) {
  return address_of(kCodeAllocation) + function;
}

// A register of the running function, or kConstant plus an index into Program::constants.
using Operand = uint32_t;
constexpr Operand kConstant = 1U << 31;
constexpr bool is_constant(Operand operand) { return operand != kNone && operand >= kConstant; }

// `dst` may be the same register as `a` or `b`. Unused operands are kNone.
enum class Op : uint8_t {
  Move,     // dst = a; also a bit cast between types of one size
  Unset,    // dst is a variable that was declared without a value
  Convert,  // dst = (type)a, where a is a `from`; to Bool means a != 0
  Add,      // dst = a op b, all of `type`; I32 and I64 are checked for overflow
  Sub,
  Mul,
  Div,
  Rem,
  And,
  Or,
  Xor,
  Shl,  // b is read as a U32
  Shr,
  Neg,      // dst = -a
  Not,      // dst = ~a
  Compare,  // dst = a `relation` b, as a Bool; a and b are of `type`
  Index,    // dst = a + b * imm: pointer a, index b of `type` (I32, U32, I64 or U64)
  Builtin,  // dst = component imm % 3 of threadIdx, blockIdx, blockDim, gridDim [imm / 3]

  Local,    // dst = the address of local slot imm
  Declare,  // local slot imm starts again, unwritten; a is its size (U64) if that is a run-time one
  Expire,   // local slot imm goes out of scope, and a pointer to it may remain
  Load,     // dst = the `type` at a + imm; a is aligned to 1 << log_alignment
  Store,    // the `type` at a + imm = b, likewise
  Copy,     // imm bytes at a = those at b; both are aligned to 1 << log_alignment
  Zero,     // imm bytes at a = 0, aligned likewise

  Jump,        // to imm
  Branch,      // to imm if a `relation` b, or if not with kWhenFalse; a and b are of `type`
  Call,        // dst = calls[imm], a function; if its callee is kNone, the one that a points at
  CallNative,  // dst = calls[imm], whose callee indexes Program::natives
  Launch,      // calls[imm] as for Call, with kLaunchArguments before the kernel's own
  Return,      // a, of `type`, or nothing
};

constexpr bool is_arithmetic(Op op) { return op >= Op::Convert && op <= Op::Index; }

// Grid x, y, z and block x, y, z (U32), bytes of dynamic shared memory and the stream (U64).
constexpr uint32_t kLaunchArguments = 8;

enum class Relation : uint8_t { Eq, Ne, Lt, Le, Gt, Ge };

enum Flag : uint8_t {
  kWhenFalse = 1,  // Branch
  kVolatile = 2,   // Load, Store
  kEarly = 4,      // Return: a `return` statement that is not the last one of the function's body
  kFellOff = 8,    // Return: the end of a function that should have returned a value
  kLibrary = 16,   // any: the instruction's span is in the prelude
  kStatement =
      32,  // any: the first of a statement, a loop's test or its step: a debugger stops here
  kUnchecked = 64,  // Load: the result counts as written, since it is only to be stored back
};

struct Instruction {
  Op op = Op::Move;
  Scalar type = Scalar::I32;
  Scalar from = Scalar::I32;
  Relation relation = Relation::Eq;
  uint8_t flags = 0;
  uint8_t log_alignment = 0;
  // Index: the length of the row or member array that is accessed, if known. A jump back: the
  // loop's number, if accesses are hoisted out of it.
  uint16_t extent = 0;
  Operand dst = kNone;  // kNone in a call whose result the program discards
  Operand a = kNone;
  Operand b = kNone;
  uint32_t imm = 0;
};

// What an address was made from, as far as its own function shows.
struct Root {
  enum class Kind : uint8_t {
    Unknown,
    Local,          // `index` is a slot
    Global,         // in Program::globals
    DynamicShared,  // in Program::dynamic_arrays, or kNone
    Parameter,      // the register that it arrives in
  };

  Kind kind = Kind::Unknown;
  uint32_t index = 0;

  bool operator==(const Root&) const = default;
};

// What becomes of a read or a write in the code that nvcc makes.
enum class Fate : uint8_t {
  AsWritten,
  Hoisted,  // made once for all the rounds of its loop
  Dropped,  // the value is in a register already, or is about to be replaced
  Merged,   // moved along with another member of its vector
};

struct MemoryUse {
  Root root;
  Fate fate = Fate::AsWritten;
  uint8_t width = 0;  // of the whole vector, if other members are merged into this access
  std::array<uint16_t, 2> loops{};  // Hoisted: the numbers of the loops that it leaves, or 0
};

// Where an instruction came from. With the spans of its operands, an expression can be written
// out again with values in place of names.
struct Origin {
  Span span;  // the whole expression; for a memory access, the lvalue, such as `x[i + 1]`
  Span a;     // the expression that gave operand a, if there is one
  Span b;
  Span array;           // Index and memory accesses: the pointer or array at the root, such as `x`
  TypeId type = kNone;  // of the result, or of the object accessed
  uint32_t variable = kNone;  // the Function::variables entry that this instruction assigns
  uint32_t function = kNone;
  uint32_t inlined = kNone;  // in Program::inlined: the prelude's function that this is a part of
  MemoryUse read = {};       // these two in device code only
  MemoryUse write = {};
};

struct Argument {
  Operand operand = kNone;
  Scalar scalar = Scalar::I32;  // after the default promotions, if it is a variadic one
  TypeId type = kNone;
  Span span;
  Root root = {};  // in device code only
};

struct Call {
  uint32_t callee = kNone;
  std::vector<Argument> arguments;
  uint64_t frame_bytes = 0;  // in recursion on the device: the least stack that the caller keeps
};

struct Type {
  enum class Kind : uint8_t { Void, Scalar, Pointer, Reference, Array, Record, Function };
  struct Field {
    std::string name;
    TypeId type = kNone;
    uint64_t offset = 0;
  };

  Kind kind = Kind::Void;
  std::string name;  // as a learner would write it: "const float*"
  uint64_t size = 0;
  Scalar scalar = Scalar::I32;  // Scalar
  TypeId element = kNone;       // Pointer, Reference, Array
  uint64_t count = 0;           // Array
  std::vector<Field> fields;    // Record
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
  Span span;              // the whole definition
  bool kernel = false;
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

struct Program {
  Sources sources;
  std::vector<Instruction> code;
  std::vector<Origin> origins;      // one for each instruction
  std::vector<uint64_t> constants;  // bit patterns; one of 32 bits or fewer is in the low half
  std::vector<Call> calls;
  std::vector<Function> functions;
  std::vector<Global> globals;
  std::vector<DynamicArray> dynamic_arrays;
  uint16_t hoisting_loops = 0;  // they are numbered from 1
  std::vector<Type> types;
  std::vector<std::string> natives;  // unqualified names from `extern "native"`
  std::vector<std::string> inlined;  // unqualified names of the prelude's inlined functions

  // int (int argc, char** argv): initialises globals, calls main, and destroys them. It is
  // library code, and so is anything else that the learner did not write.
  uint32_t entry = kNone;

  // The function that the source calls here, inlined or not. Empty if there is none by name.
  [[nodiscard]] std::string_view called_at(Pc pc) const {
    if (origins[pc].inlined != kNone) return inlined[origins[pc].inlined];
    const Instruction& call = code[pc];
    if (call.op == Op::CallNative) return natives[calls[call.imm].callee];
    if (call.op != Op::Call || calls[call.imm].callee == kNone) return {};
    return functions[calls[call.imm].callee].name;
  }
};

}  // namespace warpwalk::lang
