// A handle, a descriptor and a generator keep their values once they are destroyed.
#include <cublasLt.h>
#include <curand.h>
#include "common/arrays.h"
int main() {
  float* x = counting(4);
  cublasHandle_t handle = start();
  cublasDestroy(handle);
  cublasSscal(handle, 4, &zero, x, 1);  // expect-error: use-after-free
  cublasDestroy(handle);                // expect-error: use-after-free

  cublasLtMatrixLayout_t layout;
  const int count = 2;
  cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, 2, 2, 2);
  cublasLtMatrixLayoutDestroy(layout);
  cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count, sizeof count);  // expect-error: use-after-free

  curandGenerator_t generator;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  curandDestroyGenerator(generator);
  curandGenerateUniform(generator, x, 4);  // expect-error: use-after-free
  printf("%g\n", first_of(x));             // out: 1
}
// message: `cublasSscal` is given a `handle` that was destroyed
// message: `curandGenerateUniform` is given a `generator` that was destroyed
