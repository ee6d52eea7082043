// What the device says about itself.
#pragma once

#include <cuda/runtime/attributes.h>

#define __CUDA_PROPERTY(name, number, member, value) p->member = __cuda_attribute(number);

enum cudaDeviceAttr { __CUDA_ATTRIBUTES(__CUDA_ENUMERATOR) };

struct CUuuid_st {
  char bytes[16];
};
typedef CUuuid_st CUuuid, cudaUUID_t;

struct cudaDeviceProp {
  char name[256];
  cudaUUID_t uuid;
  char luid[8];
  unsigned luidDeviceNodeMask;
  int maxTexture1DMipmap, maxTexture2DMipmap[2], maxTexture2DGather[2], maxTexture3DAlt[3],
      maxTextureCubemapLayered[2];
  int maxSurface1DLayered[2], maxSurface2DLayered[3], maxSurfaceCubemap,
      maxSurfaceCubemapLayered[2];
  int canUseHostPointerForRegisteredMem, clusterLaunch, sparseCudaArraySupported, ipcEventSupported,
      unifiedFunctionPointers, hostRegisterReadOnlySupported, gpuDirectRDMASupported;
  size_t totalGlobalMem;
  int maxThreadsDim[3];
  int maxGridSize[3];
  int maxTexture1D, maxTexture2D[2], maxTexture3D[3], maxTexture1DLayered[2],
      maxTexture2DLayered[3];
  int maxSurface1D, maxSurface2D[2], maxSurface3D[3], maxTexture2DLinear[3], maxTextureCubemap;
  int persistingL2CacheMaxSize, accessPolicyMaxWindowSize, multiGpuBoardGroupID;
  size_t texturePitchAlignment, surfaceAlignment;
  size_t sharedMemPerBlock, totalConstMem, memPitch, textureAlignment, sharedMemPerMultiprocessor,
      sharedMemPerBlockOptin, reservedSharedMemPerBlock;
  int maxThreadsPerBlock, warpSize, regsPerBlock, multiProcessorCount, integrated, canMapHostMemory,
      concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, tccDriver, memoryBusWidth, l2CacheSize,
      maxThreadsPerMultiProcessor, asyncEngineCount, unifiedAddressing, pciDomainID, major, minor,
      streamPrioritiesSupported, globalL1CacheSupported, localL1CacheSupported,
      regsPerMultiprocessor, managedMemory, isMultiGpuBoard, pageableMemoryAccess,
      concurrentManagedAccess, computePreemptionSupported, cooperativeLaunch, hostRegisterSupported,
      maxBlocksPerMultiProcessor, memoryPoolsSupported, pageableMemoryAccessUsesHostPageTables,
      directManagedMemAccessFromHost, hostNativeAtomicSupported;
  [[deprecated("prelude-removed-for-attribute cudaDevAttrClockRate")]] int clockRate;
  [[deprecated("prelude-removed-for-attribute cudaDevAttrMemoryClockRate")]] int memoryClockRate;
  [[deprecated("prelude-removed-for-attribute cudaDevAttrGpuOverlap")]] int deviceOverlap;
  [[deprecated(
      "prelude-removed-for-attribute cudaDevAttrKernelExecTimeout")]] int kernelExecTimeoutEnabled;
  [[deprecated("prelude-removed-for-attribute cudaDevAttrComputeMode")]] int computeMode;
  [[deprecated("prelude-removed-for-attribute cudaDevAttrSingleToDoublePrecisionPerfRatio")]] int
      singleToDoublePrecisionPerfRatio;
  [[deprecated(
      "prelude-removed-for-call cudaDeviceGetTexture1DLinearMaxWidth")]] int maxTexture1DLinear;
  [[deprecated("prelude-removed-with-multi-device")]] int cooperativeMultiDeviceLaunch;
  [[unsupported("prelude-real-system")]] static int timelineSemaphoreInteropSupported,
      gpuDirectRDMAFlushWritesOptions, gpuDirectRDMAWritesOrdering, memoryPoolSupportedHandleTypes,
      deferredMappingCudaArraySupported, deviceNumaConfig, deviceNumaId, mpsEnabled, hostNumaId,
      gpuPciDeviceID, gpuPciSubsystemID, hostNumaMultinodeIpcSupported;
};

extern "native" {
int __cuda_attribute(int attribute);
cudaError_t __cuda_get_attribute(int* result, int value, int device);
__host__ size_t __cuda_memory_size();
}

inline cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return __cuda_get_attribute(value, __cuda_attribute(attribute), device);
}

__host__ inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp* p, int device) {
  if (cudaError_t status = __cuda_answer((int*)p, 0, device)) return status;
  memset(p, 0, sizeof *p);
  strcpy(p->name, "Warpwalk simulated GPU");
  p->totalGlobalMem = __cuda_memory_size();
  p->unifiedFunctionPointers = 1;
  __CUDA_ATTRIBUTES(__CUDA_PROPERTY)
  return cudaSuccess;
}

__host__ inline cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* wanted) {
  return __cuda_answer(wanted ? device : nullptr, 0);
}
