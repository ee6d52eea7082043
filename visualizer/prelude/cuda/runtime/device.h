// Choosing the device, and its flags and limits.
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
#define cudaDeviceScheduleMask 0x07
#define cudaDeviceMapHost 0x08
#define cudaDeviceLmemResizeToMax 0x10
#define cudaPeerAccessDefault 0x00
#define cudaInitDeviceFlagsAreValid 0x01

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
  cudaLimitDevRuntimePendingLaunchCount,
  cudaLimitMaxL2FetchGranularity,
  cudaLimitPersistingL2CacheSize
};

extern "native" {
cudaError_t __cuda_answer(int* result, int value, int device = 0);
__host__ cudaError_t cudaSetDevice(int device);
__host__ cudaError_t cudaSetDeviceFlags(unsigned flags);
__host__ cudaError_t cudaGetDeviceFlags(unsigned* flags);
__host__ cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags);
__host__ cudaError_t cudaDeviceDisablePeerAccess(int peer);
__host__ cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value);
cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit);
__host__ cudaError_t cudaDeviceReset();
__host__ cudaError_t cudaMemGetInfo(size_t* free, size_t* total);
}

inline cudaError_t cudaGetDeviceCount(int* count) { return __cuda_answer(count, 1); }
inline cudaError_t cudaGetDevice(int* device) { return __cuda_answer(device, 0); }
__host__ inline cudaError_t cudaDriverGetVersion(int* version) {
  return __cuda_answer(version, CUDART_VERSION);
}
inline cudaError_t cudaRuntimeGetVersion(int* version) {
  return __cuda_answer(version, CUDART_VERSION);
}
__host__ inline cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer) {
  return __cuda_answer(can, 0, device ? device : peer);
}

__host__ inline cudaError_t cudaInitDevice(int device, unsigned device_flags, unsigned flags) {
  if (cudaError_t status = cudaSetDevice(device)) return status;
  return flags & cudaInitDeviceFlagsAreValid ? cudaSetDeviceFlags(device_flags) : cudaSuccess;
}
