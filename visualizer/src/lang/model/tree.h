// The typed tree. Overloads, conversions, constructors and references are all spelt out in it, so
// that the emitter and the constant evaluator need to know nothing of them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lang/model/entities.h"

namespace warpwalk::lang::cxx {

enum class Operator : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  And,
  Or,
  Negate,
  Complement,
  Not,
  Plus,
};

constexpr bool is_comparison(Operator op) {
  return op >= Operator::Equal && op <= Operator::GreaterEqual;
}

enum class ExprKind : uint8_t {
  // Places: these name an object.
  Variable,
  String,     // `text`
  Deref,      // *first
  Member,     // `bits` bytes into first
  Temporary,  // `variable`, made by first and destroyed by second
  Assign,     // first = second
  Modify,     // first = third, which is written in terms of OldValue and Operand (second)

  // Values.
  Constant,         // `bits`: an integer extended to 64 bits, or a double
  FunctionAddress,  // `function`
  ThreadIndex,      // threadIdx.x to gridDim.z, numbered by `bits`
  Load,             // a copy of first, byte for byte
  Address,          // &first
  Convert,
  Unary,
  Binary,
  Logical,
  Offset,    // first + second * `bits` bytes
  Distance,  // first - second, in bytes
  PostModify,
  OldValue,
  Operand,
  Call,    // `function`, or the one that first points to, with `items`
  Launch,  // the same, with the four settings from between <<< and >>> before the arguments

  Statements,  // the Block `statements`, whose value is first, made before the block ends

  // Either, as their operands are.
  Conditional,
  Comma,

  // Values that are built where they will live.
  Construct,  // constructor `function` with `items`
  Aggregate,  // `items` are Parts
  Part,       // first, `bits` bytes into the whole
  Repeat,     // first, as many times as second says

  // Effects.
  Initialize,  // builds second in the place first
  Destroy,     // destructor `function` on second objects (or one) at the address first

  // What the checker has yet to give a meaning. None is left in a finished tree.
  List,        // {items}
  Designator,  // .text = first
  Overloads,   // `overloads`, as members of first if there is one
};

enum class Category : uint8_t { Prvalue, Lvalue, Xvalue };

struct Overloads {
  std::string_view name;
  std::vector<Function*> functions = {};
  TemplateArguments arguments = {};
  bool has_arguments = false;
  bool qualified = false;            // `Base::f()` is never a virtual call
  bool by_argument = false;          // also look in the namespaces of the arguments' types
  std::vector<Function*> late = {};  // declared after the template that calls them: a last resort
};

// How a constant was written, as far as the rules and the warnings care.
struct Notation {
  bool null_literal = false;  // a literal zero, which can be a null pointer
  bool literal = false;       // a number, or a sum of them, and not from a macro's body
  bool worked_out = false;    // an operator joins its parts
  bool hexadecimal = false;   // some part of it is
  bool complemented = false;  // some part of it is, with `~`
};

struct Expr {
  ExprKind kind = ExprKind::Constant;
  Category category = Category::Prvalue;
  Operator op = Operator::Add;
  Notation notation;           // Constant
  bool zero_filled = false;    // Aggregate: all bytes are cleared before its parts are built
  bool drops_number = false;   // Comma: the learner wrote it, and first is only a number
  bool right_to_left = false;  // Call and Construct: g++ works out the arguments from the right
  bool has_call = false;       // something inside it is called
  bool has_cleanup = false;    // some temporary inside it has a destructor
  bool has_write = false;      // something inside it is assigned
  BitRange range;              // Member and Part
  uint16_t height = 0;
  Span span;
  const Type* type = nullptr;
  const Type* declared = nullptr;  // what decltype says of a name
  Expr* first = nullptr;
  Expr* second = nullptr;
  Expr* third = nullptr;
  std::vector<Expr*> items;
  uint64_t bits = 0;
  std::string_view text;
  Variable* variable = nullptr;
  Function* function = nullptr;
  Overloads* overloads = nullptr;
  Stmt* statements = nullptr;

  [[nodiscard]] bool is(ExprKind other) const { return kind == other; }
  // A whole `threadIdx` or one of its kin, which `text` names.
  [[nodiscard]] bool is_built_in_variable() const {
    return is(ExprKind::Aggregate) && !text.empty();
  }
  [[nodiscard]] bool is_place() const { return category != Category::Prvalue; }
  [[nodiscard]] bool is_lvalue() const { return category == Category::Lvalue; }
};
using Exprs = std::vector<Expr*>;

enum class StmtKind : uint8_t {
  Block,  // `children`, in a scope of their own
  Expression,
  Declare,  // `variable`, with `expr` as its value and `step` as its run-time size
  Defer,    // `expr` runs whenever control leaves the enclosing block from here on
  If,       // `expr`, `body`, `otherwise`, which in a chain of `else if` is the next If
  Loop,     // while `expr` (if any) holds: `body`, then `step`
  DoLoop,
  Switch,  // on `expr` into `body`; `children` are its Case labels
  Case,    // `expr` is a constant, or null for `default`
  Break,
  Continue,
  Return,  // `expr`, which is just the local `variable` if that is set
  Goto,    // to the Label `body`
  Label,
  Try,  // `body`; an exception that leaves it goes on at `otherwise`
};

struct Stmt {
  StmtKind kind = StmtKind::Block;
  Span span;
  Expr* expr = nullptr;
  Expr* step = nullptr;
  Variable* variable = nullptr;
  Stmt* body = nullptr;
  Stmt* otherwise = nullptr;
  std::vector<Stmt*> children = {};
  // Label, Goto and Switch: the Defer statements in force, and the locals in scope that were given
  // a value, as states of the parser's stacks.
  uint32_t deferred = 0;
  uint32_t initialized = 0;
  uint32_t deferred_count = 0;
};

}  // namespace warpwalk::lang::cxx
