// Leads from an instruction back to what the learner wrote, and says what nvcc would make of it.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "lang/instruction.h"
#include "lang/source.h"

namespace warpwalk::lang {

// Consecutive instructions that are one step to the learner: a statement, a loop's test or its
// step. Every instruction is in one.
struct Statement {
  enum class Kind : uint8_t {
    Plain,
    Test,    // it branches to another statement
    Return,  // it leaves the function
    End,     // the function's end is reached, which no statement of the source stands for
  };

  Span span;  // what to show: of an `if` or a loop only the test, and never a terminator
  Pc begin = 0;
  Pc end = 0;
  Kind kind = Kind::Plain;
  bool loops_back = false;  // a test at a loop's foot, which branches when it holds
};

// What the front end knows of an expression that the learner wrote.
struct Expression {
  enum class Form : uint8_t {
    Other,
    Literal,    // it shows its own value: `8`
    Name,       // `x`
    Member,     // `operand.x`
    Element,    // `x[i]`, `*p`
    Call,       // `f(x)`
    AddressOf,  // `&operand`
    Cast,       // `(float*)operand`
    Shorthand,  // for arithmetic on the built-in variables, all of which has its span:
                // `cuda.grid(1)`
  };
  // Says where it needs brackets to become an operand.
  enum class Precedence : uint8_t {
    Low,         // below that of a sum: `a << b`, `a ? b : c`
    Arithmetic,  // a sum or a product
    Primary,
  };

  Form form = Form::Other;
  Precedence precedence = Precedence::Primary;
  // It is a part of a record, so its type says nothing of the elements of the array that it is in.
  bool in_record = false;
  Span operand = {};  // a part of its own span, or empty

  // The builder fills these in.
  uint32_t identity = 0;  // shared by those that are written alike, white space apart; or 0
  std::string name = {};  // to call its object by, if it is a Name, a Member, an Element or a Call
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
  Span span;    // the whole expression; for a memory access, the lvalue, such as `x[i + 1]`
  Span a = {};  // the expression that gave operand a, if there is one
  Span b = {};
  Span array = {};      // Index and memory accesses: the pointer or array at the root, such as `x`
  TypeId type = kNone;  // of the result, or of the object accessed
  uint32_t variable = kNone;  // the Function::variables entry that this instruction assigns
  uint32_t function = kNone;
  uint32_t statement = kNone;  // in Program::statements
  uint32_t inlined = kNone;    // in Program::inlined: the prelude's function that this is a part of
  MemoryUse read = {};         // these two in device code only
  MemoryUse write = {};
};

}  // namespace warpwalk::lang
