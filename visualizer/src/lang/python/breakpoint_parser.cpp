// Python's tokens, signs and operands. C++'s lexer will not do, since it skips `//`.
#include "lang/python/breakpoint_parser.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <string>
#include <utility>

#include "lang/condition_parser.h"
#include "lang/diagnostics.h"
#include "lang/python/language.h"

namespace warpwalk::lang::python {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_word(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || byte >= 0x80;
}

size_t word_length(std::string_view text) {
  return std::ranges::find_if_not(text, is_in_word) - text.begin();
}

size_t number_length(std::string_view text) {
  size_t length = word_length(text);
  if (text.substr(length).starts_with('.')) length += 1 + word_length(text.substr(length + 1));
  const bool in_exponent = std::tolower(text[length - 1]) == 'e' && text.find_first_of("xX") != 1;
  if (in_exponent && text.find_first_of("+-", length) == length) {
    length += 1 + word_length(text.substr(length + 1));
  }
  return length;
}

Token first_token(std::string_view text) {
  if (text.empty() || text.starts_with('#')) return {};
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
    return {.text = text.substr(0, number_length(text)), .kind = TokenKind::Number};
  }
  if (is_in_word(text[0])) {
    const std::string_view word = text.substr(0, word_length(text));
    const bool is_sign = word == "and" || word == "or" || word == "not";
    return {.text = word, .kind = is_sign ? TokenKind::Punctuator : TokenKind::Identifier};
  }
  constexpr std::array kPairs{"==", "!=", "<=", ">=", "<<", ">>", "//", "**", "&&", "||"};
  const bool is_pair = std::ranges::find(kPairs, text.substr(0, 2)) != kPairs.end();
  return {.text = text.substr(0, is_pair ? 2 : 1), .kind = TokenKind::Punctuator};
}

ConditionNode number_node(std::string_view written) {
  std::string digits(written);
  std::erase(digits, '_');
  const char* const end = digits.data() + digits.size();
  const int prefix = digits.size() > 2 && digits[0] == '0' ? std::tolower(digits[1]) : 0;
  int base = 10;
  if (prefix == 'x') base = 16;
  if (prefix == 'o') base = 8;
  if (prefix == 'b') base = 2;
  uint64_t integer = 0;
  const auto read = std::from_chars(digits.data() + (base == 10 ? 0 : 2), end, integer, base);
  if (read.ptr == end && read.ec == std::errc()) return {.bits = integer};
  char* stop = nullptr;
  const double real = std::strtod(digits.c_str(), &stop);
  if (base != 10 || stop != end) reject({}, msg("python-condition-number", {{"found", written}}));
  return {.type = Scalar::F64, .bits = std::bit_cast<uint64_t>(real)};
}

// What a learner who knows C++ may write, and Python's word for it.
void refuse_cxx(std::string_view found) {
  using Pair = std::pair<std::string_view, std::string_view>;
  static constexpr auto kWords = std::to_array<Pair>(
      {{"&&", "and"}, {"||", "or"}, {"!", "not"}, {"true", "True"}, {"false", "False"}});
  for (const auto& [cxx, word] : kWords) {
    if (found == cxx) reject({}, msg("python-condition-word", {{"found", found}, {"word", word}}));
  }
}

// A built-in variable is known by one name, however `cuda` was imported.
std::string canonical(std::string name) {
  if (const size_t at = name.find(".cuda."); at != std::string::npos) name.erase(0, at + 1);
  const std::string in_cuda = "cuda." + name;
  const bool is_built_in = std::ranges::any_of(language().index_variables, [&](auto variable) {
    return in_cuda.starts_with(std::string(variable) + ".");
  });
  return is_built_in ? in_cuda : name;
}

class PythonBreakpointParser final : public ConditionParser {
 public:
  explicit PythonBreakpointParser(std::string_view text)
      : ConditionParser(kPrefixes, kInfixes), rest_(text) {}

