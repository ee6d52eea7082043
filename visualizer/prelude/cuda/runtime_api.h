// The CUDA runtime's interface. Its natives are in src/machine/runtime.
#pragma once

// clang-format off: each of these builds on those before it
#include <cuda/runtime/errors.h>
#include <cuda/runtime/streams.h>
#include <cuda/runtime/device.h>
#include <cuda/runtime/properties.h>
#include <cuda/runtime/kernels.h>
#include <cuda/runtime/allocation.h>
#include <cuda/runtime/copies.h>
// clang-format on

#pragma on_mention                                                                          \
    "cuda/graphs.h"                                                                         \
    "cudaGraph* cuda*NodeParams cudaKernelNode* cudaMemsetParams* cudaDeviceGraphMemTrim"   \
    "cudaStreamCapture* cudaStreamBeginCapture* cudaStreamEndCapture cudaStreamIsCapturing" \
    "cudaStreamGetCaptureInfo* cudaThreadExchangeStreamCaptureMode"
#pragma on_mention         \
    "cuda/runtime/pools.h" \
    "cudaMemPool* cudaDevice*MemPool cudaMallocFromPoolAsync cudaMemAccess* cudaMemAllocation*"
#pragma on_mention                                                                            \
    "cuda/runtime/launch_attributes.h"                                                        \
    "cudaLaunchAttribute* cudaLaunchConfig_t cudaLaunchKernelEx* cudaStreamAttr* cudaAccess*" \
    "cudaStream*Attribute cudaStreamCopyAttributes cudaCtxResetPersistingL2Cache"             \
    "cudaTriggerProgrammaticLaunchCompletion cudaGridDependencySynchronize"
#pragma on_mention                                                                      \
    "cuda/runtime/questions.h"                                                          \
    "cudaDev*P2PAttr cudaDevP2PAttr* cudaDeviceGetP2PAttribute cudaDeviceGet*PCIBusId"  \
    "cudaStreamGetDevice cudaOccupancyAvailableDynamicSMemPerBlock cudaSetValidDevices" \
    "cudaOccupancyMaxPotential*WithFlags"
#pragma on_mention           \
    "cuda/runtime/renamed.h" \
    "cudaThread* cuda*_v2"
#pragma on_mention           \
    "cuda/aligned_vectors.h" \
    "*4_16a *4_32a"
