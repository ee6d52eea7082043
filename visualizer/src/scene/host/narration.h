// What the host's calls and buffers are called. Each event is one of the log's own.
#pragma once

#include <cstdint>

#include "analysis/trace/host_log.h"
#include "text/message.h"

namespace warpwalk::scene {

Message byte_size(uint64_t bytes);  // 400 B, 1.5 KiB
// As it is called at that event.
Message buffer_label(const analysis::HostLog& log, const analysis::HostEvent& event,
                     uint32_t buffer);
Message stream_label(machine::StreamId stream);
Message event_label(const analysis::HostLog& log, const analysis::HostEvent& event);  // "free d_a"
// With its size and its stream, and once the call is `made`, with what went wrong.
Message detailed_event_label(const analysis::HostLog& log, const analysis::HostEvent& event,
                             bool made);
Message describe_event(const analysis::HostLog& log, const analysis::HostEvent& event);

}  // namespace warpwalk::scene
