// Handles and their modes, and copies between the host and the device.
#pragma once

#include <cublas/call.h>

extern "native" {
__host__ void __report_host_end(bool uploads);
}

namespace __cublas {

// A vector is a matrix of one row. Without a stream, the host waits.
__host__ inline Status transfer(Index rows, Index columns, int bytes, const void* from,
                                int from_leading, void* to, int to_leading, bool uploads,
                                const cudaStream_t* stream, bool is_vector) {
  cublasContext none;
  Call call(&none);
  const Status unmapped = CUBLAS_STATUS_MAPPING_ERROR;
  const Index least = min(from_leading, to_leading);
  const bool source = least == from_leading;
  const char* const name = is_vector ? (source ? "incx" : "incy") : (source ? "lda" : "ldb");
  call.require(bytes > 0, 0, "least", "elemSize", bytes, 1);
  call.require(least > 0, 0, "least", name, least, 1);
  call.size(0, "rows", rows);
  call.require(columns >= 0, 0, "least", is_vector ? "n" : "cols", columns, 0,
               is_vector ? unmapped : CUBLAS_STATUS_INVALID_VALUE);
  if (!call.require(least >= rows, 0, "leading", name, least, rows, unmapped)) return call.status;
  if (rows == 0 || columns == 0) return call.status;
  const void* const device_end = uploads ? to : from;
  cudaPointerAttributes found;
  if (device_end != nullptr && cudaPointerGetAttributes(&found, device_end) == cudaSuccess &&
      found.type == cudaMemoryTypeUnregistered)
    return __report_host_end(uploads), unmapped;
  size_t width = rows * bytes, from_pitch = (size_t)from_leading * bytes,
         to_pitch = (size_t)to_leading * bytes;
  if (from_pitch == width && to_pitch == width)
    from_pitch = to_pitch = width *= columns, columns = 1;
  const cudaError_t error =
      stream != nullptr
          ? cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, columns, cudaMemcpyDefault,
                              *stream)
          : cudaMemcpy2D(to, to_pitch, from, from_pitch, width, columns, cudaMemcpyDefault);
  return error == cudaSuccess ? CUBLAS_STATUS_SUCCESS : unmapped;
}

}  // namespace __cublas

// A device that has failed gives no more handles.
__host__ inline cublasStatus_t cublasCreate(cublasHandle_t* handle) {
  if (cudaFree(nullptr) != cudaSuccess) return CUBLAS_STATUS_NOT_INITIALIZED;
  *handle = new cublasContext;
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline cublasStatus_t cublasDestroy(cublasHandle_t handle) {
  const __cublas::Call call(handle);
  if (call.status == CUBLAS_STATUS_SUCCESS) delete handle, cudaDeviceSynchronize();
  return call.status;
}

__CUBLAS_CALL(cublasGetVersion, int* version) {
  *version = CUBLAS_VERSION;
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline cublasStatus_t cublasGetProperty(libraryPropertyType part, int* value) {
  *value = part == MAJOR_VERSION   ? CUBLAS_VER_MAJOR
           : part == MINOR_VERSION ? CUBLAS_VER_MINOR
                                   : CUBLAS_VER_PATCH;
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline size_t cublasGetCudartVersion() { return CUDART_VERSION; }

#define __CUBLAS_SETTING(Name, T, member, name, valid)                                    \
  __CUBLAS_CALL(cublasSet##Name, T value) {                                               \
    __cublas::Call call(handle);                                                          \
    if (call.require(valid, 0, "choice", name, (long long)value)) handle->member = value; \
    return call.status;                                                                   \
  }                                                                                       \
  __CUBLAS_CALL(cublasGet##Name, T* value) {                                              \
    __cublas::Call call(handle);                                                          \
    if (call.pointer(name, value)) *value = handle->member;                               \
    return call.status;                                                                   \
  }
__CUBLAS_SETTING(Stream, cudaStream_t, stream, "streamId", true)
__CUBLAS_SETTING(PointerMode, cublasPointerMode_t, pointers, "mode", (unsigned)value < 2)
__CUBLAS_SETTING(AtomicsMode, cublasAtomicsMode_t, atomics, "mode", (unsigned)value < 2)
__CUBLAS_SETTING(MathMode, cublasMath_t, maths, "mode", (unsigned)value < 32)
__CUBLAS_SETTING(SmCountTarget, int, sm_count, "smCountTarget", value >= 0)

// Routines here have memory of their own.
__CUBLAS_CALL(cublasSetWorkspace, void* workspace, size_t bytes) {
  return __cublas::Call(handle).status;
}

#define __CUBLAS_TRANSFERS(Verb, uploads)                                                         \
  __host__ inline cublasStatus_t cublas##Verb##Vector(int n, int bytes, const void* x, int incx,  \
                                                      void* y, int incy) {                        \
    return __cublas::transfer(1, n, bytes, x, incx, y, incy, uploads, nullptr, true);             \
  }                                                                                               \
  __host__ inline cublasStatus_t cublas##Verb##VectorAsync(                                       \
      int n, int bytes, const void* x, int incx, void* y, int incy, cudaStream_t stream) {        \
    return __cublas::transfer(1, n, bytes, x, incx, y, incy, uploads, &stream, true);             \
  }                                                                                               \
  __host__ inline cublasStatus_t cublas##Verb##Matrix(int rows, int columns, int bytes,           \
                                                      const void* A, int lda, void* B, int ldb) { \
    return __cublas::transfer(rows, columns, bytes, A, lda, B, ldb, uploads, nullptr, false);     \
  }                                                                                               \
  __host__ inline cublasStatus_t cublas##Verb##MatrixAsync(int rows, int columns, int bytes,      \
                                                           const void* A, int lda, void* B,       \
                                                           int ldb, cudaStream_t stream) {        \
    return __cublas::transfer(rows, columns, bytes, A, lda, B, ldb, uploads, &stream, false);     \
  }
__CUBLAS_TRANSFERS(Set, true)
__CUBLAS_TRANSFERS(Get, false)
