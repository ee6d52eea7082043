// One more than `n` looks like a mistake, until a comment says that it is meant.
#ifdef FIXED
#define EXTRA 1
#else
#define EXTRA 0
#endif
// harness: x has n + EXTRA elements
__global__ void gaps(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = x[i + 1] - x[i];  // expect: out-of-bounds
}
