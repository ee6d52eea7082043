// Finds the runtime's functions by name, carries them out, and words their refusals.
#include "machine/runtime/call.h"

#include <utility>

#include "machine/runtime/capture.h"
#include "machine/runtime/runtime.h"

namespace warpwalk::machine {

const Native* find_runtime_native(std::string_view name) {
  for (const auto table :
       {runtime::memory_natives(), runtime::pointer_natives(), runtime::copy_natives(),
        runtime::stream_natives(), runtime::device_natives(), runtime::limit_natives(),
        runtime::launch_natives(), runtime::capture_natives(), runtime::recorded_command_natives(),
        runtime::pool_natives(), runtime::kernel_natives(), runtime::prelude_support_natives()}) {
    for (const Native& native : table) {
      if (native.name == name) return &native;
    }
  }
  return nullptr;
}

namespace runtime {

namespace {

// The driver API is made of the runtime's natives, but has no last error.
bool is_driver_call(const NativeCall& call) {
  const std::string_view name = call.called_name();
  return name.starts_with("cu") && name.size() > 2 && name[2] >= 'A' && name[2] <= 'Z';
}

}  // namespace

Status& last_error(World& world, const Actor& actor) {
  return actor.warp != nullptr ? world.commands->family().last_error(actor)
                               : world.runtime.last_error;
}

void give_status(NativeCall& call, Status status) {
  World& world = call.world();
  call.give(static_cast<int>(status));
  if (!failed(status) || status == Status::NotReady) return;
  if (!is_driver_call(call)) last_error(world, call.actor()) = status;
  if (call.on_device()) return;
  world.announce(&Observer::on_call_failed, call.actor().site, call.called_name(),
                 static_cast<int>(status));
}

void invoke_api(NativeCall& call, Body body, bool needs_device) {
  if (call.on_device()) return give_status(call, body(call));
  World& world = call.world();
  RuntimeState& state = world.runtime;
  world.seconds_waited += clock_model::kRuntimeCall;
  if (!is_driver_call(call)) ++state.calls;
  const Status known = state.sticky;
  const Status status = needs_device && failed(known) ? known : body(call);
  // If the error is new, the call waited for a launch that failed.
  give_status(call, state.sticky != known ? state.sticky : status);
}

Status issue(NativeCall& call, StreamId stream, Action action) {
  return issue(call.world(), call.actor(),
               {std::move(action), stream, call.actor().site, call.called_name()});
}

Status issue(World& world, const Actor& actor, Command command) {
  if (actor.warp == nullptr) return issue_or_record(world, std::move(command));
  world.commands->issue_from_kernel(actor, std::move(command));
  return Status::Success;
}

Status wait_for(NativeCall& call, Wait::For what, uint32_t id, const Rest& rest) {
  World& world = call.world();
  if (what == Wait::For::Stream) {
    if (const Status status = check_not_captured(call, id); failed(status)) return status;
  }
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
  return refuse_at(call.world(), call.actor().site, reason, status, kind);
}

Status refuse_at(World& world, Pc site, const Message& reason, Status status, FindingKind kind) {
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

bool check_reachable(World& world, const Actor& thread, std::string_view receiver,
                     Address address) {
  const Allocation* target = world.memory.find(address);
  if (target == nullptr || target->space < Space::Shared) return true;
  const Message message = msg(
      "cooperation-private-memory",
      {{"receiver", receiver}, {"name", target->name}, {"shared", target->space == Space::Shared}});
  world.announce(&Observer::on_misuse, Misuse{.actor = thread,
                                              .kind = FindingKind::WrongMemorySpace,
                                              .message = message,
                                              .advice = message.advice(),
                                              .related = target->made_at,
                                              .related_message = msg("machine-declared-here")});
  world.raise_sticky_error(Status::IllegalAddress);
  return false;
}

Status check_device(NativeCall& call, int device) {
  if (device == 0) return Status::Success;
  return refuse(call, msg("runtime-no-such-device", {{"device", device}}), Status::InvalidDevice);
}

}  // namespace runtime
}  // namespace warpwalk::machine
