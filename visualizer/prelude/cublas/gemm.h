// The general product of matrices: alone or in a batch, and in one type or several.
#pragma once

#include <cublas/call.h>

namespace __cublas {

// The types of a product. It sums floats of 16 bits as floats, whatever the compute type.
struct Precision {
  cudaDataType a, b, c;
  cublasComputeType_t compute;

  cudaDataType scale() const {
    const bool complex = element_of(c).complex;
    switch (compute) {
      case CUBLAS_COMPUTE_16F:
      case CUBLAS_COMPUTE_16F_PEDANTIC:
        return CUDA_R_16F;
      case CUBLAS_COMPUTE_32I:
      case CUBLAS_COMPUTE_32I_PEDANTIC:
        return CUDA_R_32I;
      case CUBLAS_COMPUTE_64F:
      case CUBLAS_COMPUTE_64F_PEDANTIC:
      case CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT:
        return complex ? CUDA_C_64F : CUDA_R_64F;
      default:
        return complex ? CUDA_C_32F : CUDA_R_32F;
    }
  }
  bool is_offered() const {
    const cudaDataType sum = scale();
    const bool narrow = a == CUDA_R_16F || a == CUDA_R_16BF;
    if (a != b) return false;
    if (sum == CUDA_R_32I) return a == CUDA_R_8I && c == sum;
    if (sum == CUDA_R_32F && narrow) return c == a || c == sum;
    return c == sum && (a == sum || a == (sum == CUDA_R_32F   ? CUDA_R_8I
                                          : sum == CUDA_C_32F ? CUDA_C_8I
                                                              : sum));
  }
  // An H100 takes any leave to round floats as leave to use TF32, unless the result is a vector.
  Element input(cublasMath_t maths, Index m, Index n) const {
    const bool fast =
        compute >= CUBLAS_COMPUTE_32F_FAST_16F && compute <= CUBLAS_COMPUTE_32F_FAST_TF32;
    const bool allowed = compute == CUBLAS_COMPUTE_32F && (maths & CUBLAS_TENSOR_OP_MATH) != 0;
    Element element = element_of(a);
    if (element.number == kFloat && (fast || allowed) && m > 1 && n > 1) element.number = kTf32;
    return element;
  }
};

// The compute type that goes with a type of data.
inline cublasComputeType_t compute_type(cublasComputeType_t given) { return given; }
inline cublasComputeType_t compute_type(cudaDataType type) {
  const Number number = element_of(type).number;
  if (number == kHalf) return CUBLAS_COMPUTE_16F;
  return number == kDouble  ? CUBLAS_COMPUTE_64F
         : number == kInt32 ? CUBLAS_COMPUTE_32I
                            : CUBLAS_COMPUTE_32F;
}

inline Precision all_of(cudaDataType type) { return {type, type, type, compute_type(type)}; }

struct Factor {
  const void* data;
  int leading;
  Batch batch = {};
};

// `spacing` is how many more arguments each matrix has in the list by which errors are numbered.
__host__ inline Status gemm(Call call, Precision types, Op transa, Op transb, int m, int n, int k,
                            const void* alpha, Factor A, Factor B, const void* beta, Factor C,
                            int count = 1, int spacing = 0) {
  call.choice(1, "transa", transa, 3), call.choice(2, "transb", transb, 3);
  call.size(3, "m", m), call.size(4, "n", n), call.size(5, "k", k);
  call.leading(8 + min(spacing, 1), "lda", A.leading, transa == CUBLAS_OP_N ? m : k);
  call.leading(10 + min(2 * spacing, 3), "ldb", B.leading, transb == CUBLAS_OP_N ? k : n);
  call.leading(13 + min(3 * spacing, 5), "ldc", C.leading, m);
  if (spacing == 0) call.size(14, "batchCount", count);
  call.require(count >= 0, 0, "least", "batchCount", count, 0, CUBLAS_STATUS_EXECUTION_FAILED);
  call.types(types.is_offered());
  if (types.c == CUDA_R_32I) {
    const bool first = A.leading % 4 != 0;
    call.require(!first && B.leading % 4 == 0, 0, "multiple", first ? "lda" : "ldb",
                 first ? A.leading : B.leading, 4, CUBLAS_STATUS_NOT_SUPPORTED);
  }
  const bool has_work = m > 0 && n > 0 && count > 0;
  const Element scale = element_of(types.scale());
  const Coefficient factor = call.coefficient("alpha", alpha, scale),
                    kept = call.coefficient("beta", beta, scale);
  if (has_work && k > 0 && !factor.known.is_zero())
    call.pointer("A", A.data), call.pointer("B", B.data);
  if (has_work) call.pointer("C", C.data);

  call.element = types.input(call.context.maths, m, n);
  const Operand left = call.matrix("A", A.data, m, k, A.leading, transa),
                right = call.matrix("B", B.data, k, n, B.leading, transb);
  call.element = element_of(types.c);
  const Operand result = call.matrix("C", C.data, m, n, C.leading);
  return call.run(has_work, [=] {
    const Scalar times = factor.get(), plus = kept.get();
    for (int index = 0; index < count; ++index) {
      const Matrix a = left.member(A.batch, index).read(times),
                   b = right.member(B.batch, index).read(times);
      const Matrix c = result.member(C.batch, index).update(plus);
      if ((c.data == a.data || c.data == b.data) && c.rows * k > 0 && !times.is_zero())
        __report_overlap("C", c.data == a.data ? "A" : "B");
      multiply(c, times, apply(transa, a), apply(transb, b), plus);
    }
  });
}

}  // namespace __cublas

