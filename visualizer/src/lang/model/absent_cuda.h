// The parts of CUDA's runtime, driver API and device functions that the prelude lacks, and why.
#pragma once

#include <optional>
#include <string_view>

#include "text/message.h"

namespace warpwalk::lang::cxx {

// `name` has its namespaces.
std::optional<text::Id> why_absent_from_cuda(std::string_view name);

}  // namespace warpwalk::lang::cxx
