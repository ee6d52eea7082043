// A block of one warp would hide this race.
__device__ float warp_sum(float value) {
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_down_sync(~0u, value, offset);
  return value;
}
__global__ void total(const float* x, float* out, int n) {
  __shared__ float sums[32];
  int i = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  float value = warp_sum(i < n ? x[i] : 0);  // also: uninitialized-read
  if (lane == 0) sums[warp] = value;  // expect: race
#ifdef FIXED
  __syncthreads();
#endif
  if (warp != 0) return;
  value = warp_sum(lane < blockDim.x / 32 ? sums[lane] : 0);  // expect: race
  if (lane == 0) atomicAdd(out, value);
}
