// C++20 has three of libcu++'s headers in `std`.
// out: 3 5 64 3.142
#include <bit>
#include <numbers>
#include <span>
#include <vector>

int main() {
  std::vector<int> items = {1, 2, 3};
  const std::span<const int> view = items;
  printf("%d %d %u %.3f\n", view.back(), std::popcount(0xF1u), std::bit_ceil(33u), std::numbers::pi);
}
