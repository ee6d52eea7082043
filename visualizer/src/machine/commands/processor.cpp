#include "machine/commands/processor.h"

#include <algorithm>
#include <utility>

#include "machine/clock.h"
#include "machine/commands/deadlock.h"
#include "machine/commands/transfer.h"
#include "machine/heap.h"

namespace warpwalk::machine {
namespace {

// Between two turns of a launch that polls, the host gets as many steps as the launch took.
constexpr uint64_t kShortestHostTurn = 100'000;

// Kernels may not read the host's memory, so each struct gets a place of its own.
void pass_aggregates(World& world, const LaunchKernel& command, Launch& launch) {
  const lang::Function& kernel = world.program.functions[launch.kernel];
  for (const auto& [index, contents] : command.aggregates) {
    const lang::Variable& parameter = kernel.variables[index];
    Allocation& copy = world.memory.allocate(
        Space::Parameter, Maker::Stack, world.program.types[parameter.type].size, parameter.span);
    copy.name = parameter.name;
    copy.type = parameter.type;
    restore_aggregate(world, copy, contents);
    launch.arguments[index] = copy.address();
  }
}

}  // namespace

void restore_aggregate(World& world, Allocation& copy, const Contents& contents) {
  if (contents.ready) world.memory.touch(copy).copy_from(0, contents, 0, copy.size);
}

CommandProcessor::CommandProcessor(World& world)
    : world_(world), runner_(world), queues_(world.work) {
  world_.commands = this;
}

bool CommandProcessor::advance(Host& host, uint64_t pause_at) {
  world_.pause_at = std::min(pause_at, world_.give_up_at);
  if (suspension_ && world_.steps >= suspension_->next_turn) suspension_->woken = true;
  dispatch();
  if (device_has_turn()) {
    run_launch();
  } else if (const std::optional<Command> command =
                 std::exchange(next_host_function_, std::nullopt)) {
    const auto& call = std::get<CallHostFunction>(command->action);
    blocked_.emplace_back();
    host.interrupt(call.function, call.arguments, command->site);
  } else if (exit_) {
    if (!grid_) throw Ending(*exit_);
    if (!wake_launch()) throw deadlock(world_, *grid_, queues_, {HostState::Kind::Exited});
  } else if (std::optional<Wait>& wait = blocked_.back()) {
    if (is_over(*wait)) {
      world_.host_waits(frontier_of(*wait), wait->site, wait->function);
      wait.reset();
    } else if (!wake_launch()) {
      throw deadlock(world_, *grid_, queues_,
                     {HostState::Kind::Blocked, wait->site, wait->function});
    }
  } else if (host.is_idle()) {
    return false;
  } else {
    run_host(host);
  }
  return true;
}

// Starting commands

QueuedCommand CommandProcessor::with_record(Command command) {
  QueuedCommand queued{.command = std::move(command), .issued = world_.now()};
  if (const auto* record = std::get_if<RecordEvent>(&queued.command.action)) {
    const auto& events = world_.runtime.events;
    if (record->event < events.size() && events[record->event].timed) world_.start_timing();
    if (record->event >= records_.size()) records_.resize(record->event + 1);
    queued.record = records_[record->event] = std::make_shared<EventRecord>();
  } else if (const auto* wait = std::get_if<WaitForEvent>(&queued.command.action)) {
    if (wait->event < records_.size()) queued.record = records_[wait->event];
  }
  return queued;
}

void CommandProcessor::issue(Command command) {
  retire_host_function();
  QueuedCommand queued = with_record(std::move(command));
  // Most commands have nothing before them and are over at once, so they need not be kept.
  if (queues_.empty() && !takes_turns(queued.command)) return start(queued);
  world_.memory.charge(sizeof(QueuedCommand));
  queues_.push(std::move(queued));
  dispatch();
}

void CommandProcessor::dispatch() {
  while (!device_has_turn() && !next_host_function_) {
    const QueuedCommand* queued = queues_.next_ready(
        {.launch = has_launch(), .host_function = host_function_stream_.has_value()});
    if (queued == nullptr) return;
    const StreamId stream = queued->command.stream;
    world_.memory.charge(-static_cast<int64_t>(sizeof(QueuedCommand)));
    start(*queued);
    if (stream != launch_stream_ && stream != host_function_stream_) queues_.pop(stream);
  }
  world_.host_must_yield = true;
}

void CommandProcessor::start(const QueuedCommand& queued) {
  world_.here = queued.command.site;
  std::visit([&](const auto& action) { execute(queued, action); }, queued.command.action);
}

void CommandProcessor::execute(const QueuedCommand& queued, const Copy& copy) {
  execute_copy(world_, queued, copy);
}

void CommandProcessor::execute(const QueuedCommand& queued, const Fill& fill) {
  execute_fill(world_, queued, fill);
}

void CommandProcessor::execute(const QueuedCommand& queued, const LaunchKernel& command) {
  RuntimeState& state = world_.runtime;
  if (failed(state.pending_error)) return;
  Launch launch = command.launch;
  pass_aggregates(world_, command, launch);
  launch.site = queued.command.site;
  const Frontier before = world_.work.frontier(queued.command.stream);
  launch.work = world_.log_work(Work::Kind::Launch, queued).id;
  launch.index = state.launches++;
  if (failed(command.fault)) {
    state.pending_error = command.fault;
    state.faulted_work = launch.work;
  }
  if (families_.empty()) {
    launch_stream_ = queued.command.stream;
  } else {
    launch.parent = family().launch();
    launch.first_slot = family().first_free_slot();
  }
  begin_launch(std::move(launch), before);
}

void CommandProcessor::execute(const QueuedCommand& queued, const RecordEvent& /*record*/) {
  const Frontier covers = world_.work.frontier(queued.command.stream);
  *queued.record = {.reached = true, .covers = covers, .time = std::max(queued.issued, covers.end)};
  world_.work.stream_waits(queued.command.stream, covers);  // a record is itself work in the stream
}

void CommandProcessor::execute(const QueuedCommand& queued, const WaitForEvent& /*wait*/) {
  if (queued.record == nullptr) return;
  world_.work.stream_waits(queued.command.stream, queued.record->covers);
  world_.memory.charge(world_.work.take_growth());
}

// There is one host thread, so it is the host that learns how far the stream has come.
void CommandProcessor::execute(const QueuedCommand& queued, const CallHostFunction& call) {
  if (exit_) return;
  const Command& command = queued.command;
  world_.host_waits(world_.work.frontier(command.stream), command.site, command.function);
  const Status status = world_.runtime.sticky;
  if (failed(status) && !call.status_argument) return;
  auto& next = std::get<CallHostFunction>(next_host_function_.emplace(command).action);
  if (call.status_argument) next.arguments[*call.status_argument] = static_cast<uint64_t>(status);
  host_function_stream_ = command.stream;
}

void CommandProcessor::execute(const QueuedCommand& queued, const RunRoutine& routine) {
  if (exit_ || failed(world_.runtime.pending_error)) return;
  const Command& command = queued.command;
  Allocation& closure = world_.memory.allocate(Space::Host, Maker::Stack, routine.closure_bytes,
                                               world_.span_at(command.site));
  restore_aggregate(world_, closure, routine.closure);
  routine_ = {&world_.log_work(Work::Kind::Routine, queued), command.function, &closure};
  next_host_function_ = {.action = CallHostFunction{routine.function, {closure.address()}, {}},
                         .site = command.site};
  host_function_stream_ = command.stream;
}

void CommandProcessor::execute(const QueuedCommand& queued, const Allocate& allocate) {
  Allocation& made = *world_.memory.find(allocate.address);
  if (queued.command.origin.in_graph) heap_renew(world_, queued.command.site, made);
  world_.announce(&Observer::on_queued_allocation, made,
                  world_.log_work(Work::Kind::Allocate, queued));
}

void CommandProcessor::execute(const QueuedCommand& queued, const Free& free) {
  const Command& command = queued.command;
  if (const Allocation* freed = find_freeable(world_, free.address, Maker::CudaMalloc)) {
    const Work& work = world_.log_work(Work::Kind::Free, queued);
    world_.announce(&Observer::on_free_without_wait, *freed, work.site, &work);
  }
  heap_free(world_, {.site = command.site}, free.address, Maker::CudaMalloc);
}

// The launch

void CommandProcessor::begin_launch(Launch launch, const Frontier& before) {
  runner_.take_up_new_code();
  families_.push_back(Family(world_.work, launch, before, families_.empty() ? nullptr : &family()));
  grid_ = std::make_unique<Grid>(world_, runner_, std::move(launch));
  world_.announce(&Observer::on_launch_begin, grid_->launch());
}

void CommandProcessor::run_launch() {
  Grid& grid = *grid_;
  if (const std::optional<Suspension> ended = std::exchange(suspension_, std::nullopt)) {
    if (inputs_ != nullptr) inputs_->end_suspension(world_.memory);
    grid.resume(ended->written);
  }
  const Grid::State state = grid.run();
  if (state == Grid::State::Over) return end_launch();
  // A parent that waits in a loop may be waiting for a child.
  if (family().is_awaited() || (state != Grid::State::Running && family().queued() != 0))
    return stand_aside();
  if (state == Grid::State::Running) return;
  if (state == Grid::State::Deadlocked) throw deadlock(world_, grid);
  const uint64_t turn = std::max(grid.suspend(), kShortestHostTurn);
  const bool stuck = state == Grid::State::Stuck;
  suspension_ = {.stuck = stuck, .next_turn = stuck ? UINT64_MAX : world_.steps + turn};
}

void CommandProcessor::end_launch() {
  std::exchange(grid_, nullptr)->close();
  inputs_.reset();
  if (!launch_stream_ && families_.size() == 1) families_.clear();  // a replay needs no more
  run_children();
  if (!families_.empty()) return;
  if (const auto stream = std::exchange(launch_stream_, std::nullopt)) queues_.pop(*stream);
}

void CommandProcessor::close_launch() {
  if (std::exchange(suspension_, std::nullopt)) grid_->resume(false);
  for (; !families_.empty(); families_.pop_back()) {
    if (family().waiting != nullptr) take_up_parent();
    if (grid_ != nullptr) std::exchange(grid_, nullptr)->close();
  }
}

bool CommandProcessor::wake_launch() {
  if (!suspension_ || (suspension_->stuck && !suspension_->written)) return false;
  suspension_->woken = world_.host_must_yield = true;
  return true;
}

void CommandProcessor::write_under_launch(const Allocation& allocation, uint64_t offset,
                                          uint64_t bytes, double time) {
  if (!suspension_ || !grid_ || !device_can_touch(allocation.space)) return;
  suspension_->written = true;
  if (inputs_ != nullptr) inputs_->note(allocation, offset, bytes);
  if (!grid_->may_wait_on(allocation.address() + offset, bytes)) return;
  grid_->delay_end(time);
  wake_launch();
}

void CommandProcessor::note_allocation(const Allocation& allocation) {
  if (!suspension_ || inputs_ == nullptr) return;
  inputs_->note(allocation, 0, allocation.contents.is_open() ? allocation.size : 0);
}

std::shared_ptr<const LaunchInputs> CommandProcessor::record_inputs() {
  if (inputs_ == nullptr) inputs_ = std::make_shared<LaunchInputs>();
  return inputs_;
}

// The host

void CommandProcessor::run_host(Host& host) {
  if (suspension_) world_.pause_at = std::min(world_.pause_at, suspension_->next_turn);
  world_.host_must_yield = false;
  const bool for_device = routine_.has_value();
  const uint64_t before = world_.steps;
  try {
    host.run();
    if (for_device) world_.device_steps += world_.steps - before;
  } catch (const Ending& ending) {
    if (ending.kind != Ending::Kind::Exited || (!grid_ && queues_.empty())) throw;
    exit_ = ending;
    retire_host_function();
  }
}

bool CommandProcessor::synchronize(const Wait& wait) {
  retire_host_function();
  if (is_over(wait)) {
    world_.host_waits(frontier_of(wait), wait.site, wait.function);
    return true;
  }
  blocked_.back() = wait;
  world_.host_must_yield = true;
  return false;
}

bool CommandProcessor::query(const Wait& wait) {
  retire_host_function();
  if (is_over(wait)) return world_.now() >= frontier_of(wait).end && synchronize(wait);
  // A native call counts as a change, but a loop that only asks this again is waiting.
  if (suspension_ && !wake_launch()) --world_.changes;
  return false;
}

void CommandProcessor::host_spins(Pc site) {
  if (wake_launch()) return;
  if (!grid_) throw host_deadlock(site);
  throw deadlock(world_, *grid_, queues_, {HostState::Kind::Spinning, site});
}

void CommandProcessor::finish_routine(const RoutineUnderWay& routine) {
  const double moving =
      static_cast<double>(routine.bytes_moved) / clock_model::kDeviceBytesPerSecond;
  world_.work.set_duration(
      routine.work->id, clock_model::kWorkLatency + std::max(moving, routine.arithmetic_seconds));
  world_.memory.release(*routine.closure, routine.closure->made_at);
  if (routine.output == nullptr) return;
  world_.announce(&Observer::on_transfer, Transfer{routine.work, routine.function, nullptr,
                                                   routine.output, routine.output_bytes});
}

void CommandProcessor::host_function_returned() {
  if (const auto routine = std::exchange(routine_, std::nullopt)) finish_routine(*routine);
  retire_host_function();
  blocked_.pop_back();
  world_.host_must_yield = true;
}

// CUDA forbids a host function to call the runtime. One that does counts as over from then on, or
// it would wait for itself.
void CommandProcessor::retire_host_function() {
  if (const auto stream = std::exchange(host_function_stream_, std::nullopt)) queues_.pop(*stream);
}

const EventRecord* CommandProcessor::latest_record(EventId event) const {
  return event < records_.size() ? records_[event].get() : nullptr;
}

bool CommandProcessor::is_over(const Wait& wait) const {
  if (wait.what == Wait::For::Device) return queues_.empty();
  if (wait.what == Wait::For::Stream) return queues_.is_clear(wait.id);
  const EventRecord* record = latest_record(wait.id);
  return record == nullptr || record->reached;
}

Frontier CommandProcessor::frontier_of(const Wait& wait) {
  if (wait.what == Wait::For::Device) return world_.work.everything();
  if (wait.what == Wait::For::Stream) return world_.work.frontier(wait.id);
  const EventRecord* record = latest_record(wait.id);
  return record == nullptr ? Frontier{} : record->covers;
}

}  // namespace warpwalk::machine
