// The counts are those of cuda/results/microbenchmarks.json. A function that was not measured
// shares the row of its nearest kin.
#include "analysis/cost/recipes.h"

#include <algorithm>
#include <array>

namespace warpwalk::analysis::cost {
namespace {

constexpr Recipe maths(float instructions, float special, float doubles = 0) {
  return sequence(Recipe::Kind::Maths, instructions, special, doubles);
}

constexpr Recipe kFast = sequence(Recipe::Kind::Other, 5, 1);
constexpr Recipe kFloatDivision = branching(sequence(Recipe::Kind::Division, 10, 2));
constexpr Recipe kDoubleDivision = branching(sequence(Recipe::Kind::Division, 16, 1, 8));

struct Function {
  std::string_view names;  // each between spaces, and without the `f` of its float form
  Recipe single;
  Recipe twice = single;
};

constexpr auto kFunctions = std::to_array<Function>({
    {" fabs __float_as_int __float_as_uint __int_as_float __uint_as_float __double_as_longlong "
     "__longlong_as_double __on_device __warp_result ",
     kFree},
    {" fma ", kFloat, kDouble},
    {" fmin fmax ", kInteger, {.instructions = 4, .integer = 3, .doubles = 1, .latency = 16}},
    {" floor ceil trunc rint nearbyint __popc __clz __brev ", kSpecial},
    {" round __ffs __popcll __clzll __ffsll ", sequence(Recipe::Kind::Other, 3, 1)},
    {" __sinf __cosf ", sequence(Recipe::Kind::Other, 2, 1)},
    {" rsqrt exp2 ", sequence(Recipe::Kind::Other, 5, 1), maths(16, 1, 6)},
    {" sqrt hypot ", branching(maths(10, 1)), branching(maths(18, 1, 8))},
    {" exp exp10 ", maths(8, 1), branching(maths(24, 0, 15))},
    {" log log2 log10 log1p expm1 cbrt ", maths(26, 0), branching(maths(83, 1, 30))},
    {" sin cos sinpi cospi ", branching(maths(25, 1)), branching(maths(41, 2, 16))},
    {" tan asin acos atan ", maths(23, 2), maths(80, 2, 30)},
    {" tanh sinh cosh ", maths(15, 2), maths(63, 6, 21)},
    {" erf erfc asinh acosh atanh ", maths(22, 1), maths(110, 1, 45)},
    {" pow lgamma tgamma ", branching(maths(80, 4)), branching(maths(200, 1, 87))},
    {" atan2 ", maths(41, 2), maths(120, 2, 45)},
    {" fmod remainder ", maths(19, 1), maths(80, 2, 20)},
});

constexpr std::string_view kFastFunctions =
    " __expf __exp10f __logf __log2f __log10f __tanf __tanhf __powf __fdividef ";

bool lists(std::string_view names, std::string_view name) {
  if (name.empty()) return false;
  for (size_t at = names.find(name); at != std::string_view::npos; at = names.find(name, at + 1)) {
    if (names[at - 1] == ' ' && names[at + name.size()] == ' ') return true;
  }
  return false;
}

}  // namespace

const Recipe& recipe_of_division(lang::Scalar type, std::string_view within) {
  if (lists(kFastFunctions, within)) return kFast;
  return type == lang::Scalar::F64 ? kDoubleDivision : kFloatDivision;
}

const Recipe& recipe_of_call(std::string_view native, lang::Scalar type, std::string_view within) {
  const std::string_view stem = native.substr(0, native.size() - (native.ends_with('f') ? 1 : 0));
  const auto found = std::ranges::find_if(kFunctions, [&](const Function& function) {
    return lists(function.names, native) || lists(function.names, stem);
  });
  if (found == kFunctions.end()) return kInteger;
  if (found->single.instructions > 1 && lists(kFastFunctions, within)) return kFast;
  return type == lang::Scalar::F64 ? found->twice : found->single;
}

}  // namespace warpwalk::analysis::cost
