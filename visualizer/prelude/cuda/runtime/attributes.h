// Each attribute of the device: its name, its number, its member of cudaDeviceProp and its value.
// Programs see the first three. The runtime (src/machine/runtime/attributes.cpp) includes this file
// too and computes the values, which name the figures of src/device/gpus.h where those have them.
#pragma once

// clang-format off
#define __CUDA_ATTRIBUTES(X) \
  X(cudaDevAttrMaxThreadsPerBlock, 1, maxThreadsPerBlock, kThreadsPerBlock) \
  X(cudaDevAttrMaxBlockDimX, 2, maxThreadsDim[0], kLargestBlock[0]) \
  X(cudaDevAttrMaxBlockDimY, 3, maxThreadsDim[1], kLargestBlock[1]) \
  X(cudaDevAttrMaxBlockDimZ, 4, maxThreadsDim[2], kLargestBlock[2]) \
  X(cudaDevAttrMaxGridDimX, 5, maxGridSize[0], kLargestGrid[0]) \
  X(cudaDevAttrMaxGridDimY, 6, maxGridSize[1], kLargestGrid[1]) \
  X(cudaDevAttrMaxGridDimZ, 7, maxGridSize[2], kLargestGrid[2]) \
  X(cudaDevAttrMaxSharedMemoryPerBlock, 8, sharedMemPerBlock, kSharedPerBlock) \
  X(cudaDevAttrTotalConstantMemory, 9, totalConstMem, kConstantBytes) \
  X(cudaDevAttrWarpSize, 10, warpSize, kWarpSize) \
  X(cudaDevAttrMaxPitch, 11, memPitch, 2147483647) \
  X(cudaDevAttrMaxRegistersPerBlock, 12, regsPerBlock, kRegistersPerSm) \
  X(cudaDevAttrClockRate, 13, clockRate, kSimulated.clock_khz) \
  X(cudaDevAttrTextureAlignment, 14, textureAlignment, 512) \
  X(cudaDevAttrGpuOverlap, 15, deviceOverlap, 1) \
  X(cudaDevAttrMultiProcessorCount, 16, multiProcessorCount, kSimulated.sms) \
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
  X(cudaDevAttrMemoryClockRate, 36, memoryClockRate, kSimulated.memory_clock_khz) \
  X(cudaDevAttrGlobalMemoryBusWidth, 37, memoryBusWidth, kSimulated.memory_bus_bits) \
  X(cudaDevAttrL2CacheSize, 38, l2CacheSize, kSimulated.l2_bytes) \
  X(cudaDevAttrMaxThreadsPerMultiProcessor, 39, maxThreadsPerMultiProcessor, \
    kSimulated.architecture.warps_per_sm * kWarpSize) \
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
  X(cudaDevAttrComputeCapabilityMajor, 75, major, kSimulated.architecture.capability / 10) \
  X(cudaDevAttrComputeCapabilityMinor, 76, minor, kSimulated.architecture.capability % 10) \
  X(cudaDevAttrMaxTexture1DMipmappedWidth, 77, maxTexture1DMipmap, 32768) \
  X(cudaDevAttrStreamPrioritiesSupported, 78, streamPrioritiesSupported, 1) \
  X(cudaDevAttrGlobalL1CacheSupported, 79, globalL1CacheSupported, 1) \
  X(cudaDevAttrLocalL1CacheSupported, 80, localL1CacheSupported, 1) \
  X(cudaDevAttrMaxSharedMemoryPerMultiprocessor, 81, sharedMemPerMultiprocessor, \
    kSimulated.architecture.shared_per_sm) \
  X(cudaDevAttrMaxRegistersPerMultiprocessor, 82, regsPerMultiprocessor, kRegistersPerSm) \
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
  X(cudaDevAttrMaxSharedMemoryPerBlockOptin, 97, sharedMemPerBlockOptin, \
    kSimulated.architecture.opt_in_shared_per_block()) \
  X(cudaDevAttrHostRegisterSupported, 99, hostRegisterSupported, 1) \
  X(cudaDevAttrPageableMemoryAccessUsesHostPageTables, 100, \
    pageableMemoryAccessUsesHostPageTables, 0) \
  X(cudaDevAttrDirectManagedMemAccessFromHost, 101, directManagedMemAccessFromHost, 0) \
  X(cudaDevAttrMaxBlocksPerMultiprocessor, 106, maxBlocksPerMultiProcessor, \
    kSimulated.architecture.blocks_per_sm) \
  X(cudaDevAttrMaxPersistingL2CacheSize, 108, persistingL2CacheMaxSize, \
    kSimulated.largest_persisting_l2_bytes) \
  X(cudaDevAttrMaxAccessPolicyWindowSize, 109, accessPolicyMaxWindowSize, 134217728) \
  X(cudaDevAttrReservedSharedMemoryPerBlock, 111, reservedSharedMemPerBlock, \
    kSimulated.architecture.reserved_shared) \
  X(cudaDevAttrSparseCudaArraySupported, 112, sparseCudaArraySupported, 1) \
  X(cudaDevAttrHostRegisterReadOnlySupported, 113, hostRegisterReadOnlySupported, 1) \
  X(cudaDevAttrMemoryPoolsSupported, 115, memoryPoolsSupported, 1) \
  X(cudaDevAttrGPUDirectRDMASupported, 116, gpuDirectRDMASupported, 1) \
  X(cudaDevAttrClusterLaunch, 120, clusterLaunch, 1) \
  X(cudaDevAttrIpcEventSupport, 125, ipcEventSupported, 1)
// clang-format on
