// The calculators' menu of GPUs.
#pragma once

#include "device/gpus.h"
#include "scene/settings.h"

namespace warpwalk::scene {

// The simulated GPU, unless the settings name another.
const device::Gpu& choose_gpu(Settings& settings);

}  // namespace warpwalk::scene
