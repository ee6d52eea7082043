// Unwritten lanes may be compared, as long as they all lie after the written ones.
__device__ int highest[4];
__global__ void scan(int first) {
  __shared__ int values[32];
  if (threadIdx.x >= first && threadIdx.x < 4) values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  int value = values[threadIdx.x];
  for (int step = 1; step < 32; step *= 2) {
    value = max(value, __shfl_up_sync(0xffffffff, value, step));  // expect-error: uninitialized-read
  }
  if (threadIdx.x < 4) highest[threadIdx.x] = value;
}
int main() {
#ifdef FIXED
  scan<<<1, 32>>>(0);
#else
  scan<<<1, 32>>>(1);
#endif
  return cudaDeviceSynchronize();
}
