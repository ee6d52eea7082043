// Only a call's own result tells of its failure.
#include "common/arrays.h"
int main() {
  float *a = counting(6), *b = counting(6), *c = counting(9);
  cublasHandle_t handle = start();
  cublasSgemm(handle, N, N, 3, 3, 2, &one, a, 2, b, 2, &zero, c, 3);  // expect-warning: failed-call
  printf("%d\n", cudaGetLastError());
  printf("%d\n", cublasSgemv(handle, N, 3, 2, &one, a, 2, b, 1, &zero, c, 1));  // expect-note: failed-call
}
// out:  ** On entry to SGEMM  parameter number 8 had an illegal value
// out: 0
// out: 7
// message: is given 2 as the leading dimension `lda`, which must be at least 3
// message: It returns `CUBLAS_STATUS_INVALID_VALUE`, which the program ignores.
