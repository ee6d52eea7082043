// What the device says about itself. It answers as an H100 does.
#pragma once

// Each attribute, with its number, its member of cudaDeviceProp and its value.
// clang-format off
#define __CUDA_ATTRIBUTES(X) \
  X(cudaDevAttrMaxThreadsPerBlock, 1, maxThreadsPerBlock, 1024) \
  X(cudaDevAttrMaxBlockDimX, 2, maxThreadsDim[0], 1024) \
  X(cudaDevAttrMaxBlockDimY, 3, maxThreadsDim[1], 1024) \
  X(cudaDevAttrMaxBlockDimZ, 4, maxThreadsDim[2], 64) \
  X(cudaDevAttrMaxGridDimX, 5, maxGridSize[0], 2147483647) \
  X(cudaDevAttrMaxGridDimY, 6, maxGridSize[1], 65535) \
  X(cudaDevAttrMaxGridDimZ, 7, maxGridSize[2], 65535) \
  X(cudaDevAttrMaxSharedMemoryPerBlock, 8, sharedMemPerBlock, 49152) \
  X(cudaDevAttrTotalConstantMemory, 9, totalConstMem, 65536) \
  X(cudaDevAttrWarpSize, 10, warpSize, 32) \
  X(cudaDevAttrMaxPitch, 11, memPitch, 2147483647) \
  X(cudaDevAttrMaxRegistersPerBlock, 12, regsPerBlock, 65536) \
  X(cudaDevAttrClockRate, 13, clockRate, 1980000) \
  X(cudaDevAttrTextureAlignment, 14, textureAlignment, 512) \
  X(cudaDevAttrGpuOverlap, 15, deviceOverlap, 1) \
  X(cudaDevAttrMultiProcessorCount, 16, multiProcessorCount, 132) \
  X(cudaDevAttrKernelExecTimeout, 17, kernelExecTimeoutEnabled, 0) \
  X(cudaDevAttrIntegrated, 18, integrated, 0) \
  X(cudaDevAttrCanMapHostMemory, 19, canMapHostMemory, 1) \
  X(cudaDevAttrComputeMode, 20, computeMode, 0) \
  X(cudaDevAttrMaxTexture1DWidth, 21, maxTexture1D, 131072) \
  X(cudaDevAttrMaxTexture2DWidth, 22, maxTexture2D[0], 131072) \
  X(cudaDevAttrMaxTexture2DHeight, 23, maxTexture2D[1], 65536) \
  X(cudaDevAttrMaxTexture3DWidth, 24, maxTexture3D[0], 16384) \
  X(cudaDevAttrMaxTexture3DHeight, 25, maxTexture3D[1], 16384) \
  X(cudaDevAttrMaxTexture3DDepth, 26, maxTexture3D[2], 16384) \
  X(cudaDevAttrMaxTexture2DLayeredWidth, 27, maxTexture2DLayered[0], 32768) \
  X(cudaDevAttrMaxTexture2DLayeredHeight, 28, maxTexture2DLayered[1], 32768) \
  X(cudaDevAttrMaxTexture2DLayeredLayers, 29, maxTexture2DLayered[2], 2048) \
  X(cudaDevAttrSurfaceAlignment, 30, surfaceAlignment, 512) \
  X(cudaDevAttrConcurrentKernels, 31, concurrentKernels, 1) \
  X(cudaDevAttrEccEnabled, 32, ECCEnabled, 1) \
  X(cudaDevAttrPciBusId, 33, pciBusID, 0) \
  X(cudaDevAttrPciDeviceId, 34, pciDeviceID, 0) \
  X(cudaDevAttrTccDriver, 35, tccDriver, 0) \
  X(cudaDevAttrMemoryClockRate, 36, memoryClockRate, 2619000) \
  X(cudaDevAttrGlobalMemoryBusWidth, 37, memoryBusWidth, 5120) \
  X(cudaDevAttrL2CacheSize, 38, l2CacheSize, 52428800) \
  X(cudaDevAttrMaxThreadsPerMultiProcessor, 39, maxThreadsPerMultiProcessor, 2048) \
  X(cudaDevAttrAsyncEngineCount, 40, asyncEngineCount, 3) \
  X(cudaDevAttrUnifiedAddressing, 41, unifiedAddressing, 1) \
  X(cudaDevAttrMaxTexture1DLayeredWidth, 42, maxTexture1DLayered[0], 32768) \
  X(cudaDevAttrMaxTexture1DLayeredLayers, 43, maxTexture1DLayered[1], 2048) \
  X(cudaDevAttrMaxTexture2DGatherWidth, 45, maxTexture2DGather[0], 32768) \
  X(cudaDevAttrMaxTexture2DGatherHeight, 46, maxTexture2DGather[1], 32768) \
  X(cudaDevAttrMaxTexture3DWidthAlt, 47, maxTexture3DAlt[0], 8192) \
  X(cudaDevAttrMaxTexture3DHeightAlt, 48, maxTexture3DAlt[1], 8192) \
  X(cudaDevAttrMaxTexture3DDepthAlt, 49, maxTexture3DAlt[2], 32768) \
  X(cudaDevAttrPciDomainId, 50, pciDomainID, 0) \
  X(cudaDevAttrTexturePitchAlignment, 51, texturePitchAlignment, 32) \
  X(cudaDevAttrMaxTextureCubemapWidth, 52, maxTextureCubemap, 32768) \
  X(cudaDevAttrMaxTextureCubemapLayeredWidth, 53, maxTextureCubemapLayered[0], 32768) \
  X(cudaDevAttrMaxTextureCubemapLayeredLayers, 54, maxTextureCubemapLayered[1], 2046) \
  X(cudaDevAttrMaxSurface1DWidth, 55, maxSurface1D, 32768) \
  X(cudaDevAttrMaxSurface2DWidth, 56, maxSurface2D[0], 131072) \
  X(cudaDevAttrMaxSurface2DHeight, 57, maxSurface2D[1], 65536) \
  X(cudaDevAttrMaxSurface3DWidth, 58, maxSurface3D[0], 16384) \
  X(cudaDevAttrMaxSurface3DHeight, 59, maxSurface3D[1], 16384) \
  X(cudaDevAttrMaxSurface3DDepth, 60, maxSurface3D[2], 16384) \
  X(cudaDevAttrMaxSurface1DLayeredWidth, 61, maxSurface1DLayered[0], 32768) \
  X(cudaDevAttrMaxSurface1DLayeredLayers, 62, maxSurface1DLayered[1], 2048) \
  X(cudaDevAttrMaxSurface2DLayeredWidth, 63, maxSurface2DLayered[0], 32768) \
  X(cudaDevAttrMaxSurface2DLayeredHeight, 64, maxSurface2DLayered[1], 32768) \
  X(cudaDevAttrMaxSurface2DLayeredLayers, 65, maxSurface2DLayered[2], 2048) \
  X(cudaDevAttrMaxSurfaceCubemapWidth, 66, maxSurfaceCubemap, 32768) \
  X(cudaDevAttrMaxSurfaceCubemapLayeredWidth, 67, maxSurfaceCubemapLayered[0], 32768) \
  X(cudaDevAttrMaxSurfaceCubemapLayeredLayers, 68, maxSurfaceCubemapLayered[1], 2046) \
  X(cudaDevAttrMaxTexture1DLinearWidth, 69, maxTexture1DLinear, 268435456) \
  X(cudaDevAttrMaxTexture2DLinearWidth, 70, maxTexture2DLinear[0], 131072) \
  X(cudaDevAttrMaxTexture2DLinearHeight, 71, maxTexture2DLinear[1], 65000) \
  X(cudaDevAttrMaxTexture2DLinearPitch, 72, maxTexture2DLinear[2], 2097120) \
  X(cudaDevAttrMaxTexture2DMipmappedWidth, 73, maxTexture2DMipmap[0], 32768) \
  X(cudaDevAttrMaxTexture2DMipmappedHeight, 74, maxTexture2DMipmap[1], 32768) \
  X(cudaDevAttrComputeCapabilityMajor, 75, major, 9) \
  X(cudaDevAttrComputeCapabilityMinor, 76, minor, 0) \
  X(cudaDevAttrMaxTexture1DMipmappedWidth, 77, maxTexture1DMipmap, 32768) \
  X(cudaDevAttrStreamPrioritiesSupported, 78, streamPrioritiesSupported, 1) \
  X(cudaDevAttrGlobalL1CacheSupported, 79, globalL1CacheSupported, 1) \
  X(cudaDevAttrLocalL1CacheSupported, 80, localL1CacheSupported, 1) \
  X(cudaDevAttrMaxSharedMemoryPerMultiprocessor, 81, sharedMemPerMultiprocessor, 233472) \
  X(cudaDevAttrMaxRegistersPerMultiprocessor, 82, regsPerMultiprocessor, 65536) \
  X(cudaDevAttrManagedMemory, 83, managedMemory, 1) \
  X(cudaDevAttrIsMultiGpuBoard, 84, isMultiGpuBoard, 0) \
  X(cudaDevAttrMultiGpuBoardGroupID, 85, multiGpuBoardGroupID, 0) \
  X(cudaDevAttrHostNativeAtomicSupported, 86, hostNativeAtomicSupported, 0) \
  X(cudaDevAttrSingleToDoublePrecisionPerfRatio, 87, singleToDoublePrecisionPerfRatio, 2) \
  X(cudaDevAttrPageableMemoryAccess, 88, pageableMemoryAccess, 0) \
  X(cudaDevAttrConcurrentManagedAccess, 89, concurrentManagedAccess, 1) \
  X(cudaDevAttrComputePreemptionSupported, 90, computePreemptionSupported, 1) \
  X(cudaDevAttrCanUseHostPointerForRegisteredMem, 91, canUseHostPointerForRegisteredMem, 1) \
  X(cudaDevAttrCooperativeLaunch, 95, cooperativeLaunch, 1) \
  X(cudaDevAttrMaxSharedMemoryPerBlockOptin, 97, sharedMemPerBlockOptin, 232448) \
  X(cudaDevAttrHostRegisterSupported, 99, hostRegisterSupported, 1) \
  X(cudaDevAttrPageableMemoryAccessUsesHostPageTables, 100, \
    pageableMemoryAccessUsesHostPageTables, 0) \
  X(cudaDevAttrDirectManagedMemAccessFromHost, 101, directManagedMemAccessFromHost, 0) \
  X(cudaDevAttrMaxBlocksPerMultiprocessor, 106, maxBlocksPerMultiProcessor, 32) \
  X(cudaDevAttrMaxPersistingL2CacheSize, 108, persistingL2CacheMaxSize, 32768000) \
  X(cudaDevAttrMaxAccessPolicyWindowSize, 109, accessPolicyMaxWindowSize, 134217728) \
  X(cudaDevAttrReservedSharedMemoryPerBlock, 111, reservedSharedMemPerBlock, 1024) \
  X(cudaDevAttrSparseCudaArraySupported, 112, sparseCudaArraySupported, 1) \
  X(cudaDevAttrHostRegisterReadOnlySupported, 113, hostRegisterReadOnlySupported, 1) \
  X(cudaDevAttrMemoryPoolsSupported, 115, memoryPoolsSupported, 1) \
  X(cudaDevAttrGPUDirectRDMASupported, 116, gpuDirectRDMASupported, 1) \
  X(cudaDevAttrClusterLaunch, 120, clusterLaunch, 1) \
  X(cudaDevAttrIpcEventSupport, 125, ipcEventSupported, 1)
// clang-format on

#define __CUDA_ATTRIBUTE_CASE(name, number, member, value) \
  case number:                                             \
    return value;
#define __CUDA_PROPERTY(name, number, member, value) p->member = value;

enum cudaDeviceAttr { __CUDA_ATTRIBUTES(__CUDA_ENUMERATOR) };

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
__host__ cudaError_t __cuda_get_attribute(int* result, int value, int device);
__host__ size_t __cuda_memory_size();
}

__host__ inline int __cuda_attribute(int attribute) {
  switch (attribute) { __CUDA_ATTRIBUTES(__CUDA_ATTRIBUTE_CASE) }
  return -1;
}
__host__ inline cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute,
                                                   int device) {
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
