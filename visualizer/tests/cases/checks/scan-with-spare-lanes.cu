// Lanes 4 to 31 add up sums that nothing wrote, and nothing uses their results.
// out: 128
__device__ int scanned[128];
__device__ int warp_scan(int value) {
  for (int step = 1; step < 32; step *= 2) {
    int left = __shfl_up_sync(0xffffffff, value, step);
    if (threadIdx.x % 32 >= step) value += left;
  }
  return value;
}
__global__ void scan() {
  __shared__ int sums[32];
  int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  int value = warp_scan(1);
  if (lane == 31) sums[warp] = value;
  __syncthreads();
  if (warp == 0) sums[lane] = warp_scan(sums[lane]);
  __syncthreads();
  scanned[threadIdx.x] = value + (warp > 0 ? sums[warp - 1] : 0);
  if (threadIdx.x == 127) printf("%d\n", scanned[127]);
}
int main() {
  scan<<<1, 128>>>();
  return cudaDeviceSynchronize();
}
