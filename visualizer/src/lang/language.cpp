// Writing code in a language's notation.
#include "lang/language.h"

namespace warpwalk::lang {

std::string_view Language::sign_of(Op op, Scalar type) const {
  if (op == Op::Index) op = Op::Add;
  if (op < Op::Add || op > Op::Shr) return {};
  if (op == Op::Div && !is_float(type)) return integer_division;
  return signs[static_cast<size_t>(op) - static_cast<size_t>(Op::Add)];
}

std::string Language::launch(std::string_view kernel, std::string_view grid,
                             std::string_view block) const {
  const auto [open, close] = launch_brackets;
  return std::string(kernel).append(open).append(grid).append(", ").append(block).append(close);
}

std::string Language::element(std::string_view array, std::span<const int64_t> subscripts) const {
  std::string written(array);
  std::string_view before = "[";
  for (const int64_t subscript : subscripts) {
    written.append(before).append(std::to_string(subscript));
    before = between_subscripts;
  }
  return subscripts.empty() ? written : written + "]";
}

bool is_script(std::string_view file) { return file.ends_with(".py") || file.ends_with(".PY"); }

std::string_view dialect_of(std::string_view file) { return is_script(file) ? "python" : ""; }

}  // namespace warpwalk::lang
