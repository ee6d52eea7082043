// An input that was never copied over is read, unless its factor is 0.
#include "common/arrays.h"
int main() {
  float *forgotten, *y = counting(4);
  cudaMalloc(&forgotten, 4 * sizeof(float));
  cublasHandle_t handle = start();
  cublasSaxpy(handle, 4, &zero, forgotten, 1, y, 1);
  cublasSaxpy(handle, 4, &one, forgotten, 1, y, 1);  // expect-error: uninitialized-read
  cublasDestroy(handle);
}
// message: It is part of the call's `x`.
