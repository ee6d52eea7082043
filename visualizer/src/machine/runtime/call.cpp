// Finds the runtime's functions by name, carries them out, and words their refusals.
#include "machine/runtime/call.h"

#include <utility>

#include "machine/runtime/runtime.h"

namespace warpwalk::machine {

const Native* find_runtime_native(std::string_view name) {
  for (const auto table :
       {runtime::memory_natives(), runtime::pointer_natives(), runtime::copy_natives(),
        runtime::stream_natives(), runtime::device_natives(), runtime::limit_natives(),
        runtime::kernel_natives()}) {
    for (const Native& native : table) {
      if (native.name == name) return &native;
    }
  }
  return nullptr;
}

namespace runtime {

void carry_out(NativeCall& call, Body body, bool needs_device) {
  if (call.on_device())
    call.unsupported("`" + std::string(call.name()) + "` cannot be simulated in device code");
  World& world = call.world();
  RuntimeState& state = world.runtime;
  world.seconds_waited += clock_model::kRuntimeCall;
  const Status known = state.sticky;
  Status status = needs_device && failed(known) ? known : body(call);
  if (state.sticky != known) status = state.sticky;  // the call waited for a launch that failed
  if (failed(status) && status != Status::NotReady) {
    state.last_error = status;
    world.announce(&Observer::on_call_failed, call.actor().site, call.called_name(),
                   static_cast<int>(status));
  }
  call.give(static_cast<int>(status));
}

Status refuse(NativeCall& call, Status status, std::string message, std::string advice,
              FindingKind kind) {
  World& world = call.world();
  const Pc site = call.actor().site;
  world.announce(&Observer::on_api_error,
                 ApiError{site, kind, static_cast<int>(status), world.result_used(site),
                          std::move(message), std::move(advice)});
  return status;
}

Status refuse_argument(NativeCall& call, const char* what_it_is_given, const char* advice,
                       Status status) {
  return refuse(call, status, called(call) + " is given " + what_it_is_given, advice);
}

Status refuse_flags(NativeCall& call) {
  return refuse_argument(call, "flags that it does not accept");
}

Status refuse_null_result(NativeCall& call) {
  return refuse_argument(call, "a null pointer for its result",
                         "Pass the address of a variable, with `&`.");
}

Status check_device(NativeCall& call, int device) {
  if (device == 0) return Status::Success;
  return refuse(call, Status::InvalidDevice, "there is no device " + std::to_string(device),
                "The simulator has one GPU, and devices count from 0.");
}

std::string called(const NativeCall& call) { return "`" + std::string(call.called_name()) + "`"; }

}  // namespace runtime
}  // namespace warpwalk::machine
