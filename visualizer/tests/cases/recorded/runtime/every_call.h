// Makes every call once, with ordinary arguments, in whatever state the device is.
#pragma once
#include <cuda_profiler_api.h>

#include "probe.h"

__device__ int symbol[4] = {1, 2, 3, 4};
__global__ void nothing() {}
__global__ void store(int* p) { *p = 1; }
inline void on_stream(cudaStream_t, cudaError_t status, void* seen) { *(int*)seen = status; }
inline void on_host(void* seen) { *(int*)seen = 1; }

struct Resources {
  char *device, *pinned, *spare, *spare_pinned, *pooled, *host, *registered;
  cudaStream_t stream, spare_stream;
  cudaEvent_t start, stop, spare_event;

  Resources() {
    cudaMalloc(&device, 4096);
    cudaMemset(device, 0, 4096);
    cudaMalloc(&spare, 16);
    cudaMallocAsync(&pooled, 16, 0);
    cudaMallocHost(&pinned, 4096);
    cudaMallocHost(&spare_pinned, 16);
    host = (char*)calloc(1 << 20, 1);
    registered = (char*)calloc(1 << 20, 1);
    cudaHostRegister(registered, 4096, 0);
    cudaStreamCreate(&stream);
    cudaStreamCreate(&spare_stream);
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaEventCreate(&spare_event);
    cudaEventRecord(start);
    cudaEventRecord(stop);
    nothing<<<1, 1>>>();
    cudaDeviceSynchronize();
  }
};

inline void device_calls() {
  int n, m;
  unsigned flags;
  size_t bytes, total;
  cudaDeviceProp properties;
  cudaFuncCache cache;
  cudaSharedMemConfig banks;
  cudaFuncAttributes attributes;
  PROBE(cudaPeekAtLastError());
  PROBE(cudaGetDeviceCount(&n));
  PROBE(cudaGetDevice(&n));
  PROBE(cudaSetDevice(0));
  PROBE(cudaSetDevice(1));
  PROBE(cudaInitDevice(0, 0, 0));
  PROBE(cudaGetDeviceProperties(&properties, 0));
  PROBE(cudaChooseDevice(&n, &properties));
  PROBE(cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 0));
  PROBE(cudaDriverGetVersion(&n));
  PROBE(cudaRuntimeGetVersion(&n));
  PROBE(cudaGetDeviceFlags(&flags));
  PROBE(cudaSetDeviceFlags(cudaDeviceScheduleAuto));
  PROBE(cudaDeviceCanAccessPeer(&n, 0, 0));
  PROBE(cudaDeviceEnablePeerAccess(0, 0));
  PROBE(cudaDeviceDisablePeerAccess(0));
  PROBE(cudaDeviceGetLimit(&bytes, cudaLimitStackSize));
  PROBE(cudaDeviceSetLimit(cudaLimitStackSize, 1024));
  PROBE(cudaDeviceGetStreamPriorityRange(&n, &m));
  PROBE(cudaDeviceGetCacheConfig(&cache));
  PROBE(cudaDeviceSetCacheConfig(cudaFuncCachePreferNone));
  PROBE(cudaDeviceGetSharedMemConfig(&banks));
  PROBE(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeDefault));
  PROBE(cudaMemGetInfo(&bytes, &total));
  PROBE(cudaProfilerStart());
  PROBE(cudaProfilerStop());
  PROBE(cudaFuncGetAttributes(&attributes, nothing));
  PROBE(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024));
  PROBE(cudaFuncSetAttribute(nothing, cudaFuncAttributePreferredSharedMemoryCarveout, 50));
  PROBE(cudaFuncSetCacheConfig(nothing, cudaFuncCachePreferNone));
  PROBE(cudaFuncSetSharedMemConfig(nothing, cudaSharedMemBankSizeDefault));
  PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&n, nothing, 256, 0));
  PROBE(cudaOccupancyMaxPotentialBlockSize(&n, &m, nothing));
  PROBE(cudaLaunchKernel(nothing, 1, 1, nullptr));
  LAUNCH(nothing<<<1, 1>>>());
  LAUNCH(nothing<<<1, 2000>>>());
  PROBE(cudaDeviceSynchronize());
}

