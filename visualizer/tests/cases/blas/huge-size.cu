// A size that no array has is refused at once.
#include "common/arrays.h"
int main() {
  float *a = counting(4), *b = counting(4), *c = counting(4), norm;
  const int n = 2000000000;
  cublasHandle_t handle = start();
  cublasSgemm(handle, N, N, n, n, n, &one, a, n, b, n, &zero, c, n);  // expect-error: out-of-bounds
  cublasStrmv(handle, CUBLAS_FILL_MODE_LOWER, N, CUBLAS_DIAG_UNIT, n, a, n, b, -1);  // expect-error: out-of-bounds
  cublasStpmv(handle, CUBLAS_FILL_MODE_LOWER, N, CUBLAS_DIAG_UNIT, n, a, b, 1);  // expect-error: out-of-bounds
  cublasSscal(handle, n, &one, a, 1);  // expect-error: out-of-bounds
  cublasSasum(handle, n, a, 2, &norm);  // expect-error: out-of-bounds
}
// flags: --max-steps 100000
