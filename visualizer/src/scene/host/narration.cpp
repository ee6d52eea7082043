// What the host's calls and buffers are called.
#include "scene/host/narration.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "machine/status.h"
#include "scene/host/events.h"
#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

using analysis::HostEvent;
using analysis::HostLog;
using machine::Status;

struct ErrorName {
  Status status;
  text::Id name;
};

constexpr auto kErrorNames = std::to_array<ErrorName>({
    {Status::InvalidValue, text::Id("calls-error-invalid-value")},
    {Status::MemoryAllocation, text::Id("calls-error-out-of-memory")},
    {Status::IllegalAddress, text::Id("calls-error-illegal-address")},
    {Status::MisalignedAddress, text::Id("calls-error-misaligned")},
    {Status::Assert, text::Id("calls-error-assert")},
});

Message error_name(int code) {
  const auto found = std::ranges::find(kErrorNames, static_cast<Status>(code), &ErrorName::status);
  return found != kErrorNames.end() ? msg(found->name) : msg("calls-error-other", {{"code", code}});
}

const std::string& name_at(const HostLog& log, const HostEvent& event, uint32_t id) {
  return log.buffers()[id].name_at(&event - log.events().data());
}

Message quoted_buffer(const HostLog& log, const HostEvent& event, uint32_t id) {
  if (log.buffers()[id].scratch) return msg("calls-scratch");
  const std::string& name = name_at(log, event, id);
  return name.empty() ? msg("calls-unnamed-array") : text::code(name);
}

Message quoted_buffers(const HostLog& log, const HostEvent& event,
                       const std::vector<uint32_t>& ids) {
  constexpr size_t kMostNamed = 4;
  if (ids.size() > kMostNamed) return msg("calls-many-arrays", {{"arrays", ids.size()}});
  text::Messages names;
  for (const uint32_t id : ids) names.push_back(quoted_buffer(log, event, id));
  return text::all_of(std::move(names));
}

Message describe_copy(const HostLog& log, const HostEvent& copy) {
  const auto end = [&](uint32_t id) {
    return msg(log.buffers()[id].on_host() ? "calls-on-host" : "calls-on-device",
               {{"array", quoted_buffer(log, copy, id)}});
  };
  return msg(copy.blocking ? "calls-copy" : "calls-copy-queued", {{"function", copy.function},
                                                                  {"size", byte_size(copy.bytes)},
                                                                  {"from", end(copy.from)},
                                                                  {"to", end(copy.to)}});
}

Message describe_launch_call(const HostLog& log, const HostEvent& event) {
  text::Messages sentences = {event.by_library
                                  ? msg("calls-library-launch", {{"function", event.function}})
                                  : msg(event.in_graph ? "calls-graph-launch" : "calls-launch",
                                        {{"kernel", event.function},
                                         {"blocks", event.launch.grid.volume()},
                                         {"threads", event.launch.block.volume()}})};
  if (event.children > 0)
    sentences.push_back(msg("calls-kernel-launches", {{"launches", event.children}}));
  if (!event.reads.empty() || !event.writes.empty()) {
    sentences.push_back(msg(event.writes.empty()  ? "calls-kernel-reads"
                            : event.reads.empty() ? "calls-kernel-writes"
                                                  : "calls-kernel-reads-and-writes",
                            {{"inputs", quoted_buffers(log, event, event.reads)},
                             {"outputs", quoted_buffers(log, event, event.writes)}}));
  }
  if (event.faulted) sentences.push_back(msg("calls-kernel-faults"));
  return text::sentences(std::move(sentences));
}

Message describe_failure(const HostEvent& event) {
  return msg(!machine::sticks(static_cast<Status>(event.error)) ? "calls-refused"
             : event.kind == HostEvent::Kind::Failure           ? "calls-fault-repeated"
                                                                : "calls-fault-reported",
             {{"function", event.function}, {"error", error_name(event.error)}});
}

