// A tensor lends the memory of an ordinary array, so it is filled, watched and printed like any.
#include "harness/wrappers/tensor_code.h"

#include <algorithm>

#include "harness/formula.h"
#include "harness/wrappers/guess.h"
#include "lang/name_list.h"

namespace warpwalk::harness::wrappers {

std::string tensor_name(const Array& array) { return array.name + "_tensor"; }

std::string tensor_declaration(const Array& array, const Formula& length) {
  const Dtype& dtype = *std::ranges::find(kDtypes, array.dtype, &Dtype::name);
  return "torch::Tensor " + tensor_name(array) + " = torch::from_blob(\n      " + array.name +
         ", {" + (array.shape.empty() ? length : joined(array.shape, ", ")) +
         "}, torch::device(torch::kCUDA).dtype(torch::" + std::string(dtype.constant) + "));";
}

Message assumed_shape(const Array& array) {
  const Formula shape = array.shape.empty() ? array.length : joined(array.shape, ", ");
  return msg("wrapper-assumed-shape",
             {{"name", array.name},
              {"shape", "[" + shape + "]"},
              {"line", comment_of({.name = array.name, .value = array.dtype + "[...]"})}});
}

void print_result(const Subject& subject, const Instance& instance, Plan& plan) {
  const std::string& type = instance.definition->result;
  std::string name = subject.free_name("result");
  while (plan.has(name)) name += '_';
  const auto print = [&](const std::string& value) {
    return "print_tensor(\"" + value + "\", " + value + ");";
  };
  if (lang::is_listed(type, "at::Tensor at::Tensor& const*at::Tensor& ")) {
    plan.finish.push_back(print(name));
  } else if (type.starts_with("std::vector<at::Tensor")) {
    plan.finish.push_back("for (const torch::Tensor& output : " + name + ") " + print("output"));
  } else if (type.starts_with("std::tuple<at::Tensor")) {
    plan.finish.push_back(print("std::get<0>(" + name + ")"));
  } else if (lang::is_listed(type, "float double *int *long ")) {
    plan.finish.push_back("print(\"" + name + "\", &" + name + ", 1);");
  } else {
    return;
  }
  plan.call.result = name;
}

}  // namespace warpwalk::harness::wrappers