 private:
  static constexpr auto kPrefixes = std::to_array<Sign>({
      {"not", 3, Kind::Not},
      {"-", 11, Kind::Arithmetic, Op::Neg},
      {"~", 11, Kind::Arithmetic, Op::Not},
  });
  static constexpr auto kInfixes = std::to_array<Sign>({
      {"or", 1, Kind::Or},
      {"and", 2, Kind::And},
      {"==", 4, Kind::Comparison, Op::Compare, Relation::Eq},
      {"!=", 4, Kind::Comparison, Op::Compare, Relation::Ne},
      {"<", 4, Kind::Comparison, Op::Compare, Relation::Lt},
      {"<=", 4, Kind::Comparison, Op::Compare, Relation::Le},
      {">", 4, Kind::Comparison, Op::Compare, Relation::Gt},
      {">=", 4, Kind::Comparison, Op::Compare, Relation::Ge},
      {"|", 5, Kind::Arithmetic, Op::Or},
      {"^", 6, Kind::Arithmetic, Op::Xor},
      {"&", 7, Kind::Arithmetic, Op::And},
      {"<<", 8, Kind::Arithmetic, Op::Shl},
      {">>", 8, Kind::Arithmetic, Op::Shr},
      {"+", 9, Kind::Arithmetic, Op::Add},
      {"-", 9, Kind::Arithmetic, Op::Sub},
      {"*", 10, Kind::Arithmetic, Op::Mul},
      {"/", 10, Kind::TrueDivision, Op::Div},
      {"//", 10, Kind::Floored, Op::Div},
      {"%", 10, Kind::Floored, Op::Rem},
      {"**", 12, Kind::Power},
  });

  Token lex() override {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    const Token next = first_token(rest_);
    rest_.remove_prefix(next.text.size());
    refuse_cxx(next.text);
    return next;
  }

  // `**` groups to the right, and comparisons form chains: `0 <= i < n`.
  size_t right_of(const Sign& sign, size_t left) override {
    if (sign.kind == Kind::Power) return apply(sign, left, binary(sign.precedence));
    left = ConditionParser::right_of(sign, left);
    while (sign.kind == Kind::Comparison && next_infix() != nullptr &&
           next_infix()->kind == Kind::Comparison) {
      Sign link = *next_infix();
      link.kind = Kind::Chained;
      take();
      left = ConditionParser::right_of(link, left);
    }
    return left;
  }

  // operand: number | `True` | `False` | dotted-name (`[` number `]`)?
  //        | (`cuda.grid` | `cuda.gridsize`) axis
  size_t operand() override {
    if (token().kind == TokenKind::Number) return add(number_node(take().text));
    if (take("True")) return add({.bits = 1});
    if (take("False")) return add({.bits = 0});
    std::string name = canonical(dotted_name());
    if (name == "cuda.grid" || name == "cuda.gridsize") return in_grid(name);
    if (token().is("(")) reject({}, msg("python-condition-call", {{"name", name}}));
    if (take("[")) {  // each part of a tuple is a variable
      const Token part = take();
      if (part.kind != TokenKind::Number || !take("]"))
        reject({}, msg("python-condition-element", {{"name", name}}));
      name.append("[").append(part.text).append("]");
    }
    return add({.kind = Kind::Name, .name = std::move(name)});
  }

  size_t in_grid(std::string_view function) {
    const char component = axis(function);
    const auto built_in = [&](const char* variable) {
      return add({.kind = Kind::Name, .name = std::string(variable) + '.' + component});
    };
    const bool is_size = function == "cuda.gridsize";
    const size_t blocks = built_in(is_size ? "cuda.gridDim" : "cuda.blockIdx");
    const size_t threads = apply({.op = Op::Mul}, blocks, built_in("cuda.blockDim"));
    return is_size ? threads : apply({.op = Op::Add}, threads, built_in("cuda.threadIdx"));
  }

  // axis: `(` `1` `)` | `(` (`2` | `3`) `)` `[` digit `]`
  char axis(std::string_view function) {
    if (take("(")) {
      if (take("1") && take(")")) return 'x';
      const bool has_z = take("3");
      if ((has_z || take("2")) && take(")") && take("[")) {
        if (take("0") && take("]")) return 'x';
        if (take("1") && take("]")) return 'y';
        if (has_z && take("2") && take("]")) return 'z';
      }
    }
    reject({}, msg("python-condition-axis", {{"function", function}}));
  }

  std::string_view rest_;
};

}  // namespace

std::vector<ConditionNode> parse_breakpoint(std::string_view text) {
  return PythonBreakpointParser(text).condition();
}

}  // namespace warpwalk::lang::python
