// Choosing the device and asking about it. It answers as an H100 does.
#pragma once

#ifndef CUDART_VERSION
#define CUDART_VERSION 13000
#endif
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)
#define cudaDeviceScheduleAuto 0x00
#define cudaDeviceScheduleSpin 0x01
#define cudaDeviceScheduleYield 0x02
#define cudaDeviceScheduleBlockingSync 0x04
#define cudaDeviceBlockingSync 0x04
#define cudaDeviceMapHost 0x08
#define cudaDeviceLmemResizeToMax 0x10

enum cudaComputeMode {
  cudaComputeModeDefault,
  cudaComputeModeExclusive,
  cudaComputeModeProhibited,
  cudaComputeModeExclusiveProcess
};
enum cudaLimit {
  cudaLimitStackSize,
  cudaLimitPrintfFifoSize,
  cudaLimitMallocHeapSize,
  cudaLimitDevRuntimeSyncDepth,
  cudaLimitDevRuntimePendingLaunchCount
};

enum cudaDeviceAttr {
  cudaDevAttrMaxThreadsPerBlock = 1,
  cudaDevAttrMaxBlockDimX = 2,
  cudaDevAttrMaxBlockDimY = 3,
  cudaDevAttrMaxBlockDimZ = 4,
  cudaDevAttrMaxGridDimX = 5,
  cudaDevAttrMaxGridDimY = 6,
  cudaDevAttrMaxGridDimZ = 7,
  cudaDevAttrMaxSharedMemoryPerBlock = 8,
  cudaDevAttrTotalConstantMemory = 9,
  cudaDevAttrWarpSize = 10,
  cudaDevAttrMaxPitch = 11,
  cudaDevAttrMaxRegistersPerBlock = 12,
  cudaDevAttrClockRate = 13,
  cudaDevAttrTextureAlignment = 14,
  cudaDevAttrGpuOverlap = 15,
  cudaDevAttrMultiProcessorCount = 16,
  cudaDevAttrKernelExecTimeout = 17,
  cudaDevAttrIntegrated = 18,
  cudaDevAttrCanMapHostMemory = 19,
  cudaDevAttrComputeMode = 20,
  cudaDevAttrConcurrentKernels = 31,
  cudaDevAttrEccEnabled = 32,
  cudaDevAttrPciBusId = 33,
  cudaDevAttrPciDeviceId = 34,
  cudaDevAttrTccDriver = 35,
  cudaDevAttrMemoryClockRate = 36,
  cudaDevAttrGlobalMemoryBusWidth = 37,
  cudaDevAttrL2CacheSize = 38,
  cudaDevAttrMaxThreadsPerMultiProcessor = 39,
  cudaDevAttrAsyncEngineCount = 40,
  cudaDevAttrUnifiedAddressing = 41,
  cudaDevAttrPciDomainId = 50,
  cudaDevAttrComputeCapabilityMajor = 75,
  cudaDevAttrComputeCapabilityMinor = 76,
  cudaDevAttrStreamPrioritiesSupported = 78,
  cudaDevAttrGlobalL1CacheSupported = 79,
  cudaDevAttrLocalL1CacheSupported = 80,
  cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81,
  cudaDevAttrMaxRegistersPerMultiprocessor = 82,
  cudaDevAttrManagedMemory = 83,
  cudaDevAttrIsMultiGpuBoard = 84,
  cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
  cudaDevAttrPageableMemoryAccess = 88,
  cudaDevAttrConcurrentManagedAccess = 89,
  cudaDevAttrComputePreemptionSupported = 90,
  cudaDevAttrCooperativeLaunch = 95,
  cudaDevAttrMaxSharedMemoryPerBlockOptin = 97,
  cudaDevAttrHostRegisterSupported = 99,
  cudaDevAttrMaxBlocksPerMultiprocessor = 106,
  cudaDevAttrReservedSharedMemoryPerBlock = 111,
  cudaDevAttrMemoryPoolsSupported = 115,
};

