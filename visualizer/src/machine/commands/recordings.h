// Commands that are kept for graphs, and the streams that are being captured.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "machine/commands/command.h"

namespace warpwalk::machine {

struct Recordings {
  struct Capture {
    StreamId origin = 0;
    Pc site = 0;
    bool relaxed = false;
    bool invalidated = false;
    bool ended = false;
  };

  std::deque<Command> commands;  // each names the stream that it was captured in
  std::vector<Capture> captures;
  std::map<StreamId, uint32_t> streams;     // with the capture that each is part of
  std::map<EventId, uint32_t> events;       // likewise, if they were last recorded in one
  std::map<uint64_t, uint32_t> conditions;  // of conditional nodes, by handle
  unsigned thread_mode = 0;                 // a cudaStreamCaptureMode
};

}  // namespace warpwalk::machine
