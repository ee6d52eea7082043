// The load comes before the guard, which does no harm while the block divides the size.
__global__ void halve(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = x[i];  // expect: out-of-bounds
  if (i < n) y[i] = value / 2;
}
// message: `halve` has no problem with
// message: n is a multiple of
