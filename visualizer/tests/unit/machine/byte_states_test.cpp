#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

#include "machine/memory.h"

namespace warpwalk::machine {
namespace {

TEST(ByteStatesTest, FillsAndOverlappingCopiesAgreeWithOneStateForEachByte) {
  constexpr size_t kSize = 300;
  Memory memory(1 << 20);
  Contents& contents = memory.touch(memory.allocate(Space::Host, Maker::Malloc, kSize, {}));
  std::vector<ByteState> plain(kSize, ByteState::Unwritten);
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const size_t count = round % 50 == 49 ? kSize : random() % (kSize / 2);
    const size_t to = random() % (kSize - count + 1);
    const size_t from = random() % (kSize - count + 1);
    if (round % 2 == 1) {
      const auto state = static_cast<ByteState>(random() % 3);
      contents.set_state(to, count, state);
      std::fill_n(plain.begin() + to, count, state);
    } else {
      contents.copy_from(to, contents, from, count);
      std::copy_n(std::vector(plain).begin() + from, count, plain.begin() + to);
    }
    ASSERT_EQ(contents.tainted, kSize - std::ranges::count(plain, ByteState::Written));
    for (size_t byte = 0; contents.tainted != 0 && byte < kSize; ++byte) {
      ASSERT_EQ(contents.states[byte], plain[byte]);
    }
  }
}

}  // namespace
}  // namespace warpwalk::machine
