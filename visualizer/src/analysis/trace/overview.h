// What every thread of a launch did, in a byte a thread and a few bytes an element: enough to draw
// a million threads zoomed out.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "analysis/trace/arrays.h"
#include "machine/threads.h"

namespace warpwalk::analysis {

// A thread with none of these did no work: a guard stopped it.
enum Activity : uint8_t {
  kRead = 1,    // device memory
  kWrote = 2,   // device memory, by a store or an atomic
  kShared = 4,  // touched shared memory
  kPrinted = 8,
  kFaulted = 16,  // tried to touch memory that is not there
};

// Threads are numbered block * threads a block + thread; see Overview::thread.
struct CellUse {
  uint32_t reads = 0;                   // that nvcc keeps
  uint32_t first_reader = lang::kNone;  // by any read
  uint32_t first_writer = lang::kNone;
  uint16_t writes = 0;  // stops at its largest value
  bool several_writers = false;
  bool atomic = false;  // every write was one
};

struct ArrayUse {
  std::vector<CellUse> cells;          // empty for a shared array; short if the array is huge
  std::map<int64_t, CellUse> outside;  // by index
  // Of each cell past `cells`, only its first writer and reader. Either may be empty.
  std::vector<uint32_t> later_writers;
  std::vector<uint32_t> later_readers;
};

struct Overview {
  uint32_t block_size = 1;
  std::vector<uint8_t> activity;  // Activity bits for each thread; short if the launch is huge
  std::vector<uint16_t> working;  // for each block: its threads that are not idle
  std::vector<ArrayUse> arrays;   // by ArrayId
  uint64_t idle_threads = 0;
  bool cut_short = false;  // some threads or cells are left out

  [[nodiscard]] ThreadId thread(uint32_t number) const {
    return {number / block_size, number % block_size};
  }
  [[nodiscard]] uint8_t activity_of(ThreadId thread) const;
  // Whether it did nothing in a launch where others did something.
  [[nodiscard]] bool idle(ThreadId thread) const;
  // An untouched cell's use, where nothing is known. The counts of a later cell stop at 1.
  [[nodiscard]] CellUse use(const Cell& cell) const;
};

}  // namespace warpwalk::analysis
