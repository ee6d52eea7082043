// How Python writes values.
#include "lang/python/language.h"

#include "lang/python/breakpoint_parser.h"

namespace warpwalk::lang::python {

const Language& language() {
  static constexpr Language kPython{
      .true_word = "True",
      .false_word = "False",
      .null_word = "None",
      .address_of = "",
      .between_subscripts = ", ",
      .signs = {"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"},
      .integer_division = "//",
      .index_variables = {"cuda.threadIdx", "cuda.blockIdx", "cuda.blockDim", "cuda.gridDim"},
      .warp_size = "cuda.warpsize",
      .lane = "cuda.laneid",
      .launch_brackets = {"[", "]"},
      .parse_condition = parse_breakpoint,
  };
  return kPython;
}

}  // namespace warpwalk::lang::python
