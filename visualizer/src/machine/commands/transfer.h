// Carries out copies and fills, each of which moves a box of rows and slices.
#pragma once

#include <cstdint>
#include <string_view>

#include "machine/commands/stream_queues.h"
#include "machine/world.h"

namespace warpwalk::machine {

// One end of a transfer, with the memory that it is in.
struct Endpoint : PitchedAddress {
  Endpoint(World& world, const PitchedAddress& at);

  // From the first byte to the last, or more than any allocation holds.
  [[nodiscard]] uint64_t extent(const Box& box) const;
  [[nodiscard]] uint64_t row_offset(uint64_t slice, uint64_t row) const {
    return lang::offset_of(address) + slice * slice_pitch + row * pitch;
  }
  [[nodiscard]] bool on_device() const { return !host_can_touch(allocation->space); }
  [[nodiscard]] bool on_host() const { return !on_device() && allocation->space != Space::Managed; }
  [[nodiscard]] bool pageable() const { return on_host() && pinned == nullptr; }

  Allocation* allocation;  // null for a wild address
  const RuntimeState::PinnedRange* pinned;
};

// Whether a transfer can go ahead at this end. If it is at fault, this announces how.
bool check_endpoint(World& world, const Endpoint& end, const Box& box, AccessKind kind, Pc site,
                    std::string_view function);

// Reads the source into a buffer of the driver's, so that the host may use it again at once.
void stage_source(World& world, Copy& copy);

void execute_copy(World& world, const QueuedCommand& queued, const Copy& copy);
void execute_fill(World& world, const QueuedCommand& queued, const Fill& fill);

}  // namespace warpwalk::machine
