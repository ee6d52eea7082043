// What the host's calls and buffers are called, and their colours.
#pragma once

#include <string>

#include "analysis/trace/host_log.h"
#include "scene/shape.h"

namespace warpwalk::scene {

enum class Route : uint8_t { ToDevice, ToHost, WithinDevice, WithinHost };

// Whether queued work was unfinished when the host made this call, which is one of the log's.
bool device_busy(const analysis::HostLog& log, const analysis::HostEvent& now);
Route route_of(const analysis::HostLog& log, const analysis::HostEvent& copy);
Role role_of(const analysis::HostLog& log, const analysis::HostEvent& event);

std::string bytes_in_words(uint64_t bytes);  // 400 B, 1.5 KiB
// As it is called at that event, which is one of the log's.
std::string name_of(const analysis::HostLog& log, const analysis::HostEvent& event,
                    uint32_t buffer);
std::string stream_name(machine::StreamId stream);
std::string event_label(const analysis::HostLog& log,
                        const analysis::HostEvent& event);  // copy a → d_a
std::string error_in_words(int code);
std::string event_sentence(const analysis::HostLog& log, const analysis::HostEvent& event);

}  // namespace warpwalk::scene