Message describe_allocation(const HostLog& log, const HostEvent& event) {
  const analysis::Buffer& buffer = log.buffers()[event.to];
  return msg(buffer.space == machine::Space::Pinned    ? "calls-allocate-pinned"
             : buffer.space == machine::Space::Managed ? "calls-allocate-managed"
                                                       : "calls-allocate-device",
             {{"size", byte_size(buffer.bytes)}, {"array", quoted_buffer(log, event, event.to)}});
}

}  // namespace

Message byte_size(uint64_t bytes) {
  constexpr int kLargestPower = 3;
  auto amount = static_cast<double>(bytes);
  int power = 0;
  for (; amount >= 1024 && power < kLargestPower; ++power) amount /= 1024;
  return msg("calls-size", {{"power", power},
                            {"amount", power == 0 ? text::grouped(bytes) : text::rounded(amount)}});
}

Message buffer_label(const HostLog& log, const HostEvent& event, uint32_t buffer) {
  if (log.buffers()[buffer].scratch) return msg("calls-label-scratch");
  const std::string& name = name_at(log, event, buffer);
  return name.empty() ? msg("calls-label-unnamed") : text::verbatim(name);
}

Message stream_label(machine::StreamId stream) {
  return msg("calls-label-stream", {{"stream", stream}});
}

Message event_label(const HostLog& log, const HostEvent& event) {
  const auto name = [&](uint32_t id) { return buffer_label(log, event, id); };
  switch (event.kind) {
    case HostEvent::Kind::Allocate:
      return msg("calls-label-allocate", {{"array", name(event.to)}});
    case HostEvent::Kind::Free:
      return msg("calls-label-free", {{"array", name(event.to)}});
    case HostEvent::Kind::Copy:
      if (name(event.from) == name(event.to) &&
          log.buffers()[event.from].on_host() != log.buffers()[event.to].on_host()) {
        return msg("calls-label-copy-across",
                   {{"array", name(event.to)}, {"back", log.buffers()[event.to].on_host()}});
      }
      return msg("calls-label-copy", {{"from", name(event.from)}, {"to", name(event.to)}});
    case HostEvent::Kind::Fill:
      if (event.by_library) break;
      return msg("calls-label-fill", {{"array", name(event.to)}});
    case HostEvent::Kind::Launch:
      if (event.by_library) break;
      return msg("calls-label-launch", {{"kernel", event.function}});
    case HostEvent::Kind::Wait:
      return msg("calls-label-wait");
    case HostEvent::Kind::Clock:
      return msg("calls-label-clock");
    case HostEvent::Kind::Failure:
      break;
  }
  return text::verbatim(event.function);
}

Message detailed_event_label(const HostLog& log, const HostEvent& event, bool made) {
  const bool sized = event.bytes > 0 && event.kind != HostEvent::Kind::Free && !event.by_library;
  Message label = text::series({event_label(log, event), sized ? byte_size(event.bytes) : Message(),
                                event.stream != 0 ? stream_label(event.stream) : Message()});
  if (made && event.error != 0)
    label = msg("calls-label-fails", {{"call", label}, {"error", error_name(event.error)}});
  if (made && event.faulted) label = msg("calls-label-faults", {{"call", label}});
  return label;
}

Message describe_event(const HostLog& log, const HostEvent& event) {
  if (event.error != 0) return describe_failure(event);
  switch (event.kind) {
    case HostEvent::Kind::Allocate:
      return describe_allocation(log, event);
    case HostEvent::Kind::Free:
      return msg("calls-free", {{"size", byte_size(event.bytes)},
                                {"array", quoted_buffer(log, event, event.to)}});
    case HostEvent::Kind::Copy:
      return describe_copy(log, event);
    case HostEvent::Kind::Fill:
      return msg(event.by_library ? "calls-routine" : "calls-fill",
                 {{"function", event.function},
                  {"size", byte_size(event.bytes)},
                  {"array", quoted_buffer(log, event, event.to)}});
    case HostEvent::Kind::Launch:
      return describe_launch_call(log, event);
    case HostEvent::Kind::Clock:
      return msg(device_busy(log, event) ? "calls-clock-early" : "calls-clock");
    case HostEvent::Kind::Failure:
    case HostEvent::Kind::Wait:
      break;
  }
  return msg("calls-wait", {{"function", event.function}});
}

}  // namespace warpwalk::scene
