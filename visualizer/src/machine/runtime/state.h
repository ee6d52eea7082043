// What the CUDA runtime remembers between calls.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "machine/device.h"
#include "machine/work.h"

namespace warpwalk::machine {

struct RuntimeState {
  struct Event {
    bool live = true;
    bool timed = true;
    bool recorded = false;
    Frontier covers;
    double time = 0;
  };

  Status last_error = Status::Success;
  Status doomed = Status::Success;  // a launch has failed,
  WorkId doomed_work = 0;
  Status sticky = Status::Success;  // and the host has waited for it: now every call fails

  uint64_t stack_bytes = 1024;  // for each thread: cudaLimitStackSize

  uint32_t launches = 0;
  uint64_t device_bytes = 0;
  double upload_free_at = 0;  // the link carries one copy at a time in each direction
  double download_free_at = 0;
  std::set<StreamId> streams;  // created and not yet destroyed
  std::optional<StreamId> per_thread_stream;
  std::vector<Event> events;
  std::map<uint32_t, uint64_t> shared_opt_in;  // by kernel
};

}  // namespace warpwalk::machine
