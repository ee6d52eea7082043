// The samples' macro takes any library's status.
#include <curand.h>
#include "common/arrays.h"
#include <helper_cuda.h>
int main() {
  curandGenerator_t generator;
  checkCudaErrors(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  checkCudaErrors(cublasSetStream(start(), nullptr));
  checkCudaErrors(cublasSetStream(nullptr, nullptr));
}
// exit: 1
// message: code=1(CUBLAS_STATUS_NOT_INITIALIZED)
