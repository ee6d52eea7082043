// The names of threads, accesses and operators.
#include "analysis/wording.h"

#include <array>

namespace warpwalk::analysis {

std::string_view key_of(machine::AccessKind kind) {
  constexpr std::array<std::string_view, 3> kKeys = {"load", "store", "atomic"};
  return kKeys[static_cast<size_t>(kind)];
}

std::string position_in(machine::Dim3 shape, uint64_t linear) {
  const machine::Dim3 at = shape.at(linear);
  if (shape.y <= 1 && shape.z <= 1) return std::to_string(at.x);
  const std::string depth = shape.z > 1 ? ", " + std::to_string(at.z) : "";
  return "(" + std::to_string(at.x) + ", " + std::to_string(at.y) + depth + ")";
}

Message block_name(const machine::Launch& launch, uint64_t block) {
  return msg("who-block", {{"block", position_in(launch.grid, block)}});
}

Message thread_name(const machine::Launch& launch, uint32_t thread) {
  return msg("who-thread", {{"thread", position_in(launch.block, thread)}});
}

Message thread_name(const machine::Launch& launch, uint64_t block, uint32_t thread) {
  return msg("who-thread-of-block", {{"block", position_in(launch.grid, block)},
                                     {"thread", position_in(launch.block, thread)}});
}

Message thread_name(const machine::Actor& actor) {
  if (actor.warp == nullptr) return msg("who-host");
  const Participant first = participant_of(actor);
  return thread_name(*actor.warp->block->launch, first.block, first.thread);
}

Message first_thread(const machine::Actor& actor) {
  return actor.warp == nullptr ? msg("who-host-again") : thread_name(actor);
}

Participant participant_of(const machine::Actor& actor) {
  const machine::Block& block = *actor.warp->block;
  return {.launch = block.launch->index,
          .block = block.linear,
          .thread = actor.warp->thread(machine::first_lane(actor.lanes)),
          .site = actor.site};
}

}  // namespace warpwalk::analysis
