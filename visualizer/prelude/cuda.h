// The driver API's header, which many programs include and few use.
#pragma once

#define CUDA_VERSION 13000

typedef int CUresult;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr;
typedef struct CUctx_st* CUcontext;
typedef struct CUmod_st* CUmodule;
typedef struct CUfunc_st* CUfunction;
typedef struct CUstream_st* CUstream;
constexpr CUresult CUDA_SUCCESS = 0;

#define __DRIVER_CALL(name) [[unsupported("prelude-driver-api")]] __host__ CUresult name(...);
__DRIVER_CALL(cuInit)
__DRIVER_CALL(cuGetErrorName)
__DRIVER_CALL(cuGetErrorString)
__DRIVER_CALL(cuDriverGetVersion)
__DRIVER_CALL(cuDeviceGet)
__DRIVER_CALL(cuDeviceGetCount)
__DRIVER_CALL(cuCtxCreate)
__DRIVER_CALL(cuCtxGetCurrent)
__DRIVER_CALL(cuMemAlloc)
__DRIVER_CALL(cuMemGetInfo)
__DRIVER_CALL(cuModuleLoad)
__DRIVER_CALL(cuLaunchKernel)
