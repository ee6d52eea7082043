#include "machine/machine.h"

#include <algorithm>
#include <utility>

#include "machine/bindings.h"
#include "machine/grid.h"
#include "machine/host.h"
#include "machine/world.h"

namespace warpwalk::machine {

struct Machine::Parts {
  Parts(std::shared_ptr<const lang::Program> program, RunOptions options,
        std::vector<Observer*> observers)
      : world(std::move(program), std::move(options), std::move(observers)),
        bindings(bind_natives(world.program)),
        runner(world, bindings) {}

  void begin(Launch launch) {
    grid.emplace(world, runner, std::move(launch));
    world.announce(&Observer::on_launch_begin, grid->launch());
  }

  void close_grid() {
    if (grid) grid->close();
    grid.reset();
  }

  // Throws the Ending when there is one.
  void run_until(uint64_t step) {
    if (replayed) begin(*std::exchange(replayed, std::nullopt));
    while (world.steps < step) {
      world.pause_at = std::min(step, world.give_up_at);
      if (grid) {
        if (!grid->run()) continue;
        close_grid();
        if (!host) throw Ending{Ending::Kind::Exited, 0, world.here, {}, {}};
      } else if (auto launch = host->run()) {
        begin(std::move(*launch));
      }
    }
    if (world.steps >= world.options.limits.steps) throw out_of_steps();
  }

  [[nodiscard]] Ending out_of_steps() const {
    Ending limit{
        Ending::Kind::Limit, 0, grid ? world.here : host->site(),
        "the program went past the limit of " + with_commas(world.options.limits.steps) + " steps",
        "Either the loop here never ends, or it is too long to simulate: try a smaller size."};
    if (grid && grid->blocks_done() > 0) {
      const Launch& launch = grid->launch();
      limit.site = launch.site;
      limit.advice = "This launch has " + with_commas(launch.grid.volume()) + " blocks of " +
                     with_commas(launch.block.volume()) + " threads, and " +
                     with_commas(grid->blocks_done()) +
                     " of the blocks had run. Try a smaller size, or fewer repeats.";
    }
    return limit;
  }

  [[nodiscard]] Ending out_of_memory(const Allocation* allocation) const {
    Ending limit{
        Ending::Kind::Limit, 0, world.here,
        "the program went past the memory limit of " + in_units(world.options.limits.memory),
        "Try a smaller size, and free what is no longer needed."};
    if (allocation != nullptr && allocation->size > UINT32_MAX &&
        allocation->size <= world.memory.limit()) {
      limit.message = "the program went past the limit of 4 GiB in one allocation";
    }
    if (allocation != nullptr && !world.program.sources.file(allocation->made_at.file).library) {
      const uint32_t line = world.program.sources.position(allocation->made_at).line;
      limit.advice = "It was about to use the " + in_units(allocation->size) +
                     " allocated on line " + std::to_string(line) + ". Try a smaller size.";
    }
    return limit;
  }

  World world;
  std::vector<Binding> bindings;
  WarpRunner runner;
  std::optional<Host> host;  // none in a replay
  std::optional<Launch> replayed;
  std::optional<Grid> grid;
  std::optional<Ending> ending;
  bool started = false;
};

Machine::Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
                 std::vector<Observer*> observers)
    : parts_(
          std::make_unique<Parts>(std::move(program), std::move(options), std::move(observers))) {
  parts_->host.emplace(parts_->world, parts_->bindings);
}

Machine::Machine(std::shared_ptr<const lang::Program> program, RunOptions options,
                 std::vector<Observer*> observers, const Snapshot& snapshot)
    : parts_(
          std::make_unique<Parts>(std::move(program), std::move(options), std::move(observers))) {
  parts_->world.memory = snapshot.memory.device_copy();
  parts_->world.work = snapshot.work;
  parts_->world.runtime = snapshot.runtime;
  parts_->replayed = snapshot.launch;
}

Machine::~Machine() = default;

bool Machine::run(uint64_t steps) {
  Parts& parts = *parts_;
  World& world = parts.world;
  if (parts.ending) return false;
  try {
    if (!std::exchange(parts.started, true)) {
      world.announce(&Observer::on_start, *this);
      if (parts.host) parts.host->start();
    }
    const uint64_t limit = world.options.limits.steps;
    parts.run_until(world.steps + std::min(steps, limit - std::min(limit, world.steps)));
    return true;
  } catch (const Ending& ending) {
    parts.ending = ending;
  } catch (const MemoryExhausted& exhausted) {
    parts.ending = parts.out_of_memory(exhausted.allocation);
  }
  parts.close_grid();
  world.flush_device_output();
  world.announce(&Observer::on_end, *parts.ending);
  return false;
}

void Machine::flush_output() { parts_->world.flush_device_output(); }

const std::optional<Ending>& Machine::ending() const { return parts_->ending; }
const lang::Program& Machine::program() const { return parts_->world.program; }
const Memory& Machine::memory() const { return parts_->world.memory; }
const WorkLog& Machine::work() const { return parts_->world.work; }
HostStack Machine::host_stack() const { return parts_->host->stack(); }
double Machine::host_seconds() const { return parts_->world.now(); }

Progress Machine::progress() const {
  const World& world = parts_->world;
  return {world.steps, world.launch, parts_->grid ? parts_->grid->blocks_done() : 0, world.here};
}

Snapshot Machine::snapshot() const {
  const World& world = parts_->world;
  return {*world.launch, world.memory.device_copy(), world.work, world.runtime};
}

}  // namespace warpwalk::machine
