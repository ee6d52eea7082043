// Launches and streams with attributes. Only `cooperative` changes a result here. The rest steer
// caches and scheduling, so they are checked and remembered.
#pragma once

#include <cuda/diagnosis.h>

enum cudaAccessProperty {
  cudaAccessPropertyNormal,
  cudaAccessPropertyStreaming,
  cudaAccessPropertyPersisting
};
struct cudaAccessPolicyWindow {
  void* base_ptr;
  size_t num_bytes;
  float hitRatio;
  cudaAccessProperty hitProp, missProp;
};
enum cudaSynchronizationPolicy {
  cudaSyncPolicyAuto = 1,
  cudaSyncPolicySpin,
  cudaSyncPolicyYield,
  cudaSyncPolicyBlockingSync
};

enum cudaLaunchAttributeID {
  cudaLaunchAttributeIgnore,
  cudaLaunchAttributeAccessPolicyWindow,
  cudaLaunchAttributeCooperative,
  cudaLaunchAttributeSynchronizationPolicy,
  cudaLaunchAttributeClusterDimension,
  cudaLaunchAttributeProgrammaticStreamSerialization = 6,
  cudaLaunchAttributePriority = 8,
  cudaLaunchAttributePreferredSharedMemoryCarveout = 14
};
union cudaLaunchAttributeValue {
  char pad[64];
  cudaAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  cudaSynchronizationPolicy syncPolicy;
  uint3 clusterDim;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned sharedMemCarveout;
};
struct cudaLaunchAttribute {
  cudaLaunchAttributeID id;
  cudaLaunchAttributeValue val;
};
struct cudaLaunchConfig_t {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute* attrs;
  unsigned numAttrs;
};

typedef cudaLaunchAttributeID cudaStreamAttrID;
typedef cudaLaunchAttributeValue cudaStreamAttrValue;
#define cudaStreamAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaStreamAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define cudaStreamAttributePriority cudaLaunchAttributePriority

__host__ inline cudaError_t __check_attribute(cudaLaunchAttributeID id,
                                              const cudaLaunchAttributeValue* value) {
  if (!value) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-settings");
  if (id == cudaLaunchAttributeClusterDimension &&
      value->clusterDim.x * value->clusterDim.y * value->clusterDim.z != 1) {
    __report("unsupported", "prelude-launch-in-clusters");
  }
  if (id != cudaLaunchAttributeAccessPolicyWindow) return cudaSuccess;
  // Programs turn a window off by setting nothing but its size.
  const cudaAccessPolicyWindow& window = value->accessPolicyWindow;
  const bool valid = window.num_bytes == 0 ||
                     (window.num_bytes <= __cuda_attribute(cudaDevAttrMaxAccessPolicyWindowSize) &&
                      window.hitRatio >= 0 && window.hitRatio <= 1);
  return valid ? cudaSuccess : __cuda_refuse(cudaErrorInvalidValue, "prelude-policy-window");
}

__host__ inline cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config,
                                                const void* kernel, void** arguments) {
  if (!config) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-settings");
  bool cooperative = false;
  for (unsigned index = 0; index < config->numAttrs; ++index) {
    const cudaLaunchAttribute& each = config->attrs[index];
    if (cudaError_t status = __check_attribute(each.id, &each.val)) return status;
    if (each.id == cudaLaunchAttributeCooperative) cooperative = each.val.cooperative;
  }
  return __cuda_launch(kernel, &config->gridDim, &config->blockDim, arguments,
                       config->dynamicSmemBytes, config->stream, cooperative);
}

// Converts each argument to its parameter's type, as a call would.
template <class... Parameters>
struct __launcher {
  __host__ static cudaError_t launch(const cudaLaunchConfig_t* config, const void* kernel,
                                     Parameters... converted) {
    void* arguments[] = {(void*)&converted..., nullptr};
    return cudaLaunchKernelExC(config, kernel, arguments);
  }
};
template <class... Parameters, class... Arguments>
__host__ cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config,
                                        void (*kernel)(Parameters...), Arguments&&... arguments) {
  return __launcher<Parameters...>::launch(config, (const void*)kernel, arguments...);
}

// A dependent launch may start early, and here never does.
__device__ inline void cudaTriggerProgrammaticLaunchCompletion() {}
__device__ inline void cudaGridDependencySynchronize() {}

// What has been set on streams and on nodes of graphs, the newest first.
struct __set_attribute {
  const void* owner;
  cudaLaunchAttribute attribute;
  __set_attribute* older;
};
inline __set_attribute* __set_attributes = nullptr;

__host__ inline __set_attribute* __find_attribute(const void* owner, cudaLaunchAttributeID id) {
  __set_attribute* each = __set_attributes;
  while (each && (each->owner != owner || each->attribute.id != id)) each = each->older;
  return each;
}
__host__ inline cudaError_t __remember_attribute(const void* owner, cudaLaunchAttributeID id,
                                                 const cudaLaunchAttributeValue* value) {
  if (cudaError_t status = __check_attribute(id, value)) return status;
  __set_attribute* set = __find_attribute(owner, id);
  if (!set) set = __set_attributes = new __set_attribute{owner, {id}, __set_attributes};
  set->attribute.val = *value;
  return cudaSuccess;
}
__host__ inline cudaError_t __recall_attribute(const void* owner, cudaLaunchAttributeID id,
                                               cudaLaunchAttributeValue* value) {
  if (!value) return __cuda_answer(nullptr, 0);
  const __set_attribute* set = __find_attribute(owner, id);
  *value = set ? set->attribute.val : cudaLaunchAttributeValue{};
  return cudaSuccess;
}

__host__ inline cudaError_t __check_stream(cudaStream_t stream) {
  unsigned flags;
  return cudaStreamGetFlags(stream, &flags);
}
__host__ inline cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID id,
                                                   const cudaStreamAttrValue* value) {
  if (cudaError_t status = __check_stream(stream)) return status;
  return __remember_attribute(stream, id, value);
}
__host__ inline cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID id,
                                                   cudaStreamAttrValue* value) {
  if (cudaError_t status = __check_stream(stream)) return status;
  return __recall_attribute(stream, id, value);
}
__host__ inline cudaError_t cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from) {
  for (const cudaStreamAttrID id :
       {cudaStreamAttributeAccessPolicyWindow, cudaStreamAttributeSynchronizationPolicy}) {
    cudaStreamAttrValue value;
    if (cudaError_t status = cudaStreamGetAttribute(from, id, &value)) return status;
    if (cudaError_t status = cudaStreamSetAttribute(to, id, &value)) return status;
  }
  return cudaSuccess;
}

// There is no cache to reset.
__host__ inline cudaError_t cudaCtxResetPersistingL2Cache() { return __check_stream(0); }
