// exit: 2
// harness: x has rows * n elements  // expect: missing-hint
__global__ void clear(float* x, int n) {
  if (threadIdx.x < n) x[threadIdx.x] = 0;
}
