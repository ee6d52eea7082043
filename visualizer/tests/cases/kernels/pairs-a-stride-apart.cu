__global__ void pair_add(float* x, int n, int stride) {
  int i = (blockIdx.x * blockDim.x + threadIdx.x) * 2 * stride;
#ifdef FIXED
  if (i + stride < n) x[i] += x[i + stride];
#else
  if (i < n) x[i] += x[i + stride];  // expect: out-of-bounds
#endif
}
