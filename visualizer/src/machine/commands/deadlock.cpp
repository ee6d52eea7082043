#include "machine/commands/deadlock.h"

#include <algorithm>
#include <variant>

#include "lang/name_list.h"

namespace warpwalk::machine {
namespace {

uint32_t line_of(const World& world, Pc site) {
  return world.program.sources.position(world.span_at(site)).line;
}

bool has_memory_of_both_sides(const World& world) {
  return std::ranges::any_of(world.memory.allocations(), [](const Allocation& each) {
    return each.live && (each.space == Space::Pinned || each.space == Space::Managed);
  });
}

// Whether it is a copy or a fill that might end the launch's wait.
bool could_set_flag(const World& world, const Grid& grid, const Command& command) {
  const auto writes = [&](const PitchedAddress& to) {
    const Allocation* target = world.memory.find(to.address);
    return target != nullptr && device_can_touch(target->space) &&
           grid.may_wait_on(target->address(), target->size);
  };
  if (const auto* copy = std::get_if<Copy>(&command.action)) return writes(copy->to);
  const auto* fill = std::get_if<Fill>(&command.action);
  return fill != nullptr && writes(fill->to);
}

Ending stuck_launch(const World& world, const Grid& grid) {
  if (!grid.has_unstarted_blocks() &&
      lang::is_listed(world.program.path_called_at(grid.stuck_loop()),
                      "cuda::barrier* cuda::latch* cuda::pipeline* ")) {
    return {Ending::Kind::Deadlock, 0, grid.stuck_loop(), msg("stuck-wait"), msg("stuck-arrivals")};
  }
  return {Ending::Kind::Deadlock, 0, grid.stuck_loop(), msg("stuck-loop"),
          msg(grid.has_unstarted_blocks() ? "stuck-device-full" : "stuck-on-device")};
}

Ending needs_two_kernels(const World& world, const Grid& grid, const Command& held) {
  const auto& functions = world.program.functions;
  const Message message =
      msg("stuck-two-kernels",
          {{"kernel", functions[grid.launch().kernel].name},
           {"other", functions[std::get<LaunchKernel>(held.action).launch.kernel].name},
           {"line", line_of(world, held.site)}});
  return {Ending::Kind::Unsupported, 0, grid.stuck_loop(), message, message.advice()};
}

Message describe_host(const World& world, const HostState& host) {
  if (host.kind == HostState::Kind::Exited) return msg("stuck-host-exited");
  const uint32_t line = line_of(world, host.site);
  if (host.kind == HostState::Kind::Spinning) return msg("stuck-host-spinning", {{"line", line}});
  return msg("stuck-host-blocked", {{"call", host.function}, {"line", line}});
}

}  // namespace

Ending host_deadlock(Pc loop) {
  return {Ending::Kind::Deadlock, 0, loop, msg("stuck-loop"), msg("stuck-on-host")};
}

Ending deadlock(const World& world, const Grid& grid) {
  Ending ending = stuck_launch(world, grid);
  if (has_memory_of_both_sides(world) && !grid.has_unstarted_blocks() &&
      !failed(world.runtime.pending_error)) {
    ending.advice = text::lines({ending.advice, msg("stuck-plain-read")});
  }
  return ending;
}

Ending deadlock(const World& world, const Grid& grid, const StreamQueues& queues,
                const HostState& host) {
  Ending ending = stuck_launch(world, grid);
  if (grid.has_unstarted_blocks()) return ending;

  const StreamId stream = world.work[grid.launch().work].stream;
  const QueuedCommand* other_kernel = queues.find([&](const QueuedCommand& queued) {
    return std::holds_alternative<LaunchKernel>(queued.command.action) &&
           queued.command.stream != stream && queues.is_ready(queued);
  });
  if (other_kernel != nullptr) return needs_two_kernels(world, grid, other_kernel->command);

  const QueuedCommand* transfer = queues.find(
      [&](const QueuedCommand& queued) { return could_set_flag(world, grid, queued.command); });
  // Otherwise the host has shown no way of reaching the launch, and is not worth a word.
  if (transfer == nullptr && stream == 0 && !has_memory_of_both_sides(world)) return ending;

  ending.message = describe_host(world, host);
  const Message cause =
      transfer == nullptr
          ? ending.message.advice()
          : msg("stuck-transfer-behind", {{"call", transfer->command.function},
                                          {"line", line_of(world, transfer->command.site)}});
  ending.advice = text::lines({cause, ending.advice});
  return ending;
}

}  // namespace warpwalk::machine
