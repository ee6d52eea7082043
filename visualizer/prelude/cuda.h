// The driver API, which many programs include and few use. Its calls on memory, streams and events
// are the runtime's under other names.
#pragma once

#include <cuda/driver/contexts.h>

#define CUDA_VERSION 13000

// Memory

__CONTEXT_CALL(cuMemGetInfo(size_t* free, size_t* total), cudaMemGetInfo(free, total))
__CONTEXT_CALL(cuMemAlloc(CUdeviceptr* pointer, size_t bytes),
               bytes ? cudaMalloc((void**)pointer, bytes)
                     : __cuda_refuse(cudaErrorInvalidValue, "prelude-no-bytes"))
__CONTEXT_CALL(cuMemAllocPitch(CUdeviceptr* pointer, size_t* pitch, size_t row_bytes, size_t rows,
                               unsigned element_bytes),
               cudaMallocPitch((void**)pointer, pitch, row_bytes, rows))
__CONTEXT_CALL(cuMemAllocManaged(CUdeviceptr* pointer, size_t bytes, unsigned flags),
               cudaMallocManaged((void**)pointer, bytes, flags))
__CONTEXT_CALL(cuMemAllocAsync(CUdeviceptr* pointer, size_t bytes, CUstream stream),
               cudaMallocAsync((void**)pointer, bytes, stream))
__CONTEXT_CALL(cuMemAllocHost(void** pointer, size_t bytes), cudaMallocHost(pointer, bytes))
__CONTEXT_CALL(cuMemHostAlloc(void** pointer, size_t bytes, unsigned flags),
               cudaHostAlloc(pointer, bytes, flags))
__CONTEXT_CALL(cuMemHostGetDevicePointer(CUdeviceptr* pointer, void* host, unsigned flags),
               cudaHostGetDevicePointer((void**)pointer, host, flags))
__CONTEXT_CALL(cuMemHostRegister(void* pointer, size_t bytes, unsigned flags),
               cudaHostRegister(pointer, bytes, flags))
__CONTEXT_CALL(cuMemHostUnregister(void* pointer), cudaHostUnregister(pointer))
__CONTEXT_CALL(cuMemFree(CUdeviceptr pointer), cudaFree((void*)pointer))
__CONTEXT_CALL(cuMemFreeAsync(CUdeviceptr pointer, CUstream stream),
               cudaFreeAsync((void*)pointer, stream))
__CONTEXT_CALL(cuMemFreeHost(void* pointer), cudaFreeHost(pointer))

#define __DRIVER_COPY(name, To, From, kind)                                    \
  __CONTEXT_CALL(name(To to, From from, size_t bytes),                         \
                 cudaMemcpy((void*)to, (const void*)from, bytes, kind))        \
  __CONTEXT_CALL(name##Async(To to, From from, size_t bytes, CUstream stream), \
                 cudaMemcpyAsync((void*)to, (const void*)from, bytes, kind, stream))
__DRIVER_COPY(cuMemcpy, CUdeviceptr, CUdeviceptr, cudaMemcpyDefault)
__DRIVER_COPY(cuMemcpyHtoD, CUdeviceptr, const void*, cudaMemcpyHostToDevice)
__DRIVER_COPY(cuMemcpyDtoH, void*, CUdeviceptr, cudaMemcpyDeviceToHost)
__DRIVER_COPY(cuMemcpyDtoD, CUdeviceptr, CUdeviceptr, cudaMemcpyDeviceToDevice)

#define __DRIVER_FILL(name, T)                                                           \
  __CONTEXT_CALL(                                                                        \
      name(CUdeviceptr to, T value, size_t count),                                       \
      __cuda_fill((void*)to, 0, 0, value, sizeof(T), count * sizeof(T), 1, 1, 0, false)) \
  __CONTEXT_CALL(                                                                        \
      name##Async(CUdeviceptr to, T value, size_t count, CUstream stream),               \
      __cuda_fill((void*)to, 0, 0, value, sizeof(T), count * sizeof(T), 1, 1, stream, true))
__DRIVER_FILL(cuMemsetD8, unsigned char)
__DRIVER_FILL(cuMemsetD16, unsigned short)
__DRIVER_FILL(cuMemsetD32, unsigned)

// Streams and events

__CONTEXT_CALL(cuStreamCreate(CUstream* stream, unsigned flags),
               cudaStreamCreateWithFlags(stream, flags))
__CONTEXT_CALL(cuStreamCreateWithPriority(CUstream* stream, unsigned flags, int priority),
               cudaStreamCreateWithPriority(stream, flags, priority))
__CONTEXT_CALL(cuLaunchHostFunc(CUstream stream, CUhostFn function, void* data),
               cudaLaunchHostFunc(stream, function, data))
__CONTEXT_CALL(cuStreamDestroy(CUstream stream), cudaStreamDestroy(stream))
__CONTEXT_CALL(cuStreamSynchronize(CUstream stream), cudaStreamSynchronize(stream))
__CONTEXT_CALL(cuStreamQuery(CUstream stream), cudaStreamQuery(stream))
__CONTEXT_CALL(cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags),
               cudaStreamWaitEvent(stream, event, flags))
__CONTEXT_CALL(cuEventCreate(CUevent* event, unsigned flags),
               cudaEventCreateWithFlags(event, flags))
__CONTEXT_CALL(cuEventDestroy(CUevent event), cudaEventDestroy(event))
__CONTEXT_CALL(cuEventRecord(CUevent event, CUstream stream), cudaEventRecord(event, stream))
__CONTEXT_CALL(cuEventSynchronize(CUevent event), cudaEventSynchronize(event))
__CONTEXT_CALL(cuEventQuery(CUevent event), cudaEventQuery(event))
__CONTEXT_CALL(cuEventElapsedTime(float* milliseconds, CUevent start, CUevent stop),
               cudaEventElapsedTime(milliseconds, start, stop))
