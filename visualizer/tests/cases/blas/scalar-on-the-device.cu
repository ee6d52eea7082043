// By default, alpha and a result are the host's.
#include "common/arrays.h"
int main() {
  float *x = counting(4), *y = counting(4), *alpha = counting(1);
  cublasHandle_t handle = start();
#ifdef FIXED
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
#endif
  cublasSaxpy(handle, 4, alpha, x, 1, y, 1);  // expect-error: wrong-memory-space
  cublasDestroy(handle);
}
// message: CUBLAS_POINTER_MODE_DEVICE
