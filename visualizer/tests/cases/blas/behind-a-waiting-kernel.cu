// A routine keeps its place in its stream, with the scalars that its call was given.
#include "common/arrays.h"
__global__ void wait_then_set(volatile int* flag, float* x) {
  while (*flag == 0) {
  }
  *x = 5;
}
int main() {
  int* flag;
  cudaMallocHost(&flag, sizeof(int));
  *flag = 0;
  float *x = counting(1), factor = 3;
  cublasHandle_t handle = start();
  wait_then_set<<<1, 1>>>(flag, x);
  cublasSscal(handle, 1, &factor, x, 1);
  factor = 100;
  *(volatile int*)flag = 1;
  printf("%g\n", first_of(x));  // out: 15
}
