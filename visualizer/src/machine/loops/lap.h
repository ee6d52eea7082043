// One lap of a host loop as straight-line code, in which each value is computed once. Calls are
// inlined, inner loops are unrolled, and each branch has become a guard that it goes the same way.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "machine/alu.h"
#include "machine/world.h"

namespace warpwalk::machine::loops {

using NodeId = uint32_t;  // an index into Lap::nodes

constexpr size_t kMostOperands = 4;
using OperandValues = std::array<uint64_t, kMostOperands>;

struct Node {
  enum class Kind : uint8_t {
    Constant,    // `bits`
    Register,    // what register `bits` held when the lap began
    Slot,        // the address of local slot `bits`
    Load,        // what was at the operand plus `bits` when the lap began
    Arithmetic,  // of one or two operands
    Guard,       // no value: `instruction` is a Branch that must be taken
    Function,    // a native of numbers alone, such as `sqrt`
    Draw,        // the next number from `rand` or its kin
    Scratch,     // byte `bits` of an object that lives within the lap, and so needs no memory
  };
  using Operands = std::array<NodeId, kMostOperands>;

  Kind kind = Kind::Constant;
  lang::Instruction instruction = {};  // its own operands mean nothing here
  Operands operands = {};              // those that it lacks are node 0, the constant 0
  uint64_t bits = 0;
  Pc pc = 0;
  Pc site = lang::kNone;  // the learner's instruction, unless that is the call that the loop is in
  Operation<1> operation = nullptr;
  const Native* native = nullptr;
  NodeId next = lang::kNone;  // a Register or a Load: what the lap leaves there, if it writes it
};

// The last store of a lap to one place.
struct Store {
  NodeId address = 0;
  uint64_t offset = 0;
  lang::Scalar type = lang::Scalar::I32;
  NodeId value = 0;
  NodeId load = lang::kNone;  // that read the place before it
  Pc site = lang::kNone;
};

struct Assignment {
  lang::Operand target = 0;
  NodeId value = 0;
};

struct Lap {
  std::vector<Node> nodes;  // each after its operands
  std::vector<Store> stores;
  std::vector<Assignment> assignments;  // what the lap leaves in registers
  uint64_t steps = 0;                   // what it costs the interpreter
};

// The running function's variables, at the start of a lap.
struct Frame {
  std::span<Register<1>> registers;
  std::span<Allocation* const> slots;
  Pc site = 0;  // of the loop, or of the learner's call that it is in
};

// The bytes, if the host may read them with no finding.
const uint8_t* readable(World& world, Address address, uint32_t width);

// A node's value in one lap. Gives nothing if a guard fails, or where the interpreter would have
// something to report.
std::optional<uint64_t> evaluate(const Node& node, OperandValues operands, World& world,
                                 const Frame& frame);

}  // namespace warpwalk::machine::loops
