// The calculators' menu of GPUs.
#include "scene/calculators/gpu_menu.h"

#include <string>
#include <utility>

namespace warpwalk::scene {

const device::Gpu& choose_gpu(Settings& settings) {
  Control menu{.name = "gpu", .label = msg("calculator-gpu")};
  size_t simulated = 0;
  for (const device::Gpu& gpu : device::kGpus) {
    if (gpu.id == device::kSimulated.id) simulated = menu.choices.size();
    menu.choices.push_back(
        {std::string(gpu.id), msg("calculator-gpu-choice",
                                  {{"gpu", gpu.name}, {"architecture", gpu.architecture.name}})});
  }
  return device::kGpus[settings.menu(std::move(menu), simulated)];
}

}  // namespace warpwalk::scene
