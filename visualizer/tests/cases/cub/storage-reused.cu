// schedules: 2
#include <cub/cub.cuh>

__global__ void two_sums(int* out) {
  using Reduce = cub::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage storage;
  const int first = Reduce(storage).Sum(1);  // expect: race
#ifdef FIXED
  __syncthreads();
#endif
  const int second = Reduce(storage).Sum(2);  // expect: race
  if (threadIdx.x == 0) *out = first + second;
}

int main() {
  int* out;
  cudaMalloc(&out, sizeof(int));
  two_sums<<<1, 64>>>(out);
  cudaFree(out);
}
