// What all the runtime's functions have in common: the last error, sticky errors and handles.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "machine/clock.h"
#include "machine/native.h"
#include "machine/status.h"
#include "machine/world.h"

namespace warpwalk::machine::runtime {

using Body = Status (*)(NativeCall&);
void carry_out(NativeCall& call, Body body, bool needs_device);

// Makes a native of a function that returns a cudaError_t. After a fault it fails without running.
template <Body Function>
void api(NativeCall& call) {
  carry_out(call, Function, true);
}
// Likewise, for one that runs after a fault too, and minds the sticky error itself if need be.
template <Body Function>
void api_despite_faults(NativeCall& call) {
  carry_out(call, Function, false);
}

// These announce that the call is refused, and return the status.
Status refuse(NativeCall& call, Status status, std::string message, std::string advice = {},
              FindingKind kind = FindingKind::FailedCall);
Status refuse_argument(NativeCall& call, const char* what_it_is_given, const char* advice = "",
                       Status status = Status::InvalidValue);
Status refuse_flags(NativeCall& call);
Status refuse_null_result(NativeCall& call);
Status refuse_stream(NativeCall& call);
Status check_device(NativeCall& call, int device);

// The function that the learner called, in backticks.
std::string called(const NativeCall& call);
// Stores a result through the pointer in an argument.
template <class T>
Status answer(NativeCall& call, size_t argument, const T& value) {
  const auto pointer = call.get<Address>(argument);
  if (pointer == 0) return refuse_null_result(call);
  return call.store(pointer, value) ? Status::Success : Status::InvalidValue;
}

std::optional<StreamId> find_stream(World& world, uint64_t handle);
const Work& queue_work(World& world, Work::Kind kind, StreamId stream, Pc site,
                       double not_before = 0);
// The range of pinned memory that holds this address, or null.
const RuntimeState::PinnedRange* find_pinned(const World& world, Address address);
uint64_t static_shared_bytes(const lang::Program& program, const lang::Function& kernel);
uint64_t most_dynamic_shared_bytes(const World& world, uint32_t kernel);

std::span<const Native> memory_natives();
std::span<const Native> pointer_natives();
std::span<const Native> copy_natives();
std::span<const Native> stream_natives();
std::span<const Native> device_natives();
std::span<const Native> limit_natives();
std::span<const Native> kernel_natives();

}  // namespace warpwalk::machine::runtime
