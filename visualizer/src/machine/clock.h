// The clock model. A Timer says how long a launch takes in a program that times things. These
// rates, in the region of a large server's, move the clock for all else.
#pragma once

#include "device/gpus.h"

namespace warpwalk::machine::clock_model {

constexpr double kHostInstruction = 0.25e-9;  // seconds
constexpr double kWarpInstruction = 2e-12;    // for a launch that no Timer watched
constexpr double kRuntimeCall = 2e-6;         // on the host, for each cuda* call or launch
constexpr double kWorkLatency = 3e-6;         // on the device, for each launch, copy or fill
constexpr double kGraphLatency = 1e-6;        // in place of that, for a launch in a graph

constexpr double kPageableBytesPerSecond = 7.4e9;
constexpr double kPinnedBytesPerSecond = 52e9;
constexpr double kDeviceBytesPerSecond = 1500e9;

constexpr double kProductsPerSecond = 25e12;  // multiply-adds, in a library's routine
constexpr double kTensorProductsPerSecond = 250e12;

constexpr double kCyclesPerSecond = device::kSimulated.clock_khz * 1e3;
constexpr unsigned kCyclesPerClockRead = 1000;  // on the device, where only reading moves the clock

}  // namespace warpwalk::machine::clock_model
