// Runs one launch again. If it waited, then what the host and the copies did meanwhile is part of
// its input, and is put back at the same points.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "machine/host.h"
#include "machine/memory.h"

namespace warpwalk::machine {

struct Snapshot;
struct World;

// What changed in memory while a launch was suspended.
class LaunchInputs {
 public:
  // An allocation and some of its bytes, as the launch next found them.
  struct Patch {
    uint64_t suspension = 0;  // counts from 0
    AllocationInfo allocation;
    uint64_t offset = 0;
    Contents contents;
  };

  void note(const Allocation& allocation, uint64_t offset, uint64_t bytes);
  void end_suspension(const Memory& memory);

  [[nodiscard]] const std::vector<Patch>& patches() const { return patches_; }
  // Whether there was too much to keep, so that a replay stops after the last patch.
  [[nodiscard]] bool overflowed() const;

 private:
  std::map<Address, Address> changed_;  // ranges that do not touch, by where they start
  std::vector<Patch> patches_;
  uint64_t suspensions_ = 0;
  uint64_t bytes_ = 0;
};

// Gives the world the snapshot's state, and returns a host that runs its launch and then ends.
std::unique_ptr<Host> make_replay_host(World& world, const Snapshot& snapshot);

}  // namespace warpwalk::machine
