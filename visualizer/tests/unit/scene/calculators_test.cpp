// The occupancy and roofline calculators.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "device/occupancy.h"
#include "picture.h"
#include "scene/views.h"

#if __has_include(<cuda_occupancy.h>)
#include <cuda_occupancy.h>
#endif

namespace warpwalk::scene {
namespace {

using device::BlockNeeds;
using device::Gpu;
using device::Occupancy;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Frame opening_of(const std::unique_ptr<View>& view) {
  return view->frame(view->opening_step(), {});
}

#if __has_include(<cuda_occupancy.h>)
cudaOccResult toolkit_occupancy(const Gpu& gpu, BlockNeeds needs) {
  cudaOccDeviceProp device;
  device.computeMajor = static_cast<int>(gpu.architecture.capability / 10);
  device.computeMinor = static_cast<int>(gpu.architecture.capability % 10);
  device.maxThreadsPerBlock = 1024;
  device.maxThreadsPerMultiprocessor = static_cast<int>(gpu.architecture.warps_per_sm * 32);
  device.regsPerBlock = device.regsPerMultiprocessor = warpwalk::device::kRegistersPerSm;
  device.warpSize = 32;
  device.numSms = 1;
  device.sharedMemPerBlock = size_t{48} * 1024;
  device.sharedMemPerMultiprocessor = gpu.architecture.shared_per_sm;
  device.reservedSharedMemPerBlock = gpu.architecture.capability >= 80 ? 1024 : 0;
  device.sharedMemPerBlockOptin =
      device.sharedMemPerMultiprocessor - device.reservedSharedMemPerBlock;
  cudaOccFuncAttributes kernel;
  kernel.maxThreadsPerBlock = 1024;
  kernel.numRegs = static_cast<int>(needs.registers);
  kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
  kernel.maxDynamicSharedSizeBytes = needs.shared_bytes;
  kernel.numBlockBarriers = 1;
  const cudaOccDeviceState state;
  cudaOccResult result{};
  EXPECT_EQ(
      cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state,
                                              static_cast<int>(needs.threads), needs.shared_bytes),
      CUDA_OCC_SUCCESS);
  return result;
}

TEST(Occupancy, EqualsTheToolkitsForEveryGpu) {
  for (const Gpu& gpu : device::kGpus) {
    for (uint32_t threads = 1; threads <= 1024; threads += 31) {
      for (uint32_t registers = 8; registers <= 255; registers += 13) {
        for (const uint32_t bytes :
             {0, 1, 3000, 8192, 20000, 49152, 65536, 101376, 101377, 232448, 232449}) {
          const BlockNeeds needs{threads, registers, bytes};
          const Occupancy ours = occupancy(gpu.architecture, needs);
          const cudaOccResult theirs = toolkit_occupancy(gpu, needs);
          const auto limit = [&](Occupancy::Kind kind) {
            return std::min<int64_t>(ours.resources[kind].blocks, INT_MAX);
          };
          ASSERT_EQ(std::tuple(ours.blocks, limit(Occupancy::Warps), limit(Occupancy::Registers),
                               limit(Occupancy::SharedMemory), limit(Occupancy::BlockSlots)),
                    std::tuple(uint32_t(theirs.activeBlocksPerMultiprocessor),
                               theirs.blockLimitWarps, theirs.blockLimitRegs,
                               theirs.blockLimitSharedMem, theirs.blockLimitBlocks))
              << gpu.name << ": " << threads << " threads, " << registers << " registers, " << bytes
              << " bytes";
        }
      }
    }
  }
}
#else
TEST(Occupancy, EqualsTheToolkitsForEveryGpu) { GTEST_SKIP() << "CMake found no CUDA toolkit"; }
#endif

TEST(Occupancy, AddsBlocksUntilSomethingRunsOut) {
  const auto view =
      make_occupancy_view({.settings = {{"gpu", "t4"}, {"threads", "96"}, {"shared", "20"}}});
  EXPECT_EQ(view->steps(), 4U);
  EXPECT_THAT(testing::lines_of(view->frame(2, {})), Contains("Warp slots 6 of 32"));
  EXPECT_EQ(opening_of(view).description,
            "The SM holds 3 blocks, which fill 9 of its 32 warp slots (28.1%); it is short of "
            "shared memory for one more.");
}

TEST(Occupancy, SaysWhenNoBlockFits) {
  const auto view = make_occupancy_view({.settings = {{"threads", "1024"}, {"registers", "65"}}});
  EXPECT_EQ(opening_of(view).description,
            "The launch fails: the SM is short of registers for even one block.");
}

TEST(Occupancy, KeepsSettingsInsideTheirControls) {
  const auto view = make_occupancy_view(
      {.settings = {{"gpu", "abacus"}, {"threads", "0"}, {"registers", "many"}}});
  std::map<std::string, std::string> values;
  for (const Control& control : view->controls()) values[control.name] = control.value;
  EXPECT_EQ(values["gpu"], "h100");
  EXPECT_EQ(values["threads"], "32");
  EXPECT_EQ(values["registers"], "40");
}

TEST(Roofline, NamesTheLimitOnEachSideOfTheRidge) {
  const auto at = [](const char* flops) {
    return opening_of(
        make_roofline_view({.settings = {{"gpu", "h100"}, {"flops", flops}, {"bytes", "4"}}}));
  };
  EXPECT_THAT(at("40").description, HasSubstr("memory is the limit: at best 33.5 TFLOP/s, 50%"));
  EXPECT_THAT(at("81").description,
              HasSubstr("arithmetic is the limit: at best the peak, 67 TFLOP/s"));
  EXPECT_THAT(testing::lines_of(at("1")), Contains("ridge: 20 FLOP a byte"));
}

TEST(Roofline, DrawsTheMarksThatMakeSense) {
  const Frame frame = opening_of(
      make_roofline_view({.settings = {{"marks", "naive: 0.25; odd; less:-1; tiled:4:8.25"}}}));
  EXPECT_THAT(frame.texts, ::testing::IsSupersetOf({"naive", "tiled"}));
  EXPECT_THAT(frame.texts, ::testing::Not(Contains(::testing::AnyOf("odd", "less"))));
}

TEST(Roofline, MarksAtOnePointKeepTheirLabelsApart) {
  const Frame frame = opening_of(make_roofline_view({.settings = {{"marks", "one: 4; two: 4"}}}));
  std::map<std::string, float> baselines;
  for (const Shape& shape : frame.shapes) {
    if (shape.kind == ShapeKind::Text) baselines[frame.texts[shape.text]] = shape.box.y;
  }
  EXPECT_GE(std::abs(baselines.at("one") - baselines.at("two")), 12);
}

TEST(Calculators, FitAPhoneAtTheEndsOfTheirSliders) {
  for (const char* value : {"0", "999999"}) {
    ViewOptions options{.width = 300};
    for (const char* name : {"threads", "registers", "shared", "flops"})
      options.settings[name] = value;
    options.settings["bytes"] = value[0] == '0' ? "999999" : "0";
    EXPECT_THAT(testing::clipped_in(opening_of(make_occupancy_view(options))), IsEmpty());
    EXPECT_THAT(testing::clipped_in(opening_of(make_roofline_view(options))), IsEmpty());
  }
}

}  // namespace
}  // namespace warpwalk::scene
