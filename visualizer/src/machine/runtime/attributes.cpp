// The values of cudaDeviceAttr, from the table that also declares them to programs.
#include "machine/runtime/attributes.h"

#include "../prelude/cuda/runtime/attributes.h"
#include "device/gpus.h"

namespace warpwalk::machine::runtime {

std::optional<int> attribute_value(int attribute) {
  using namespace device;
#define WARPWALK_ATTRIBUTE(name, number, member, value) \
  case number:                                          \
    return static_cast<int>(value);
  switch (attribute) {
    __CUDA_ATTRIBUTES(WARPWALK_ATTRIBUTE)
    default:
      return std::nullopt;
  }
#undef WARPWALK_ATTRIBUTE
}

}  // namespace warpwalk::machine::runtime
