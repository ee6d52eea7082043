#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <vector>

#include "machine/memory.h"

namespace warpwalk::machine {
namespace {

constexpr uint64_t kPage = Contents::kPageBytes;

TEST(PagingTest, OnlyTouchedPagesCountToTheLimit) {
  constexpr uint64_t kSize = uint64_t{4} << 30;
  Memory memory(4 << 20);
  Allocation& first = memory.allocate(Space::Global, Maker::CudaMalloc, kSize, {});
  Allocation& second = memory.allocate(Space::Global, Maker::CudaMalloc, kSize, {});
  const uint64_t records = memory.bytes_in_use();
  memory.fill(first, 0, kSize, 0);
  const uint64_t table = memory.bytes_in_use() - records;
  memory.fill(first, kSize - 1, 1, 7);
  memory.copy(second, 0, first, 0, kSize);
  EXPECT_EQ(memory.bytes_in_use(), records + 2 * (table + kPage));
  EXPECT_EQ(second.contents.bytes[kSize - 1], 7);
  EXPECT_EQ(second.contents.tainted, 0);
  EXPECT_THROW(memory.fill(first, 0, 4 << 20, 7), MemoryExhausted);
  memory.release(first, {});
  memory.release(second, {});
  EXPECT_EQ(memory.bytes_in_use(), records);
}

TEST(PagingTest, ACopyOfMemoryHoldsOnlyWhatWasTouchedAndCanGoOn) {
  Memory memory(4 << 20);
  Allocation& original = memory.allocate(Space::Global, Maker::CudaMalloc, 1 << 30, {});
  memory.fill(original, kPage, 2, 7);
  Memory copy = memory.device_copy();
  Allocation& twin = *copy.find(original.address());
  EXPECT_EQ(twin.contents.bytes.size(), 2 * kPage);
  copy.fill(twin, 1 << 29, 1, 8);
  EXPECT_EQ(twin.contents.bytes[kPage + 1], 7);
  EXPECT_TRUE(twin.contents.written(kPage, 2));
  EXPECT_FALSE(twin.contents.written(kPage + 2, 1));
  EXPECT_FALSE(original.contents.written(1 << 29, 1));
}

// Two allocations, beside plain arrays in which an unwritten byte is -1.
class PagedAndPlain {
 public:
  static constexpr uint64_t kSize = 17 * kPage + 100;

  explicit PagedAndPlain(unsigned seed) : random_(seed) {
    for (size_t which = 0; which < 2; ++which) {
      paged_[which] = &memory_.allocate(Space::Host, Maker::Malloc, kSize, {});
      paged_[which]->zeroed = random_() % 2 == 0;
      plain_[which].assign(kSize, paged_[which]->zeroed ? 0 : -1);
      memory_.touch(*paged_[which], 0, 0);
    }
  }

  void change() {
    const uint64_t count = std::array{uint64_t{3}, kPage, 5 * kPage + 9, kSize}[random_() % 4];
    const size_t to = random_() % 2;
    const size_t from = random_() % 2;
    const uint64_t target = place_for(count);
    const uint64_t source = place_for(count);
    if (random_() % 2 == 0) {
      memory_.copy(*paged_[to], target, *paged_[from], source, count);
      std::copy_n(std::vector(plain_[from]).data() + source, count, &plain_[to][target]);
    } else {
      const uint8_t byte = count > kPage ? 0 : random_();
      memory_.fill(*paged_[to], target, count, byte);
      std::fill_n(&plain_[to][target], count, byte);
    }
  }

  void compare() const {
    for (size_t which = 0; which < 2; ++which) {
      const Contents& contents = paged_[which]->contents;
      const Contents all = contents.slice(0, kSize);
      ASSERT_EQ(contents.tainted, std::ranges::count(plain_[which], -1));
      for (uint64_t byte = 0; byte < kSize; ++byte) {
        if ((all.written(byte, 1) ? all.bytes[byte] : -1) != plain_[which][byte]) FAIL() << byte;
      }
    }
  }

 private:
  uint64_t place_for(uint64_t count) {
    const uint64_t offset = random_() % (kSize - count + 1);
    return random_() % 2 == 0 ? offset : offset / kPage * kPage;
  }

  std::mt19937 random_;
  Memory memory_{1 << 20};
  std::array<Allocation*, 2> paged_{};
  std::array<std::vector<int>, 2> plain_;
};

TEST(PagingTest, FillsAndCopiesAgreeWithPlainArrays) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    PagedAndPlain arrays(seed);
    for (unsigned round = 0; round < 2 + seed / 2; ++round) arrays.change();
    arrays.compare();
  }
}

}  // namespace
}  // namespace warpwalk::machine
