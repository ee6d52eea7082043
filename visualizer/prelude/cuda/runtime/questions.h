// Questions about the device that few programs ask.
#pragma once

#include <cuda/diagnosis.h>

enum cudaDeviceP2PAttr {
  cudaDevP2PAttrPerformanceRank = 1,
  cudaDevP2PAttrAccessSupported,
  cudaDevP2PAttrNativeAtomicSupported,
  cudaDevP2PAttrCudaArrayAccessSupported
};

// It takes two devices.
__host__ inline cudaError_t cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr attribute,
                                                      int from, int to) {
  return __cuda_answer(value, 0, from ? from : to ? to : 1);
}

constexpr char __place_on_bus[] = "0000:00:00.0";

__host__ inline cudaError_t cudaDeviceGetPCIBusId(char* text, int size, int device) {
  int unused;
  if (cudaError_t status = __cuda_answer(text ? &unused : nullptr, 0, device)) return status;
  snprintf(text, size, "%s", __place_on_bus);
  return cudaSuccess;
}
__host__ inline cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* text) {
  return __cuda_answer(device, 0, strcmp(text, __place_on_bus) == 0 ? 0 : 1);
}

__host__ inline cudaError_t cudaStreamGetDevice(cudaStream_t stream, int* device) {
  unsigned flags;
  if (cudaError_t status = cudaStreamGetFlags(stream, &flags)) return status;
  return __cuda_answer(device, 0);
}

// Like the real one, this leaves out what the driver reserves for each block.
template <class Kernel>
__host__ cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, Kernel kernel,
                                                               int blocks, int threads) {
  cudaFuncAttributes attributes;
  int most;
  if (!bytes) return __cuda_answer(nullptr, 0);
  if (cudaError_t status = cudaFuncGetAttributes(&attributes, kernel)) return status;
  if (cudaError_t status = cudaOccupancyMaxActiveBlocksPerMultiprocessor(&most, kernel, threads, 0))
    return status;
  if (blocks < 1 || blocks > most)
    return __cuda_refuse(cudaErrorInvalidValue, "prelude-too-many-resident");
  const size_t share = __cuda_attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor) / blocks;
  *bytes = min(share - attributes.sharedSizeBytes, (size_t)attributes.maxDynamicSharedSizeBytes);
  return cudaSuccess;
}

// No flag changes the answer, since there is no cache to leave room for.
template <class Kernel>
cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int* least_grid, int* block, Kernel kernel,
                                                        size_t dynamic_shared = 0, int largest = 0,
                                                        unsigned flags = 0) {
  return cudaOccupancyMaxPotentialBlockSize(least_grid, block, kernel, dynamic_shared, largest);
}
template <class Kernel, class BytesFor>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int* least_grid, int* block,
                                                                    Kernel kernel,
                                                                    BytesFor dynamic_shared,
                                                                    int largest = 0,
                                                                    unsigned flags = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMem(least_grid, block, kernel, dynamic_shared,
                                                        largest);
}

__host__ inline cudaError_t cudaSetValidDevices(int* devices, int count) {
  if (count < 0 || count > 1) return __cuda_refuse(cudaErrorInvalidValue, "prelude-one-device");
  int unused;
  return __cuda_answer(&unused, 0, count == 1 && devices ? *devices : 0);
}
