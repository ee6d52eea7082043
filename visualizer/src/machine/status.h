// The runtime's error codes.
#pragma once

#include <cstdint>

namespace warpwalk::machine {

enum class Status : uint16_t {
  Success = 0,
  InvalidValue = 1,
  MemoryAllocation = 2,
  InvalidConfiguration = 9,
  InvalidPitchValue = 12,
  InvalidSymbol = 13,
  InvalidMemcpyDirection = 21,
  DevicesUnavailable = 46,
  LaunchPendingCountExceeded = 69,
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
  CooperativeLaunchTooLarge = 720,
  StreamCaptureUnsupported = 900,
  StreamCaptureInvalidated = 901,
  StreamCaptureMerge = 902,
  StreamCaptureUnmatched = 903,
  StreamCaptureIsolation = 905,
  StreamCaptureImplicit = 906,
  CapturedEvent = 907,
};

constexpr bool failed(Status status) { return status != Status::Success; }

// A fault in a kernel makes every later call fail with the same code.
constexpr bool sticks(Status status) {
  return status == Status::IllegalAddress || status == Status::Assert ||
         status == Status::MisalignedAddress || status == Status::LaunchFailure ||
         status == Status::IllegalInstruction;
}

}  // namespace warpwalk::machine
