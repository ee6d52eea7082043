// cuBLAS's legacy interface. It has one hidden handle, takes letters for choices and scalars by
// value, and keeps a call's status for `cublasGetError`.
#pragma once

#include <cublas_v2.h>

#undef CUBLAS_V2_H_
#define CUBLAS_H_

typedef cublasStatus_t cublasStatus;

namespace __cublas {

inline cublasContext legacy{.keeps_status = true};
inline Status last_status = CUBLAS_STATUS_SUCCESS;

// A letter that names no choice stays as it is, and the call refuses it.
struct Letter {
  Letter(char letter) : letter(letter) {}
  char letter;

  int among(const char* choices) const {
    for (int i = 0; choices[i] != 0; ++i) {
      if ((letter | ' ') == choices[i]) return i;
    }
    return letter;
  }
  operator Op() const { return (Op)among("ntc"); }
  operator Fill() const { return (Fill)among("lu"); }
  operator Diag() const { return (Diag)among("nu"); }
  operator Hand() const { return (Hand)among("lr"); }
};

}  // namespace __cublas

__host__ inline cublasStatus cublasInit() {
  return cudaFree(nullptr) == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED;
}
__host__ inline cublasStatus cublasShutdown() {
  cudaDeviceSynchronize();
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline cublasStatus cublasGetError() {
  const cublasStatus status = __cublas::last_status;
  __cublas::last_status = CUBLAS_STATUS_SUCCESS;
  return status;
}
__host__ inline cublasStatus cublasGetVersion(int* version) {
  return cublasGetVersion(&__cublas::legacy, version);
}
__host__ inline cublasStatus cublasSetKernelStream(cudaStream_t stream) {
  return cublasSetStream(&__cublas::legacy, stream);
}
__host__ inline cublasStatus cublasAlloc(int n, int bytes, void** pointer) {
  __cublas::Call call(&__cublas::legacy);
  call.require(n > 0, 0, "least", "n", n, 1);
  if (!call.require(bytes > 0, 0, "least", "elemSize", bytes, 1)) return call.status;
  return cudaMalloc(pointer, (size_t)n * bytes) == cudaSuccess ? CUBLAS_STATUS_SUCCESS
                                                               : CUBLAS_STATUS_ALLOC_FAILED;
}
__host__ inline cublasStatus cublasFree(void* pointer) {
  return cudaFree(pointer) == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INTERNAL_ERROR;
}

// Each function calls its namesake, which takes a handle. R is the type of T's parts.
// clang-format off
#define __LEGACY(name, parameters, ...) \
  __host__ inline void name parameters { \
    __cublas::last_status = name(&__cublas::legacy, __VA_ARGS__); }
#define __LEGACY_RESULT(Result, name, parameters, ...) \
  __host__ inline Result name parameters { \
    Result result = {}; \
    __cublas::last_status = name(&__cublas::legacy, __VA_ARGS__, &result); \
    return result; }
#define __LETTER __cublas::Letter
#define __X(T) T* x, int incx
#define __Y(T) T* y, int incy
#define __A(T) T* A, int lda
#define __B(T) T* B, int ldb
#define __C(T) T* C, int ldc
#define __TRIANGLE __LETTER uplo, __LETTER trans, __LETTER diag

#define __LEGACY_SCAL(name, T, Factor) __LEGACY(name, (int n, Factor alpha, __X(T)), n, &alpha, x, incx)
#define __LEGACY_ROT(name, T, R, Sine) \
  __LEGACY(name, (int n, __X(T), __Y(T), R c, Sine s), n, x, incx, y, incy, &c, &s)
#define __LEGACY_DOT(name, T) \
  __LEGACY_RESULT(T, name, (int n, __X(const T), __Y(const T)), n, x, incx, y, incy)
#define __LEGACY_MEASURE(Result, name, T) \
  __LEGACY_RESULT(Result, name, (int n, __X(const T)), n, x, incx)
#define __LEGACY_GER(name, T) \
  __LEGACY(name, (int m, int n, T alpha, __X(const T), __Y(const T), __A(T)), \
           m, n, &alpha, x, incx, y, incy, A, lda)
#define __LEGACY_TRIANGLES(t, T, verb) \
  __LEGACY(t##r##verb, (__TRIANGLE, int n, __A(const T), __X(T)), uplo, trans, diag, n, A, lda, x, incx) \
  __LEGACY(t##b##verb, (__TRIANGLE, int n, int k, __A(const T), __X(T)), \
           uplo, trans, diag, n, k, A, lda, x, incx) \
  __LEGACY(t##p##verb, (__TRIANGLE, int n, const T* A, __X(T)), uplo, trans, diag, n, A, x, incx)

// A matrix that is symmetric, or Hermitian, is stored in full, as a band, or packed.
#define __LEGACY_SYMMETRIC_2(full, band, packed, T, R) \
  __LEGACY(full##mv, (__LETTER uplo, int n, T alpha, __A(const T), __X(const T), T beta, __Y(T)), \
           uplo, n, &alpha, A, lda, x, incx, &beta, y, incy) \
  __LEGACY(band##mv, (__LETTER uplo, int n, int k, T alpha, __A(const T), __X(const T), T beta, __Y(T)), \
           uplo, n, k, &alpha, A, lda, x, incx, &beta, y, incy) \
  __LEGACY(packed##mv, (__LETTER uplo, int n, T alpha, const T* A, __X(const T), T beta, __Y(T)), \
           uplo, n, &alpha, A, x, incx, &beta, y, incy) \
  __LEGACY(full##r, (__LETTER uplo, int n, R alpha, __X(const T), __A(T)), uplo, n, &alpha, x, incx, A, lda) \
  __LEGACY(packed##r, (__LETTER uplo, int n, R alpha, __X(const T), T* A), uplo, n, &alpha, x, incx, A) \
  __LEGACY(full##r2, (__LETTER uplo, int n, T alpha, __X(const T), __Y(const T), __A(T)), \
           uplo, n, &alpha, x, incx, y, incy, A, lda) \
  __LEGACY(packed##r2, (__LETTER uplo, int n, T alpha, __X(const T), __Y(const T), T* A), \
           uplo, n, &alpha, x, incx, y, incy, A)
#define __LEGACY_SYMMETRIC_3(stem, T, Factor) \
  __LEGACY(stem##mm, (__LETTER side, __LETTER uplo, int m, int n, T alpha, __A(const T), __B(const T), \
                      T beta, __C(T)), side, uplo, m, n, &alpha, A, lda, B, ldb, &beta, C, ldc) \
  __LEGACY(stem##rk, (__LETTER uplo, __LETTER trans, int n, int k, Factor alpha, __A(const T), \
                      Factor beta, __C(T)), uplo, trans, n, k, &alpha, A, lda, &beta, C, ldc) \
  __LEGACY(stem##r2k, (__LETTER uplo, __LETTER trans, int n, int k, T alpha, __A(const T), __B(const T), \
                       Factor beta, __C(T)), uplo, trans, n, k, &alpha, A, lda, B, ldb, &beta, C, ldc)

// P is the prefix of most names, and Norm and Place are those of the norms and of amax and amin.
#define __LEGACY_ANY(P, Norm, Place, T, R) \
  __LEGACY(P##axpy, (int n, T alpha, __X(const T), __Y(T)), n, &alpha, x, incx, y, incy) \
  __LEGACY(P##copy, (int n, __X(const T), __Y(T)), n, x, incx, y, incy) \
  __LEGACY(P##swap, (int n, __X(T), __Y(T)), n, x, incx, y, incy) \
  __LEGACY_SCAL(P##scal, T, T) __LEGACY_ROT(P##rot, T, R, T) \
  __LEGACY_MEASURE(R, Norm##nrm2, T) __LEGACY_MEASURE(R, Norm##asum, T) \
  __LEGACY_MEASURE(int, Place##amax, T) __LEGACY_MEASURE(int, Place##amin, T) \
  __LEGACY(P##gemv, (__LETTER trans, int m, int n, T alpha, __A(const T), __X(const T), T beta, __Y(T)), \
           trans, m, n, &alpha, A, lda, x, incx, &beta, y, incy) \
  __LEGACY(P##gbmv, (__LETTER trans, int m, int n, int kl, int ku, T alpha, __A(const T), __X(const T), \
                     T beta, __Y(T)), trans, m, n, kl, ku, &alpha, A, lda, x, incx, &beta, y, incy) \
  __LEGACY_TRIANGLES(P##t, T, mv) __LEGACY_TRIANGLES(P##t, T, sv) \
  __LEGACY(P##gemm, (__LETTER transa, __LETTER transb, int m, int n, int k, T alpha, __A(const T), \
                     __B(const T), T beta, __C(T)), \
           transa, transb, m, n, k, &alpha, A, lda, B, ldb, &beta, C, ldc) \
  __LEGACY_SYMMETRIC_3(P##sy, T, T) \
  __LEGACY(P##trmm, (__LETTER side, __TRIANGLE, int m, int n, T alpha, __A(const T), __B(T)), \
           side, uplo, trans, diag, m, n, &alpha, A, lda, B, ldb, B, ldb) \
  __LEGACY(P##trsm, (__LETTER side, __TRIANGLE, int m, int n, T alpha, __A(const T), __B(T)), \
           side, uplo, trans, diag, m, n, &alpha, A, lda, B, ldb)

#define __LEGACY_REAL(P, Place, T) \
  __LEGACY_ANY(P, P, Place, T, T) __LEGACY_DOT(P##dot, T) __LEGACY_GER(P##ger, T) \
  __LEGACY_SYMMETRIC_2(P##sy, P##sb, P##sp, T, T) \
  __LEGACY(P##rotg, (T* a, T* b, T* c, T* s), a, b, c, s) \
  __LEGACY(P##rotm, (int n, __X(T), __Y(T), const T* param), n, x, incx, y, incy, param)
__LEGACY_REAL(cublasS, cublasIs, float)
__LEGACY_REAL(cublasD, cublasId, double)

// ByReal is the prefix of those that take a real factor.
#define __LEGACY_COMPLEX(P, Norm, Place, ByReal, T, R) \
  __LEGACY_ANY(P, Norm, Place, T, R) __LEGACY_DOT(P##dotu, T) __LEGACY_DOT(P##dotc, T) \
  __LEGACY_SCAL(ByReal##scal, T, R) __LEGACY_ROT(ByReal##rot, T, R, R) \
  __LEGACY_GER(P##geru, T) __LEGACY_GER(P##gerc, T) \
  __LEGACY_SYMMETRIC_2(P##he, P##hb, P##hp, T, R) __LEGACY_SYMMETRIC_3(P##he, T, R) \
  __LEGACY(P##rotg, (T* a, T b, R* c, T* s), a, &b, c, s)
__LEGACY_COMPLEX(cublasC, cublasSc, cublasIc, cublasCs, cuComplex, float)
__LEGACY_COMPLEX(cublasZ, cublasDz, cublasIz, cublasZd, cuDoubleComplex, double)
// clang-format on
