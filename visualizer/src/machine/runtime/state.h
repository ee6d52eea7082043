// What the CUDA runtime remembers between calls.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "device/gpus.h"
#include "machine/status.h"
#include "machine/work.h"

namespace warpwalk::machine {

struct RuntimeState {
  struct Stream {
    unsigned flags = 0;
    int priority = 0;
    WorkId launch = kNoWork;  // whose thread created it, and which alone may use it
  };
  struct Event {
    bool live = true;
    bool timed = true;
  };
  struct Kernel {
    std::optional<uint64_t> dynamic_shared;  // the most that a launch may ask for
    int carveout = -1;                       // the percentage of shared memory wanted, if any
    int cache_preference = 0;
  };
  // Laid out as the prelude's `__pool_figures`.
  struct Pool {
    uint64_t release_threshold = 0;
    uint64_t reserved = 0;
    uint64_t most_reserved = 0;
    uint64_t used = 0;
    uint64_t most_used = 0;
    uint64_t largest = 0;  // or 0 for no limit
  };
  struct PinnedRange {
    Address end = 0;
    unsigned flags = 0;
  };

  // These outlast cudaDeviceReset.
  Status last_error = Status::Success;
  Status pending_error = Status::Success;  // a launch has failed,
  WorkId faulted_work = 0;
  Status sticky = Status::Success;  // and the host has waited for it: the device is unusable
  uint32_t launches = 0;
  uint64_t calls = 0;  // of the runtime, and not of the driver API
  std::vector<Event> events;
  std::map<uint32_t, Kernel> kernels;

  uint64_t device_bytes = 0;
  double upload_free_at = 0;  // the link carries one copy at a time in each direction
  double download_free_at = 0;
  std::map<StreamId, Stream> streams;  // created and not yet destroyed
  std::optional<StreamId> per_thread_stream;
  std::map<Address, PinnedRange> pinned;  // by where they start
  std::set<uint32_t> located_symbols;     // allocations whose device address the host has learnt
  std::vector<Pool> pools;
  uint32_t current_pool = 0;
  std::map<Address, uint32_t> pool_of;  // each allocation that a pool has given out
  std::set<Address> graph_memory;       // what nodes allocate, whether or not it is there now
  unsigned device_flags = 0;
  int cache_preference = 0;

  // The values of cudaLimit.
  uint64_t stack_bytes = 1024;  // for each thread
  uint64_t printf_bytes = 8'650'752;
  uint64_t heap_bytes = uint64_t{8} << 20;
  uint64_t pending_launches = 2048;
  uint64_t l2_fetch_bytes = 64;
  uint64_t persisting_l2_bytes = 3 * device::kSimulated.persisting_l2_unit;

  bool kernel_printed = false;
  bool kernel_allocated = false;
  uint64_t heap_bytes_used = 0;
};

}  // namespace warpwalk::machine
