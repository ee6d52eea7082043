// The pools that stream-ordered allocation draws on. The machine keeps their figures.
#pragma once

#include <cuda/diagnosis.h>

enum cudaMemPoolAttr {
  cudaMemPoolReuseFollowEventDependencies = 1,
  cudaMemPoolReuseAllowOpportunistic,
  cudaMemPoolReuseAllowInternalDependencies,
  cudaMemPoolAttrReleaseThreshold,
  cudaMemPoolAttrReservedMemCurrent,
  cudaMemPoolAttrReservedMemHigh,
  cudaMemPoolAttrUsedMemCurrent,
  cudaMemPoolAttrUsedMemHigh
};
enum cudaMemAllocationType { cudaMemAllocationTypeInvalid, cudaMemAllocationTypePinned };
enum cudaMemAllocationHandleType {
  cudaMemHandleTypeNone,
  cudaMemHandleTypePosixFileDescriptor,
  cudaMemHandleTypeWin32
};
enum cudaMemAccessFlags {
  cudaMemAccessFlagsProtNone,
  cudaMemAccessFlagsProtRead,
  cudaMemAccessFlagsProtReadWrite = 3
};
struct cudaMemAccessDesc {
  cudaMemLocation location;
  cudaMemAccessFlags flags;
};
struct cudaMemPoolProps {
  cudaMemAllocationType allocType;
  cudaMemAllocationHandleType handleTypes;
  cudaMemLocation location;
  void* win32SecurityAttributes;
  size_t maxSize;
  unsigned short usage;
};

struct __pool_figures {
  unsigned long long attributes[5];  // from cudaMemPoolAttrReleaseThreshold on
  unsigned long long largest;
};

extern "native" {
__host__ void __cuda_read_pool(unsigned pool, __pool_figures* figures);
__host__ void __cuda_write_pool(unsigned pool, const __pool_figures* figures);
__host__ void __cuda_trim_pool(unsigned pool, size_t kept);
__host__ unsigned __cuda_current_pool(int next = -1);
__host__ cudaError_t __cuda_malloc_from_pool(void** pointer, size_t bytes, cudaStream_t stream,
                                             unsigned pool);
}

// A destroyed pool stays in the list, so that a use of it can be refused.
struct CUmemPoolHandle_st {
  unsigned number = 0;
  CUmemPoolHandle_st* older = nullptr;
  bool live = true;
  int reuse[3] = {1, 1, 1};  // no address is ever used again here, so these are only remembered
};
typedef CUmemPoolHandle_st* cudaMemPool_t;

inline CUmemPoolHandle_st __default_pool;
inline cudaMemPool_t __newest_pool = &__default_pool;

__host__ inline cudaError_t __check_pool(cudaMemPool_t pool) {
  return pool && pool->live ? cudaSuccess : __cuda_refuse(cudaErrorInvalidValue, "prelude-no-pool");
}

__host__ inline cudaError_t __check_pool_properties(const cudaMemPoolProps* properties) {
  if (!properties) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-settings");
  if (properties->location.type == cudaMemLocationTypeHost)
    __report("unsupported", "prelude-pool-on-host");
  const bool valid = properties->allocType == cudaMemAllocationTypePinned &&
                     properties->location.type == cudaMemLocationTypeDevice &&
                     properties->location.id == 0;
  return valid ? cudaSuccess : __cuda_refuse(cudaErrorInvalidValue, "prelude-pool-properties");
}

__host__ inline cudaError_t __give_pool(cudaMemPool_t* result, unsigned number, int device) {
  int unused;
  if (cudaError_t status = __cuda_answer(result ? &unused : nullptr, 0, device)) return status;
  *result = __newest_pool;
  while ((*result)->number != number) *result = (*result)->older;
  return cudaSuccess;
}

__host__ inline cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
  return __give_pool(pool, 0, device);
}
__host__ inline cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) {
  return __give_pool(pool, __cuda_current_pool(), device);
}
__host__ inline cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool) {
  int unused;
  if (cudaError_t status = __cuda_answer(&unused, 0, device)) return status;
  if (cudaError_t status = __check_pool(pool)) return status;
  __cuda_current_pool(pool->number);
  return cudaSuccess;
}

