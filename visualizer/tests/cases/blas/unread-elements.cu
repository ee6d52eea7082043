// What a call does not read may be unwritten: padding, the other triangle, a diagonal of ones.
#include "common/arrays.h"
__global__ void fill_below_diagonal(float* a) {
  if (threadIdx.x > threadIdx.y) a[threadIdx.x + 4 * threadIdx.y] = 1;
}
int main() {
  float *a, *x = counting(3), *copy;
  cudaMalloc(&a, 12 * sizeof(float)), cudaMalloc(&copy, 12 * sizeof(float));
  fill_below_diagonal<<<1, dim3(3, 3)>>>(a);
  cublasHandle_t handle = start();
  cublasStrmv(handle, CUBLAS_FILL_MODE_LOWER, N, CUBLAS_DIAG_UNIT, 3, a, 4, x, 1);
  printf("%g\n", first_of(x + 2));  // out: 6
  cublasScopy(handle, 12, a, 1, copy, 1);
  cublasStrmv(handle, CUBLAS_FILL_MODE_LOWER, N, CUBLAS_DIAG_NON_UNIT, 3, a, 4, x, 1);  // expect-error: uninitialized-read
  cublasDestroy(handle);
}
// message: The first is a[0].
