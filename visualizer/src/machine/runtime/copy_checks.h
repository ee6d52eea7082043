// What the runtime checks about the two ends of a copy, or the one of a fill. Each check reports
// what it finds, and returns whether the call can go on.
#pragma once

#include <cstdint>

#include "machine/commands/transfer.h"
#include "machine/native.h"

namespace warpwalk::machine::runtime {

// cudaMemcpyKind
enum Direction : uint8_t { kHostToHost, kHostToDevice, kDeviceToHost, kDeviceToDevice, kInferred };

// `address` must not be the host's name for a device variable.
bool check_not_placeholder(NativeCall& call, Address address);
bool check_range(NativeCall& call, const Endpoint& end, const Box& box, AccessKind kind);
bool check_not_kernel_heap(NativeCall& call, const Endpoint& end, Severity severity);
bool check_direction(NativeCall& call, const Endpoint& to, const Endpoint& from, int direction);
bool check_fill_target(NativeCall& call, const Endpoint& to);
void check_overlap(NativeCall& call, const Endpoint& to, const Endpoint& from, const Box& box);

Status refuse_pitch(NativeCall& call, Status status, uint64_t row_bytes, uint64_t pitch);
Status refuse_height(NativeCall& call, Status status);

}  // namespace warpwalk::machine::runtime
