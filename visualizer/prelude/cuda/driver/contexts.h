// The driver API's errors, devices and contexts. Every context shares the one device's memory.
#pragma once

#include <cuda/diagnosis.h>
#include <cuda/driver/attributes.h>
#include <cuda/driver/types.h>

extern "native" {
__host__ unsigned long long __cuda_runtime_calls();
}

#define __DRIVER_ERROR_CASE(name, number) \
  case number:                            \
    return #name;

inline const char* __driver_error_name(int error) {
  switch (error) { __DRIVER_ERRORS(__DRIVER_ERROR_CASE) }
  return nullptr;
}
__host__ inline CUresult cuGetErrorName(CUresult error, const char** name) {
  *name = __driver_error_name(error);
  return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}
__host__ inline CUresult cuGetErrorString(CUresult error, const char** text) {
  const CUresult status = cuGetErrorName(error, text);
  if (!status) *text = cudaGetErrorString((cudaError_t)error);
  return status;
}

struct CUctx_st {
  bool live;
};

struct __driver_state {
  static constexpr int deepest = 64;

  bool initialized;
  CUctx_st primary;  // live once it has been retained, or the runtime has used it
  int created;       // and not yet destroyed
  CUcontext stack[deepest];
  int depth;
  unsigned long long runtime_calls;  // when the stack was last looked at

  // A call of the runtime that finds no context takes the primary one.
  CUcontext current() {
    if (depth == 0 && __cuda_runtime_calls() != runtime_calls) {
      initialized = primary.live = true;
      stack[depth++] = &primary;
    }
    runtime_calls = __cuda_runtime_calls();
    return depth == 0 ? nullptr : stack[depth - 1];
  }
};
inline __driver_state __driver = {};

__host__ inline CUresult __check_initialized() {
  if (__driver.current() || __driver.initialized) return CUDA_SUCCESS;
  return (CUresult)__cuda_refuse(cudaErrorInitializationError, "prelude-driver-not-initialized");
}
__host__ inline CUresult __check_context(CUcontext context) {
  if (CUresult status = __check_initialized()) return status;
  if (context && context->live) return CUDA_SUCCESS;
  return (CUresult)__cuda_refuse(cudaErrorDeviceUninitialized, "prelude-no-context");
}

// Defines a call as one of the runtime's, which is made once the check has passed.
#define __DRIVER_CALL(check, declarator, ...)   \
  __host__ inline CUresult declarator {         \
    if (CUresult status = check) return status; \
    return (CUresult)(__VA_ARGS__);             \
  }
#define __DEVICE_CALL(...) __DRIVER_CALL(__check_initialized(), __VA_ARGS__)
#define __CONTEXT_CALL(...) __DRIVER_CALL(__check_context(__driver.current()), __VA_ARGS__)

__host__ inline CUresult cuInit(unsigned flags) {
  if (flags != 0) return (CUresult)__cuda_refuse(cudaErrorInvalidValue, "prelude-flags-not-zero");
  __driver.initialized = true;
  return CUDA_SUCCESS;
}
__host__ inline CUresult cuDriverGetVersion(int* version) {
  return (CUresult)cudaDriverGetVersion(version);
}

// Devices

__DEVICE_CALL(cuDeviceGetCount(int* count), cudaGetDeviceCount(count))
__DEVICE_CALL(cuDeviceGet(CUdevice* device, int ordinal), __cuda_answer(device, 0, ordinal))
__DEVICE_CALL(cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device),
              cudaDeviceGetAttribute(value, (cudaDeviceAttr)attribute, device))
__DEVICE_CALL(cuDeviceCanAccessPeer(int* can, CUdevice device, CUdevice peer),
              cudaDeviceCanAccessPeer(can, device, peer))

__host__ inline CUresult __device_properties(cudaDeviceProp& properties, CUdevice device) {
  if (CUresult status = __check_initialized()) return status;
  return (CUresult)cudaGetDeviceProperties(&properties, device);
}
__host__ inline CUresult cuDeviceGetName(char* name, int size, CUdevice device) {
  cudaDeviceProp properties;
  const CUresult status = __device_properties(properties, device);
  if (!status) snprintf(name, size, "%s", properties.name);
  return status;
}
__host__ inline CUresult cuDeviceTotalMem(size_t* bytes, CUdevice device) {
  cudaDeviceProp properties;
  const CUresult status = __device_properties(properties, device);
  if (!status) *bytes = properties.totalGlobalMem;
  return status;
}
__host__ inline CUresult cuDeviceComputeCapability(int* major, int* minor, CUdevice device) {
  cudaDeviceProp properties;
  const CUresult status = __device_properties(properties, device);
  if (!status) *major = properties.major, *minor = properties.minor;
  return status;
}

// Contexts

__host__ inline CUresult cuCtxGetCurrent(CUcontext* context) {
  const CUresult status = __check_initialized();
  if (!status) *context = __driver.current();
  return status;
}
__host__ inline CUresult cuCtxPushCurrent(CUcontext context) {
  if (CUresult status = __check_context(context)) return status;
  if (__driver.depth == __driver_state::deepest) __report("unsupported", "prelude-many-contexts");
  __driver.stack[__driver.depth++] = context;
  return CUDA_SUCCESS;
}
__host__ inline CUresult cuCtxPopCurrent(CUcontext* context) {
  if (CUresult status = __check_context(__driver.current())) return status;
  --__driver.depth;
  if (context) *context = __driver.stack[__driver.depth];
  return CUDA_SUCCESS;
}
__host__ inline CUresult cuCtxSetCurrent(CUcontext context) {
  if (__driver.current()) --__driver.depth;
  return context ? cuCtxPushCurrent(context) : __check_initialized();
}

__host__ inline CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams* parameters,
                                     unsigned flags, CUdevice device) {
  if (CUresult status = cuDeviceGet(&device, device)) return status;
  ++__driver.created;
  return cuCtxPushCurrent(*context = new CUctx_st{true});
}
[[deprecated("prelude-context-parameters")]]
__host__ inline CUresult cuCtxCreate(CUcontext* context, unsigned flags, CUdevice device) {
  return cuCtxCreate(context, nullptr, flags, device);
}
// The last context takes the device's memory with it.
__host__ inline CUresult cuCtxDestroy(CUcontext context) {
  if (CUresult status = __check_context(context)) return status;
  if (__driver.current() == context) --__driver.depth;
  context->live = false;
  return --__driver.created == 0 && !__driver.primary.live ? (CUresult)cudaDeviceReset()
                                                           : CUDA_SUCCESS;
}

__host__ inline CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device) {
  if (CUresult status = cuDeviceGet(&device, device)) return status;
  __driver.primary.live = true;
  *context = &__driver.primary;
  return CUDA_SUCCESS;
}
__host__ inline CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
  return cuDeviceGet(&device, device);
}

__CONTEXT_CALL(cuCtxGetDevice(CUdevice* device), cudaGetDevice(device))
__CONTEXT_CALL(cuCtxSynchronize(), cudaDeviceSynchronize())
__CONTEXT_CALL(cuCtxSetLimit(CUlimit limit, size_t value),
               cudaDeviceSetLimit((cudaLimit)limit, value))
__CONTEXT_CALL(cuCtxGetLimit(size_t* value, CUlimit limit),
               cudaDeviceGetLimit(value, (cudaLimit)limit))
