// Tells which real header declares each of the prelude's names. It errs towards asking for too
// many, which does no harm.
#include "lang/nvcc/names.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "lang/name_list.h"

namespace warpwalk::lang::nvcc {
namespace {

struct RealHeader {
  std::string_view files;   // of the prelude, as is_listed takes them
  std::string_view names;   // that those declare
  std::string_view header;  // empty where nvcc includes it by itself
};

// The first row that fits decides. With none, a header of the prelude stands for its namesake.
constexpr auto kRealHeaders = std::to_array<RealHeader>({
    {"c/stdio.h ", "* ", "cstdio"},
    {"c/types.h ", "int*_t uint*_t ", "cstdint"},
    {"cuda/driver/* ", "* ", "cuda.h"},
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
    {"curand/* ", "* ", "curand_kernel.h"},
    {"cublas* curand* library_types.h ", "* ", ""},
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

// A header may declare the functions of a library that including it does not link.
void link_library_of(Planner& planner, std::string_view file) {
  if (is_listed(file, "cuda.h cuda/driver/* ")) planner.plan.libraries.insert("cuda");
  if (file == "curand.h") planner.plan.libraries.insert("curand");
  if (file.starts_with("cublas/") && file != "cublas/descriptors.h")
    planner.plan.libraries.insert("cublas");
}

void check_global_name(Planner& planner, const cxx::Symbol& own) {
  if (!own.is(cxx::Symbol::Kind::Variable) && !own.is(cxx::Symbol::Kind::Constant)) return;
  const bool displaces =
      own.displaced != nullptr && is_listed(planner.sources.file(own.displaced->span.file).name,
                                            "c/math.h c/stdio.h c/stdlib.h c/string.h c/time.h ");
  if (!displaces && !is_listed(own.name, kTakenByTheCLibrary)) return;
  planner.add_obstacle(own.span, msg("nvcc-name-taken", {{"name", own.name}}));
}

// Adds the functions of `std` that the program uses to `standard_functions`.
void follow_scope(Planner& planner, const cxx::Scope& scope, const Mentions& mentions,
                  Names& standard_functions) {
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
    if (is_function) link_library_of(planner, file);
    if (is_std && !file.starts_with("c/") && (is_function || name == "numeric_limits")) {
      standard_functions.insert(name);
    }
  }
}

}  // namespace

Names follow_names(Planner& planner, const Mentions& mentions) {
  for (const std::string_view name : mentions.plain) {
    for (const RealHeader& row : kRealMacros) {
      if (is_listed(name, row.names) && mentions.uses_global(name)) {
        require(planner, row.header, false);
      }
    }
  }
  Names standard_functions;
  for (const cxx::Unit& unit : planner.units) {
    for (const cxx::Scope& scope : unit.all<cxx::Scope>()) {
      follow_scope(planner, scope, mentions, standard_functions);
    }
  }
  return standard_functions;
}

}  // namespace warpwalk::lang::nvcc
