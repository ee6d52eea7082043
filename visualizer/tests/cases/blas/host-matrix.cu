// A host array as an operand fails the stream, as it fails a kernel.
#include "common/arrays.h"
int main() {
  float a[4] = {1, 2, 3, 4}, *b = counting(4), *c = counting(4);
  cublasHandle_t handle = start();
  int status = cublasSgemm(handle, N, N, 2, 2, 2, &one, a, 2, b, 2, &zero, c, 2);  // expect-error: wrong-memory-space
  printf("%d, then %d", status, cudaDeviceSynchronize());
  printf(", then %d\n", cublasSaxpy(handle, 4, &one, b, 1, c, 1));
}
// out: 0, then 700, then 13
// message: `A` must be in device memory
