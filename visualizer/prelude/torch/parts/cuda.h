// Streams, guards, and the helpers for kernels and their launches. There is one device.
#pragma once

#define C10_CUDA_CHECK(call)                                               \
  do {                                                                     \
    const cudaError_t c10_status = (call);                                 \
    TORCH_CHECK(c10_status == cudaSuccess, cudaGetErrorString(c10_status)) \
  } while (false)
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_CHECK(cudaGetLastError())

#define CUDA_KERNEL_LOOP_TYPE(i, n, Index) \
  for (Index i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x * gridDim.x)
#define CUDA_KERNEL_LOOP(i, n) CUDA_KERNEL_LOOP_TYPE(i, n, int)

template <class T, class Value>
__device__ T gpuAtomicAdd(T* to, Value value) {
  if constexpr (std::is_class<T>::value) {
    return atomicAdd(&to->raw, T(value).raw);
  } else if constexpr (std::is_same<T, int64_t>::value) {
    return atomicAdd(reinterpret_cast<unsigned long long*>(to), value);
  } else {
    return atomicAdd(to, T(value));
  }
}
template <class T, class Value>
__device__ void gpuAtomicAddNoReturn(T* to, Value value) {
  gpuAtomicAdd(to, value);
}
template <class T, class = decltype(T::raw)>
__device__ T atomicAdd(T* to, typename std::common_type<T>::type value) {
  return gpuAtomicAdd(to, value);
}

namespace at {
inline std::optional<Device> device_of(const Tensor& tensor) { return tensor.device(); }

struct DeviceGuard {
  DeviceGuard() {}
  template <class Where>
  DeviceGuard(const Where&) {}
};
using OptionalDeviceGuard = DeviceGuard;
struct NoGradGuard {
  NoGradGuard() {}
};
}  // namespace at

namespace at::cuda {
using CUDAGuard = DeviceGuard;
using OptionalCUDAGuard = DeviceGuard;

struct CUDAStream {
  cudaStream_t handle;
  operator cudaStream_t() const { return handle; }
  cudaStream_t stream() const { return handle; }
  void synchronize() const { cudaStreamSynchronize(handle); }
};

inline CUDAStream& current_stream() {
  static CUDAStream current = {nullptr};
  return current;
}
inline CUDAStream getCurrentCUDAStream(int = -1) { return current_stream(); }
inline CUDAStream getDefaultCUDAStream(int = -1) { return {nullptr}; }
inline void setCurrentCUDAStream(CUDAStream stream) { current_stream() = stream; }
inline CUDAStream getStreamFromPool(bool = false, int = -1) {
  CUDAStream made;
  cudaStreamCreate(&made.handle);
  return made;
}

struct CUDAStreamGuard {
  CUDAStream before;
  explicit CUDAStreamGuard(CUDAStream stream) : before(current_stream()) {
    current_stream() = stream;
  }
  ~CUDAStreamGuard() { current_stream() = before; }
};

inline cudaDeviceProp* getDeviceProperties(int device) {
  static cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, device);
  return &properties;
}
inline cudaDeviceProp* getCurrentDeviceProperties() { return getDeviceProperties(0); }
inline DeviceIndex current_device() { return 0; }
inline DeviceIndex device_count() { return 1; }
inline void set_device(int device) { cudaSetDevice(device); }
inline bool is_available() { return true; }
inline int warp_size() { return 32; }
inline void synchronize(int = -1) { cudaDeviceSynchronize(); }
inline void device_synchronize() { cudaDeviceSynchronize(); }
template <class T>
__host__ __device__ T ATenCeilDiv(T a, T b) {
  return ceil_div(a, b);
}
}  // namespace at::cuda