struct cudaUUID_t {
  char bytes[16];
};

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
  [[deprecated(
      "CUDA 13 removed it: ask cudaDeviceGetAttribute for cudaDevAttrClockRate")]] int clockRate;
  [[deprecated(
      "CUDA 13 removed it: ask cudaDeviceGetAttribute for cudaDevAttrMemoryClockRate")]] int
      memoryClockRate;
  [[deprecated("CUDA 13 removed it: ask cudaDeviceGetAttribute for cudaDevAttrGpuOverlap")]] int
      deviceOverlap;
  [[deprecated(
      "CUDA 13 removed it: ask cudaDeviceGetAttribute for cudaDevAttrKernelExecTimeout")]] int
      kernelExecTimeoutEnabled;
  [[deprecated("CUDA 13 removed it: ask cudaDeviceGetAttribute for cudaDevAttrComputeMode")]] int
      computeMode;
  [[deprecated(
      "CUDA 13 removed it: ask cudaDeviceGetAttribute for "
      "cudaDevAttrSingleToDoublePrecisionPerfRatio")]] int singleToDoublePrecisionPerfRatio;
  [[deprecated(
      "CUDA 13 removed it: call cudaDeviceGetTexture1DLinearMaxWidth")]] int maxTexture1DLinear;
  [[deprecated(
      "CUDA 13 removed it, with launches across several GPUs")]] int cooperativeMultiDeviceLaunch;
};

extern "native" {
__host__ cudaError_t cudaSetDevice(int device);
__host__ cudaError_t cudaDeviceReset();
__host__ void __cuda_set_stack(size_t bytes);
__host__ cudaError_t cudaMemGetInfo(size_t* free, size_t* total);
}

[[deprecated("CUDA 13 removed it: call cudaDeviceReset")]]
__host__ inline cudaError_t cudaThreadExit() {
  return cudaDeviceReset();
}

__host__ inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp* p, int device) {
  if (const cudaError_t status = cudaSetDevice(device)) return status;
  memset(p, 0, sizeof *p);
  strcpy(p->name, "Warpwalk simulated GPU");
  size_t unused;
  cudaMemGetInfo(&unused, &p->totalGlobalMem);
  p->maxThreadsPerBlock = 1024;
  p->maxThreadsDim[0] = 1024;
  p->maxThreadsDim[1] = 1024;
  p->maxThreadsDim[2] = 64;
  p->maxGridSize[0] = 2147483647;
  p->maxGridSize[1] = 65535;
  p->maxGridSize[2] = 65535;
  p->sharedMemPerBlock = 49152;
  p->totalConstMem = 65536;
  p->warpSize = 32;
  p->memPitch = 2147483647;
  p->regsPerBlock = 65536;
  p->clockRate = 1980000;
  p->textureAlignment = 512;
  p->deviceOverlap = 1;
  p->multiProcessorCount = 132;
  p->canMapHostMemory = 1;
  p->concurrentKernels = 1;
  p->ECCEnabled = 1;
  p->memoryClockRate = 2619000;
  p->memoryBusWidth = 5120;
  p->l2CacheSize = 52428800;
  p->maxThreadsPerMultiProcessor = 2048;
  p->asyncEngineCount = 3;
  p->unifiedAddressing = 1;
  p->major = 9;
  p->streamPrioritiesSupported = 1;
  p->globalL1CacheSupported = 1;
  p->localL1CacheSupported = 1;
  p->sharedMemPerMultiprocessor = 233472;
  p->regsPerMultiprocessor = 65536;
  p->managedMemory = 1;
  p->singleToDoublePrecisionPerfRatio = 2;
  p->concurrentManagedAccess = 1;
  p->computePreemptionSupported = 1;
  p->sharedMemPerBlockOptin = 232448;
  p->hostRegisterSupported = 1;
  p->maxBlocksPerMultiProcessor = 32;
  p->reservedSharedMemPerBlock = 1024;
  p->memoryPoolsSupported = 1;
  p->maxTexture1D = p->maxTexture2D[0] = 131072;
  p->maxTexture2D[1] = 65536;
  p->maxTexture3D[0] = p->maxTexture3D[1] = p->maxTexture3D[2] = 16384;
  p->maxTexture1DLayered[0] = p->maxTexture2DLayered[0] = p->maxTexture2DLayered[1] = 32768;
  p->maxTexture1DLayered[1] = p->maxTexture2DLayered[2] = 2048;
  p->texturePitchAlignment = 32;
  p->surfaceAlignment = 512;
  return cudaSuccess;
}

