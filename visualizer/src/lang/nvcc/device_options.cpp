// Reads the tokens of device code, since a program that needs these options may not parse here. It
// errs towards asking for too much, which does no harm.
#include "lang/nvcc/device_options.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "lang/name_list.h"

namespace warpwalk::lang::nvcc {
namespace {

constexpr const char* kRelaxedConstexpr = "--expt-relaxed-constexpr";

// Classes whose members are constexpr host functions, which device code calls without naming.
constexpr std::string_view kConstexprClasses = "array optional pair tuple string_view complex ";

// The calls that device code can make only through the device runtime, which nvcc has to link.
constexpr std::string_view kDeviceRuntime =
    "cudaMalloc cudaFree cudaMem*Async cudaStreamCreateWithFlags cudaEventCreateWithFlags "
    "cudaGetDevice* cudaDeviceGet* cudaGetError* cuda*LastError cudaRuntimeGetVersion "
    "cudaFuncGetAttributes cudaOccupancy* ";

bool needs_sm_80(const Planner& planner, std::string_view name) {
  return is_listed(name, "__reduce_*_sync __hfma*_relu ") ||
         (is_listed(name, "__hfma* __hcmadd ") &&
          std::ranges::count(planner.inclusions, "cuda_bf16.h", &Inclusion::path) != 0);
}

// As in `sqrt(i)`: the real library's forms for integers and mixed types are host functions.
bool is_promoting_maths(const Planner& planner, const cxx::Function& function) {
  return function.used && function.pattern != nullptr &&
         function.result()->is(cxx::TypeKind::Double) &&
         planner.sources.file(function.span.file).name == "c/math.h";
}

// Device code may call a constexpr host function only with an option.
void add_constexpr_functions(const Planner& planner, const cxx::Unit& unit, Names& names) {
  for (const cxx::Function& function : unit.all<cxx::Function>()) {
    if (is_promoting_maths(planner, function)) names.insert(function.name);
    if (function.library || !function.is_constexpr || function.space != cxx::ExecutionSpace::Host ||
        function.defaulted) {
      continue;
    }
    if (function.owner != nullptr) names.insert(function.owner->name);
    names.insert(function.name);
  }
}

// What follows an execution space is a declaration, unless that is a lambda's.
bool continues_lambda(const Token& token) {
  return is_listed(token.text, "( { -> mutable noexcept ");
}

void follow_tokens(Planner& planner, const std::vector<Token>& tokens, const Names& host_functions,
                   const Mentions& mentions) {
  BuildPlan& plan = planner.plan;
  bool on_device = false;  // from an execution space to the end of its declaration
  bool after_space = false;
  int depth = 0;
  for (const Token& token : tokens) {
    if (planner.sources.file(token.span.file).library) continue;
    if (after_space && continues_lambda(token)) plan.options.insert("--extended-lambda");
    const bool is_space = token.is("__device__") || token.is("__global__");
    after_space = is_space || (after_space && token.is("__host__"));
    on_device = on_device || is_space;
    if (!on_device) continue;
    depth = std::max(0, depth + int{token.is("{")} - int{token.is("}")});
    on_device = depth > 0 || !(token.is("}") || token.is(";"));
    if (token.is("<<<") || is_listed(token.text, kDeviceRuntime)) plan.relocatable = true;
    if (token.is("cudaDeviceSynchronize") && !mentions.plain.contains("__CUDA_ARCH__"))
      planner.add_obstacle(token.span, msg("cooperation-wait-removed"));
    if (host_functions.contains(token.text)) plan.options.insert(kRelaxedConstexpr);
    if (needs_sm_80(planner, token.text) && !mentions.plain.contains("__CUDA_ARCH__")) {
      plan.architecture = 80;
    }
  }
}

}  // namespace

void follow_device_code(Planner& planner, const Mentions& mentions,
                        const Names& standard_functions) {
  const auto is_constexpr_class = [&](std::string_view name) {
    return is_listed(name, kConstexprClasses) && mentions.uses_standard(name);
  };
  if (std::ranges::any_of(mentions.in_std, is_constexpr_class) ||
      std::ranges::any_of(mentions.plain, is_constexpr_class)) {
    planner.plan.options.insert(kRelaxedConstexpr);
  }
  Names host_functions = standard_functions;
  for (const cxx::Unit& unit : planner.units)
    add_constexpr_functions(planner, unit, host_functions);
  for (const std::vector<Token>& tokens : planner.tokens) {
    follow_tokens(planner, tokens, host_functions, mentions);
  }
}

}  // namespace warpwalk::lang::nvcc
