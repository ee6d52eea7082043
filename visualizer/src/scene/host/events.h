// What the host's calls mean to a picture. Each event is one of the log's own.
#pragma once

#include <cstdint>

#include "analysis/trace/host_log.h"
#include "scene/shape.h"

namespace warpwalk::scene {

enum class CopyDirection : uint8_t { ToDevice, ToHost, WithinDevice, WithinHost };

// Whether queued work was unfinished when the host made this call.
bool device_busy(const analysis::HostLog& log, const analysis::HostEvent& now);
CopyDirection direction_of(const analysis::HostLog& log, const analysis::HostEvent& copy);
Role role_of(const analysis::HostLog& log, const analysis::HostEvent& event);

}  // namespace warpwalk::scene
