// The state that the host, the device and the built-in functions share.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/events.h"
#include "machine/machine.h"
#include "machine/memory.h"
#include "machine/native.h"
#include "machine/quantities.h"
#include "machine/runtime/state.h"
#include "machine/sampler.h"
#include "machine/taints.h"
#include "machine/timer.h"
#include "machine/work.h"

namespace warpwalk::machine {

constexpr uint64_t kBytesPerStep = 16;  // the price of copying and filling

class CommandProcessor;
struct QueuedCommand;

// The run is ended by throwing an Ending. This ends only the launch.
struct LaunchAborted {};

// Bytes that passed every check.
struct Location {
  Allocation* allocation = nullptr;
  uint64_t offset = 0;  // into its contents

  explicit operator bool() const { return allocation != nullptr; }
  [[nodiscard]] Contents& contents() const { return allocation->contents; }
  [[nodiscard]] uint8_t* bytes() const { return allocation->contents.bytes.data() + offset; }
};

// The observers that asked for the frequent events of the block that is running.
struct Subscribers {
  std::vector<Observer*> accesses;
  std::vector<Observer*> local_accesses;
  std::vector<Observer*> steps;
  Observer* watch = nullptr;  // the machine's own, among `accesses`

  void gather(const std::vector<Observer*>& observers, const Block& block);
  void set_watch(Observer* observer);
};

struct World {
  World(std::shared_ptr<const lang::Program> compiled, RunOptions run_options,
        std::vector<Observer*> all_observers);

  template <class... Parameters, class... Arguments>
  void announce(void (Observer::*event)(Parameters...), const Arguments&... arguments) {
    for (Observer* observer : observers) (observer->*event)(arguments...);
  }
  void announce_access(const Access& access) const {
    const bool local = access.allocation->space == Space::Local;
    for (Observer* observer : local ? subscribers->local_accesses : subscribers->accesses) {
      observer->on_access(access);
    }
  }

  [[nodiscard]] lang::Span span_at(Pc site) const { return program.origins[site].span; }

  // Whether the learner's call at this site keeps its result. Thrust throws every error.
  [[nodiscard]] bool result_used(Pc site) const {
    return program.code[site].dst != lang::kNone ||
           program.path_called_at(site).starts_with("thrust::");
  }

  // Checks an access by the host or by one device thread, and announces it or its fault.
  Location access(const Actor& actor, Address address, uint64_t bytes, AccessKind kind,
                  std::string_view function = {});
  // The same, but the bytes need not be resident after it: for Memory::fill and Memory::copy.
  Location locate(const Actor& actor, Address address, uint64_t bytes, AccessKind kind,
                  std::string_view function = {});
  // Announces a fault. One that hardware would catch ends the process or fails the launch.
  void fault(const MemoryFault& fault);
  // The running launch has failed. The error sticks once the host has waited for it.
  void raise_sticky_error(Status status);
  // Announces a device thread's result, if it is a NaN or an infinity that its operands were not.
  void check_finite(const NonFinite& event);
  // Without advice, it gives the message's own `.advice`.
  void report_misuse(const Actor& actor, FindingKind kind, Severity severity,
                     const Message& message, const Message& advice = {});
  void report_taint(const Actor& actor, TaintedUse::Use use, uint32_t taint, lang::Span operand);

  void write_output(Channel channel, std::string_view text);
  void count_output(uint64_t bytes);
  void flush_device_output();

  // From now on the results are not the program's own. So nothing is printed, no check hears of
  // them, and the host goes on past its own checks that fail.
  void leave_out_work();

  [[nodiscard]] double now() const;
  void start_timing();  // the program may be about to time something
  // Logs the work of a command that starts.
  const Work& log_work(Work::Kind kind, const QueuedCommand& queued, double not_before = 0);
  void host_waits(const Frontier& frontier, Pc site, std::string_view function);

  // Loops and calls ask this, so that nothing runs for long without it being asked.
  [[nodiscard]] bool should_pause() const { return steps >= pause_at; }

  std::shared_ptr<const lang::Program> owner;
  const lang::Program& program;
  RunOptions options;
  std::vector<Observer*> observers;
  Subscribers* subscribers = nullptr;
  CommandProcessor* commands = nullptr;
  std::function<Timer&()> make_timer;
  Timer* timer = nullptr;
  Sampler* sampler = nullptr;
  bool sampled = false;

  Memory memory;
  WorkLog work;
  Taints taints;
  RuntimeState runtime;
  std::shared_ptr<LibraryState> library;

  uint32_t globals_made = 0;
  uint64_t steps = 0;
  uint64_t pause_at = 0;
  uint64_t give_up_at = UINT64_MAX;  // on a launch that has faulted
  uint64_t device_steps = 0;         // of finished launches and copies
  uint64_t vector_steps = 0;         // of the host's laps that ran in vectors
  uint64_t blocks_done = 0;
  double seconds_waited = 0;
  uint64_t changes = 0;  // grows whenever anything outside the registers may have changed
  Pc here = 0;           // the latest site that could run into a limit

  // The device has something to do, or the host has to wait: it stops after this instruction.
  bool host_must_yield = false;
  // The rest of a native call that has to wait. It gives the call's result.
  std::function<void(NativeCall&)> continuation;

  const Launch* launch = nullptr;  // the one that is running
  std::string device_output;
  uint64_t output_bytes = 0;
};

// Why these bytes may not be touched, if there is a reason. Alignment is not looked at.
std::optional<MemoryFault::Kind> find_fault(const Allocation* allocation, Address address,
                                            uint64_t bytes, AccessKind kind, bool on_device);

Ending unsupported_at(Pc site, const Message& message);  // with the advice to use nvcc
Ending limit_at(Pc site, const Message& message);        // with the message's own advice
Ending calls_too_deep(Pc site, uint32_t limit);

}  // namespace warpwalk::machine