// clang-format off
#define __PRODUCT(name, T, ...) \
  __CUBLAS_CALL(name, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k, \
                const T* alpha, __VA_ARGS__)

#define __GEMM(name, T, R, type, label) \
  __PRODUCT(name, T, const T* A, int lda, const T* B, int ldb, const T* beta, T* C, int ldc) { \
    return __cublas::gemm({handle, type, label}, __cublas::all_of(type), transa, transb, m, n, k, \
                          alpha, {A, lda}, {B, ldb}, beta, {C, ldc}); }
__CUBLAS_ALL(__GEMM, gemm, "GEMM ")
__CUBLAS_COMPLEX(__GEMM, gemm3m, "GEMM ")
__GEMM(cublasHgemm, __half, __half, CUDA_R_16F, "HGEMM ")

#define __GEMM_BATCHES(name, T, R, type, label) \
  __PRODUCT(name##Batched, T, const T* const* A, int lda, const T* const* B, int ldb, \
            const T* beta, T* const* C, int ldc, int count) { \
    return __cublas::gemm({handle, type, label "Batched"}, __cublas::all_of(type), transa, transb, \
                          m, n, k, alpha, {A, lda, __cublas::kListed}, {B, ldb, __cublas::kListed}, \
                          beta, {C, ldc, __cublas::kListed}, count); } \
  __PRODUCT(name##StridedBatched, T, const T* A, int lda, long long strideA, const T* B, int ldb, \
            long long strideB, const T* beta, T* C, int ldc, long long strideC, int count) { \
    return __cublas::gemm({handle, type, label "StridedBatched"}, __cublas::all_of(type), transa, \
                          transb, m, n, k, alpha, {A, lda, {strideA}}, {B, ldb, {strideB}}, beta, \
                          {C, ldc, {strideC}}, count); }
__CUBLAS_ALL(__GEMM_BATCHES, gemm, "gemm")
__GEMM_BATCHES(cublasHgemm, __half, __half, CUDA_R_16F, "Hgemm")

__PRODUCT(cublasSgemmEx, float, const void* A, cudaDataType Atype, int lda, const void* B,
          cudaDataType Btype, int ldb, const float* beta, void* C, cudaDataType Ctype, int ldc) {
  return __cublas::gemm({handle, Ctype, "SGEMM_EX "}, {Atype, Btype, Ctype, CUBLAS_COMPUTE_32F},
                        transa, transb, m, n, k, alpha, {A, lda}, {B, ldb}, beta, {C, ldc});
}

// Older programs give a type of data as the compute type.
#define __GEMM_EX(Compute) \
  __PRODUCT(cublasGemmEx, void, const void* A, cudaDataType Atype, int lda, const void* B, \
            cudaDataType Btype, int ldb, const void* beta, void* C, cudaDataType Ctype, int ldc, \
            Compute compute, cublasGemmAlgo_t algo) { \
    return __cublas::gemm(__TYPED_CALL, {A, lda}, {B, ldb}, beta, {C, ldc}, 1, 1); } \
  __PRODUCT(cublasGemmBatchedEx, void, const void* const* A, cudaDataType Atype, int lda, \
            const void* const* B, cudaDataType Btype, int ldb, const void* beta, void* const* C, \
            cudaDataType Ctype, int ldc, int count, Compute compute, cublasGemmAlgo_t algo) { \
    return __cublas::gemm(__TYPED_CALL, {A, lda, __cublas::kListed}, {B, ldb, __cublas::kListed}, \
                          beta, {C, ldc, __cublas::kListed}, count, 1); } \
  __PRODUCT(cublasGemmStridedBatchedEx, void, const void* A, cudaDataType Atype, int lda, \
            long long strideA, const void* B, cudaDataType Btype, int ldb, long long strideB, \
            const void* beta, void* C, cudaDataType Ctype, int ldc, long long strideC, int count, \
            Compute compute, cublasGemmAlgo_t algo) { \
    return __cublas::gemm(__TYPED_CALL, {A, lda, {strideA}}, {B, ldb, {strideB}}, beta, \
                          {C, ldc, {strideC}}, count, 2); }
#define __TYPED_CALL \
  {handle, Ctype, "GEMM_EX "}, {Atype, Btype, Ctype, __cublas::compute_type(compute)}, transa, \
  transb, m, n, k, alpha
__GEMM_EX(cublasComputeType_t)
__GEMM_EX(cudaDataType)
// clang-format on
