// message: one index for each dimension
#include <cuda/std/mdspan>

int main() {
  int items[12] = {};
  return cuda::std::mdspan(items, 3, 4)(1);  // expect: compile-error
}
