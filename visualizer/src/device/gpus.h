// Every figure that describes a GPU, from NVIDIA's data sheets and its table of compute
// capabilities. The compiler's limits, the runtime's answers and the calculators all read these.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace warpwalk::device {

constexpr uint32_t kKiB = 1024;
constexpr uint64_t kMiB = uint64_t{1024} * kKiB;

// What all these GPUs have in common.
constexpr uint32_t kWarpSize = 32;
constexpr uint32_t kThreadsPerBlock = 1024;
constexpr std::array<uint32_t, 3> kLargestBlock{1024, 1024, 64};
constexpr std::array<uint32_t, 3> kLargestGrid{2147483647, 65535, 65535};
constexpr uint32_t kRegistersPerSm = 65536;
constexpr uint32_t kRegistersPerThread = 255;
constexpr uint32_t kRegisterFileParts = 4;       // a warp's registers all lie in one of them,
constexpr uint32_t kRegisterUnit = 256;          // and it gets a multiple of this many
constexpr uint32_t kSharedPerBlock = 48 * kKiB;  // for a kernel that has not opted in to more
constexpr uint32_t kConstantBytes = 64 * kKiB;
constexpr uint32_t kParameterBytes = 32'764;
constexpr uint32_t kSectorBytes = 32;
constexpr uint32_t kBanks = 32;
constexpr uint32_t kBankBytes = 4;

// What a compute capability fixes: the resources of one SM.
struct Architecture {
  std::string_view name;
  uint32_t capability = 0;  // 86 for 8.6
  uint32_t warps_per_sm = 0;
  uint32_t blocks_per_sm = 0;
  uint32_t shared_per_sm = 0;    // bytes, when the L1 cache leaves it the most
  uint32_t reserved_shared = 0;  // the driver keeps this much in every block,
  uint32_t shared_unit = 0;      // and a block gets a multiple of this

  [[nodiscard]] constexpr uint32_t opt_in_shared_per_block() const {
    return shared_per_sm - reserved_shared;
  }
};

inline constexpr Architecture kSm75{"Turing", 75, 32, 16, 64 * kKiB, 0, 256};
inline constexpr Architecture kSm80{"Ampere", 80, 64, 32, 164 * kKiB, kKiB, 128};
inline constexpr Architecture kSm86{"Ampere", 86, 48, 16, 100 * kKiB, kKiB, 128};
inline constexpr Architecture kSm89{"Ada", 89, 48, 24, 100 * kKiB, kKiB, 128};
inline constexpr Architecture kSm90{"Hopper", 90, 64, 32, 228 * kKiB, kKiB, 128};
inline constexpr Architecture kSm120{"Blackwell", 120, 48, 24, 100 * kKiB, kKiB, 128};

struct Gpu {
  std::string_view id;  // as a figure's `gpu` setting names it
  std::string_view name;
  Architecture architecture;
  double tflops = 0;  // FP32, without tensor cores
  double gigabytes_per_second = 0;
};

inline constexpr auto kGpus = std::to_array<Gpu>({
    {"t4", "T4", kSm75, 8.1, 320},
    {"rtx2070", "RTX 2070", kSm75, 7.5, 448},
    {"a100", "A100 80GB SXM", kSm80, 19.5, 2039},
    {"rtx3090", "RTX 3090", kSm86, 35.6, 936},
    {"rtx4090", "RTX 4090", kSm89, 82.6, 1008},
    {"h100", "H100 SXM", kSm90, 67, 3350},
    {"h200", "H200 SXM", kSm90, 67, 4800},
    {"rtx5090", "RTX 5090", kSm120, 104.8, 1792},
});

consteval const Gpu& gpu_with_id(std::string_view id) {
  return *std::ranges::find(kGpus, id, &Gpu::id);
}

// Running programs on a GPU takes more figures than comparing it with others does.
struct SimulatedGpu : Gpu {
  uint32_t sms = 0;
  uint32_t clock_khz = 0;
  // The ways in which an SM can split its memory with the L1 cache: shared memory's part of each.
  std::span<const uint32_t> carveouts_kib = {};

  uint64_t memory_bytes = 0;
  uint64_t driver_bytes = 0;  // roughly what a process starts by taking
  uint64_t largest_heap_bytes = 0;
  uint32_t memory_clock_khz = 0;
  uint32_t memory_bus_bits = 0;
  // Memory is mapped in pages, so a shorter overrun raises no error on the device.
  int64_t page_bytes = 0;
  uint32_t pitch_alignment = 0;

  uint64_t l2_bytes = 0;
  uint64_t persisting_l2_unit = 0;
  uint64_t largest_persisting_l2_bytes = 0;
};

inline constexpr auto kH100CarveoutsKib =
    std::to_array<uint32_t>({8, 16, 32, 64, 100, 132, 164, 196, 228});

inline constexpr SimulatedGpu kSimulated = [] {
  SimulatedGpu h100{gpu_with_id("h100")};
  h100.sms = 132;
  h100.clock_khz = 1'980'000;
  h100.carveouts_kib = kH100CarveoutsKib;
  h100.memory_bytes = 85'017'493'504;
  h100.driver_bytes = 512 * kMiB;
  h100.largest_heap_bytes = 17'681'179'680;
  h100.memory_clock_khz = 2'619'000;
  h100.memory_bus_bits = 5120;
  h100.page_bytes = 2 * kMiB;
  h100.pitch_alignment = 512;
  h100.l2_bytes = 50 * kMiB;
  h100.persisting_l2_unit = h100.l2_bytes / 16;
  h100.largest_persisting_l2_bytes = 10 * h100.persisting_l2_unit;
  return h100;
}();

static_assert(kSimulated.carveouts_kib.back() * kKiB == kSimulated.architecture.shared_per_sm);

}  // namespace warpwalk::device
