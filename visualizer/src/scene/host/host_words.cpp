// Wording the host's calls.
#include "scene/host/host_words.h"

#include <algorithm>
#include <array>
#include <vector>

#include "machine/status.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;
using analysis::HostLog;

const std::string& name_at(const HostLog& log, const HostEvent& event, uint32_t id) {
  return log.buffers()[id].name_at(&event - log.events().data());
}

std::string quoted_buffer(const HostLog& log, const HostEvent& event, uint32_t id) {
  const std::string& name = name_at(log, event, id);
  return name.empty() ? "an array" : code(name);
}

std::string quoted_buffers(const HostLog& log, const HostEvent& event,
                           const std::vector<uint32_t>& ids) {
  constexpr size_t kMostNamed = 4;
  if (ids.size() > kMostNamed) return counted(ids.size(), "array");
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const uint32_t id : ids) names.push_back(quoted_buffer(log, event, id));
  return listed(names);
}

std::string copy_sentence(const HostLog& log, const HostEvent& copy) {
  const auto side = [&](uint32_t id) {
    return quoted_buffer(log, copy, id) +
           (log.buffers()[id].on_host() ? " on the host" : " on the device");
  };
  return code(copy.function) + (copy.blocking ? " copies " : " queues a copy of ") +
         bytes_in_words(copy.bytes) + " from " + side(copy.from) + " to " + side(copy.to) +
         (copy.blocking ? "." : ", and the host goes on.");
}

std::string launch_sentence(const HostLog& log, const HostEvent& event) {
  std::string text = "The host launches " + code(event.function) + " with " +
                     counted(event.launch.grid.volume(), "block") + " of " +
                     counted(event.launch.block.volume(), "thread") + ", and does not wait.";
  if (!event.reads.empty()) text += " The kernel reads " + quoted_buffers(log, event, event.reads);
  if (!event.writes.empty()) {
    text += (event.reads.empty() ? " The kernel writes " : ", and writes ") +
            quoted_buffers(log, event, event.writes);
  }
  if (!text.ends_with('.')) text += ".";
  return event.faulted ? text + " The kernel faults, but the host does not know yet." : text;
}

std::string failure_sentence(const HostEvent& event) {
  const std::string failure = code(event.function) + " fails: " + error_in_words(event.error) + ".";
  if (!machine::sticks(static_cast<machine::Status>(event.error))) {
    return failure + " Nothing happens on the device, and the program goes on.";
  }
  return failure + (event.kind == HostEvent::Kind::Failure
                        ? " The fault was a kernel's, and every later call repeats it."
                        : " This is the first that the host hears of the kernel's fault.");
}

std::string allocation_sentence(const analysis::Buffer& buffer, const std::string& name) {
  const char* kind = buffer.space == machine::Space::Pinned    ? " of pinned host memory"
                     : buffer.space == machine::Space::Managed ? " that both sides can use"
                                                               : " of device memory";
  return "The host sets aside " + bytes_in_words(buffer.bytes) + kind + " for " + name +
         ". Nothing is in it yet.";
}

}  // namespace

bool device_busy(const HostLog& log, const HostEvent& now) {
  return std::any_of(log.events().data(), &now, [&](const HostEvent& event) {
    return event.work != lang::kNone && event.end > now.issued;
  });
}

Route route_of(const HostLog& log, const HostEvent& copy) {
  const bool from_host = log.buffers()[copy.from].on_host();
  if (log.buffers()[copy.to].on_host()) return from_host ? Route::WithinHost : Route::ToHost;
  return from_host ? Route::ToDevice : Route::WithinDevice;
}

Role role_of(const HostLog& log, const HostEvent& event) {
  if (event.error != 0) return Role::Error;
  if (event.kind == HostEvent::Kind::Clock) return Role::Ink;
  if (event.kind == HostEvent::Kind::Launch) return Role::ThreadIdx;
  if (event.kind == HostEvent::Kind::Wait) return Role::Warning;
  if (event.kind != HostEvent::Kind::Copy) return Role::Muted;
  return route_of(log, event) == Route::ToHost ? Role::Write : Role::Read;
}

std::string bytes_in_words(uint64_t bytes) {
  static constexpr std::array<const char*, 4> kUnits = {" B", " KiB", " MiB", " GiB"};
  auto amount = static_cast<double>(bytes);
  size_t unit = 0;
  for (; amount >= 1024 && unit + 1 < kUnits.size(); ++unit) amount /= 1024;
  return (unit == 0 ? grouped(bytes) : rounded(amount)) + kUnits[unit];
}

std::string name_of(const HostLog& log, const HostEvent& event, uint32_t buffer) {
  const std::string& name = name_at(log, event, buffer);
  return name.empty() ? "array" : name;
}

std::string stream_name(machine::StreamId stream) {
  return stream == 0 ? "default" : "stream " + std::to_string(stream);
}

std::string event_label(const HostLog& log, const HostEvent& event) {
  const auto name = [&](uint32_t id) { return name_of(log, event, id); };
  switch (event.kind) {
    case HostEvent::Kind::Allocate:
      return "allocate " + name(event.to);
    case HostEvent::Kind::Free:
      return "free " + name(event.to);
    case HostEvent::Kind::Copy:
      return "copy " + name(event.from) + " to " + name(event.to);
    case HostEvent::Kind::Fill:
      return "fill " + name(event.to);
    case HostEvent::Kind::Launch:
      return "launch " + event.function;
    case HostEvent::Kind::Wait:
      return "wait";
    case HostEvent::Kind::Clock:
      return "read the clock";
    case HostEvent::Kind::Failure:
      return event.function;
  }
  return "";
}

std::string error_in_words(int code) {
  using machine::Status;
  switch (static_cast<Status>(code)) {
    case Status::InvalidValue:
      return "invalid argument";
    case Status::MemoryAllocation:
      return "out of memory";
    case Status::IllegalAddress:
      return "illegal memory access";
    case Status::MisalignedAddress:
      return "misaligned address";
    case Status::Assert:
      return "failed assert";
    default:
      return "error " + std::to_string(code);
  }
}

std::string event_sentence(const HostLog& log, const HostEvent& event) {
  if (event.error != 0) return failure_sentence(event);
  switch (event.kind) {
    case HostEvent::Kind::Allocate:
      return allocation_sentence(log.buffers()[event.to], quoted_buffer(log, event, event.to));
    case HostEvent::Kind::Free:
      return "The host gives back the " + bytes_in_words(event.bytes) + " of " +
             quoted_buffer(log, event, event.to) + ".";
    case HostEvent::Kind::Copy:
      return copy_sentence(log, event);
    case HostEvent::Kind::Fill:
      return code(event.function) + " sets " + bytes_in_words(event.bytes) + " of " +
             quoted_buffer(log, event, event.to) + " to one value.";
    case HostEvent::Kind::Launch:
      return launch_sentence(log, event);
    case HostEvent::Kind::Clock:
      return device_busy(log, event)
                 ? "The host reads its clock while the device is still at work."
                 : "The host reads its clock. The device has nothing left to do.";
    case HostEvent::Kind::Failure:
    case HostEvent::Kind::Wait:
      return code(event.function) +
             " holds the host until the device has done the work that it waits for.";
  }
  return "";
}

}  // namespace warpwalk::scene
