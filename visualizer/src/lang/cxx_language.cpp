// How C++ writes values, and the part of its grammar that a breakpoint's condition may use.
#include "lang/cxx_language.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "lang/diagnostics.h"
#include "lang/literal.h"
#include "lang/preprocess/lexer.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {
namespace {

class BreakpointParser {
 public:
  explicit BreakpointParser(std::string_view text)
      : lexer_(sources_, 0, text_of(sources_.file(sources_.add("", text)))),
        token_(lexer_.next()) {}

  // condition: binary?
  std::vector<ConditionNode> condition() {
    if (!ended()) binary(1);
    if (token_.is("=")) reject(token_.span, msg("condition-assigns"));
    if (!ended()) {
      reject(token_.span, msg("condition-expected-operator", {{"found", token_.text}}));
    }
    return std::move(nodes_);
  }

 private:
  using Kind = ConditionNode::Kind;

  struct Sign {
    std::string_view text;
    int precedence = 0;  // 0 for a prefix
    Kind kind = Kind::Arithmetic;
    Op op = Op::Compare;
    Relation relation = Relation::Eq;
  };

  // The operator that the next token is, or null.
  [[nodiscard]] const Sign* next_sign(bool prefix) const {
    static constexpr auto kSigns = std::to_array<Sign>({
        {"!", 0, Kind::Not},
        {"-", 0, Kind::Arithmetic, Op::Neg},
        {"~", 0, Kind::Arithmetic, Op::Not},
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
    const auto found = std::ranges::find_if(kSigns, [&](const Sign& sign) {
      return token_.is(sign.text) && (sign.precedence == 0) == prefix;
    });
    return found != kSigns.end() ? &*found : nullptr;
  }

  [[nodiscard]] bool ended() const { return token_.kind == TokenKind::End; }
  Token take() { return std::exchange(token_, lexer_.next()); }

  size_t add(ConditionNode node) {
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  size_t apply(const Sign& sign, size_t left, size_t right = 0) {
    return add({.kind = sign.kind,
                .op = sign.op,
                .relation = sign.relation,
                .left = left,
                .right = right});
  }

  // binary: unary (operator unary)*
  size_t binary(int weakest) {
    size_t left = unary();
    for (const Sign* sign = next_sign(false); sign != nullptr && sign->precedence >= weakest;
         sign = next_sign(false)) {
      take();
      left = apply(*sign, left, binary(sign->precedence + 1));
    }
    return left;
  }

  // unary: (`!` | `-` | `~`) unary | `(` binary `)` | operand
  size_t unary() {
    if (const Sign* sign = next_sign(true)) {
      take();
      return apply(*sign, unary());
    }
    if (!token_.is("(")) return operand();
    take();
    const size_t inner = binary(1);
    if (!token_.is(")")) {
      reject(token_.span,
             msg("condition-expected-bracket", {{"ended", ended()}, {"found", token_.text}}));
    }
    take();
    return inner;
  }

  // operand: number | `true` | `false` | name (`.` name)?
  size_t operand() {
    if (token_.kind == TokenKind::Number) {
      const NumberLiteral literal = decode_number(take());
      if (!literal.is_real()) return add({.bits = literal.integer});
      return add({.type = Scalar::F64, .bits = std::bit_cast<uint64_t>(literal.real)});
    }
    if (token_.is("true") || token_.is("false")) return add({.bits = take().is("true") ? 1U : 0U});
    if (token_.kind != TokenKind::Identifier) {
      reject(token_.span,
             msg("condition-expected-operand", {{"ended", ended()}, {"found", token_.text}}));
    }
    std::string name(take().text);
    if (token_.is(".")) {
      take();
      name.append(".").append(take().text);
    }
    return add({.kind = Kind::Name, .name = std::move(name)});
  }

  Sources sources_;
  preprocessing::Lexer lexer_;
  Token token_;
  std::vector<ConditionNode> nodes_;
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
    .parse_condition = [](std::string_view text) { return BreakpointParser(text).condition(); },
};

}  // namespace warpwalk::lang::cxx
