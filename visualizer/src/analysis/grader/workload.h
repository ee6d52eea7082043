// Measures how a run's work is shared among threads and streams.
//
// A thread's work is its accesses to global and shared memory, counted as compiled. Unlike a count
// of instructions, that hardly depends on how an answer is written.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "machine/events.h"

namespace warpwalk::analysis {

struct Workload {
  uint64_t launched_threads = 0;  // summed over the launches
  uint64_t working_threads = 0;   // those with any work
  uint64_t longest_thread = 0;    // the most work of one thread in each launch, summed
  uint64_t largest_block = 0;     // in threads
  uint64_t streams = 0;           // that the program created, and gave a copy or a launch
  uint64_t mixed_streams = 0;     // those of them that were given both
};

class WorkloadMeter final : public machine::Observer {
 public:
  [[nodiscard]] const Workload& workload() const { return workload_; }

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return kAccesses;
  }
  void on_start(const machine::Machine& machine) override { machine_ = &machine; }
  void on_transfer(const machine::Transfer& transfer) override;
  void on_launch_begin(const machine::Launch& launch) override;
  void on_block_begin(const machine::Block& block) override;
  void on_access(const machine::Access& access) override;
  void on_block_end(const machine::Block& block) override;

 private:
  enum Use : uint8_t { kCopies = 1, kLaunches = 2 };

  void use_stream(machine::StreamId stream, Use use);

  const machine::Machine* machine_ = nullptr;
  Workload workload_;
  uint64_t earlier_launches_ = 0;                // their part of the longest thread's work
  std::vector<std::vector<uint64_t>> accesses_;  // of each thread of each block in flight
  std::map<machine::StreamId, unsigned> uses_;
};

}  // namespace warpwalk::analysis
