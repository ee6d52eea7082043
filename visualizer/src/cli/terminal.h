// What the command does differently for a person at a terminal: colour, progress and Ctrl-C.
#pragma once

#include <chrono>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/progress.h"
#include "analysis/report.h"
#include "machine/machine.h"

namespace warpwalk::cli {

constexpr uint64_t kStepsInASlice = 4'000'000;  // some milliseconds, between looks at the terminal

bool is_terminal(std::FILE* stream);
bool wants_color();  // on standard error

// Once a write to one of the two standard streams has failed, later ones are dropped.
void print(std::FILE* stream, std::string_view text);
// A line of the command's own on standard error, after its name. An empty message prints nothing.
void say(const Message& message);
void flush_output();
// Why one did, unless that was a signal's doing.
std::optional<Message> write_failure();

// After this, Ctrl-C only sets a flag, so that what was found so far can still be reported. So do
// SIGTERM, and a pipe that its reader has closed.
void catch_interrupts();
bool interrupted();
analysis::ExitStatus interrupt_status();

// Passes a program's output on, and shows its progress while a long run is quiet.
class Console {
 public:
  void write(machine::Channel channel, std::string_view text);
  void show_progress(const machine::Machine& machine);
  void show_progress(const Message& doing);
  void finish();  // leaves the cursor at the start of an empty line

 private:
  [[nodiscard]] bool progress_is_due();
  void draw_progress(const Message& doing, const text::Messages& details);
  void erase_progress();

  using Clock = std::chrono::steady_clock;

  Clock::time_point began_ = Clock::now();
  Clock::time_point next_progress_ = began_ + std::chrono::seconds(2);
  analysis::ProgressMeter meter_;
  bool on_terminal_ = is_terminal(stderr);
  size_t lines_shown_ = 0;
  bool mid_line_ = false;
};

}  // namespace warpwalk::cli
