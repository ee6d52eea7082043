// Runs a compiled program, host and device, in slices that the caller can stop between.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/bytecode.h"
#include "machine/events.h"
#include "machine/memory.h"
#include "machine/runtime/state.h"
#include "machine/work.h"

namespace warpwalk::machine {

class Host;
class LaunchInputs;
class Sampler;
class Timer;
struct World;

// A host instruction is one step and a warp's is kWarpSteps, roughly in proportion to their cost.
constexpr uint64_t kWarpSteps = 8;

struct Limits {
  uint64_t steps = 200'000'000'000;
  uint64_t patience = 4'000'000'000;   // steps without progress: see analysis/stall_watch.h
  uint64_t memory = Contents::kReach;  // bytes that the program has touched
  uint64_t output = uint64_t{16} << 20;
  uint64_t script_bytes = 0;      // of a script's calls, that are kept to run it again
  uint32_t host_calls = 100'000;  // deep
  uint32_t device_calls = 1'000;
};

struct RunOptions {
  std::vector<std::string> arguments;  // argv, the program's name included
  uint64_t schedule = 0;               // 0 runs blocks and warps in order; any other shuffles them
  LaneMask lanes_ahead = 0;  // in every warp, these lanes run first and apart from the others
  bool host_steps = false;   // whether observers get on_host_step
  Limits limits;
  // All that the program can see of the world.
  std::function<std::string()> input;  // all of it, asked for when the program first reads
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> environment;
};

// The bytes of files, by name. They last as long as the machine, while it does not run.
using WrittenFiles = std::map<std::string, std::string_view>;

// A launch about to start, with the memory that it can reach.
struct Snapshot {
  Launch launch;
  Memory memory;
  WorkLog work;
  RuntimeState runtime;  // for its limits, and what is left of the kernels' heap
  std::shared_ptr<const LaunchInputs> inputs;  // complete once the launch is over
};

struct Progress {
  uint64_t steps = 0;
  const Launch* launch = nullptr;  // null while the host runs
  uint64_t blocks_done = 0;
  Pc site = 0;                 // while the host prints: its call
  uint64_t vector_steps = 0;   // how many of the steps were laps of host loops, run in vectors
  uint64_t blocks_in_run = 0;  // that have ended, in all launches
};

class Machine {
 public:
  using HostMaker = std::function<std::unique_ptr<Host>(World&)>;

  // The observers must outlive the machine.
  Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
          std::vector<Observer*> observers);
  // Runs the program's kernels for another host than its own `main`.
  Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
          std::vector<Observer*> observers, const HostMaker& make_host);
  // Runs one launch again, and then ends. With the same schedule it gives the same events.
  Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
          std::vector<Observer*> observers, const Snapshot& snapshot);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine();

  // Runs for about this many steps, or until a script is to speak; returns whether there is more to
  // do. How a run is sliced makes no difference to its events.
  bool run(uint64_t steps = UINT64_MAX);
  void limit_steps(uint64_t steps);  // in place of the limit that it started with
  // `make` is called when the program first records an event or reads a clock. Its timer joins the
  // observers, and must outlive the machine, as must the sampler.
  void time_with(std::function<Timer&()> make);
  void sample_with(Timer& timer, Sampler& sampler);  // before the run starts
  // With a sampler, between slices: ends the host's loop that closes at `foot` after this lap, or
  // the running launch now.
  void end_host_loop(Pc foot);
  void end_launch();
  void stop_checking();  // as though work had been left out
  // Hands over what kernels have printed and the host has not yet waited for.
  void flush_output();

  [[nodiscard]] const std::optional<Ending>& ending() const;
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] bool sampled() const;  // whether any work has been left out
  [[nodiscard]] bool device_failed() const;
  [[nodiscard]] const lang::Program& program() const;
  [[nodiscard]] const std::shared_ptr<const lang::Program>& shared_program() const;
  [[nodiscard]] const RunOptions& options() const;
  [[nodiscard]] const Memory& memory() const;
  [[nodiscard]] const WorkLog& work() const;
  [[nodiscard]] WrittenFiles written_files() const;
  [[nodiscard]] HostStack host_stack() const;               // not in a replay
  [[nodiscard]] std::vector<HostStep> host_frames() const;  // between slices, the outermost first
  [[nodiscard]] double host_seconds() const;                // by the clock model
  [[nodiscard]] Snapshot snapshot() const;                  // only from within on_launch_begin

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace warpwalk::machine
