// Names that CUDA 13 no longer has, for calls that it still has.
#pragma once

#define __RENAMED_CALL(old, successor, parameters, ...)  \
  [[deprecated("prelude-removed-for-call " #successor)]] \
  __host__ inline cudaError_t old parameters {           \
    return successor(__VA_ARGS__);                       \
  }

// clang-format off
__RENAMED_CALL(cudaThreadSynchronize, cudaDeviceSynchronize, ())
__RENAMED_CALL(cudaThreadExit, cudaDeviceReset, ())
__RENAMED_CALL(cudaThreadSetLimit, cudaDeviceSetLimit, (cudaLimit limit, size_t value), limit, value)
__RENAMED_CALL(cudaThreadGetLimit, cudaDeviceGetLimit, (size_t* value, cudaLimit limit), value, limit)
__RENAMED_CALL(cudaThreadSetCacheConfig, cudaDeviceSetCacheConfig, (cudaFuncCache choice), choice)
__RENAMED_CALL(cudaThreadGetCacheConfig, cudaDeviceGetCacheConfig, (cudaFuncCache* choice), choice)
__RENAMED_CALL(cudaGetDeviceProperties_v2, cudaGetDeviceProperties, (cudaDeviceProp* p, int device),
               p, device)
__RENAMED_CALL(cudaEventElapsedTime_v2, cudaEventElapsedTime,
               (float* milliseconds, cudaEvent_t start, cudaEvent_t stop), milliseconds, start, stop)
__RENAMED_CALL(cudaMemAdvise_v2, cudaMemAdvise,
               (const void* pointer, size_t bytes, cudaMemoryAdvise advice, cudaMemLocation where),
               pointer, bytes, advice, where)
__RENAMED_CALL(cudaMemPrefetchAsync_v2, cudaMemPrefetchAsync,
               (const void* pointer, size_t bytes, cudaMemLocation to, unsigned flags,
                cudaStream_t stream = 0),
               pointer, bytes, to, flags, stream)
// clang-format on
