// CUB's helpers for the host: its check of a status, questions on the device, and its allocator.
#pragma once

#include <cub/parts/types.h>

#define CubDebug(status) cub::Debug((cudaError_t)(status), __FILE__, __LINE__)
#define CubDebugExit(status) \
  if (CubDebug(status)) exit(1)

namespace cub {

// It clears the last error, and speaks only where the program defined CUB_STDERR.
__host__ inline cudaError_t Debug(cudaError_t status, const char* file, int line) {
  const cudaError_t last = cudaGetLastError();
  if (status == cudaSuccess) status = last;
#ifdef CUB_STDERR
  if (status != cudaSuccess) {
    fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", status, file, line, cudaGetErrorString(status));
  }
#endif
  return status;
}

__host__ inline int CurrentDevice() {
  int device;
  return cudaGetDevice(&device) == cudaSuccess ? device : -1;
}
__host__ inline int DeviceCount() {
  int count;
  return cudaGetDeviceCount(&count) == cudaSuccess ? count : -1;
}
// As __CUDA_ARCH__ writes it. Kernels are always compiled for the device that runs them.
__host__ inline cudaError_t SmVersion(int& version, int device = CurrentDevice()) {
  int major = 0, minor = 0;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device);
  const cudaError_t status =
      cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device);
  version = 100 * major + 10 * minor;
  return status;
}
__host__ inline cudaError_t PtxVersion(int& version, int device = CurrentDevice()) {
  return SmVersion(version, device);
}
template <class Kernel>
__host__ cudaError_t MaxSmOccupancy(int& blocks, Kernel kernel, int threads, int shared_bytes = 0) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes);
}
__host__ inline cudaError_t SyncStream(cudaStream_t stream) {
  return cudaStreamSynchronize(stream);
}

// It keeps no block for reuse, so that one which is used after DeviceFree is found to be.
class CachingDeviceAllocator {
 public:
  static constexpr unsigned INVALID_BIN = ~0u;
  static constexpr size_t INVALID_SIZE = ~0UL;
  static constexpr int INVALID_DEVICE_ORDINAL = -1;

  CachingDeviceAllocator(bool skip_cleanup = false, bool debug = false) {}
  CachingDeviceAllocator(unsigned bin_growth, unsigned min_bin, unsigned max_bin = INVALID_BIN,
                         size_t max_cached_bytes = INVALID_SIZE, bool skip_cleanup = false,
                         bool debug = false) {}

  // Unlike cudaMalloc, it gives an address for a request of no bytes.
  __host__ cudaError_t DeviceAllocate(void** pointer, size_t bytes, cudaStream_t stream = 0) {
    return cudaMalloc(pointer, bytes == 0 ? 1 : bytes);
  }
  __host__ cudaError_t DeviceAllocate(int device, void** pointer, size_t bytes,
                                      cudaStream_t stream = 0) {
    return DeviceAllocate(pointer, bytes, stream);
  }
  __host__ cudaError_t DeviceFree(void* pointer) { return cudaFree(pointer); }
  __host__ cudaError_t DeviceFree(int device, void* pointer) { return cudaFree(pointer); }
  __host__ cudaError_t FreeAllCached() { return cudaSuccess; }
  __host__ cudaError_t SetMaxCachedBytes(size_t bytes) { return cudaSuccess; }
};

}  // namespace cub
