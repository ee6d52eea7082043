// What all the runtime's functions have in common: the last error, sticky errors and handles.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "machine/clock.h"
#include "machine/commands/processor.h"
#include "machine/native.h"
#include "machine/runtime/runtime.h"
#include "machine/status.h"
#include "machine/world.h"

namespace warpwalk::machine::runtime {

using Body = Status (*)(NativeCall&);
void invoke_api(NativeCall& call, Body body, bool needs_device);

void give_status(NativeCall& call, Status status);
// The host has one, and so has each thread of a kernel.
Status& last_error(World& world, const Actor& actor);

// Makes a native of a function that returns a cudaError_t. After a fault it fails without running.
template <Body Function>
void api(NativeCall& call) {
  invoke_api(call, Function, true);
}
// Likewise, for one that runs after a fault too, and minds the sticky error itself if need be.
template <Body Function>
void api_despite_faults(NativeCall& call) {
  invoke_api(call, Function, false);
}

// These announce that the call is refused, and return the status.
Status refuse(NativeCall& call, const Message& reason, Status status = Status::InvalidValue,
              FindingKind kind = FindingKind::FailedCall);
Status refuse_at(World& world, Pc site, const Message& reason, Status status,
                 FindingKind kind = FindingKind::FailedCall);
Status refuse_flags(NativeCall& call);
Status refuse_null_result(NativeCall& call);
Status refuse_stream(NativeCall& call);
Status check_device(NativeCall& call, int device);

// Stores a result through the pointer in an argument.
template <class T>
Status answer(NativeCall& call, size_t argument, const T& value) {
  const auto pointer = call.get<Address>(argument);
  if (pointer == 0) return refuse_null_result(call);
  return call.store(pointer, value) ? Status::Success : Status::InvalidValue;
}

// Handles are small numbers that no allocation has.
constexpr uint64_t kFirstStreamHandle = 0x1000;
constexpr uint64_t kFirstEventHandle = 0x40000000;

// For the side that is running.
std::optional<StreamId> find_stream(World& world, uint64_t handle);
// Only a capture can make these fail.
Status issue(NativeCall& call, StreamId stream, Action action);
Status issue(World& world, const Actor& actor, Command command);
// Waits, and then does the rest of the call, whose status is the rest's. The host may have to yield
// in between, so this must come last, and the rest cannot read the call's arguments.
using Rest = std::function<Status(NativeCall&)>;
Status wait_for(NativeCall& call, Wait::For what, uint32_t id = 0, const Rest& rest = nullptr);

// Reports a pointer to a thread's or a block's own memory, which work that it issues cannot reach.
bool check_reachable(World& world, const Actor& thread, std::string_view receiver, Address address);

Status check_room(NativeCall& call, Space space, uint64_t bytes);  // for one more allocation

// The kernel at the address in an argument, or else the refusal.
Status find_kernel(NativeCall& call, size_t argument, uint32_t& kernel);
// On one multiprocessor.
uint32_t resident_blocks(World& world, uint32_t kernel, uint32_t threads, uint64_t dynamic_shared);
uint64_t static_shared_bytes(const lang::Program& program, const lang::Function& kernel);
uint64_t most_dynamic_shared_bytes(const World& world, uint32_t kernel);

std::span<const Native> memory_natives();
std::span<const Native> pointer_natives();
std::span<const Native> copy_natives();
std::span<const Native> stream_natives();
std::span<const Native> device_natives();
std::span<const Native> limit_natives();
std::span<const Native> kernel_natives();
std::span<const Native> launch_natives();
std::span<const Native> capture_natives();
std::span<const Native> recorded_command_natives();
std::span<const Native> pool_natives();
std::span<const Native> prelude_support_natives();

}  // namespace warpwalk::machine::runtime
