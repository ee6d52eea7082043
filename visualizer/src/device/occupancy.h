// How many blocks an SM holds at once, by the hardware's rules for handing out its resources.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "device/gpus.h"

namespace warpwalk::device {

constexpr uint64_t round_up(uint64_t value, uint64_t unit) {
  return (value + unit - 1) / unit * unit;
}

struct BlockNeeds {
  uint32_t threads = 0;
  uint32_t registers = 0;  // a thread; with 0, they set no limit
  uint32_t shared_bytes = 0;
};

// What an SM has of something, and how much a block takes once that is rounded as hardware does.
struct Resource {
  static constexpr uint32_t kNoLimit = UINT32_MAX;

  uint32_t capacity = 0;
  uint32_t per_block = 0;
  uint32_t blocks = per_block == 0 ? kNoLimit : capacity / per_block;  // that it has room for
};

struct Occupancy {
  enum Kind : uint8_t { Warps, Registers, SharedMemory, BlockSlots };

  std::array<Resource, 4> resources;  // by Kind
  uint32_t blocks = 0;
  uint32_t warps = 0;
  double share = 0;  // of the SM's warp slots
};

constexpr uint32_t shared_bytes_taken(const Architecture& sm, uint32_t asked) {
  return round_up(asked + sm.reserved_shared, sm.shared_unit);
}

constexpr Resource register_file(uint32_t registers, uint32_t warps) {
  const uint32_t per_warp = round_up(registers * kWarpSize, kRegisterUnit);
  Resource file{kRegistersPerSm, per_warp * warps};
  if (per_warp > 0)
    file.blocks = kRegistersPerSm / kRegisterFileParts / per_warp * kRegisterFileParts / warps;
  return file;
}

// Assumes that a kernel which needs more shared memory than kSharedPerBlock has opted in.
constexpr Occupancy occupancy(const Architecture& sm, BlockNeeds needs) {
  const uint32_t warps = round_up(needs.threads, kWarpSize) / kWarpSize;
  Occupancy result{{Resource{sm.warps_per_sm, warps}, register_file(needs.registers, warps),
                    Resource{sm.shared_per_sm, shared_bytes_taken(sm, needs.shared_bytes)},
                    Resource{sm.blocks_per_sm, 1}}};
  result.blocks = std::ranges::min(result.resources, {}, &Resource::blocks).blocks;
  result.warps = result.blocks * warps;
  result.share = static_cast<double>(result.warps) / sm.warps_per_sm;
  return result;
}

}  // namespace warpwalk::device