__host__ inline int __cuda_attribute(const cudaDeviceProp& p, cudaDeviceAttr attribute) {
  switch (attribute) {
    case cudaDevAttrMaxThreadsPerBlock:
      return p.maxThreadsPerBlock;
    case cudaDevAttrMaxBlockDimX:
      return p.maxThreadsDim[0];
    case cudaDevAttrMaxBlockDimY:
      return p.maxThreadsDim[1];
    case cudaDevAttrMaxBlockDimZ:
      return p.maxThreadsDim[2];
    case cudaDevAttrMaxGridDimX:
      return p.maxGridSize[0];
    case cudaDevAttrMaxGridDimY:
      return p.maxGridSize[1];
    case cudaDevAttrMaxGridDimZ:
      return p.maxGridSize[2];
    case cudaDevAttrMaxSharedMemoryPerBlock:
      return p.sharedMemPerBlock;
    case cudaDevAttrTotalConstantMemory:
      return p.totalConstMem;
    case cudaDevAttrWarpSize:
      return p.warpSize;
    case cudaDevAttrMaxPitch:
      return p.memPitch;
    case cudaDevAttrMaxRegistersPerBlock:
      return p.regsPerBlock;
    case cudaDevAttrClockRate:
      return p.clockRate;
    case cudaDevAttrTextureAlignment:
      return p.textureAlignment;
    case cudaDevAttrGpuOverlap:
      return p.deviceOverlap;
    case cudaDevAttrMultiProcessorCount:
      return p.multiProcessorCount;
    case cudaDevAttrKernelExecTimeout:
      return p.kernelExecTimeoutEnabled;
    case cudaDevAttrIntegrated:
      return p.integrated;
    case cudaDevAttrCanMapHostMemory:
      return p.canMapHostMemory;
    case cudaDevAttrComputeMode:
      return p.computeMode;
    case cudaDevAttrConcurrentKernels:
      return p.concurrentKernels;
    case cudaDevAttrEccEnabled:
      return p.ECCEnabled;
    case cudaDevAttrPciBusId:
      return p.pciBusID;
    case cudaDevAttrPciDeviceId:
      return p.pciDeviceID;
    case cudaDevAttrTccDriver:
      return p.tccDriver;
    case cudaDevAttrMemoryClockRate:
      return p.memoryClockRate;
    case cudaDevAttrGlobalMemoryBusWidth:
      return p.memoryBusWidth;
    case cudaDevAttrL2CacheSize:
      return p.l2CacheSize;
    case cudaDevAttrMaxThreadsPerMultiProcessor:
      return p.maxThreadsPerMultiProcessor;
    case cudaDevAttrAsyncEngineCount:
      return p.asyncEngineCount;
    case cudaDevAttrUnifiedAddressing:
      return p.unifiedAddressing;
    case cudaDevAttrPciDomainId:
      return p.pciDomainID;
    case cudaDevAttrComputeCapabilityMajor:
      return p.major;
    case cudaDevAttrComputeCapabilityMinor:
      return p.minor;
    case cudaDevAttrStreamPrioritiesSupported:
      return p.streamPrioritiesSupported;
    case cudaDevAttrGlobalL1CacheSupported:
      return p.globalL1CacheSupported;
    case cudaDevAttrLocalL1CacheSupported:
      return p.localL1CacheSupported;
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor:
      return p.sharedMemPerMultiprocessor;
    case cudaDevAttrMaxRegistersPerMultiprocessor:
      return p.regsPerMultiprocessor;
    case cudaDevAttrManagedMemory:
      return p.managedMemory;
    case cudaDevAttrIsMultiGpuBoard:
      return p.isMultiGpuBoard;
    case cudaDevAttrSingleToDoublePrecisionPerfRatio:
      return p.singleToDoublePrecisionPerfRatio;
    case cudaDevAttrPageableMemoryAccess:
      return p.pageableMemoryAccess;
    case cudaDevAttrConcurrentManagedAccess:
      return p.concurrentManagedAccess;
    case cudaDevAttrComputePreemptionSupported:
      return p.computePreemptionSupported;
    case cudaDevAttrCooperativeLaunch:
      return p.cooperativeLaunch;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin:
      return p.sharedMemPerBlockOptin;
    case cudaDevAttrHostRegisterSupported:
      return p.hostRegisterSupported;
    case cudaDevAttrMaxBlocksPerMultiprocessor:
      return p.maxBlocksPerMultiProcessor;
    case cudaDevAttrReservedSharedMemoryPerBlock:
      return p.reservedSharedMemPerBlock;
    case cudaDevAttrMemoryPoolsSupported:
      return p.memoryPoolsSupported;
  }
  return 0;
}

