// Blocks of one matrix, whose columns interleave, are no race.
#include "common/arrays.h"
int main() {
  float *a = counting(16), *b = counting(16), *c = counting(16);
  cublasHandle_t handle = start();
  for (int half = 0; half < 2; ++half) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cublasSetStream(handle, stream);
    cublasSgemm(handle, N, N, 2, 4, 4, &one, a + 2 * half, 4, b, 4, &zero, c + 2 * half, 4);
  }
  printf("%g %g\n", first_of(c), first_of(c + 15));  // out: 90 600
}
