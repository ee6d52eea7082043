// Launches by a call, attributes of kernels, cache preferences and occupancy.
#pragma once

#define cudaOccupancyDefault 0x00
#define cudaOccupancyDisableCachingOverride 0x01

enum cudaFuncCache {
  cudaFuncCachePreferNone,
  cudaFuncCachePreferShared,
  cudaFuncCachePreferL1,
  cudaFuncCachePreferEqual
};
enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault,
  cudaSharedMemBankSizeFourByte,
  cudaSharedMemBankSizeEightByte
};
enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100
};
enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout = 9
};

struct cudaFuncAttributes {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA,
      maxDynamicSharedSizeBytes, preferredShmemCarveout, clusterDimMustBeSet;
  [[unsupported("prelude-clusters")]] static int requiredClusterWidth, requiredClusterHeight,
      requiredClusterDepth, clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed;
};

extern "native" {
__host__ cudaError_t __cuda_launch(const void* kernel, const dim3* grid, const dim3* block,
                                   void** arguments, size_t shared_bytes, cudaStream_t stream,
                                   bool cooperative);
cudaError_t __cuda_get_attributes(const void* kernel, cudaFuncAttributes* out);
__host__ cudaError_t __cuda_set_attribute(const void* kernel, int attribute, int value);
__host__ cudaError_t __cuda_set_cache(const void* kernel, int preference);
__host__ cudaError_t __cuda_set_banks(const void* kernel, int config);
cudaError_t __cuda_resident_blocks(const void* kernel, int* blocks, int threads,
                                   size_t dynamic_shared, unsigned flags);
__host__ cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference);
cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference);
__host__ cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config);
__host__ cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* config);
}

template <class Kernel>
__host__ cudaError_t cudaLaunchKernel(Kernel kernel, dim3 grid, dim3 block, void** arguments,
                                      size_t shared_bytes = 0, cudaStream_t stream = 0) {
  return __cuda_launch((const void*)kernel, &grid, &block, arguments, shared_bytes, stream, false);
}
template <class Kernel>
__host__ cudaError_t cudaLaunchCooperativeKernel(Kernel kernel, dim3 grid, dim3 block,
                                                 void** arguments, size_t shared_bytes = 0,
                                                 cudaStream_t stream = 0) {
  return __cuda_launch((const void*)kernel, &grid, &block, arguments, shared_bytes, stream, true);
}

template <class Kernel>
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* out, Kernel kernel) {
  return __cuda_get_attributes((const void*)kernel, out);
}
template <class Kernel>
__host__ cudaError_t cudaFuncSetAttribute(Kernel kernel, cudaFuncAttribute attribute, int value) {
  return __cuda_set_attribute((const void*)kernel, attribute, value);
}
template <class Kernel>
__host__ cudaError_t cudaFuncSetCacheConfig(Kernel kernel, cudaFuncCache preference) {
  return __cuda_set_cache((const void*)kernel, preference);
}
template <class Kernel>
__host__ cudaError_t cudaFuncSetSharedMemConfig(Kernel kernel, cudaSharedMemConfig config) {
  return __cuda_set_banks((const void*)kernel, config);
}

template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel, int threads,
                                                          size_t dynamic_shared) {
  return __cuda_resident_blocks((const void*)kernel, blocks, threads, dynamic_shared, 0);
}
template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, Kernel kernel,
                                                                   int threads,
                                                                   size_t dynamic_shared,
                                                                   unsigned flags) {
  return __cuda_resident_blocks((const void*)kernel, blocks, threads, dynamic_shared, flags);
}

template <class Kernel, class BytesFor>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int* least_grid, int* block,
                                                           Kernel kernel, BytesFor dynamic_shared,
                                                           int largest = 0) {
  if (!least_grid || !block) return cudaErrorInvalidValue;
  cudaFuncAttributes attributes;
  if (cudaError_t status = cudaFuncGetAttributes(&attributes, kernel)) return status;
  if (largest == 0 || largest > attributes.maxThreadsPerBlock)
    largest = attributes.maxThreadsPerBlock;
  *least_grid = *block = 0;
  int best = 0;
  for (int threads = largest; threads > 0; threads = (threads - 1) / 32 * 32) {
    int blocks;
    if (const cudaError_t status = cudaOccupancyMaxActiveBlocksPerMultiprocessor(
            &blocks, kernel, threads, dynamic_shared(threads)))
      return status;
    if (blocks * threads <= best) continue;
    best = blocks * threads;
    *block = threads;
    *least_grid = blocks * __cuda_attribute(cudaDevAttrMultiProcessorCount);
  }
  return cudaSuccess;
}

template <class Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSize(int* least_grid, int* block, Kernel kernel,
                                               size_t dynamic_shared = 0, int largest = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMem(
      least_grid, block, kernel, [=](int) { return dynamic_shared; }, largest);
}
