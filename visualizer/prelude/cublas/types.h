// cuBLAS's constants, and what a handle holds.
#pragma once

#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <library_types.h>

#define CUBLAS_API_H_
#define CUBLASAPI
#define CUBLASWINAPI
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 1
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VERSION 130100

#define __CUBLAS_STATUSES(X)                                                                   \
  X(SUCCESS, 0, "success")                                                                     \
  X(NOT_INITIALIZED, 1, "the library was not initialized")                                     \
  X(ALLOC_FAILED, 3, "the resource allocation failed")                                         \
  X(INVALID_VALUE, 7, "an unsupported value or parameter was passed to the function")          \
  X(ARCH_MISMATCH, 8, "the function requires an architectural feature absent from the device") \
  X(MAPPING_ERROR, 11, "an access to GPU memory space failed")                                 \
  X(EXECUTION_FAILED, 13, "the function failed to launch on the GPU")                          \
  X(INTERNAL_ERROR, 14, "an internal operation failed")                                        \
  X(NOT_SUPPORTED, 15, "the requested functionality is not supported")                         \
  X(LICENSE_ERROR, 16, "the license check failed")

#define __CUBLAS_ENUMERATOR(name, code, text) CUBLAS_STATUS_##name = code,
enum cublasStatus_t { __CUBLAS_STATUSES(__CUBLAS_ENUMERATOR) };

#define __CUBLAS_NAME(name, code, text) \
  if (status == code) return "CUBLAS_STATUS_" #name;
__host__ inline const char* cublasGetStatusName(cublasStatus_t status) {
  __CUBLAS_STATUSES(__CUBLAS_NAME)
  return "unrecognized status";
}

#define __CUBLAS_TEXT(name, code, text) \
  if (status == code) return text;
__host__ inline const char* cublasGetStatusString(cublasStatus_t status) {
  __CUBLAS_STATUSES(__CUBLAS_TEXT)
  return "unrecognized status";
}

enum cublasOperation_t {
  CUBLAS_OP_N,
  CUBLAS_OP_T,
  CUBLAS_OP_C,
  CUBLAS_OP_CONJG,
  CUBLAS_OP_HERMITAN = 2
};
enum cublasFillMode_t { CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER, CUBLAS_FILL_MODE_FULL };
enum cublasDiagType_t { CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT };
enum cublasSideMode_t { CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT };
enum cublasPointerMode_t { CUBLAS_POINTER_MODE_HOST, CUBLAS_POINTER_MODE_DEVICE };
enum cublasAtomicsMode_t { CUBLAS_ATOMICS_NOT_ALLOWED, CUBLAS_ATOMICS_ALLOWED };

enum cublasMath_t {
  CUBLAS_DEFAULT_MATH,
  CUBLAS_TENSOR_OP_MATH,
  CUBLAS_PEDANTIC_MATH,
  CUBLAS_TF32_TENSOR_OP_MATH,
  CUBLAS_FP32_EMULATED_BF16X9_MATH,
  CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8,
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
};

enum cublasComputeType_t {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_16F_PEDANTIC,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_32F_PEDANTIC,
  CUBLAS_COMPUTE_64F,
  CUBLAS_COMPUTE_64F_PEDANTIC,
  CUBLAS_COMPUTE_32I,
  CUBLAS_COMPUTE_32I_PEDANTIC,
  CUBLAS_COMPUTE_32F_FAST_16F,
  CUBLAS_COMPUTE_32F_FAST_16BF,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9,
  CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT
};

// clang-format off
#define __CUBLAS_ALGORITHM(n) CUBLAS_GEMM_ALGO##n = n, CUBLAS_GEMM_ALGO##n##_TENSOR_OP = 100 + n,
#define __CUBLAS_ALGORITHMS(a, b, c, d) \
  __CUBLAS_ALGORITHM(a) __CUBLAS_ALGORITHM(b) __CUBLAS_ALGORITHM(c) __CUBLAS_ALGORITHM(d)
enum cublasGemmAlgo_t {
  CUBLAS_GEMM_DEFAULT = -1, CUBLAS_GEMM_DFALT = -1,
  __CUBLAS_ALGORITHMS(0, 1, 2, 3) __CUBLAS_ALGORITHMS(4, 5, 6, 7)
  __CUBLAS_ALGORITHMS(8, 9, 10, 11) __CUBLAS_ALGORITHMS(12, 13, 14, 15)
  CUBLAS_GEMM_ALGO16 = 16, CUBLAS_GEMM_ALGO17, CUBLAS_GEMM_ALGO18, CUBLAS_GEMM_ALGO19,
  CUBLAS_GEMM_ALGO20, CUBLAS_GEMM_ALGO21, CUBLAS_GEMM_ALGO22, CUBLAS_GEMM_ALGO23,
  CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99, CUBLAS_GEMM_DFALT_TENSOR_OP = 99, CUBLAS_GEMM_AUTOTUNE = 999
};
// clang-format on

typedef cudaDataType cublasDataType_t;

typedef struct cublasContext {
  cudaStream_t stream = nullptr;
  cublasPointerMode_t pointers = CUBLAS_POINTER_MODE_HOST;
  cublasMath_t maths = CUBLAS_DEFAULT_MATH;
  cublasAtomicsMode_t atomics = CUBLAS_ATOMICS_NOT_ALLOWED;
  int sm_count = 0;
  bool keeps_status = false;  // for the legacy interface, whose calls return none
}* cublasHandle_t;
