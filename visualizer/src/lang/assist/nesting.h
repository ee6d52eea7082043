// The brackets and statements around a token, told from the tokens alone.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "lang/token.h"

namespace warpwalk::lang::assist {

// A bracket that is still open, or the file itself. The numbers are those of tokens.
struct Level {
  size_t opener = 0;
  bool block = true;     // it holds statements or declarations
  size_t statement = 0;  // in a block: where the unfinished one begins, after any `if (...)`
  bool header = false;   // it is the `(` of a `for`, `if`, `while` or `switch`,
  size_t init_end = 0;   // and this is past its first `;`, if there was one
};

// From the file inwards. A bracket that an earlier statement left open does not count.
std::vector<Level> levels_at(std::span<const Token> tokens, size_t at);

// The index of the innermost level that is a block.
size_t innermost_block(std::span<const Level> levels);

// Past the partner of the bracket at `opener`, or else the last token.
size_t past_group(std::span<const Token> tokens, size_t opener);

// Whether the line before this token's is a whole assignment, array or call, but for its `;`.
bool lacks_semicolon(std::span<const Token> tokens, size_t at);

// Where the operand begins that ends before `end`, as `rows[i].cells` does before a `.`.
size_t operand_start(std::span<const Token> tokens, size_t end, size_t earliest);

std::string_view closer_of(const Token& opener);
bool is_plain_name(const Token& token);  // an identifier that is no keyword

}  // namespace warpwalk::lang::assist
