// Chooses what to leave out of the running launch. Once anything is left out, the program's
// results are no longer its own: see World::leave_out_work.
#pragma once

#include <cstdint>

namespace warpwalk::machine {

class Sampler {
 public:
  Sampler() = default;
  Sampler(const Sampler&) = delete;
  Sampler& operator=(const Sampler&) = delete;
  virtual ~Sampler() = default;

  // Asked before a block starts: how many to pass over first. No more than are left.
  virtual uint64_t blocks_to_skip() = 0;
  // Asked after on_step for a branch: whether its lanes go on as though none had jumped.
  virtual bool ends_loop() = 0;
};

}  // namespace warpwalk::machine
