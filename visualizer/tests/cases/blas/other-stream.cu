// A handle has one stream, and a kernel in another does not wait for it.
#include "common/arrays.h"
__global__ void twice(float* x) {
  x[threadIdx.x] *= 2;  // expect-error: race
}
int main() {
  float *x = counting(4), *y = counting(4);
  cudaStream_t first, second;
  cudaStreamCreate(&first), cudaStreamCreate(&second);
  cublasHandle_t handle = start();
#ifdef FIXED
  second = first;
#endif
  cublasSetStream(handle, first);
  cublasSaxpy(handle, 4, &one, x, 1, y, 1);
  twice<<<1, 4, 0, second>>>(y);
  cublasSscal(handle, 4, &one, y, 1);  // expect-error: race
  cublasDestroy(handle);
}
// message: while `cublasSaxpy` in another stream may still be writing it
