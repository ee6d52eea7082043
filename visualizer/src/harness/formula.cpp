// Formulas are kept as the text that the program will have, since a learner may write any of them.
#include "harness/formula.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

namespace warpwalk::harness {
namespace {

bool in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

size_t word_length(std::string_view text) {
  return std::ranges::find_if_not(text, in_word) - text.begin();
}

class Evaluator {
 public:
  Evaluator(const Plan& plan, const Values& values) : plan_(plan), values_(values) {}

  std::optional<int64_t> whole(std::string_view formula) {
    const std::string_view outer = std::exchange(rest_, formula);
    const int64_t value = sum();
    failed_ |= !rest_.empty();
    rest_ = outer;
    return failed_ ? std::nullopt : std::optional(value);
  }

 private:
  static constexpr int kMostOperands = 1000;  // a scalar may be defined in terms of itself

  bool take(char symbol) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (failed_ || !rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  int64_t sum() {
    int64_t value = product();
    for (bool plus = false; (plus = take('+')) || take('-');) {
      const int64_t term = product();
      failed_ |= plus ? __builtin_add_overflow(value, term, &value)
                      : __builtin_sub_overflow(value, term, &value);
    }
    return value;
  }

  int64_t product() {
    int64_t value = operand();
    while (true) {
      if (take('*')) {
        const int64_t factor = operand();
        failed_ |= __builtin_mul_overflow(value, factor, &value);
      } else if (const bool quotient = take('/'); quotient || take('%')) {
        const int64_t divisor = operand();
        failed_ |= divisor <= 0;
        if (!failed_) value = quotient ? value / divisor : value % divisor;
      } else {
        return value;
      }
    }
  }

  int64_t operand() {
    failed_ |= ++operands_ > kMostOperands;
    if (take('(')) {
      const int64_t value = sum();
      failed_ |= !take(')');
      return value;
    }
    if (failed_) return 0;
    const std::string word(rest_.substr(0, word_length(rest_)));
    rest_.remove_prefix(word.size());
    if (const auto number = number_in(word)) return *number;
    if (const Size* size = plan_.size(word)) return size->value_in(values_);
    if (const Scalar* scalar = plan_.scalar(word)) return whole(scalar->value).value_or(0);
    failed_ = true;
    return 0;
  }

  const Plan& plan_;
  const Values& values_;
  std::string_view rest_;
  int operands_ = 0;
  bool failed_ = false;
};

// Whether one of these operators stands outside all brackets.
bool has_outer(std::string_view formula, std::string_view operators) {
  int depth = 0;
  for (const char c : formula) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (depth == 0 && operators.find(c) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : between) += part;
  return text;
}

std::vector<std::string> split_at_commas(std::string_view value) {
  std::vector<std::string> parts(1);
  int depth = 0;
  for (const char c : value) {
    depth += static_cast<int>(c == '(' || c == '{') - static_cast<int>(c == ')' || c == '}');
    if (c == ',' && depth == 0) {
      parts.emplace_back();
    } else if (c != ' ' || !parts.back().empty()) {
      parts.back() += c;
    }
  }
  return parts;
}

bool is_name(std::string_view text) {
  return !text.empty() && word_length(text) == text.size() && (text[0] < '0' || text[0] > '9');
}

std::optional<int64_t> number_in(std::string_view text) {
  int64_t number = 0;
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [end, error] = std::from_chars(first, last, number);
  if (error != std::errc() || end != last || number < 0) return std::nullopt;
  return number;
}

Formula substituted(std::string_view formula, const std::function<Formula(std::string)>& replace) {
  Formula result;
  while (!formula.empty()) {
    const std::string_view piece = formula.substr(0, std::max<size_t>(word_length(formula), 1));
    result += is_name(piece) && !result.ends_with('.') ? replace(std::string(piece)) : piece;
    formula.remove_prefix(piece.size());
  }
  return result;
}

bool mentions(std::string_view formula, std::string_view name) {
  bool found = false;
  substituted(formula, [&](std::string each) {
    found |= each == name;
    return each;
  });
  return found;
}

Formula bracketed(const Formula& formula) {
  return has_outer(formula, "+-*/%<>?&|") ? "(" + formula + ")" : formula;
}

Formula times(const Formula& a, const Formula& b) {
  if (a == "1" || b == "1") return a == "1" ? b : a;
  return (has_outer(a, "+-<>?&|") ? bracketed(a) : a) + " * " +
         (has_outer(b, "+-/%<>?&|") ? bracketed(b) : b);
}

Formula divided_up(const Formula& dividend, const Formula& divisor) {
  if (divisor == "1") return dividend;
  const auto number = number_in(divisor);
  const Formula spare = number ? std::to_string(*number - 1) : divisor + " - 1";
  return "(" + dividend + " + " + spare + ") / " + bracketed(divisor);
}

std::optional<int64_t> evaluate(std::string_view formula, const Plan& plan, const Values& values) {
  return Evaluator(plan, values).whole(formula);
}

}  // namespace warpwalk::harness
