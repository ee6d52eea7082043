// Stream capture: which commands are kept for a graph and not run, and which calls it forbids.
#pragma once

#include <cstdint>

#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {

// Whether this stream's commands are kept for a graph.
bool is_recorded(const World& world, StreamId stream);
// Hands the host's command to its stream, or to the stream's capture.
Status issue_or_record(World& world, Command command);
void invalidate_capture(World& world, StreamId stream);

// These refuse a call that a capture under way forbids, and invalidate the capture.
Status check_captures_allow(NativeCall& call, Wait::For what, uint32_t id);  // a wait or a query
Status check_not_captured(NativeCall& call, StreamId stream);
Status check_captures_relaxed(NativeCall& call);  // for a call that may wait for the device

// Refuses an event that stands for a place in a graph.
Status check_event_not_captured(NativeCall& call, EventId event);

}  // namespace warpwalk::machine::runtime
