// How a run ends when everyone that is left is waiting.
#pragma once

#include <cstdint>
#include <string_view>

#include "machine/commands/stream_queues.h"
#include "machine/grid.h"

namespace warpwalk::machine {

// Why the host will not end a launch's wait.
struct HostState {
  enum class Kind : uint8_t { Blocked, Spinning, Exited };

  Kind kind = Kind::Blocked;
  Pc site = 0;
  std::string_view function = {};  // Blocked
};

Ending host_deadlock(Pc loop);
// In a loop that nothing outside the launch could end.
Ending deadlock(const World& world, const Grid& grid);
Ending deadlock(const World& world, const Grid& grid, const StreamQueues& queues,
                const HostState& host);

}  // namespace warpwalk::machine
