// What the host's calls mean to a picture.
#include "scene/host/events.h"

#include <algorithm>

namespace warpwalk::scene {

using analysis::HostEvent;

bool device_busy(const analysis::HostLog& log, const HostEvent& now) {
  return std::any_of(log.events().data(), &now, [&](const HostEvent& event) {
    return event.work != lang::kNone && event.end > now.issued;
  });
}

CopyDirection direction_of(const analysis::HostLog& log, const HostEvent& copy) {
  const bool from_host = log.buffers()[copy.from].on_host();
  if (log.buffers()[copy.to].on_host())
    return from_host ? CopyDirection::WithinHost : CopyDirection::ToHost;
  return from_host ? CopyDirection::ToDevice : CopyDirection::WithinDevice;
}

Role role_of(const analysis::HostLog& log, const HostEvent& event) {
  if (event.error != 0) return Role::Error;
  if (event.kind == HostEvent::Kind::Clock) return Role::Ink;
  if (event.computes()) return Role::ThreadIdx;
  if (event.kind == HostEvent::Kind::Wait) return Role::Warning;
  if (event.kind != HostEvent::Kind::Copy) return Role::Muted;
  return direction_of(log, event) == CopyDirection::ToHost ? Role::Write : Role::Read;
}

}  // namespace warpwalk::scene
