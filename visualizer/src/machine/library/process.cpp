// A program's dealings with its process: ending, clocks and the environment. None of them is real.
#include <array>
#include <ctime>

#include "lang/prelude_message.h"
#include "machine/library/library.h"

namespace warpwalk::machine::library {
namespace {

// Every run starts at the first second of 2025, so srand(time(NULL)) repeats.
constexpr int64_t kStartOfRun = 1'735'689'600;

void fail_assertion(NativeCall& call, const Message& condition) {
  if (call.overlooks_failure()) return;
  call.report_misuse(FindingKind::Assertion, Severity::Error,
                     msg("libc-assertion", {{"condition", condition}}),
                     call.on_device() ? msg("libc-assertion-on-device") : Message());
  call.abort();
}

void exit_program(NativeCall& call) {
  const auto status = call.get<uint8_t>(0);
  if (status == 0 || !call.overlooks_failure()) call.exit(status);
}

void abort_program(NativeCall& call) {
  if (call.overlooks_failure()) return;
  call.report_misuse(FindingKind::Assertion, Severity::Error, msg("libc-abort"));
  call.abort();
}

// Microseconds on the host, and cycles of a 1 GHz clock on the device.
void read_processor_clock(NativeCall& call) {
  call.give(static_cast<int64_t>(call.read_clock() * (call.on_device() ? 1e9 : 1e6)));
}

void read_nanoseconds(NativeCall& call) {
  call.give((kStartOfRun * 1'000'000'000) + static_cast<int64_t>(call.read_clock() * 1e9));
}

// (seconds, format, buffer, size): the calendar in UTC and the C locale.
void format_time(NativeCall& call) {
  const auto seconds = call.get<time_t>(0);
  const std::string format = string_argument(call, 1);
  std::array<char, 512> text{};
  std::tm calendar{};
  if (gmtime_r(&seconds, &calendar) == nullptr) return;
  const size_t length = std::strftime(text.data(), text.size(), format.c_str(), &calendar);
  if (length >= call.get<uint64_t>(3)) return;
  write_string(call, call.get<Address>(2), {text.data(), length});
  call.give(length);
}

// (name, buffer, size): the value's length, or -1. The prelude's getenv owns the buffer.
void read_environment(NativeCall& call) {
  const auto& environment = call.library().environment;
  const auto found = environment.find(string_argument(call, 0));
  if (found == environment.end()) return call.give(int64_t{-1});
  if (found->second.size() < call.get<uint64_t>(2)) {
    write_string(call, call.get<Address>(1), found->second);
  }
  call.give(found->second.size());
}

void set_environment(NativeCall& call) {
  const std::string name = string_argument(call, 0);
  const std::string value = string_argument(call, 1);
  call.hold(static_cast<int64_t>(name.size() + value.size()));
  auto& environment = call.library().environment;
  if (call.get<int32_t>(2) != 0 || !environment.contains(name)) environment[name] = value;
}

// Visual Studio's users end with system("pause"), which fails harmlessly on Linux too.
void run_command(NativeCall& call) {
  const std::string command = string_argument(call, 0);
  if (command == "pause" || command == "PAUSE" || command == "cls" || command == "clear") return;
  call.unsupported(msg("libc-system", {{"command", command}}));
}

constexpr auto kProcessNatives = std::to_array<Native>({
    {"exit", exit_program},
    {"abort", abort_program},
    {"__assert_fail",
     [](NativeCall& call) { fail_assertion(call, text::verbatim(string_argument(call, 0))); }},
    {"__break_rule",
     [](NativeCall& call) {
       fail_assertion(call, lang::prelude_message(string_argument(call, 0)));
     }},
    {"__on_device", [](NativeCall& call) { call.give(call.on_device()); }},
    {"clock", read_processor_clock},
    {"__nanoseconds", read_nanoseconds},
    {"__sleep", [](NativeCall& call) { call.sleep(call.get<double>(0)); }},
    {"__format_time", format_time},
    {"__read_environment", read_environment},
    {"setenv", set_environment},
    {"system", run_command},
});

}  // namespace

Table process_natives() { return kProcessNatives; }

}  // namespace warpwalk::machine::library
