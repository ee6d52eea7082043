// harness: n is any size
__global__ void twice(float* x, int n) {
  for (int i = 0; i < 2; i++) x[blockIdx.x * 128 + i * 64 + threadIdx.x] *= 2;  // expect: out-of-bounds
}
