// A call only queues its work.
#include "common/arrays.h"
int main() {
  float *x = counting(4), *y;
  cudaMallocManaged(&y, 4 * sizeof(float));
  cublasScopy(start(), 4, x, 1, y, 1);
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
  printf("%g\n", y[3]);  // expect-error: missing-sync
}
// out: 4
