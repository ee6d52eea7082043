// An optional tensor is always given.
#include "harness/wrappers/tensor_parameters.h"

#include <algorithm>
#include <array>

#include "harness/formula.h"
#include "harness/parameters.h"
#include "harness/wrappers/tensor_code.h"
#include "lang/name_list.h"

namespace warpwalk::harness::wrappers {
namespace {

// Arguments of the libraries' own types, which are not made member by member. The first that fits.
struct StockArgument {
  std::string_view types;
  std::string_view value;  // empty if it must be asked for
};

constexpr auto kStockArguments = std::to_array<StockArgument>({
    {"CUstream_st* ", "nullptr"},
    {"cublasContext* ", "[] { cublasHandle_t made; cublasCreate(&made); return made; }()"},
    {"curandGenerator_st* ",
     "[] { curandGenerator_t made; curandCreateGenerator(&made, CURAND_RNG_PSEUDO_DEFAULT); "
     "return made; }()"},
    {"at::cuda::CUDAStream ", "torch::cuda::getCurrentCUDAStream()"},
    {"at::Scalar ", "2"},
    {"std::optional<* ", "std::nullopt"},
    {"at::* std::* ", ""},
});

// Without `const` and `&`.
std::string_view type_of(const Instance& instance, uint32_t parameter) {
  const lang::Program& program = instance.program();
  std::string_view type =
      program.types[program.functions[instance.function].variables[parameter].type].name;
  if (type.starts_with("const ")) type.remove_prefix(6);
  if (type.ends_with('&')) type.remove_suffix(1);
  return type;
}

const StockArgument* stock_for(std::string_view type) {
  if (type.ends_with('*') && type.find("::") != std::string_view::npos) return nullptr;
  const auto found = std::ranges::find_if(kStockArguments, [&](const StockArgument& each) {
    return lang::is_listed(type, each.types);
  });
  return found != kStockArguments.end() ? &*found : nullptr;
}

// Each such parameter is one input, about which `plan_parameters` will ask.
Usage with_stock_arguments_whole(const Instance& instance) {
  Usage usage = instance.usage;
  for (Input& input : usage.inputs) {
    if (stock_for(type_of(instance, input.parameter)) == nullptr) continue;
    const lang::Variable& parameter =
        instance.program().functions[instance.function].variables[input.parameter];
    input.name = parameter.name;
    input.member.clear();
    input.type = parameter.type;
  }
  return usage;
}

// "float16[rows, 4]", where either part may be left out. Returns whether it is of that form.
bool read_description(std::string_view text, TensorParameter& tensor) {
  const size_t open = std::min(text.find('['), text.size());
  const auto dtype = std::ranges::find(kDtypes, text.substr(0, open), &Dtype::name);
  if (dtype != kDtypes.end()) tensor.dtype = &*dtype;
  if (open == text.size()) return tensor.dtype != nullptr;
  if ((open > 0 && tensor.dtype == nullptr) || !text.ends_with(']')) return false;
  for (size_t at = open + 1; at < text.size();) {
    at = text.find_first_not_of(' ', at);
    const size_t end = text.find_first_of(",]", at);
    tensor.shape.emplace_back(text.substr(at, end - at));
    at = end + 1;
  }
  return std::ranges::count(tensor.shape, "") == 0;
}

}  // namespace

std::vector<TensorParameter> tensors_of(const Subject& subject, const Instance& instance) {
  const lang::Program& program = instance.program();
  const lang::Function& function = program.functions[instance.function];
  std::vector<TensorParameter> tensors;
  for (uint32_t i = 0; i < function.parameters; ++i) {
    const lang::Variable& parameter = function.variables[i];
    if (!lang::is_listed(type_of(instance, i), "at::Tensor std::optional<at::Tensor> ")) continue;
    const std::string name = parameter.name.empty() ? "unused" + std::to_string(i) : parameter.name;
    TensorParameter& tensor =
        tensors.emplace_back(TensorParameter{.name = subject.free_name(name), .position = i});
    const Hint* hint = find_hint(subject.hints, *instance.definition, Hint::Kind::Value, name);
    if (hint != nullptr && !read_description(hint->value, tensor))
      tensor.misdescribed_at = hint->span;
    hint = find_hint(subject.hints, *instance.definition, Hint::Kind::Length, name);
    if (hint != nullptr && tensor.shape.empty()) tensor.shape = {hint->value};
  }
  return tensors;
}

Plan plan_around_tensors(const Subject& subject, const Instance& instance,
                         const std::vector<TensorParameter>& tensors) {
  Plan plan = plan_parameters(subject, instance, with_stock_arguments_whole(instance));
  const lang::Function& function = instance.program().functions[instance.function];
  for (uint32_t i = 0; i < function.parameters; ++i) {
    const StockArgument* stock = stock_for(type_of(instance, i));
    const auto asked =
        std::ranges::find(plan.questions, function.variables[i].span, &Question::span);
    if (stock == nullptr || asked == plan.questions.end()) continue;
    Question question = *asked;
    std::erase_if(plan.questions, [&](const Question& each) { return each.span == question.span; });
    const Hint* hint =
        find_hint(subject.hints, *instance.definition, Hint::Kind::Value, question.name);
    const bool is_tensor = std::ranges::count(tensors, i, &TensorParameter::position) != 0;
    // A hint takes effect as the answer to a question.
    if (!is_tensor && (stock->value.empty() || hint != nullptr))
      plan.questions.push_back(std::move(question));
    plan.call.arguments[i] = stock->value;
  }
  for (const TensorParameter& tensor : tensors) {
    if (!tensor.misdescribed_at.empty()) {
      plan.questions.push_back(
          {.span = tensor.misdescribed_at,
           .message = msg("wrapper-bad-description", {{"name", tensor.name}})});
    }
    plan.arrays.push_back({.name = tensor.name, .dtype = std::string(kDtypes[0].name)});
    plan.call.arguments[tensor.position] = tensor_name(plan.arrays.back());
    substituted(joined(tensor.shape, " "), [&](const std::string& name) {
      if (!plan.has(name) && !subject.inventory->names.contains(name))
        plan.sizes.push_back({.name = name, .reason = msg("guess-stated")});
      return name;
    });
  }
  return plan;
}

}  // namespace warpwalk::harness::wrappers
