// What to say of a name that means nothing: it is misspelt, early, or something that we lack.
#include <algorithm>
#include <array>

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
    {"cooperative_groups.h", "cooperative_groups "},
});

}  // namespace

bool Parser::may_be_real(const Name& name) {
  if (name.qualifier == nullptr || name.qualifier == check_.global) {
    const bool sees_std = !find_from(scope(), "nullptr_t", true).empty();
    return is_absent_global(name.text) || (sees_std && is_absent_from_std(name.text));
  }
  if (!name.qualifier->prefix().starts_with("std::")) return false;
  return name.qualifier->record != nullptr
             ? is_standard_member(name.text) && !scope()->in_template()
             : is_absent_from_std(name.text) || is_absent_global(name.text);
}

void Parser::undeclared(const Name& name) {
  const std::string text(name.text);
  const std::string full = name.qualifier != nullptr ? name.qualifier->prefix() + text : text;
  const bool is_member = name.qualifier != nullptr && name.qualifier->record != nullptr;
  const Symbol* standard = check_.global->own("std");
  using Remedy = Diagnostic::UnknownName::Remedy;
  Remedy remedy = Remedy::Respell;
  Message advice;
  if (name.qualifier == nullptr && standard != nullptr && standard->scope != nullptr &&
      standard->scope->own(name.text) != nullptr) {
    advice = did_you_mean("std::" + text);
  }
  for (const Header& header : kHeaders) {
    if (advice.empty() && !is_member && is_listed(name.text, header.names)) {
      advice = msg("declare-needs-header", {{"header", header.file}});
      remedy = Remedy::IncludeHeader;
    }
  }
  for (uint32_t at = in_.position; advice.empty() && in_.word(at).kind != TokenKind::End; ++at) {
    const bool defines = in_.word(at).is(name.text) && in_.word(at + 1).is("(") &&
                         in_.word(in_.after(at + 1)).is("{");
    if (defines && name.qualifier == nullptr) {
      reject(name.span, msg("declare-used-early", {{"name", name.text}}),
             {in_.word(at).span, msg("declare-defined-here")});
    }
  }
  const bool may_be_ours = advice.empty() && !sources_.in_library(name.span);
  if (may_be_ours && may_be_real(name)) unsupported(name.span, text::code(full));
  if (advice.empty()) {
    const std::string_view likely = name.qualifier != nullptr
                                        ? suggest_inside(name.qualifier, name.text)
                                        : suggest_from(scope(), name.text);
    if (!likely.empty()) advice = did_you_mean(likely);
  }
  // In a template, a missing member may be the answer to a question that it asks of its argument.
  if (may_be_ours && advice.empty() && is_reserved(full) &&
      (!is_member || !scope()->in_template())) {
    unsupported(name.span, text::code(full), msg("declare-check-spelling"));
  }
  const Message error = msg("declare-undeclared", {{"name", full}});
  if (is_member) reject(name.span, error, advice);
  reject_unknown(name.span, error, advice, {text, advice.empty() ? Remedy::None : remedy});
}

}  // namespace warpwalk::lang::cxx
