// The unwritten sums of lanes 4 to 31 reach the result, unless the steps stop short of them.
// message: a value from `sums` that nothing has written
__device__ int total;
__global__ void sum(int first_step) {
  __shared__ int sums[32];
  if (threadIdx.x < 4) sums[threadIdx.x] = 1;
  __syncthreads();
  int value = sums[threadIdx.x];
  for (int step = first_step; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  if (threadIdx.x == 0) total = value;  // expect-error: uninitialized-read
}
int main() {
#ifdef FIXED
  sum<<<1, 32>>>(2);
#else
  sum<<<1, 32>>>(16);
#endif
  return cudaDeviceSynchronize();
}
