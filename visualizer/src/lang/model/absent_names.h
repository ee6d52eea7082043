// Names that a real toolchain knows and the prelude lacks. Without these lists they would look
// misspelt, and a valid program would be called wrong. A name that needs advice of its own is
// declared in the prelude instead, as `[[unsupported("why")]]`.
#pragma once

#include <string_view>

namespace warpwalk::lang::cxx {

bool is_absent_global(std::string_view name);  // of CUDA, the C library or GNU C++
bool is_absent_from_std(std::string_view name);
bool is_absent_from_cccl(std::string_view name);  // of `thrust`, `cuda` or `cuda::std`
bool is_standard_member(std::string_view name);   // of some class in `std`

// Whether it only looks like a name of CUDA's or of the compiler's. `name` has its namespaces.
bool is_reserved(std::string_view name);

}  // namespace warpwalk::lang::cxx
