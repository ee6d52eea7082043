// The hardware's rules for what one warp's request costs. Each lane of `lanes` touches `width`
// bytes at its offset, and the width is a power of two up to 16.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/counters/counters.h"
#include "device/gpus.h"
#include "machine/threads.h"

namespace warpwalk::analysis {

using device::kBankBytes;
using device::kBanks;

using Offsets = machine::PerLane<uint32_t>;

constexpr uint32_t sector_of(uint32_t offset) { return offset / kSectorBytes; }
constexpr uint32_t bank_of(uint32_t address) { return address / kBankBytes % kBanks; }

// Global memory. Offsets count from the start of an allocation, which is aligned to a sector.
GlobalTraffic global_request(const Offsets& offsets, machine::LaneMask lanes, uint32_t width);

// Shared memory. An address is an offset plus its allocation's shared_offset.
SharedTraffic shared_request(const Offsets& addresses, machine::LaneMask lanes, uint32_t width,
                             bool is_load);
// The lanes that each of that request's wavefronts serves, in turn.
std::vector<machine::LaneMask> wavefronts_of(const Offsets& addresses, machine::LaneMask lanes,
                                             uint32_t width, bool is_load);

}  // namespace warpwalk::analysis
