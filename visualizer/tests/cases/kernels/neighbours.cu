__global__ void smooth(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i > 0 && i < n - 1)
#else
  if (i > 0 && i < n)
#endif
    out[i] = (in[i - 1] + in[i] + in[i + 1]) / 3;  // expect: out-of-bounds
}
