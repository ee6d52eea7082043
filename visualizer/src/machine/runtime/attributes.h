// The values of cudaDeviceAttr.
#pragma once

#include <optional>

namespace warpwalk::machine::runtime {

// Nothing for a number that names no attribute.
std::optional<int> attribute_value(int attribute);

}  // namespace warpwalk::machine::runtime
