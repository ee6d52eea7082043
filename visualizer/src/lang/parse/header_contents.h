// What is known of the names in the headers that the simulator lacks.
#pragma once

#include <string_view>

namespace warpwalk::lang::cxx {

// The lists are as is_listed takes them.
struct HeaderContents {
  std::string_view names;         // its macros, and what it declares globally or in `std`
  std::string_view members = {};  // what `using namespace` brings in, at the least
  bool exhaustive = false;  // `names` has all of them, which takes a library that uses prefixes
};

// For a header that is in no table, nothing is known, and so any name may be its.
HeaderContents contents_of_header(std::string_view path);

}  // namespace warpwalk::lang::cxx
