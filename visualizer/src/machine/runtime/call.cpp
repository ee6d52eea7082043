// Finds the runtime's functions by name, carries them out, and words their refusals.
#include "machine/runtime/call.h"

#include <utility>

#include "machine/runtime/runtime.h"

namespace warpwalk::machine {

const Native* find_runtime_native(std::string_view name) {
  for (const auto table :
       {runtime::memory_natives(), runtime::pointer_natives(), runtime::copy_natives(),
        runtime::stream_natives(), runtime::device_natives(), runtime::limit_natives(),
        runtime::kernel_natives(), runtime::prelude_support_natives()}) {
    for (const Native& native : table) {
      if (native.name == name) return &native;
    }
  }
  return nullptr;
}

namespace runtime {
namespace {

void give_status(NativeCall& call, Status status) {
  World& world = call.world();
  if (failed(status) && status != Status::NotReady) {
    world.runtime.last_error = status;
    world.announce(&Observer::on_call_failed, call.actor().site, call.called_name(),
                   static_cast<int>(status));
  }
  call.give(static_cast<int>(status));
}

}  // namespace

void invoke_api(NativeCall& call, Body body, bool needs_device) {
  if (call.on_device()) call.unsupported(msg("machine-not-on-device", {{"name", call.name()}}));
  World& world = call.world();
  RuntimeState& state = world.runtime;
  world.seconds_waited += clock_model::kRuntimeCall;
  const Status known = state.sticky;
  const Status status = needs_device && failed(known) ? known : body(call);
  // If the error is new, the call waited for a launch that failed.
  give_status(call, state.sticky != known ? state.sticky : status);
}

void issue(NativeCall& call, StreamId stream, Action action) {
  call.world().commands->issue({std::move(action), stream, call.actor().site, call.called_name()});
}

Status wait_for(NativeCall& call, Wait::For what, uint32_t id, const Rest& rest) {
  World& world = call.world();
  if (world.commands->synchronize({what, id, call.actor().site, call.called_name()}))
    return rest ? rest(call) : Status::Success;
  world.continuation = [rest](NativeCall& resumed) {
    const Status status = rest ? rest(resumed) : Status::Success;
    const Status sticky = resumed.world().runtime.sticky;
    give_status(resumed, failed(sticky) ? sticky : status);
  };
  return Status::Success;
}

Status refuse(NativeCall& call, const Message& reason, Status status, FindingKind kind) {
  World& world = call.world();
  const Pc site = call.actor().site;
  world.announce(&Observer::on_api_error,
                 ApiError{site, kind, static_cast<int>(status), world.result_used(site), reason,
                          reason.advice()});
  return status;
}

Status refuse_flags(NativeCall& call) {
  return refuse(call, msg("runtime-bad-flags", {{"call", call.called_name()}}));
}

Status refuse_null_result(NativeCall& call) {
  return refuse(call, msg("runtime-null-result", {{"call", call.called_name()}}));
}

Status check_device(NativeCall& call, int device) {
  if (device == 0) return Status::Success;
  return refuse(call, msg("runtime-no-such-device", {{"device", device}}), Status::InvalidDevice);
}

}  // namespace runtime
}  // namespace warpwalk::machine
