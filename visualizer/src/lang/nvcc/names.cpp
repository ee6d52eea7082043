// The simulator declares more than a program includes, and lets device code do more than nvcc does
// unasked. This finds the headers and options that make up the difference. It errs towards asking
// for too much, which does no harm.
#include <algorithm>
#include <array>
#include <unordered_set>

#include "lang/diagnostics.h"
#include "lang/name_list.h"
#include "lang/nvcc/planner.h"
#include "lang/preprocess/lexer.h"
#include "lang/preprocess/limits.h"

namespace warpwalk::lang::nvcc {
namespace {

using Names = std::unordered_set<std::string_view>;

struct RealHeader {
  std::string_view files;   // of the prelude, as is_listed takes them
  std::string_view names;   // that those declare
  std::string_view header;  // empty where nvcc includes it by itself
};

// The first row that fits decides. With none, a header of the prelude stands for its namesake.
constexpr auto kRealHeaders = std::to_array<RealHeader>({
    {"c/stdio.h ", "* ", "cstdio"},
    {"c/types.h ", "int*_t uint*_t ", "cstdint"},
    {"errno.h ", "* ", "cerrno"},
    {"stdarg.h ", "* ", "cstdarg"},
    {"locale.h ", "* ", "clocale"},
    {"inttypes.h ", "* ", "cinttypes"},
    {"sys/time.h ", "*rusage ", "sys/resource.h"},
    {"cooperative_groups/* ", "*_scan ", "cooperative_groups/scan.h"},
    {"map ", "unordered_* ", "unordered_map"},
    {"set ", "unordered_* ", "unordered_set"},
    {"queue ", "stack ", "stack"},
    {"std/basics.h ", "allocator ", "memory"},
    {"std/basics.h ", "byte to_integer ", "cstddef"},
    {"std/basics.h std/hash.h ", "less hash ", "functional"},
    {"std/basics.h std/heap.h std/sorting.h ", "* ", "algorithm"},
    {"std/ios.h std/istream.h ", "* ", "iostream"},
    {"utility type_traits limits cuda_runtime.h cuda_pipeline.h nv* helper_* c/* std/* cuda/* ",
     "* ", ""},
});

// The same for the macros that every program sees here.
constexpr auto kRealMacros = std::to_array<RealHeader>({
    {{}, "stdin stdout stderr EOF BUFSIZ FILENAME_MAX SEEK_* ", "cstdio"},
    {{}, "assert ", "cassert"},
    {{}, "errno ", "cerrno"},
    {{}, "FLT_* DBL_* LDBL_* ", "cfloat"},
    {{},
     "INT8_* INT16_* INT32_* INT64_* UINT8_* UINT16_* UINT32_* UINT64_* INTPTR_* UINTPTR_* "
     "INTMAX_* UINTMAX_* PTRDIFF_* SIZE_MAX ",
     "cstdint"},
});

// The C library's functions that the prelude leaves out, since programs like their names.
constexpr std::string_view kTakenByTheCLibrary = "j0 j1 jn y0 y1 yn gamma index ";
// Classes whose members are constexpr host functions, which device code calls without naming.
constexpr std::string_view kConstexprClasses = "array optional pair tuple string_view complex ";

// The names in the learner's files, macros' bodies included.
struct Mentions {
  Names plain;
  Names in_std;    // written after `std::`
  Names declared;  // by the learner
  bool opens_std = false;

