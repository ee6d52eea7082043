#include <math.h>
void root_on_host(const float* x, float* y, int n) {
  for (int i = 0; i < n; i++) y[i] = sqrtf(x[i]);
}
__global__ void root(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n) y[i] = sqrtf(x[i]);
#else
  if (i < n) y[i] = sqrtf(-x[i]);  // expect: wrong-result
#endif
}
// message: `y[0]` is NaN
