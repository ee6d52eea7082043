// The notation of a program's language. With it, the layers above write values and read a
// breakpoint's condition as the learner would, without knowing which language that is.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/instruction.h"

namespace warpwalk::lang {

// A part of a breakpoint's condition. Its operands come before it in their vector.
struct ConditionNode {
  enum class Kind : uint8_t {
    Literal,       // `bits` of `type`
    Name,          // a variable, or a built-in one such as `threadIdx.x`
    Arithmetic,    // left `op` right, or for Neg and Not, `op` left
    Floored,       // left Div or Rem right, with the quotient rounded down
    TrueDivision,  // left / right, as reals
    Power,
    Comparison,  // left `relation` right
    Chained,     // left is a comparison that holds, and its right operand `relation` right
    And,
    Or,
    Not,
  };

  Kind kind = Kind::Literal;
  Op op = Op::Add;
  Relation relation = Relation::Eq;
  Scalar type = Scalar::I64;
  uint64_t bits = 0;
  std::string name = {};
  size_t left = 0;
  size_t right = 0;
};

struct Language {
  std::string_view true_word;
  std::string_view false_word;
  std::string_view null_word;
  std::string_view address_of;             // stands before an element that a pointer points at
  std::string_view between_subscripts;     // "][" for `a[1][2]`, or ", " for `a[1, 2]`
  std::array<std::string_view, 10> signs;  // of Op::Add to Op::Shr
  std::string_view integer_division;
  std::array<std::string_view, 4> index_variables;  // in the order of Op::Builtin
  std::string_view warp_size;
  std::string_view lane;  // a thread's place in its warp, if there is a variable for that
  std::array<std::string_view, 2> launch_brackets;
  // Gives the root last, and nothing for an empty text. Throws a Rejection.
  std::vector<ConditionNode> (*parse_condition)(std::string_view text) = nullptr;

  [[nodiscard]] std::string_view truth(bool value) const { return value ? true_word : false_word; }
  // Empty unless the operation has two operands and a sign between them.
  [[nodiscard]] std::string_view sign_of(Op op, Scalar type) const;
  // "add<<<4, 256>>>"
  [[nodiscard]] std::string launch(std::string_view kernel, std::string_view grid,
                                   std::string_view block) const;
  // "tile[3][4]"
  [[nodiscard]] std::string element(std::string_view array,
                                    std::span<const int64_t> subscripts) const;
};

// For text::set_dialect: that of a program whose first source file has this name.
std::string_view dialect_of(std::string_view file);
bool is_script(std::string_view file);  // of Python, by its name

}  // namespace warpwalk::lang