  [[nodiscard]] bool uses_global(std::string_view name) const {
    return plain.contains(name) && !declared.contains(name);
  }
  [[nodiscard]] bool uses_standard(std::string_view name) const {
    return in_std.contains(name) || (opens_std && uses_global(name));
  }
};

void note_mentions(Sources& sources, FileId file, Mentions& mentions) {
  preprocessing::Lexer lexer(sources, file, sources.file(file).text);
  Token last;
  Token earlier;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    if (last.is("#") && token.is("include")) lexer.header_name();
    if (token.kind == TokenKind::Identifier && !last.is(".") && !last.is("->")) {
      (earlier.is("std") && last.is("::") ? mentions.in_std : mentions.plain).insert(token.text);
      if (earlier.is("#") && last.is("define")) mentions.declared.insert(token.text);
      mentions.opens_std |= earlier.is("using") && last.is("namespace") && token.is("std");
    }
    earlier = std::exchange(last, token);
  }
}

Mentions find_mentions(Planner& planner) {
  Mentions mentions;
  for (FileId id = 0; id < planner.sources.size(); ++id) {
    if (planner.sources.file(id).library) continue;
    try {
      note_mentions(planner.sources, id, mentions);
    } catch (const Rejection&) {
      continue;  // The preprocessor has met the same mistake.
    }
  }
  for (const cxx::Unit& unit : planner.units) {
    for (const cxx::Symbol& symbol : unit.all<cxx::Symbol>()) {
      if (!symbol.library) mentions.declared.insert(symbol.name);
    }
  }
  return mentions;
}

std::string_view real_header(std::string_view file, std::string_view name) {
  for (const RealHeader& row : kRealHeaders) {
    if (is_listed(file, row.files) && is_listed(name, row.names)) return row.header;
  }
  return file;
}

// <stdio.h> does for <cstdio>, unless a name is written with `std::`.
void require(Planner& planner, std::string_view header, bool in_std) {
  if (header.empty()) return;
  const std::string c_spelling = in_std ? "" : std::string(header.substr(1)) + ".h";
  const auto brings_it = [&](const Inclusion& inclusion) {
    return inclusion.path == header || inclusion.path == c_spelling ||
           inclusion.path == "bits/stdc++.h";
  };
  if (std::ranges::none_of(planner.inclusions, brings_it)) planner.missing_headers.emplace(header);
}

void check_global_name(Planner& planner, const cxx::Symbol& own) {
  if (!own.is(cxx::Symbol::Kind::Variable) && !own.is(cxx::Symbol::Kind::Constant)) return;
  const bool displaces =
      own.displaced != nullptr && is_listed(planner.sources.file(own.displaced->span.file).name,
                                            "c/math.h c/stdio.h c/stdlib.h c/string.h c/time.h ");
  if (!displaces && !is_listed(own.name, kTakenByTheCLibrary)) return;
  planner.add_obstacle(
      own.span,
      text::code(own.name) + " is also a name in the C library, which nvcc always includes",
      "Choose another name.");
}

// Adds the functions of `std` that the program uses to `host_functions`.
void follow_scope(Planner& planner, const cxx::Scope& scope, const Mentions& mentions,
                  Names& host_functions) {
  const bool is_global = scope.parent == nullptr;
  const bool is_std = !is_global && scope.name == "std";
  if (!scope.is(cxx::Scope::Kind::Namespace)) return;
  if (!is_global && !is_std && scope.name != "cooperative_groups") return;
  for (const auto& [name, symbol] : scope.names) {
    if (is_global && !symbol->library) check_global_name(planner, *symbol);
    const bool used = is_std ? mentions.uses_standard(name) : mentions.uses_global(name);
    if (!symbol->library || !used || symbol->is(cxx::Symbol::Kind::Namespace)) continue;
    const std::string& file = planner.sources.file(symbol->span.file).name;
    const bool is_function = symbol->is(cxx::Symbol::Kind::Functions);
    require(planner, real_header(file, name), is_std && mentions.in_std.contains(name));
    if (file == "cuda.h" && is_function) planner.plan.libraries.insert("cuda");
    if (is_std && !file.starts_with("c/") && (is_function || name == "numeric_limits")) {
      host_functions.insert(name);
    }
  }
}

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

// What follows an execution space is a declaration, unless that is a lambda's.
bool continues_lambda(const Token& token) {
  return is_listed(token.text, "( { -> mutable noexcept ");
}

void follow_device_code(Planner& planner, const std::vector<Token>& tokens,
                        const Names& host_functions, const Mentions& mentions) {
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
    if (token.is("<<<")) plan.relocatable = true;
    if (host_functions.contains(token.text)) plan.options.insert("--expt-relaxed-constexpr");
    if (needs_sm_80(planner, token.text) && !mentions.plain.contains("__CUDA_ARCH__")) {
      plan.architecture = 80;
    }
  }
}

}  // namespace

void follow_names(Planner& planner) {
  const Mentions mentions = find_mentions(planner);
  for (const std::string_view name : mentions.plain) {
    for (const RealHeader& row : kRealMacros) {
      if (is_listed(name, row.names) && mentions.uses_global(name)) {
        require(planner, row.header, false);
      }
    }
  }
  Names host_functions;  // the constexpr ones, which device code may call only with an option
  for (const cxx::Unit& unit : planner.units) {
    for (const cxx::Scope& scope : unit.all<cxx::Scope>()) {
      follow_scope(planner, scope, mentions, host_functions);
    }
    for (const cxx::Function& function : unit.all<cxx::Function>()) {
      if (is_promoting_maths(planner, function)) host_functions.insert(function.name);
      if (function.library || !function.is_constexpr ||
          function.space != cxx::ExecutionSpace::Host || function.defaulted) {
        continue;
      }
      host_functions.insert(function.owner != nullptr ? function.owner->name : function.name);
      host_functions.insert(function.name);
    }
  }
  for (const Names* names : {&mentions.in_std, &mentions.plain}) {
    for (const std::string_view name : *names) {
      if (is_listed(name, kConstexprClasses) && mentions.uses_standard(name)) {
        planner.plan.options.insert("--expt-relaxed-constexpr");
      }
    }
  }
  for (const std::vector<Token>& tokens : planner.tokens) {
    follow_device_code(planner, tokens, host_functions, mentions);
  }
}

}  // namespace warpwalk::lang::nvcc
