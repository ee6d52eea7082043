// The shapes of block that a kernel may have been written for.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "harness/subject.h"

namespace warpwalk::harness {

struct BlockShape {
  std::array<int64_t, 3> threads = {1, 1, 1};
  bool free = false;  // other sizes should do as well
  Message reason;
};

// The likeliest first. Never empty.
std::vector<BlockShape> block_shapes(const Instance& kernel);

// How many threads along this axis the kernel's fixed shared arrays have room for, or 0.
int64_t shared_room(const Instance& kernel, int axis);

}  // namespace warpwalk::harness
