// What a launch, or one line of it, asked of the hardware. See docs/reference/counters.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "device/gpus.h"
#include "lang/source.h"
#include "machine/threads.h"

namespace warpwalk::analysis {

using device::kSectorBytes;

struct GlobalTraffic {
  uint64_t requests = 0;
  uint64_t sectors = 0;
  uint64_t ideal_sectors = 0;  // had each request's bytes been side by side and aligned
  uint64_t lanes = 0;          // accesses by single threads
  uint64_t bytes_used = 0;     // the distinct bytes of each request, summed

  [[nodiscard]] uint64_t bytes_moved() const { return sectors * kSectorBytes; }
  GlobalTraffic& operator+=(const GlobalTraffic& other);
};

struct SharedTraffic {
  uint64_t requests = 0;
  uint64_t wavefronts = 0;
  uint64_t ideal_wavefronts = 0;  // with no bank conflict
  uint64_t lanes = 0;

  SharedTraffic& operator+=(const SharedTraffic& other);
};

struct Counters {
  GlobalTraffic global_load;
  GlobalTraffic global_store;
  GlobalTraffic global_atomic;
  SharedTraffic shared_load;
  SharedTraffic shared_store;
  SharedTraffic shared_atomic;
  uint64_t instructions = 0;  // of our bytecode, each executed by one warp
  uint64_t active_lanes = 0;  // summed over those instructions
  uint64_t flops = 0;
  uint64_t divergent_branches = 0;
  uint64_t barriers = 0;  // each passed by one block

  Counters& operator+=(const Counters& other);
};

struct LineCounters {
  lang::FileId file = 0;
  uint32_t line = 0;
  Counters counters;
};

// Lines in a twentieth of their size, since a run keeps those of thousands of launches. Copies
// share their bytes.
class PackedLines {
 public:
  class Iterator {
   public:
    explicit Iterator(std::string_view packed) : rest_(packed) { ++*this; }
    const LineCounters& operator*() const { return line_; }
    Iterator& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return done_; }

   private:
    std::string_view rest_;
    LineCounters line_;
    bool done_ = false;
  };

  PackedLines(const std::vector<LineCounters>& lines = {});  // NOLINT(*-explicit-*): a conversion

  [[nodiscard]] Iterator begin() const { return Iterator(*packed_); }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  [[nodiscard]] size_t bytes() const { return packed_->size(); }
  bool operator==(const PackedLines& other) const { return *packed_ == *other.packed_; }

 private:
  std::shared_ptr<const std::string> packed_;
};

struct Estimate;

struct LaunchCounters {
  machine::Launch launch;
  std::string kernel;     // without scope or template arguments, or as in "thrust::reduce"
  bool stand_in = false;  // for a library's kernel: NVIDIA's would count differently
  Counters total;
  PackedLines lines;  // in source order
  // In a profile only. The counters are of the blocks that ran, and the estimate is of them all.
  std::shared_ptr<const Estimate> estimate = {};
  uint64_t blocks_left_out = 0;
};

}  // namespace warpwalk::analysis
