// The calculators' menu of GPUs.
#include "scene/calculators/gpu_menu.h"

#include <algorithm>
#include <string>
#include <utility>

namespace warpwalk::scene {

const device::Gpu& choose_gpu(Settings& settings) {
  using device::kGpus;
  Control menu{.name = "gpu", .label = "GPU"};
  for (const device::Gpu& gpu : kGpus) {
    menu.choices.push_back({std::string(gpu.id), std::string(gpu.name) + " (" +
                                                     std::string(gpu.architecture.name) + ")"});
  }
  const auto simulated = std::ranges::find(kGpus, device::kSimulated.id, &device::Gpu::id);
  return kGpus[settings.menu(std::move(menu), simulated - kGpus.begin())];
}

}  // namespace warpwalk::scene
