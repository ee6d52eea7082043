// Issues the libraries' routines, and words the mistakes that the prelude finds in a call.
#include "machine/routines/routines.h"

#include <array>

#include "machine/library/library.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::routines {
namespace {

// (stream, function, closure, its size)
Status issue_routine(NativeCall& call) {
  const std::optional<StreamId> stream = runtime::find_stream(call.world(), call.get<uint64_t>(0));
  if (!stream) return runtime::refuse_stream(call);
  const auto bytes = call.get<uint64_t>(3);
  const Location closure =
      call.world().access(call.actor(), call.get<Address>(2), bytes, AccessKind::Load);
  if (!closure) return Status::InvalidValue;
  return runtime::issue(
      call, *stream,
      RunRoutine{call.get<Address>(1), closure.contents().slice(closure.offset, bytes), bytes});
}

// (returned status's name or "", rule, argument's name, its value, a bound). The last error is not
// the library's, so only the call's own result can show that the program noticed.
void refuse_argument(NativeCall& call) {
  const Message reason = msg("routine-refused", {{"call", call.called_name()},
                                                 {"rule", library::string_argument(call, 1)},
                                                 {"name", library::string_argument(call, 2)},
                                                 {"value", call.get<int64_t>(3)},
                                                 {"bound", call.get<int64_t>(4)}});
  if (call.world().result_used(call.actor().site))
    return call.report_misuse(FindingKind::FailedCall, Severity::Note, reason);
  const std::string status = library::string_argument(call, 0);
  const Message ignored =
      status.empty() ? msg("routine-status-kept") : msg("routine-ignored", {{"status", status}});
  call.report_misuse(FindingKind::FailedCall, Severity::Warning, reason,
                     text::lines({reason.advice(), ignored}));
}

// (a handle, a generator or a descriptor; its name). Reports it if it was destroyed.
void was_destroyed(NativeCall& call) {
  const Allocation* object = call.find(call.get<Address>(0));
  const bool destroyed = object != nullptr && !object->live;
  call.give(destroyed);
  if (!destroyed) return;
  call.report_misuse(FindingKind::UseAfterFree, Severity::Error,
                     msg("routine-destroyed", {{"call", call.called_name()},
                                               {"name", library::string_argument(call, 1)}}));
}

// (what, its name)
void refuse_option(NativeCall& call) {
  call.unsupported(msg("routine-unsupported", {{"what", library::string_argument(call, 0)},
                                               {"name", library::string_argument(call, 1)}}));
}

// (output's name, input's name)
void report_overlap(NativeCall& call) {
  call.report_misuse(FindingKind::Race, Severity::Error,
                     msg("routine-in-place", {{"call", call.called_name()},
                                              {"output", library::string_argument(call, 0)},
                                              {"input", library::string_argument(call, 1)}}));
}

// (whether the copy is to the device)
void report_host_end(NativeCall& call) {
  call.report_misuse(
      FindingKind::WrongMemorySpace, Severity::Error,
      msg("routine-host-end", {{"call", call.called_name()}, {"uploads", call.get<bool>(0)}}));
}

// (a word of a generator's state, which is all zeros). One that nothing wrote is reported already.
void report_unseeded(NativeCall& call) {
  const Location word =
      call.world().access(call.actor(), call.get<Address>(0), sizeof(uint32_t), AccessKind::Load);
  if (!word || !word.contents().written(word.offset, sizeof(uint32_t))) return;
  call.report_misuse(FindingKind::UninitializedRead, Severity::Error,
                     msg("routine-unseeded", {{"call", call.called_name()}}));
}

constexpr auto kRoutineNatives = std::to_array<Native>({
    {"__issue_routine", runtime::api<issue_routine>},
    {"__refuse_argument", refuse_argument},
    {"__was_destroyed", was_destroyed},
    {"__unsupported_option", refuse_option},
    {"__report_overlap", report_overlap},
    {"__report_host_end", report_host_end},
    {"__report_unseeded", report_unseeded},
    {"__use_operand", use_operand},
    {"__combine", combine},
    {"__multiply", multiply},
    {"__skip_xorwow", skip_xorwow},
    {"__skip_mrg", skip_mrg},
    {"__turn_xorwow", turn_xorwow},
    {"__encipher_philox", encipher_philox},
});

}  // namespace

std::span<const Native> natives() { return kRoutineNatives; }

}  // namespace warpwalk::machine::routines