inline void memory_calls(Resources& r) {
  void* p = r.host;
  size_t bytes;
  unsigned flags;
  cudaPitchedPtr volume;
  cudaPointerAttributes attributes;
  PROBE(cudaMalloc(&p, 16));
  SHOW(p == r.host);
  SHOW(p == nullptr);
  PROBE(cudaMalloc(&p, 0));
  PROBE(cudaMallocHost(&p, 16));
  PROBE(cudaHostAlloc(&p, 16, cudaHostAllocMapped));
  PROBE(cudaMallocPitch(&p, &bytes, 16, 2));
  PROBE(cudaMalloc3D(&volume, make_cudaExtent(16, 2, 2)));
  PROBE(cudaMallocAsync(&p, 16, r.stream));
  PROBE(cudaHostGetDevicePointer(&p, r.pinned, 0));
  PROBE(cudaHostGetFlags(&flags, r.pinned));
  PROBE(cudaPointerGetAttributes(&attributes, r.device));
  PROBE(cudaGetSymbolAddress(&p, symbol));
  PROBE(cudaGetSymbolSize(&bytes, symbol));
  PROBE(cudaHostRegister(r.host, 4096, 0));
  PROBE(cudaHostUnregister(r.registered));

  const cudaMemcpyKind up = cudaMemcpyHostToDevice;
  cudaMemcpy3DParms box = {};
  box.srcPtr = make_cudaPitchedPtr(r.host, 16, 16, 2);
  box.dstPtr = make_cudaPitchedPtr(r.device, 16, 16, 2);
  box.extent = make_cudaExtent(16, 2, 2);
  box.kind = up;
  PROBE(cudaMemcpy(r.device, r.host, 16, up));
  PROBE(cudaMemcpy(r.device, r.host, 0, up));
  PROBE(cudaMemcpy(r.host + 8192, r.host + 16384, 16, cudaMemcpyHostToHost));
  PROBE(cudaMemcpyAsync(r.device, r.host, 16, up, r.stream));
  PROBE(cudaMemcpy2D(r.device, 16, r.host, 16, 16, 2, up));
  PROBE(cudaMemcpy2DAsync(r.device, 16, r.host, 16, 16, 2, up, r.stream));
  PROBE(cudaMemcpy3D(&box));
  PROBE(cudaMemcpy3DAsync(&box, r.stream));
  PROBE(cudaMemcpyPeer(r.device, 0, r.device + 64, 0, 16));
  PROBE(cudaMemcpyPeerAsync(r.device, 0, r.device + 64, 0, 16, r.stream));
  PROBE(cudaMemcpyToSymbol(symbol, r.host, 16));
  PROBE(cudaMemcpyToSymbolAsync(symbol, r.host, 16, 0, up, r.stream));
  PROBE(cudaMemcpyFromSymbol(r.pinned, symbol, 16));
  PROBE(cudaMemcpyFromSymbolAsync(r.pinned, symbol, 16, 0, cudaMemcpyDeviceToHost, r.stream));
  PROBE(cudaMemset(r.device, 0, 16));
  PROBE(cudaMemset(r.device, 0, 0));
  PROBE(cudaMemsetAsync(r.device, 0, 16, r.stream));
  PROBE(cudaMemset2D(r.device, 16, 0, 16, 2));
  PROBE(cudaMemset2DAsync(r.device, 16, 0, 16, 2, r.stream));
  PROBE(cudaMemset3D(box.dstPtr, 0, box.extent));
  PROBE(cudaMemset3DAsync(box.dstPtr, 0, box.extent, r.stream));
  PROBE(cudaFreeAsync(r.pooled, r.stream));
  PROBE(cudaFree(r.spare));
  PROBE(cudaFree(nullptr));
  PROBE(cudaFreeHost(r.spare_pinned));
  PROBE(cudaFreeHost(nullptr));
}

inline void stream_calls(Resources& r) {
  cudaStream_t stream;
  cudaEvent_t event;
  float milliseconds;
  unsigned flags;
  int priority, called_back = -1, called = 0;
  PROBE(cudaStreamCreate(&stream));
  PROBE(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  PROBE(cudaStreamCreateWithPriority(&stream, 0, -1));
  PROBE(cudaStreamGetFlags(r.stream, &flags));
  PROBE(cudaStreamGetPriority(r.stream, &priority));
  PROBE(cudaStreamWaitEvent(r.stream, r.stop, 0));
  PROBE(cudaStreamAddCallback(r.stream, on_stream, &called_back, 0));
  PROBE(cudaLaunchHostFunc(r.stream, on_host, &called));
  PROBE(cudaStreamSynchronize(r.stream));
  SHOW(called_back);
  SHOW(called);
  PROBE(cudaStreamQuery(r.stream));
  PROBE(cudaStreamDestroy(r.spare_stream));
  PROBE(cudaEventCreate(&event));
  PROBE(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  PROBE(cudaEventElapsedTime(&milliseconds, r.start, r.stop));
  PROBE(cudaEventRecord(r.start));
  PROBE(cudaEventRecordWithFlags(r.stop, r.stream, cudaEventRecordDefault));
  PROBE(cudaEventSynchronize(r.stop));
  PROBE(cudaEventQuery(r.stop));
  PROBE(cudaEventDestroy(r.spare_event));
}

inline void every_call(Resources& r) {
  device_calls();
  memory_calls(r);
  stream_calls(r);
}
