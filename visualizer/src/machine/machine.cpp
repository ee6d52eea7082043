#include "machine/machine.h"

#include <algorithm>
#include <utility>

#include "machine/bindings.h"
#include "machine/commands/processor.h"
#include "machine/host_interpreter.h"
#include "machine/library/state.h"
#include "machine/replay.h"
#include "machine/script/script_host.h"
#include "machine/statics.h"
#include "machine/world.h"

namespace warpwalk::machine {

struct Machine::Parts {
  Parts(std::shared_ptr<const lang::Program> program, RunOptions options,
        std::vector<Observer*> observers)
      : world(std::move(program), std::move(options), std::move(observers)),
        bindings(bind_natives(world.program)),
        commands(world) {}

  // Throws the Ending when there is one.
  void run_until(uint64_t step) {
    while (world.steps < step && commands.advance(*host, step)) {
    }
    if (world.steps >= world.options.limits.steps) throw out_of_steps();
  }

  [[nodiscard]] Ending out_of_steps() const {
    const Grid* grid = commands.running_grid();
    Ending limit =
        limit_at(grid != nullptr ? world.here : host->site(),
                 msg("machine-step-limit", {{"limit", digits(world.options.limits.steps)}}));
    if (grid != nullptr && grid->blocks_done() > 0) {
      const Launch& launch = grid->launch();
      limit.site = launch.site;
      limit.advice =
          msg("machine-step-limit-in-launch", {{"blocks", digits(launch.grid.volume())},
                                               {"threads", digits(launch.block.volume())},
                                               {"done", digits(grid->blocks_done())}});
    }
    return limit;
  }

  [[nodiscard]] Ending out_of_memory(const MemoryExhausted& exhausted) const {
    const AllocationInfo* allocation = exhausted.allocation;
    Ending limit{Ending::Kind::Limit, 0, world.here,
                 msg("machine-memory-limit", {{"limit", in_units(world.options.limits.memory)}}),
                 msg("machine-use-less-memory")};
    if (exhausted.out_of_reach) {
      limit.message = msg("machine-allocation-limit", {{"limit", in_units(Contents::kReach)}});
    }
    if (allocation != nullptr && !world.program.sources.file(allocation->made_at.file).library) {
      const uint32_t line = world.program.sources.position(allocation->made_at).line;
      limit.advice =
          msg("machine-about-to-use", {{"size", in_units(allocation->size)}, {"line", line}});
    }
    return limit;
  }

  World world;
  std::vector<Binding> bindings;
  CommandProcessor commands;
  std::unique_ptr<Host> host;
  bool is_replay = false;
  std::optional<Ending> ending;
  bool started = false;
};

Machine::Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
                 std::vector<Observer*> observers)
    : parts_(
          std::make_unique<Parts>(std::move(program), std::move(options), std::move(observers))) {
  World& world = parts_->world;
  parts_->host = world.program.script != nullptr
                     ? script::make_host(world)
                     : std::make_unique<HostInterpreter>(world, parts_->bindings);
}

Machine::Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
                 std::vector<Observer*> observers, const HostMaker& make_host)
    : parts_(
          std::make_unique<Parts>(std::move(program), std::move(options), std::move(observers))) {
  parts_->host = make_host(parts_->world);
}

Machine::Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
                 std::vector<Observer*> observers, const Snapshot& snapshot)
    : parts_(
          std::make_unique<Parts>(std::move(program), std::move(options), std::move(observers))) {
  parts_->host = make_replay_host(parts_->world, snapshot);
  parts_->is_replay = true;
}

Machine::~Machine() = default;

bool Machine::run(uint64_t steps) {
  Parts& parts = *parts_;
  World& world = parts.world;
  if (parts.ending) return false;
  try {
    if (!std::exchange(parts.started, true)) {
      world.announce(&Observer::on_start, *this);
      if (!parts.is_replay) create_globals(world);
      parts.host->start();
    }
    const uint64_t limit = world.options.limits.steps;
    parts.run_until(world.steps + std::min(steps, limit - std::min(limit, world.steps)));
    return true;
  } catch (const Ending& ending) {
    parts.ending = ending;
  } catch (const MemoryExhausted& exhausted) {
    parts.ending = parts.out_of_memory(exhausted);
  }
  parts.commands.close_launch();
  world.flush_device_output();
  world.announce(&Observer::on_end, *parts.ending);
  return false;
}

void Machine::limit_steps(uint64_t steps) { parts_->world.options.limits.steps = steps; }

void Machine::time_with(std::function<Timer&()> make) {
  parts_->world.make_timer = std::move(make);
}

void Machine::sample_with(Timer& timer, Sampler& sampler) {
  World& world = parts_->world;
  world.timer = &timer;
  world.sampler = &sampler;
  world.observers.push_back(&timer);
}

void Machine::end_host_loop(Pc foot) { parts_->host->end_loop(foot); }

void Machine::end_launch() {
  World& world = parts_->world;
  world.leave_out_work();
  world.give_up_at = world.steps;
}

void Machine::stop_checking() { parts_->world.leave_out_work(); }

void Machine::flush_output() { parts_->world.flush_device_output(); }

const std::optional<Ending>& Machine::ending() const { return parts_->ending; }
bool Machine::sampled() const { return parts_->world.sampled; }
bool Machine::device_failed() const { return failed(parts_->world.runtime.pending_error); }
const lang::Program& Machine::program() const { return parts_->world.program; }
const std::shared_ptr<const lang::Program>& Machine::shared_program() const {
  return parts_->world.owner;
}
const RunOptions& Machine::options() const { return parts_->world.options; }
const Memory& Machine::memory() const { return parts_->world.memory; }
const WorkLog& Machine::work() const { return parts_->world.work; }
HostStack Machine::host_stack() const { return parts_->host->stack(); }
std::vector<HostStep> Machine::host_frames() const { return parts_->host->frames(); }
double Machine::host_seconds() const { return parts_->world.now(); }

WrittenFiles Machine::written_files() const {
  const LibraryState& library = *parts_->world.library;
  WrittenFiles files;
  for (const auto& [name, bytes] : library.files) {
    if (library.written.contains(name)) files[name] = *bytes;
  }
  return files;
}

Progress Machine::progress() const {
  const World& world = parts_->world;
  const Grid* grid = parts_->commands.running_grid();
  return {world.steps, world.launch,       grid != nullptr ? grid->blocks_done() : 0,
          world.here,  world.vector_steps, world.blocks_done};
}

Snapshot Machine::snapshot() const {
  const World& world = parts_->world;
  return {*world.launch, world.memory.device_copy(), world.work, world.runtime,
          parts_->commands.record_inputs()};
}

}  // namespace warpwalk::machine
