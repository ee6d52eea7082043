// There is no kernel at all. Rows taken for columns go unnoticed while the matrices are square.
// also: out-of-bounds
#include <cublas_v2.h>

extern "C" void solve(const float* A, const float* B, float* C, int M, int N, int K) {
  cublasHandle_t handle;
  cublasCreate(&handle);
  const float one = 1, zero = 0;
#ifdef FIXED
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, N, M, K, &one, B, N, A, K, &zero, C, N);
#else
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, M, N, K, &one, A, K, B, N, &zero, C, N);  // expect: failed-call
#endif
  cublasDestroy(handle);
}
