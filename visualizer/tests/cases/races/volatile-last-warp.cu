// Six steps make the same assumption, and draw one finding.
// message: `volatile` was enough when a warp ran in lockstep
__device__ int total;
__device__ void finish(volatile int* s, int t) {
  s[t] += s[t + 32];
  s[t] += s[t + 16];  // expect-error: race
  s[t] += s[t + 8];
  s[t] += s[t + 4];
  s[t] += s[t + 2];
  s[t] += s[t + 1];
}
__global__ void sum() {
  __shared__ int s[64];
  s[threadIdx.x] = 1;
  __syncthreads();
  if (threadIdx.x < 32) finish(s, threadIdx.x);
  if (threadIdx.x == 0) total = s[0];
}
int main() {
  sum<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
