// A null pointer where a call would store its answer, or read its request.
#include "runtime/probe.h"
__global__ void nothing() {}
int main() {
  int n;
  size_t bytes;
  void *p, *pinned;
  cudaEvent_t event;
  cudaDeviceProp properties = {};
  cudaMallocHost(&pinned, 16);
  cudaEventCreate(&event);
  cudaEventRecord(event);
  cudaDeviceSynchronize();
  PROBE(cudaGetDeviceCount(nullptr));
  PROBE(cudaGetDevice(nullptr));
  PROBE(cudaDriverGetVersion(nullptr));
  PROBE(cudaRuntimeGetVersion(nullptr));
  PROBE(cudaChooseDevice(nullptr, &properties));
  PROBE(cudaChooseDevice(&n, nullptr));
  PROBE(cudaGetDeviceProperties(nullptr, 0));
  PROBE(cudaDeviceGetAttribute(nullptr, cudaDevAttrWarpSize, 0));
  PROBE(cudaGetDeviceFlags(nullptr));
  PROBE(cudaDeviceGetLimit(nullptr, cudaLimitStackSize));
  PROBE(cudaDeviceGetCacheConfig(nullptr));
  PROBE(cudaDeviceGetSharedMemConfig(nullptr));
  PROBE(cudaDeviceGetStreamPriorityRange(nullptr, nullptr));
  PROBE(cudaMemGetInfo(nullptr, &bytes));
  PROBE(cudaMemGetInfo(&bytes, nullptr));
  PROBE(cudaMalloc((void**)nullptr, 16));
  PROBE(cudaMalloc((void**)nullptr, 0));
  PROBE(cudaMallocHost((void**)nullptr, 16));
  PROBE(cudaMallocPitch((void**)nullptr, &bytes, 16, 2));
  PROBE(cudaMallocPitch(&p, nullptr, 16, 2));
  PROBE(cudaMalloc3D(nullptr, make_cudaExtent(16, 2, 2)));
  PROBE(cudaMallocAsync((void**)nullptr, 16, 0));
  PROBE(cudaHostGetDevicePointer((void**)nullptr, pinned, 0));
  PROBE(cudaHostGetFlags(nullptr, pinned));
  PROBE(cudaPointerGetAttributes(nullptr, pinned));
  PROBE(cudaFuncGetAttributes(nullptr, nothing));
  PROBE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(nullptr, nothing, 32, 0));
  PROBE(cudaOccupancyMaxPotentialBlockSize(nullptr, &n, nothing));
  PROBE(cudaOccupancyMaxPotentialBlockSize(&n, nullptr, nothing));
  PROBE(cudaStreamCreate(nullptr));
  PROBE(cudaStreamGetFlags(0, nullptr));
  PROBE(cudaStreamGetPriority(0, nullptr));
  PROBE(cudaEventCreate(nullptr));
  PROBE(cudaEventElapsedTime(nullptr, event, event));
  PROBE(cudaMemcpy3D(nullptr));
  PROBE(cudaMemcpy3DAsync(nullptr));
  PROBE(cudaStreamAddCallback(0, nullptr, nullptr, 0));
  PROBE(cudaLaunchHostFunc(0, nullptr, nullptr));
  PROBE(cudaDeviceCanAccessPeer(nullptr, 0, 0));
}
