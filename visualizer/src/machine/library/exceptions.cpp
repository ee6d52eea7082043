// Starts an exception on its way. What a handler makes of it is up to the prelude.
#include <array>
#include <string>

#include "lang/prelude_message.h"
#include "machine/library/library.h"

namespace warpwalk::machine {

void end_with_uncaught_exception(NativeCall& call) {
  call.report_misuse(FindingKind::Assertion, Severity::Error, call.library().thrown.description,
                     msg("libc-uncaught"));
  call.abort();
}

namespace library {
namespace {

// (what happened, the exception's own words, its record)
void throw_exception(NativeCall& call) {
  const std::string words = string_argument(call, 1);
  Message event = lang::prelude_message(string_argument(call, 0));
  if (!words.empty()) event = msg("libc-exception-says", {{"event", event}, {"words", words}});
  call.library().thrown = {event, call.actor().site, call.get<Address>(0), call.get<Address>(2)};
  if (call.on_device()) end_with_uncaught_exception(call);
  throw Unwinding{call.pc()};
}

constexpr auto kExceptionNatives = std::to_array<Native>({
    {"__throw", throw_exception},
    {"__resume_unwinding", [](NativeCall& call) { throw Unwinding{call.pc()}; }},
    {"__thrown_event", [](NativeCall& call) { call.give(call.library().thrown.event); }},
    {"__thrown_record", [](NativeCall& call) { call.give(call.library().thrown.record); }},
});

}  // namespace

Table exception_natives() { return kExceptionNatives; }

}  // namespace library
}  // namespace warpwalk::machine
