// Products in mixed precision: which types go together, and how they round.
// nvcc: -lcublas
#include <initializer_list>
#include "cublas/typed.h"
const cublasGemmAlgo_t ANY = CUBLAS_GEMM_DEFAULT;
int main() {
  cublasCreate(&h);
  const cudaDataType types[] = {CUDA_R_16F, CUDA_R_16BF, CUDA_R_32F, CUDA_R_64F, CUDA_R_8I, CUDA_R_32I};
  for (int compute : {64, 65, 68, 69, 74, 75, 77, 70, 71, 72, 73}) {
    const cudaDataType scale = compute < 68 ? CUDA_R_16F : compute / 2 == 35 ? CUDA_R_64F : compute / 2 == 36 ? CUDA_R_32I : CUDA_R_32F;
    const Scalar alpha(scale, 2), beta(scale, -1);
    printf("compute %d:", compute);
    for (cudaDataType in : types) {
      for (cudaDataType out : types) {
        Typed a(in, 16, 1), b(in, 16, 2), c(out, 16, 3);
        const int status = cublasGemmEx(h, T, N, 4, 4, 4, &alpha, a.data, in, 4, b.data, in, 4, &beta, c.data, out, 4, (cublasComputeType_t)compute, ANY);
        if (status != CUBLAS_STATUS_NOT_SUPPORTED) printf(" %d to %d -> %d %g;", in, out, status, c.sum());
      }
    }
    puts("");
  }
  const cudaDataType HALF = CUDA_R_16F, FLOAT = CUDA_R_32F;
  const float one = 1, zero = 0;
  const half half_one = 1.0f, half_zero = 0.0f;
  Typed a(HALF, 32, 1), b(HALF, 32, 2), narrow(HALF, 32, 3), wide(FLOAT, 32, 4);
  half *A = (half*)a.data, *B = (half*)b.data, *C = (half*)narrow.data;
  void *list[] = {A, B, C, wide.data}, **lists;
  cudaMalloc(&lists, sizeof list);
  cudaMemcpy(lists, list, sizeof list, cudaMemcpyHostToDevice);
#define TRY(...) (PROBE(__VA_ARGS__), printf("  %g %g\n", narrow.sum(), wide.sum()))
  TRY(cublasHgemm(h, N, T, 3, 4, 5, &half_one, A, 3, B, 4, &half_one, C, 3));
  TRY(cublasHgemmStridedBatched(h, N, N, 3, 2, 4, &half_one, A, 3, 12, B, 4, 8, &half_zero, C, 3, 6, 2));
  TRY(cublasHgemmBatched(h, T, N, 3, 2, 4, &half_one, (half**)lists, 4, (half**)lists + 1, 4, &half_one, (half**)lists + 2, 3, 1));
  TRY(cublasSgemmEx(h, N, N, 3, 4, 5, &one, A, HALF, 3, B, HALF, 5, &one, wide.data, FLOAT, 3));
  TRY(cublasGemmEx(h, N, N, 3, 4, 5, &one, A, HALF, 3, B, HALF, 5, &one, wide.data, FLOAT, 3, FLOAT, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  TRY(cublasGemmEx(h, N, N, 3, 4, 5, &half_one, A, HALF, 3, B, HALF, 5, &half_one, C, HALF, 3, HALF, CUBLAS_GEMM_ALGO3));
  TRY(cublasGemmEx(h, N, N, 3, 4, 5, &one, A, HALF, 3, wide.data, FLOAT, 5, &one, C, HALF, 3, CUBLAS_COMPUTE_32F, ANY));
  TRY(cublasGemmStridedBatchedEx(h, N, N, 3, 2, 4, &one, A, HALF, 3, 12, B, HALF, 4, 8, &zero, wide.data, FLOAT, 3, 6, 2, CUBLAS_COMPUTE_32F, ANY));
  TRY(cublasGemmStridedBatchedEx(h, N, N, 3, 2, 4, &one, A, HALF, 3, 12, B, HALF, 4, 8, &one, wide.data, FLOAT, 3, 6, 2, FLOAT, ANY));
  TRY(cublasGemmBatchedEx(h, T, T, 3, 2, 4, &one, lists, HALF, 4, lists + 1, HALF, 4, &one, lists + 3, FLOAT, 3, 1, CUBLAS_COMPUTE_32F, ANY));
  TRY(cublasGemmBatchedEx(h, T, T, 3, 2, 4, &one, lists, HALF, 4, lists + 1, HALF, 4, &one, lists + 3, FLOAT, 3, 1, FLOAT, ANY));
  TRY(cublasAxpyEx(h, 9, &one, FLOAT, A, HALF, 1, C, HALF, 2, FLOAT));
  TRY(cublasAxpyEx(h, 9, &one, FLOAT, A, HALF, 1, wide.data, FLOAT, 2, FLOAT));
  // A float's 1 has a half's 0 in its first two bytes.
  TRY(cublasGemmEx(h, N, N, 3, 4, 5, &one, A, HALF, 3, B, HALF, 5, &zero, C, HALF, 3, CUBLAS_COMPUTE_16F, ANY));
  ONE(c, cublasGemmEx, H, N, 3, 4, 5, v.alpha, v.a, CUDA_C_32F, 5, v.b, CUDA_C_32F, 5, v.beta, v.c, CUDA_C_32F, 3, CUBLAS_COMPUTE_32F, ANY)
  ONE(z, cublasGemmEx, H, N, 3, 4, 5, v.alpha, v.a, CUDA_C_64F, 5, v.b, CUDA_C_64F, 5, v.beta, v.c, CUDA_C_64F, 3, CUBLAS_COMPUTE_64F, ANY)
  // A product with the identity shows how its inputs were rounded.
  const unsigned awkward[4] = {0x3f801fff, 0x3f801000, 0x3f803000, 0x3f80ffff};
  const float identity[4] = {1, 0, 0, 1};
  cudaMemcpy(s.a, awkward, sizeof awkward, cudaMemcpyHostToDevice);
  cudaMemcpy(s.b, identity, sizeof identity, cudaMemcpyHostToDevice);
  for (int mode : {1, 2, 3, 0, 74, 75, 77}) {
    if (mode < 4) cublasSetMathMode(h, (cublasMath_t)mode), cublasSgemm(h, N, N, 2, 2, 2, &one, s.a, 2, s.b, 2, &zero, s.c, 2);
    if (mode > 4) cublasGemmEx(h, N, N, 2, 2, 2, &one, s.a, FLOAT, 2, s.b, FLOAT, 2, &zero, s.c, FLOAT, 2, (cublasComputeType_t)mode, ANY);
    unsigned bits[4];
    cudaMemcpy(bits, s.c, sizeof bits, cudaMemcpyDeviceToHost);
    printf("mode %d: %x %x %x %x\n", mode, bits[0], bits[1], bits[2], bits[3]);
  }
  const int whole = 1;
  Typed bytes(CUDA_R_8I, 32, 1), sums(CUDA_R_32I, 32, 1);
  PROBE(cublasGemmEx(h, T, N, 3, 3, 3, &whole, bytes.data, CUDA_R_8I, 3, bytes.data, CUDA_R_8I, 3, &whole, sums.data, CUDA_R_32I, 3, CUBLAS_COMPUTE_32I, ANY));
  PROBE(cublasGemmEx(h, N, N, 3, 3, 3, &whole, bytes.data, CUDA_R_8I, 4, bytes.data, CUDA_R_8I, 4, &whole, sums.data, CUDA_R_32I, 3, CUBLAS_COMPUTE_32I, ANY));
}
