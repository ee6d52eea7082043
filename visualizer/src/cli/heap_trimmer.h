// Hands freed memory back to the system as a program's grows. glibc keeps small blocks, such as the
// race check's, and cannot make one large array out of them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "machine/machine.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace warpwalk::cli {

class HeapTrimmer final : public machine::Observer {
 public:
  void on_start(const machine::Machine& machine) override { memory_ = &machine.memory(); }

  // Trimming visits every free block, so it waits for growth that pays for that.
  void on_memory_pressure() override {
    const uint64_t in_use = memory_->bytes_in_use();
    lowest_ = std::min(lowest_, in_use);
    if (in_use - lowest_ < memory_->limit() / 16) return;
    lowest_ = in_use;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
  }

 private:
  const machine::Memory* memory_ = nullptr;
  uint64_t lowest_ = 0;  // since the last trim
};

}  // namespace warpwalk::cli
