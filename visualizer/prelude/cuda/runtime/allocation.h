// Device, pinned and managed memory.
#pragma once

#define cudaHostAllocDefault 0x00
#define cudaHostAllocPortable 0x01
#define cudaHostAllocMapped 0x02
#define cudaHostAllocWriteCombined 0x04
#define cudaHostRegisterDefault 0x00
#define cudaHostRegisterPortable 0x01
#define cudaHostRegisterMapped 0x02
#define cudaHostRegisterReadOnly 0x08
#define cudaMemAttachGlobal 0x01
#define cudaMemAttachHost 0x02
#define cudaMemAttachSingle 0x04

struct cudaExtent {
  size_t width, height, depth;
};
struct cudaPos {
  size_t x, y, z;
};
struct cudaPitchedPtr {
  void* ptr;
  size_t pitch, xsize, ysize;
};
inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  return {width, height, depth};
}
inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) { return {x, y, z}; }
inline cudaPitchedPtr make_cudaPitchedPtr(void* data, size_t pitch, size_t width, size_t height) {
  return {data, pitch, width, height};
}

enum cudaMemoryType {
  cudaMemoryTypeUnregistered,
  cudaMemoryTypeHost,
  cudaMemoryTypeDevice,
  cudaMemoryTypeManaged
};
struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
  [[unsupported("prelude-pointer-type")]] static int memoryType, isManaged;
};

extern "native" {
cudaError_t cudaMalloc(void** pointer, size_t bytes);
__host__ cudaError_t cudaMallocManaged(void** pointer, size_t bytes,
                                       unsigned flags = cudaMemAttachGlobal);
__host__ cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags);
__host__ cudaError_t __cuda_malloc_pitched(void** pointer, size_t* pitch, size_t row_bytes,
                                           size_t rows, size_t slices);
cudaError_t cudaFree(void* pointer);
__host__ cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream);
__host__ cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream);
__host__ cudaError_t cudaFreeHost(void* pointer);
__host__ cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags);
__host__ cudaError_t cudaHostUnregister(void* pointer);
__host__ cudaError_t cudaHostGetDevicePointer(void** device, void* host, unsigned flags);
__host__ cudaError_t cudaHostGetFlags(unsigned* flags, void* host);
__host__ cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* out, const void* pointer);
__host__ cudaError_t __cuda_symbol_address(void** address, const void* symbol);
__host__ cudaError_t __cuda_symbol_size(size_t* size, const void* symbol);
__host__ cudaError_t __cuda_hint(const void* pointer, size_t bytes, int device,
                                 cudaStream_t stream);
}

template <class T>
cudaError_t cudaMalloc(T** pointer, size_t bytes) {
  return cudaMalloc((void**)pointer, bytes);
}
template <class T>
__host__ cudaError_t cudaMallocManaged(T** pointer, size_t bytes,
                                       unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void**)pointer, bytes, flags);
}
template <class T>
__host__ cudaError_t cudaHostAlloc(T** pointer, size_t bytes, unsigned flags) {
  return cudaHostAlloc((void**)pointer, bytes, flags);
}
__host__ inline cudaError_t cudaMallocHost(void** pointer, size_t bytes) {
  return cudaHostAlloc(pointer, bytes, 0);
}
template <class T>
__host__ cudaError_t cudaMallocHost(T** pointer, size_t bytes, unsigned flags = 0) {
  return cudaHostAlloc((void**)pointer, bytes, flags);
}
template <class T>
__host__ cudaError_t cudaHostGetDevicePointer(T** device, void* host, unsigned flags) {
  return cudaHostGetDevicePointer((void**)device, host, flags);
}
template <class T>
__host__ cudaError_t cudaMallocPitch(T** pointer, size_t* pitch, size_t row_bytes, size_t rows) {
  return __cuda_malloc_pitched((void**)pointer, pitch, row_bytes, rows, 1);
}
__host__ inline cudaError_t cudaMalloc3D(cudaPitchedPtr* volume, cudaExtent extent) {
  if (!volume) return __cuda_answer(nullptr, 0);
  volume->xsize = extent.width;
  volume->ysize = extent.height;
  return __cuda_malloc_pitched(&volume->ptr, &volume->pitch, extent.width, extent.height,
                               extent.depth);
}
template <class T>
__host__ cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaStream_t stream) {
  return cudaMallocAsync((void**)pointer, bytes, stream);
}

// A symbol is the variable itself, or as C has it, the variable's address as a `const void*`.
template <class T>
__host__ char* __symbol_address(const T& symbol) {
  return (char*)&symbol;
}
__host__ inline char* __symbol_address(const void* const& symbol) { return (char*)symbol; }

template <class T>
__host__ cudaError_t cudaGetSymbolAddress(void** address, const T& symbol) {
  return __cuda_symbol_address(address, __symbol_address(symbol));
}
template <class T>
__host__ cudaError_t cudaGetSymbolSize(size_t* size, const T& symbol) {
  return __cuda_symbol_size(size, __symbol_address(symbol));
}

// Managed memory has one home here, so hints about where to keep it change nothing.
enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1,
  cudaMemAdviseUnsetReadMostly,
  cudaMemAdviseSetPreferredLocation,
  cudaMemAdviseUnsetPreferredLocation,
  cudaMemAdviseSetAccessedBy,
  cudaMemAdviseUnsetAccessedBy
};
enum cudaMemLocationType {
  cudaMemLocationTypeInvalid,
  cudaMemLocationTypeNone = 0,
  cudaMemLocationTypeDevice,
  cudaMemLocationTypeHost
};
struct cudaMemLocation {
  cudaMemLocationType type;
  int id;
};
__host__ inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes,
                                                 cudaMemLocation to, unsigned flags,
                                                 cudaStream_t stream = 0) {
  return __cuda_hint(pointer, bytes, to.type == cudaMemLocationTypeDevice ? to.id : 0, stream);
}
__host__ inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes,
                                          cudaMemoryAdvise advice, cudaMemLocation where) {
  return __cuda_hint(pointer, bytes, 0, 0);
}
[[deprecated("prelude-location-and-flags")]]
__host__ inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                                 cudaStream_t stream = 0) {
  return __cuda_hint(pointer, bytes, device, stream);
}
[[deprecated("prelude-location")]]
__host__ inline cudaError_t cudaMemAdvise(const void* pointer, size_t bytes,
                                          cudaMemoryAdvise advice, int device) {
  return __cuda_hint(pointer, bytes, 0, 0);
}
__host__ inline cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer,
                                                     size_t bytes = 0,
                                                     unsigned flags = cudaMemAttachSingle) {
  return __cuda_hint(pointer, bytes, 0, stream);
}
