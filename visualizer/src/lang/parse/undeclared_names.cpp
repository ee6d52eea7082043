// Tries the explanations for an undeclared name, from the most certain to the least.
#include "lang/parse/undeclared_names.h"

#include <array>
#include <string>
#include <string_view>

#include "lang/model/absent_cuda.h"
#include "lang/model/absent_names.h"
#include "lang/name_list.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

struct Header {
  std::string_view file;
  std::string_view names;
};

constexpr auto kHeaders = std::to_array<Header>({
    {"vector", "vector "},
    {"string", "string to_string stoi "},
    {"iostream", "cout cerr cin endl "},
    {"iomanip", "setw setprecision setfill "},
    {"sstream", "stringstream ostringstream istringstream "},
    {"fstream", "ifstream ofstream "},
    {"algorithm", "sort generate transform max_element min_element "},
    {"numeric", "accumulate iota "},
    {"array", "array "},
    {"map", "map "},
    {"unordered_map", "unordered_map "},
    {"queue", "priority_queue "},
    {"deque", "deque "},
    {"optional", "optional "},
    {"stdexcept", "runtime_error invalid_argument "},
    {"chrono", "chrono "},
    {"random", "mt19937 random_device uniform_real_distribution uniform_int_distribution "},
    {"memory", "unique_ptr make_unique "},
    {"sys/time.h", "gettimeofday "},
    {"cuda_fp16.h", "half __half "},
    {"cuda_bf16.h", "__nv_bfloat16 nv_bfloat16 "},
    {"thrust/device_vector.h", "thrust "},
    {"cub/cub.cuh", "cub "},
    {"cublas_v2.h", "cublasHandle_t cublasStatus_t "},
    {"curand.h", "curandGenerator_t curandStatus_t "},
    {"curand_kernel.h", "curandState curandState_t "},
    {"cooperative_groups.h", "cooperative_groups "},
});

using Remedy = Diagnostic::UnknownName::Remedy;

bool is_member(const Name& name) {
  return name.qualifier != nullptr && name.qualifier->record != nullptr;
}

// Headers declare functions, types and macros, and hardly any variables.
bool looks_like_variable(const Name& name, const Word& next) {
  const bool lower_case =
      !name.text.empty() && name.text.front() >= 'a' && name.text.front() <= 'z';
  return name.qualifier == nullptr && lower_case && !name.text.ends_with("_t") &&
         next.kind != TokenKind::Identifier && !is_listed(next.text, "( :: < { ");
}

}  // namespace

UndeclaredNames::UndeclaredNames(Parser& parser) : ParserPart(parser), skipped_(parser.skipped) {}

void UndeclaredNames::diagnose(const Name& name) const {
  const std::string spelling(name.text);
  const std::string full =
      name.qualifier != nullptr ? name.qualifier->prefix() + spelling : spelling;
  Advice advice = library_advice(name);
  if (advice.remedy == Remedy::None) {
    check_later_definition(name);
    const bool is_learners = !sources_.in_library(name.span);
    if (const auto why = why_absent_from_cuda(full); why && is_learners)
      unsupported(name.span, msg("name-unavailable", {{"name", full}, {"reason", msg(*why)}}));
    if (is_learners && is_known_elsewhere(name)) unsupported(name.span, text::code(full));
    advice = spelling_advice(name);
    // In a template, a missing member may be the answer to a question that it asks of its argument.
    if (is_learners && advice.remedy == Remedy::None && is_reserved(full) &&
        (is_member(name) ? !scope()->in_template() : !skipped_.header_declares(name.text))) {
      unsupported(name.span, text::code(full), msg("declare-check-spelling"));
    }
  }
  const Message error = msg("name-undeclared", {{"name", full}});
  if (is_member(name)) reject(name.span, error, advice.message);
  if (advice.remedy == Remedy::None && looks_like_variable(name, tokens_.word(name.end)))
    advice.remedy = Remedy::DeclareVariable;
  reject_unknown(name.span, error, advice.message, {spelling, advice.remedy});
}

// For a name that the prelude has, which lacks only its `std::` or its header.
UndeclaredNames::Advice UndeclaredNames::library_advice(const Name& name) const {
  const Symbol* standard = check_.global->own("std");
  if (name.qualifier == nullptr && standard != nullptr && standard->scope != nullptr &&
      standard->scope->own(name.text) != nullptr) {
    return {did_you_mean("std::" + std::string(name.text)), Remedy::Respell};
  }
  for (const Header& header : kHeaders) {
    if (!is_member(name) && is_listed(name.text, header.names))
      return {msg("declare-needs-header", {{"header", header.file}}), Remedy::IncludeHeader};
  }
  return {};
}

UndeclaredNames::Advice UndeclaredNames::spelling_advice(const Name& name) const {
  const std::string_view likely = name.qualifier != nullptr
                                      ? suggest_inside(name.qualifier, name.text)
                                      : suggest_from(scope(), name.text);
  return {did_you_mean(likely), likely.empty() ? Remedy::None : Remedy::Respell};
}

void UndeclaredNames::check_later_definition(const Name& name) const {
  if (name.qualifier != nullptr) return;
  for (uint32_t at = tokens_.position; tokens_.word(at).kind != TokenKind::End; ++at) {
    if (tokens_.word(at).is(name.text) && tokens_.word(at + 1).is("(") &&
        tokens_.word(tokens_.after(at + 1)).is("{")) {
      reject(name.span, msg("declare-used-early", {{"name", name.text}}),
             {tokens_.word(at).span, msg("declare-defined-here")});
    }
  }
}

// Whether it is on the lists of what a real toolchain has and the prelude lacks.
bool UndeclaredNames::is_known_elsewhere(const Name& name) const {
  if (name.qualifier == nullptr || name.qualifier == check_.global) {
    const bool sees_std = !find_from(scope(), "nullptr_t", true).empty();
    return is_absent_global(name.text) || (sees_std && is_absent_from_std(name.text));
  }
  // PyTorch has thousands of short names, so one that we lack is no likely misspelling.
  if (is_listed(name.qualifier->prefix(), "at::* c10::* torch::* pybind11::* ")) {
    return check_.global->own("pybind11") != nullptr;
  }
  if (is_listed(name.qualifier->prefix(), "thrust:: cuda:: cuda::std:: "))
    return is_absent_from_cccl(name.text);
  if (!name.qualifier->prefix().starts_with("std::")) return false;
  return name.qualifier->record != nullptr
             ? is_standard_member(name.text) && !scope()->in_template()
             : is_absent_from_std(name.text) || is_absent_global(name.text);
}

}  // namespace warpwalk::lang::cxx
