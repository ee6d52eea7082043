// The modelled GPU, an H100 with 80 GB, and the runtime's error codes.
#pragma once

#include <cstdint>

#include "machine/threads.h"

namespace warpwalk::machine {

namespace device {
constexpr uint64_t kMemory = 85'017'493'504;
constexpr uint64_t kDriverMemory = uint64_t{512} << 20;  // roughly what a process starts by taking
constexpr uint32_t kMultiprocessors = 132;
constexpr uint32_t kBlocksPerMultiprocessor = 32;
constexpr uint32_t kWarpsPerMultiprocessor = 64;
constexpr uint32_t kThreadsPerBlock = 1024;
constexpr Dim3 kLargestBlock{1024, 1024, 64};
constexpr Dim3 kLargestGrid{2147483647, 65535, 65535};
constexpr uint64_t kSharedPerBlock = uint64_t{48} * 1024;
constexpr uint64_t kSharedPerBlockOptIn = uint64_t{227} * 1024;
constexpr uint64_t kSharedUnit = 128;       // a block gets a multiple of this,
constexpr uint64_t kReservedShared = 1024;  // after this much of the driver's
constexpr uint64_t kL2Slice = 3'276'800;    // a sixteenth of the cache
constexpr uint64_t kPitchAlignment = 512;
// Memory is mapped in pages of this size, so a shorter overrun raises no error on the device.
constexpr int64_t kPage = 2 << 20;
}  // namespace device

enum class Status : uint16_t {
  Success = 0,
  InvalidValue = 1,
  MemoryAllocation = 2,
  InvalidPitchValue = 12,
  InvalidSymbol = 13,
  InvalidMemcpyDirection = 21,
  DevicesUnavailable = 46,
  InvalidDeviceFunction = 98,
  InvalidDevice = 101,
  UnsupportedLimit = 215,
  PeerAccessUnsupported = 217,
  InvalidResourceHandle = 400,
  IllegalState = 401,
  NotReady = 600,
  IllegalAddress = 700,
  PeerAccessNotEnabled = 705,
  Assert = 710,
  HostMemoryAlreadyRegistered = 712,
  HostMemoryNotRegistered = 713,
  IllegalInstruction = 715,
  MisalignedAddress = 716,
  LaunchFailure = 719,
};

constexpr bool failed(Status status) { return status != Status::Success; }

// A fault in a kernel makes every later call fail with the same code.
constexpr bool sticks(Status status) {
  return status == Status::IllegalAddress || status == Status::Assert ||
         status == Status::MisalignedAddress || status == Status::LaunchFailure ||
         status == Status::IllegalInstruction;
}

constexpr uint64_t round_up(uint64_t value, uint64_t unit) {
  return (value + unit - 1) / unit * unit;
}

}  // namespace warpwalk::machine