__host__ inline cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute,
                                                   int device) {
  cudaDeviceProp properties;
  if (const cudaError_t status = cudaGetDeviceProperties(&properties, device)) return status;
  *value = __cuda_attribute(properties, attribute);
  return cudaSuccess;
}

template <class T>
__host__ cudaError_t __cuda_answer(T* result, T value) {
  *result = value;
  return cudaSuccess;
}
__host__ inline cudaError_t cudaGetDeviceCount(int* count) { return __cuda_answer(count, 1); }
__host__ inline cudaError_t cudaGetDevice(int* device) { return __cuda_answer(device, 0); }
__host__ inline cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp*) {
  return __cuda_answer(device, 0);
}
__host__ inline cudaError_t cudaDriverGetVersion(int* version) {
  return __cuda_answer(version, CUDART_VERSION);
}
__host__ inline cudaError_t cudaRuntimeGetVersion(int* version) {
  return __cuda_answer(version, CUDART_VERSION);
}

__host__ inline cudaError_t cudaInitDevice(int device, unsigned, unsigned) {
  return cudaSetDevice(device);
}

__host__ inline unsigned& __cuda_device_flags() {
  static unsigned flags = 0;
  return flags;
}
__host__ inline cudaError_t cudaSetDeviceFlags(unsigned flags) {
  return __cuda_answer(&__cuda_device_flags(), flags);
}
__host__ inline cudaError_t cudaGetDeviceFlags(unsigned* flags) {
  return __cuda_answer(flags, __cuda_device_flags() | cudaDeviceMapHost);
}

__host__ inline cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer) {
  *can = 0;
  return cudaSetDevice(device | peer);
}
__host__ inline cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags) {
  return cudaSetDevice(peer ? peer : -1);
}
__host__ inline cudaError_t cudaDeviceDisablePeerAccess(int peer) {
  return cudaSetDevice(peer ? peer : -1);
}

// The simulator has limits of its own; these are only remembered.
__host__ inline size_t& __cuda_limit(cudaLimit limit) {
  static size_t values[] = {1024, 8 << 20, 8 << 20, 2, 2048};
  return values[limit];
}
__host__ inline cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  if (limit == cudaLimitStackSize) __cuda_set_stack(value);
  return __cuda_answer(&__cuda_limit(limit), value);
}
__host__ inline cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return __cuda_answer(value, __cuda_limit(limit));
}
[[deprecated("CUDA 13 removed it: call cudaDeviceSetLimit")]]
__host__ inline cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value) {
  return cudaDeviceSetLimit(limit, value);
}
