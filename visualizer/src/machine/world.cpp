#include "machine/world.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "device/occupancy.h"
#include "machine/clock.h"
#include "machine/commands/processor.h"
#include "machine/status.h"

namespace warpwalk::machine {
namespace {

using FaultKind = MemoryFault::Kind;

// How far the block's shared memory goes.
int64_t end_of_shared(const World& world) {
  uint64_t end = 0;
  for (const uint32_t global : world.program.functions[world.launch->kernel].shared) {
    const Allocation& array = *world.memory.find(lang::global_address(global));
    end = std::max(end, array.shared_offset + array.size);
  }
  return static_cast<int64_t>(device::round_up(end, device::kSimulated.architecture.shared_unit));
}

// What hardware makes of an access outside an allocation. It cannot see allocations: only whole
// pages, a block's shared memory and a thread's stack.
Status trap_of_overrun(const World& world, const Allocation& allocation, Address address) {
  int64_t offset = lang::offset_of(address);
  // Their addresses have 32 bits, so `tile[threadIdx.x - 1]` wraps round to just before the array.
  if (allocation.space == Space::Shared || allocation.space == Space::Local)
    offset = static_cast<int32_t>(offset);
  if (allocation.space == Space::Shared) {
    const int64_t position = allocation.shared_offset + offset;
    if (position < -static_cast<int64_t>(device::kSimulated.architecture.reserved_shared))
      return Status::IllegalInstruction;
    return position < end_of_shared(world) ? Status::Success : Status::IllegalAddress;
  }
  const int64_t slack = allocation.space == Space::Local
                            ? static_cast<int64_t>(world.runtime.stack_bytes)
                            : device::kSimulated.page_bytes;
  const bool near = offset >= -slack &&
                    offset <= static_cast<int64_t>(allocation.size + allocation.spare) + slack;
  return near ? Status::Success : Status::IllegalAddress;
}

// The error that hardware would raise, if it would notice.
Status trap_of(const World& world, const MemoryFault& fault) {
  if (fault.kind == FaultKind::Freed) return Status::Success;
  if (fault.kind == FaultKind::Misaligned) return Status::MisalignedAddress;
  if (fault.kind != FaultKind::OutOfBounds) return Status::IllegalAddress;
  Status trap = trap_of_overrun(world, *fault.allocation, fault.address);
  for_each_lane(fault.actor.lanes, [&](uint32_t lane) {
    const Address address = fault.addresses[lane];
    if (!failed(trap) && address != 0) trap = trap_of_overrun(world, *fault.allocation, address);
  });
  return trap;
}

// A built-in's access looks to observers like a loop over words, or bytes if it is not aligned.
void announce_pieces(const World& world, const Actor& actor, const Allocation& allocation,
                     uint64_t offset, uint64_t bytes, AccessKind kind) {
  const uint32_t width = (offset | bytes) % 4 == 0 ? 4 : 1;
  PerLane<uint32_t> offsets{};
  const Access access{.actor = actor,
                      .kind = kind,
                      .width = width,
                      .allocation = &allocation,
                      .offsets = offsets,
                      .pc = actor.site};
  for (uint64_t done = 0; done < bytes; done += width) {
    offsets.fill(static_cast<uint32_t>(offset + done));
    world.announce_access(access);
  }
}

}  // namespace

std::optional<FaultKind> find_fault(const Allocation* allocation, Address address, uint64_t bytes,
                                    AccessKind kind, bool on_device) {
  if (allocation == nullptr) {
    const bool near_zero = address + lang::kOffsetBias < 2 * lang::kOffsetBias;
    return near_zero ? FaultKind::Null : FaultKind::Wild;
  }
  const Space space = allocation->space;
  if (!(on_device ? device_can_touch(space) : host_can_touch(space))) return FaultKind::WrongSpace;
  if (!allocation->live) return FaultKind::Freed;
  if (!allocation->holds(lang::offset_of(address), bytes)) return FaultKind::OutOfBounds;
  if (kind != AccessKind::Load && is_read_only(space)) return FaultKind::ReadOnly;
  return std::nullopt;
}

void Subscribers::gather(const std::vector<Observer*>& observers, const Block& block) {
  accesses.clear();
  local_accesses.clear();
  steps.clear();
  for (Observer* observer : observers) {
    const unsigned interests = observer->interests(block);
    if ((interests & Observer::kAccesses) != 0) accesses.push_back(observer);
    if ((interests & Observer::kLocalAccesses) != 0) local_accesses.push_back(observer);
    if ((interests & Observer::kSteps) != 0) steps.push_back(observer);
  }
  if (watch != nullptr) accesses.push_back(watch);
}

void Subscribers::set_watch(Observer* observer) {
  std::erase(accesses, watch);
  watch = observer;
  if (watch != nullptr) accesses.push_back(watch);
}

World::World(std::shared_ptr<const lang::Program> compiled, RunOptions run_options,
             std::vector<Observer*> all_observers)
    : owner(std::move(compiled)),
      program(*owner),
      options(std::move(run_options)),
      observers(std::move(all_observers)),
      memory(options.limits.memory),
      library(make_library_state(options)) {
  memory.on_pressure([this] { announce(&Observer::on_memory_pressure); });
}

Location World::access(const Actor& actor, Address address, uint64_t bytes, AccessKind kind,
                       std::string_view function) {
  const Location location = locate(actor, address, bytes, kind, function);
  if (location) memory.touch(*location.allocation, location.offset, bytes);
  return location;
}

Location World::locate(const Actor& actor, Address address, uint64_t bytes, AccessKind kind,
                       std::string_view function) {
  here = actor.site;
  Allocation* allocation = memory.find(address);
  if (const auto wrong = find_fault(allocation, address, bytes, kind, actor.warp != nullptr)) {
    fault({*wrong, actor, kind, address, bytes, allocation, function});
    if (*wrong != FaultKind::OutOfBounds || !allocation->reserves(lang::offset_of(address), bytes))
      return {};
    // It goes on, as it does in a real run, and draws no second finding for what it reads.
    memory.touch(*allocation, lang::offset_of(address), bytes)
        .set_state(lang::offset_of(address), bytes, ByteState::Written);
  }
  if (kind != AccessKind::Load) ++changes;
  uint64_t offset = lang::offset_of(address);
  const Space space = allocation->space;
  if (actor.warp == nullptr) {
    if (space == Space::Pinned || space == Space::Managed) {
      announce(&Observer::on_range_access,
               RangeAccess{actor.site, nullptr, kind, allocation, offset, bytes});
      if (kind != AccessKind::Load) commands->note_write(*allocation, offset, bytes, now());
    }
  } else if (space != Space::Literal) {
    memory.touch(*allocation, offset, bytes);  // observers look at what it holds
    announce_pieces(*this, actor, *allocation, offset, bytes, kind);
    if (space == Space::Local) offset += first_lane(actor.lanes) * allocation->size;
  }
  return {allocation, offset};
}

void World::fault(const MemoryFault& fault) {
  announce(&Observer::on_memory_fault, fault);
  const Status trap = trap_of(*this, fault);
  if (!failed(trap)) return;
  if (fault.actor.warp == nullptr) {
    throw Ending{.kind = Ending::Kind::Crashed, .site = fault.actor.site};
  }
  raise_sticky_error(trap);
}

void World::raise_sticky_error(Status status) {
  // A fault ends a real launch at once. We go on for a while, to say how many threads share it.
  constexpr uint64_t kStepsAfterFault = 20'000'000;
  if (runtime.pending_error != Status::Success) return;
  runtime.pending_error = status;
  runtime.faulted_work = launch->work;
  give_up_at = steps + kStepsAfterFault;
  pause_at = std::min(pause_at, give_up_at);
}

void World::check_finite(const NonFinite& event) {
  const auto passes_it_on = [&](double operand) {
    return std::isnan(event.result) ? std::isnan(operand) : !std::isfinite(operand);
  };
  if (std::isfinite(event.result) || event.operands.empty() ||
      std::ranges::any_of(event.operands, passes_it_on)) {
    return;
  }
  announce(&Observer::on_non_finite, event);
  subscribers->gather(observers, *event.actor.warp->block);
}

void World::report_misuse(const Actor& actor, FindingKind kind, Severity severity,
                          const Message& message, const Message& advice) {
  announce(
      &Observer::on_misuse,
      Misuse{actor, kind, severity, message, advice.empty() ? message.advice() : advice, {}, {}});
}

void World::report_taint(const Actor& actor, TaintedUse::Use use, uint32_t taint,
                         lang::Span operand) {
  if (program.sources.file(operand.file).library) operand = {};
  announce(&Observer::on_tainted_use,
           TaintedUse{actor, use, Taints::is_absent(taint), taints[taint], operand});
}

void World::count_output(uint64_t bytes) {
  if (sampled) return;
  output_bytes += bytes;
  if (output_bytes <= options.limits.output) return;
  throw limit_at(here, msg("machine-output-limit", {{"limit", in_units(options.limits.output)}}));
}

void World::write_output(Channel channel, std::string_view text) {
  if (sampled) return;
  const uint64_t room = options.limits.output - std::min(output_bytes, options.limits.output);
  announce(&Observer::on_output, channel, text.substr(0, std::min<uint64_t>(room, text.size())));
  count_output(text.size());
}

void World::flush_device_output() {
  if (sampled) device_output.clear();
  if (device_output.empty()) return;
  runtime.kernel_printed = true;
  announce(&Observer::on_output, Channel::Out, std::string_view(device_output));
  device_output.clear();
}

void World::leave_out_work() {
  if (std::exchange(sampled, true)) return;
  const auto judges = [](const Observer* observer) { return observer->needs_whole_run(); };
  std::erase_if(observers, judges);
  if (subscribers == nullptr) return;
  for (auto* list : {&subscribers->accesses, &subscribers->local_accesses, &subscribers->steps})
    std::erase_if(*list, judges);
}

void World::start_timing() {
  if (timer == nullptr && make_timer) observers.push_back(timer = &make_timer());
}

double World::now() const {
  return static_cast<double>(steps - device_steps) * clock_model::kHostInstruction + seconds_waited;
}

const Work& World::log_work(Work::Kind kind, const QueuedCommand& queued, double not_before) {
  const Command& command = queued.command;
  const Work& logged =
      work.queue(kind, command.stream, command.site, queued.issued, not_before, command.origin);
  memory.charge(work.take_growth());
  return logged;
}

void World::host_waits(const Frontier& frontier, Pc site, std::string_view function) {
  const double blocked = std::max(0.0, frontier.end - now());
  seconds_waited += blocked;
  work.host_waits(frontier);
  if (runtime.pending_error != Status::Success && work.awaited(runtime.faulted_work)) {
    runtime.sticky = runtime.pending_error;
  }
  flush_device_output();
  announce(&Observer::on_host_blocked, blocked);
  announce(&Observer::on_host_wait, site, function);
}

Ending unsupported_at(Pc site, const Message& message) {
  return {Ending::Kind::Unsupported, 0, site, message, msg("machine-use-nvcc")};
}

Ending limit_at(Pc site, const Message& message) {
  return {Ending::Kind::Limit, 0, site, message, message.advice()};
}

Ending calls_too_deep(Pc site, uint32_t limit) {
  return limit_at(site, msg("machine-depth-limit", {{"limit", digits(limit)}}));
}

}  // namespace warpwalk::machine
