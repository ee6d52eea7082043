// How C++ writes values, and the part of its grammar that a breakpoint's condition may use.
#include "lang/cxx_language.h"

#include <array>
#include <bit>

#include "lang/condition_parser.h"
#include "lang/literal.h"
#include "lang/preprocess/lexer.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {
namespace {

class BreakpointParser final : public ConditionParser {
 public:
  explicit BreakpointParser(std::string_view text)
      : ConditionParser(kPrefixes, kInfixes),
        lexer_(sources_, 0, text_of(sources_.file(sources_.add("", text)))) {}

 private:
  static constexpr auto kPrefixes = std::to_array<Sign>({
      {"!", 11, Kind::Not},
      {"-", 11, Kind::Arithmetic, Op::Neg},
      {"~", 11, Kind::Arithmetic, Op::Not},
  });
  static constexpr auto kInfixes = std::to_array<Sign>({
      {"||", 1, Kind::Or},
      {"&&", 2, Kind::And},
      {"|", 3, Kind::Arithmetic, Op::Or},
      {"^", 4, Kind::Arithmetic, Op::Xor},
      {"&", 5, Kind::Arithmetic, Op::And},
      {"==", 6, Kind::Comparison, Op::Compare, Relation::Eq},
      {"!=", 6, Kind::Comparison, Op::Compare, Relation::Ne},
      {"<", 7, Kind::Comparison, Op::Compare, Relation::Lt},
      {"<=", 7, Kind::Comparison, Op::Compare, Relation::Le},
      {">", 7, Kind::Comparison, Op::Compare, Relation::Gt},
      {">=", 7, Kind::Comparison, Op::Compare, Relation::Ge},
      {"<<", 8, Kind::Arithmetic, Op::Shl},
      {">>", 8, Kind::Arithmetic, Op::Shr},
      {"+", 9, Kind::Arithmetic, Op::Add},
      {"-", 9, Kind::Arithmetic, Op::Sub},
      {"*", 10, Kind::Arithmetic, Op::Mul},
      {"/", 10, Kind::Arithmetic, Op::Div},
      {"%", 10, Kind::Arithmetic, Op::Rem},
  });

  Token lex() override { return lexer_.next(); }

  // operand: number | `true` | `false` | dotted-name
  size_t operand() override {
    if (token().kind == TokenKind::Number) {
      const NumberLiteral literal = decode_number(take());
      if (!literal.is_real()) return add({.bits = literal.integer});
      return add({.type = Scalar::F64, .bits = std::bit_cast<uint64_t>(literal.real)});
    }
    if (take("true")) return add({.bits = 1});
    if (take("false")) return add({.bits = 0});
    return add({.kind = Kind::Name, .name = dotted_name()});
  }

  Sources sources_;
  preprocessing::Lexer lexer_;
};

}  // namespace

constexpr Language kLanguage{
    .true_word = "true",
    .false_word = "false",
    .null_word = "nullptr",
    .address_of = "&",
    .between_subscripts = "][",
    .signs = {"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"},
    .integer_division = "/",
    .index_variables = {"threadIdx", "blockIdx", "blockDim", "gridDim"},
    .warp_size = "warpSize",
    .lane = "",
    .launch_brackets = {"<<<", ">>>"},
    .parse_condition = [](std::string_view text) { return BreakpointParser(text).condition(); },
};

}  // namespace warpwalk::lang::cxx