__host__ inline cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool,
                                              const cudaMemPoolProps* properties) {
  if (cudaError_t status = __check_pool_properties(properties)) return status;
  __newest_pool = new CUmemPoolHandle_st{__newest_pool->number + 1, __newest_pool};
  const __pool_figures figures = {{}, properties->maxSize};
  __cuda_write_pool(__newest_pool->number, &figures);
  return __give_pool(pool, __newest_pool->number, 0);
}
// What it has given out stays valid until that is freed.
__host__ inline cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) {
  if (cudaError_t status = __check_pool(pool)) return status;
  if (pool == &__default_pool) return __cuda_refuse(cudaErrorInvalidValue, "prelude-default-pool");
  if (__cuda_current_pool() == pool->number) __cuda_current_pool(0);
  __pool_figures figures;
  __cuda_read_pool(pool->number, &figures);
  figures.attributes[0] = 0;
  __cuda_write_pool(pool->number, &figures);
  __cuda_trim_pool(pool->number, 0);
  pool->live = false;
  return cudaSuccess;
}
__host__ inline cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t kept) {
  if (cudaError_t status = __check_pool(pool)) return status;
  __cuda_trim_pool(pool->number, kept);
  return cudaSuccess;
}

__host__ inline cudaError_t __check_pool_attribute(cudaMemPool_t pool, cudaMemPoolAttr attribute,
                                                   const void* value) {
  if (cudaError_t status = __check_pool(pool)) return status;
  const bool known = attribute >= cudaMemPoolReuseFollowEventDependencies &&
                     attribute <= cudaMemPoolAttrUsedMemHigh;
  return known && value ? cudaSuccess
                        : __cuda_refuse(cudaErrorInvalidValue, "prelude-pool-attribute");
}
__host__ inline cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute,
                                                    void* value) {
  if (cudaError_t status = __check_pool_attribute(pool, attribute, value)) return status;
  if (attribute < cudaMemPoolAttrReleaseThreshold)
    return __cuda_answer((int*)value, pool->reuse[attribute - 1]);
  __pool_figures figures;
  __cuda_read_pool(pool->number, &figures);
  *(unsigned long long*)value = figures.attributes[attribute - cudaMemPoolAttrReleaseThreshold];
  return cudaSuccess;
}
__host__ inline cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute,
                                                    void* value) {
  if (cudaError_t status = __check_pool_attribute(pool, attribute, value)) return status;
  if (attribute < cudaMemPoolAttrReleaseThreshold) {
    pool->reuse[attribute - 1] = *(int*)value;
    return cudaSuccess;
  }
  const unsigned long long bytes = *(unsigned long long*)value;
  const bool is_mark =
      attribute == cudaMemPoolAttrReservedMemHigh || attribute == cudaMemPoolAttrUsedMemHigh;
  if (is_mark ? bytes != 0 : attribute != cudaMemPoolAttrReleaseThreshold)
    return __cuda_refuse(cudaErrorInvalidValue, "prelude-pool-figure");
  __pool_figures figures;
  __cuda_read_pool(pool->number, &figures);
  unsigned long long* figure = &figures.attributes[attribute - cudaMemPoolAttrReleaseThreshold];
  *figure = is_mark ? figure[-1] : bytes;  // a mark starts again from the present figure
  __cuda_write_pool(pool->number, &figures);
  return cudaSuccess;
}

// The one device always has access to its own pools.
__host__ inline cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t pool,
                                                 cudaMemLocation* location) {
  if (cudaError_t status = __check_pool(pool)) return status;
  return __cuda_answer((int*)flags, cudaMemAccessFlagsProtReadWrite, location->id);
}
__host__ inline cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool,
                                                 const cudaMemAccessDesc* wanted, size_t count) {
  cudaError_t status = __check_pool(pool);
  int unused;
  for (size_t index = 0; index < count && !status; ++index)
    status = __cuda_answer(&unused, 0, wanted[index].location.id);
  return status;
}

template <class T>
__host__ cudaError_t cudaMallocFromPoolAsync(T** pointer, size_t bytes, cudaMemPool_t pool,
                                             cudaStream_t stream) {
  if (cudaError_t status = __check_pool(pool)) return status;
  return __cuda_malloc_from_pool((void**)pointer, bytes, stream, pool->number);
}
template <class T>
__host__ cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaMemPool_t pool,
                                     cudaStream_t stream) {
  return cudaMallocFromPoolAsync(pointer, bytes, pool, stream);
}
