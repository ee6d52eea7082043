// A handle and a generator are made for the functions that take them.
// message: `add_twice` had no problem
// message: `randomise` had no problem
#include <cublas_v2.h>
#include <curand.h>

void add_twice(cublasHandle_t handle, const float* x, float* y, int n) {
  const float two = 2;
  cublasSaxpy(handle, n, &two, x, 1, y, 1);
}

void randomise(curandGenerator_t generator, float* x, int n) { curandGenerateUniform(generator, x, n); }
