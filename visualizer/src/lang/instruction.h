// The instruction set: typed register code, and the scalars and addresses that it works on.
#pragma once

#include <cstdint>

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
  // dst = index a of an axis of length b (I64), or a + b if a is negative. It is checked against
  // the axis, which imm describes: see Axis.
  Subscript,
  Index,    // dst = a + b * imm: pointer a, index b of `type` (I32, U32, I64 or U64)
  Builtin,  // dst = component imm % 3 of threadIdx, blockIdx, blockDim, gridDim [imm / 3]; U32 or
            // I64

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
constexpr bool is_jump(Op op) { return op == Op::Jump || op == Op::Branch; }

// Grid x, y, z and block x, y, z (U32), bytes of dynamic shared memory and the stream (U64).
constexpr uint32_t kLaunchArguments = 8;

enum class Relation : uint8_t { Eq, Ne, Lt, Le, Gt, Ge };

enum Flag : uint8_t {
  kWhenFalse = 1,   // Branch
  kVolatile = 2,    // Load, Store
  kEarly = 4,       // Return: a `return` statement that is not the last one of the function's body
  kFellOff = 8,     // Return: the end of a function that should have returned a value
  kLibrary = 16,    // any: the instruction's span is in the prelude
  kStatement = 32,  // any: the first of a statement, a loop's test or its step
  // Load: the result counts as written, since it is only to be stored back. Arithmetic: it wraps.
  kUnchecked = 64,
  kFloored = 128,  // Div, Rem of I64: the quotient is rounded down, and not towards zero
};

struct Axis {
  uint8_t number = 0;
  uint8_t count = 1;   // of the array's axes
  uint8_t access = 0;  // that the element is for: a load, a store or an atomic

  [[nodiscard]] constexpr uint32_t packed() const { return number | count << 8 | access << 16; }
  static constexpr Axis unpack(uint32_t imm) {
    return {static_cast<uint8_t>(imm), static_cast<uint8_t>(imm >> 8),
            static_cast<uint8_t>(imm >> 16)};
  }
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

}  // namespace warpwalk::lang
