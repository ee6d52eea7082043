// The last error, and choosing and resetting the device.
#include <bit>
#include <utility>

#include "device/gpus.h"
#include "machine/heap.h"
#include "machine/runtime/attributes.h"
#include "machine/runtime/call.h"
#include "machine/statics.h"

namespace warpwalk::machine::runtime {
namespace {

constexpr unsigned kMapHost = 0x08;  // always on

void give_error(NativeCall& call, Status error) {
  const Pc site = call.actor().site;
  if (call.world().result_used(site)) call.world().announce(&Observer::on_last_error_read, site);
  call.give(static_cast<int>(error));
}

void get_last_error(NativeCall& call) {
  give_error(call, std::exchange(last_error(call.world(), call.actor()), Status::Success));
}
void peek_at_last_error(NativeCall& call) {
  give_error(call, last_error(call.world(), call.actor()));
}

// (result, value, device)
Status answer_for_device(NativeCall& call) {
  const Status status = check_device(call, call.get<int>(2));
  return failed(status) ? status : answer(call, 0, call.get<int>(1));
}

void give_attribute(NativeCall& call) { call.give(attribute_value(call.get<int>(0)).value_or(-1)); }

// (result, value or -1 if there is none, device)
Status get_attribute(NativeCall& call) {
  return call.get<int>(1) < 0
             ? refuse(call, msg("runtime-unknown-attribute", {{"call", call.called_name()}}))
             : answer_for_device(call);
}

// A device that has faulted can still be chosen. Once it is reset, it cannot start again.
Status start_device(const NativeCall& call) {
  const Status sticky = call.world().runtime.sticky;
  return sticky == Status::DevicesUnavailable ? sticky : Status::Success;
}

Status set_device(NativeCall& call) {
  const Status status = check_device(call, call.get<int>(0));
  return failed(status) ? status : start_device(call);
}

Status set_device_flags(NativeCall& call) {
  constexpr unsigned kAll = 0xff;
  constexpr unsigned kSchedule = 0x07;  // at most one of these
  constexpr unsigned kKept = 0x97;
  const auto flags = call.get<unsigned>(0);
  if (flags > kAll || std::popcount(flags & kSchedule) > 1) return refuse_flags(call);
  call.world().runtime.device_flags = flags & kKept;
  return start_device(call);
}

Status get_device_flags(NativeCall& call) {
  return answer(call, 0, call.world().runtime.device_flags | kMapHost);
}

Status enable_peer(NativeCall& call) {
  if (const Status status = check_device(call, call.get<int>(0)); failed(status)) return status;
  if (call.get<unsigned>(1) != 0) return refuse_flags(call);
  return refuse(call, msg("runtime-own-peer", {{"call", call.called_name()}}),
                Status::PeerAccessUnsupported);
}

Status disable_peer(NativeCall& call) {
  if (const Status status = check_device(call, call.get<int>(0)); failed(status)) return status;
  return refuse(call, msg("runtime-peer-not-enabled", {{"call", call.called_name()}}),
                Status::PeerAccessNotEnabled);
}

// With no profiler attached, these do nothing on a GPU either. Only the first starts the device.
Status start_profiler(NativeCall& /*call*/) { return Status::Success; }
Status stop_profiler(NativeCall& call) {
  return failed(start_device(call)) ? Status::Success : call.world().runtime.sticky;
}

void release_device_memory(World& world, Pc site) {
  for (const Allocation& each : world.memory.allocations()) {
    if (!each.live) continue;
    Allocation& made = *world.memory.find(each.address());
    if (made.maker == Maker::CudaMalloc || made.maker == Maker::CudaMallocHost ||
        on_kernel_heap(made)) {
      world.announce(&Observer::on_free, made, site);
      world.memory.release(made, world.span_at(site));
    } else if (made.space == Space::Pinned) {
      made.space = Space::Host;
    }
  }
}

void reset_idle_device(NativeCall& call) {
  World& world = call.world();
  release_device_memory(world, call.actor().site);
  restore_device_globals(world);
  world.commands->recordings().streams.clear();
  RuntimeState& state = world.runtime;
  for (RuntimeState::Event& event : state.events) event.live = false;
  const Status fault = failed(state.pending_error) ? Status::DevicesUnavailable : Status::Success;
  state = {.last_error = state.last_error,
           .pending_error = fault,
           .faulted_work = state.faulted_work,
           .sticky = fault,
           .launches = state.launches,
           .calls = state.calls,
           .events = std::move(state.events),
           .kernels = std::move(state.kernels)};
  call.give(0);
}

// It succeeds even after a fault.
void reset_device(NativeCall& call) {
  World& world = call.world();
  if (call.on_device()) call.unsupported(msg("machine-not-on-device", {{"name", call.name()}}));
  if (world.commands->synchronize({Wait::For::Device, 0, call.actor().site, call.called_name()})) {
    reset_idle_device(call);
  } else {
    world.continuation = reset_idle_device;
  }
}

constexpr Native kDeviceNatives[] = {
    {"cudaGetLastError", get_last_error},
    {"cudaPeekAtLastError", peek_at_last_error},
    {"__cuda_fail", [](NativeCall& call) { give_status(call, call.get<Status>(0)); }},
    {"__cuda_runtime_calls", [](NativeCall& call) { call.give(call.world().runtime.calls); }},
    {"__cuda_answer", api_despite_faults<answer_for_device>},
    {"__cuda_attribute", give_attribute},
    {"__cuda_get_attribute", api_despite_faults<get_attribute>},
    {"__cuda_memory_size", [](NativeCall& call) { call.give(device::kSimulated.memory_bytes); }},
    {"cudaSetDevice", api_despite_faults<set_device>},
    {"cudaSetDeviceFlags", api_despite_faults<set_device_flags>},
    {"cudaGetDeviceFlags", api_despite_faults<get_device_flags>},
    {"cudaDeviceEnablePeerAccess", api<enable_peer>},
    {"cudaDeviceDisablePeerAccess", api<disable_peer>},
    {"cudaProfilerStart", api<start_profiler>},
    {"cudaProfilerStop", api_despite_faults<stop_profiler>},
    {"cudaDeviceReset", reset_device},
};

}  // namespace

std::span<const Native> device_natives() { return kDeviceNatives; }

}  // namespace warpwalk::machine::runtime
