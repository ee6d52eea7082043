// How quickly the simulated GPU does things. A name in quotes is a figure of
// cuda/results/microbenchmarks.json, and a test holds the constant to it.
#pragma once

#include "device/gpus.h"

namespace warpwalk::device::performance {

constexpr double kCyclesPerMicrosecond = kSimulated.clock_khz / 1e3;

// Warp instructions a cycle, on one SM.
constexpr double kIssueRate = 4;      // "rate-ffma"
constexpr double kIntegerRate = 2;    // "rate-iadd3"
constexpr double kMultiplyRate = 2;   // "rate-imad"
constexpr double kDoubleRate = 2;     // "rate-dfma"
constexpr double kSpecialRate = 0.5;  // "rate-mufu"

// Cycles until a result can be used.
constexpr float kArithmeticLatency = 4;  // "latency-ffma"
constexpr float kDoubleLatency = 8;      // "latency-dfma"
constexpr float kSpecialLatency = 17;    // "latency-mufu"
constexpr float kShuffleLatency = 26;    // "latency-shfl"
constexpr float kLoopLatency = 29;       // "latency-shortest-loop"
constexpr float kBarrierLatency = 28;    // "latency-syncthreads"
constexpr float kSharedLatency = 23;     // "latency-shared"
constexpr float kConstantLatency = 28;   // "latency-constant"
constexpr float kL1Latency = 32;         // "latency-l1"
constexpr float kL2Latency = 284;        // "latency-l2"
constexpr float kDramLatency = 691;      // "latency-dram"
constexpr float kAtomicLatency = 396;    // "latency-atomic"

// L1 and shared memory serve a wavefront a cycle.
constexpr double kL1Kib = 216;                    // "l1-capacity"
constexpr float kCyclesToLoad32Lines = 8.75F;     // "l1-load-stride-8196"
constexpr float kCyclesPerSharedFloatAtomic = 3;  // "shared-atomic-float-no-conflict"
constexpr float kCyclesPerConstantWord = 2;       // "constant-load-one-address"

// L2, over the whole GPU, a nanosecond.
constexpr double kL2SectorsRead = 240;          // "l2-read-lines"
constexpr double kL2LinesRead = 137;            // "l2-read-one-sector"
constexpr double kL2SectorsWritten = 123;       // "l2-write-lines"
constexpr double kL2LinesWritten = 76;          // "l2-write-one-sector"
constexpr double kL2PartSectorsWritten = 64;    // "l2-write-one-word"
constexpr double kSmBytesReadPerCycle = 112;    // "l2-read-one-sm"
constexpr double kSmBytesWrittenPerCycle = 32;  // "l2-write-one-sm"
// L2 is in two halves, and each keeps its own copy of what SMs on both sides read.
constexpr double kL2SharedMib = 20;   // "l2-capacity-shared"
constexpr double kL2PrivateMib = 36;  // "l2-capacity-private"
constexpr double kL2DirtyMib = 23.5;  // "l2-dirty-after-256-mib"

// DRAM, a nanosecond.
constexpr double kDramBytesOneWay = 3188;    // "dram-read"
constexpr double kDramBytesBothWays = 3022;  // "dram-copy"
constexpr double kDramLoneReads = 32;        // "dram-random-pieces"
constexpr double kDramLoneUpdates = 13.6;    // "dram-random-stores"

// Nanoseconds for an atomic on one sector.
constexpr double kAtomicAnywhere = 0.011;    // "atomic-int-random"
constexpr double kAtomicInOneSlice = 0.735;  // "atomic-int-one-address-indexed"
constexpr double kAtomicOnOneFloat = 1.76;   // "atomic-float-one-address"

constexpr double kBlocksStartedPerNanosecond = 1.654;  // "block-starts-256"
constexpr double kBlockTurnoverCycles = 365;           // "block-turnover-256"
constexpr double kLaunchNanoseconds = 2112;            // "launch-profiled"

}  // namespace warpwalk::device::performance
