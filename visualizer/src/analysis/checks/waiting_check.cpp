// A launch returns at once. This finds hosts that forget it, and read a clock or end the program
// while a kernel may still be running. Touching its memory too early is in races/stream_order.h.
#include <algorithm>
#include <deque>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class WaitingCheck final : public Check {
 public:
  using Check::Check;

  void on_launch_begin(const machine::Launch& launch) override {
    if (launch.is_child()) return;  // it is part of its ancestor, to the host
    forget_awaited();
    running_.push_back({.work = launch.work,
                        .index = launch.index,
                        .site = launch.site,
                        .kernel = launch.kernel,
                        .clock_before = last_clock_});
  }

  void on_launch_end(const machine::Launch& /*launch*/,
                     std::span<const machine::SiteCounts> counts) override {
    running_.back().has_effect |= std::any_of(counts.begin(), counts.end(), [&](const auto& ran) {
      const lang::Op op = program().code[ran.site].op;
      return op == lang::Op::Store || op == lang::Op::Copy || op == lang::Op::CallNative;
    });
  }

  void on_device_print(const machine::Actor& actor, std::string_view /*text*/) override {
    if (!running_.empty() && !running_.back().print) running_.back().print = actor.site;
  }

  void on_clock_read(lang::Pc site) override {
    forget_awaited();
    if (!running_.empty()) {
      Running& launch = running_.back();
      if (launch.clock_before && !launch.timed && !machine().work().awaited(launch.work)) {
        launch.timed = true;
        note_timing(launch, site);
      }
    }
    last_clock_ = site;
  }

  void conclude(const Report& report) override {
    // A program that gives up on an error has no use for the work that it queued.
    if (report.outcome != Outcome::Finished || report.program_status != 0) return;
    const Running* last = nullptr;
    for (const Running& launch : running_) {
      if (machine().work().awaited(launch.work)) continue;
      if (last == nullptr || launch.print || !last->print) last = &launch;
    }
    if (last != nullptr) warn_of_ending(*last);
  }

 private:
  struct Running {
    machine::WorkId work = 0;
    uint32_t index = 0;
    lang::Pc site = 0;
    uint32_t kernel = 0;
    std::optional<lang::Pc> clock_before;
    std::optional<lang::Pc> print;
    bool has_effect = false;  // it stores something, or calls a built-in
    bool timed = false;
  };

  void forget_awaited() {
    while (!running_.empty() && machine().work().awaited(running_.front().work)) {
      running_.pop_front();
    }
  }

  void note_timing(const Running& launch, lang::Pc site) {
    findings().raise(
        {.kind = FindingKind::UnsynchronizedTiming, .span = span_of(site)}, launch.index, [&] {
          return Description{
              .message =
                  msg("note-timing",
                      {{"kernel", kernel_of({.kernel = launch.kernel, .site = launch.site})}}),
              .related = {{span_of(launch.site), msg("finding-launched-here")}}};
        });
  }

  void warn_of_ending(const Running& launch) {
    Description description{
        .message = msg("unsynced-ending",
                       {{"kernel", kernel_of({.kernel = launch.kernel, .site = launch.site})},
                        {"prints", launch.print.has_value()}})};
    if (launch.print)
      description.related.push_back({span_of(*launch.print), msg("unsynced-prints-here")});
    // A first program often launches an empty kernel, and then nothing is lost. Nor is it in a
    // script, which sees a result only through a call that waits.
    const bool has_effect = launch.has_effect && program().script == nullptr;
    const Severity severity = launch.print || has_effect ? Severity::Warning : Severity::Note;
    findings().raise(
        {.kind = FindingKind::MissingSync, .span = span_of(launch.site), .severity = severity},
        std::move(description), launch.index);
  }

  std::deque<Running> running_;  // launches that the host may not have waited for
  std::optional<lang::Pc> last_clock_;
};

}  // namespace

std::unique_ptr<Check> make_waiting_check(Findings& findings) {
  return std::make_unique<WaitingCheck>(findings);
}

}  // namespace warpwalk::analysis
