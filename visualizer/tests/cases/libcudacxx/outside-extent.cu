// An index past its own extent is wrong, even where the element is inside the array.
// message: has the index 4 in dimension 1, whose extent is 4
#include <cuda/std/mdspan>
#include <cuda/std/span>

__global__ void fill(cuda::std::mdspan<int, cuda::std::dims<2>> grid, cuda::std::span<int> some) {
  grid(1, threadIdx.x) = 1;  // expect-error: out-of-bounds
  some[threadIdx.x] = 1;     // expect-error: out-of-bounds
}

int main() {
#ifdef FIXED
  const int threads = 4;
#else
  const int threads = 5;
#endif
  int* items;
  cudaMalloc(&items, 24 * sizeof(int));
  fill<<<1, threads>>>(cuda::std::mdspan(items, 3, 4), {items + 12, 4});
  cudaFree(items);
}
