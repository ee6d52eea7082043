// The one file of the command that needs POSIX.
#include "cli/terminal.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "lang/excerpt.h"

namespace warpwalk::cli {
namespace {

volatile std::sig_atomic_t interrupt_seen = 0;  // the first signal
int output_error = 0;                           // values of errno
int error_output_error = 0;

// A signal ends only the wait that it arrives in. The alarm ends any that begin later.
void note_interrupt(int signal) {
  if (interrupt_seen == 0) interrupt_seen = signal;
  if (signal != SIGPIPE) alarm(1);
}

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool wants_color() { return is_terminal(stderr) && std::getenv("NO_COLOR") == nullptr; }

void print(std::FILE* stream, std::string_view text) {
  int& error = stream == stdout ? output_error : error_output_error;
  if (error != 0) return;
  std::fwrite(text.data(), 1, text.size(), stream);
  if (std::ferror(stream) != 0) error = errno;
}

void say(const Message& message) {
  if (!message.empty()) print(stderr, "warpwalk: " + message.str() + "\n");
}

void flush_output() {
  if (output_error == 0 && std::fflush(stdout) != 0) output_error = errno;
}

std::optional<Message> write_failure() {
  const int error = output_error != 0 ? output_error : error_output_error;
  if (error == 0 || error == EPIPE || error == EINTR) return std::nullopt;
  return msg(output_error != 0 ? "command-cannot-write-output" : "command-cannot-write-errors",
             {{"reason", std::strerror(error)}});
}

void catch_interrupts() {
  struct sigaction action = {};  // without SA_RESTART, so that a wait for a pipe ends too
  action.sa_handler = note_interrupt;
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE, SIGALRM}) sigaction(signal, &action, nullptr);
}

bool interrupted() { return interrupt_seen != 0; }

analysis::ExitStatus interrupt_status() {
  if (interrupt_seen == SIGPIPE) return analysis::kExitPipeClosed;
  return interrupt_seen == SIGINT ? analysis::kExitStopped : analysis::kExitTerminated;
}

void Console::write(machine::Channel channel, std::string_view text) {
  if (text.empty()) return;
  erase_progress();
  if (channel == machine::Channel::Error) flush_output();
  print(channel == machine::Channel::Out ? stdout : stderr, text);
  if (channel == machine::Channel::Error || on_terminal_) mid_line_ = !text.ends_with('\n');
}

void Console::show_progress(const machine::Machine& machine) {
  flush_output();
  if (!on_terminal_) return;
  const Clock::time_point now = Clock::now();
  const analysis::ProgressMeter::Reading& reading =
      meter_.read(machine, std::chrono::duration<double>(now - began_).count());
  if (!progress_is_due()) return;
  draw_progress(text::first_of({reading.doing, msg("command-running-host")}),
                {reading.left, analysis::advice_on(reading.sizes, machine.program().sources, 0)});
}

void Console::show_progress(const Message& doing) {
  if (on_terminal_ && progress_is_due()) draw_progress(doing, {});
}

bool Console::progress_is_due() {
  const Clock::time_point now = Clock::now();
  if (mid_line_ || now < next_progress_) return false;
  next_progress_ = now + std::chrono::milliseconds(200);
  return true;
}

void Console::draw_progress(const Message& doing, const text::Messages& details) {
  // The lines are erased by their number, so the terminal must not break one itself.
  std::string shown = "\x1b[?7lwarpwalk: " + msg("command-running", {{"doing", doing}}).str();
  erase_progress();
  lines_shown_ = 1;
  for (const Message& line : details) {
    if (line.empty()) continue;
    shown += "\n  " + lang::printable(line.str());
    ++lines_shown_;
  }
  print(stderr, shown + "\x1b[?7h");
}

void Console::erase_progress() {
  for (; lines_shown_ > 0; --lines_shown_)
    print(stderr, lines_shown_ > 1 ? "\r\x1b[K\x1b[A" : "\r\x1b[K");
}

void Console::finish() {
  flush_output();
  erase_progress();
  if (mid_line_) print(stderr, "\n");
}

}  // namespace warpwalk::cli
