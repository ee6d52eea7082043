// Copies and fills. Each is a box of rows and slices to the machine.
#pragma once

enum cudaMemcpyKind {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault
};

struct cudaArray;
typedef cudaArray* cudaArray_t;
struct cudaMemcpy3DParms {
  cudaArray_t srcArray;
  cudaPos srcPos;
  cudaPitchedPtr srcPtr;
  cudaArray_t dstArray;
  cudaPos dstPos;
  cudaPitchedPtr dstPtr;
  cudaExtent extent;
  cudaMemcpyKind kind;
};

extern "native" {
cudaError_t __cuda_copy(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                        size_t row_bytes, size_t rows, cudaMemcpyKind kind, cudaStream_t stream,
                        bool async);
cudaError_t __cuda_copy_box(const cudaMemcpy3DParms* parameters, const cudaPos* from,
                            const cudaPos* to, const cudaExtent* extent, const cudaMemcpyKind* kind,
                            cudaStream_t stream, bool async);
__host__ cudaError_t __cuda_copy_peer(void* to, int to_device, const void* from, int from_device,
                                      size_t bytes, cudaStream_t stream, bool async);
__host__ cudaError_t __cuda_copy_symbol(const void* symbol, size_t offset, const void* other,
                                        size_t bytes, cudaMemcpyKind kind, bool to_symbol,
                                        cudaStream_t stream, bool async);
cudaError_t __cuda_fill(void* to, size_t pitch, size_t slice_rows, int value, unsigned value_bytes,
                        size_t row_bytes, size_t rows, size_t slices, cudaStream_t stream,
                        bool async);
}

__host__ inline cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes,
                                       cudaMemcpyKind kind) {
  return __cuda_copy(to, 0, from, 0, bytes, 1, kind, 0, false);
}
inline cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                                   cudaStream_t stream = 0) {
  return __cuda_copy(to, 0, from, 0, bytes, 1, kind, stream, true);
}

__host__ inline cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from,
                                         size_t from_pitch, size_t row_bytes, size_t rows,
                                         cudaMemcpyKind kind) {
  return __cuda_copy(to, to_pitch, from, from_pitch, row_bytes, rows, kind, 0, false);
}
inline cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                                     size_t row_bytes, size_t rows, cudaMemcpyKind kind,
                                     cudaStream_t stream = 0) {
  return __cuda_copy(to, to_pitch, from, from_pitch, row_bytes, rows, kind, stream, true);
}

// The first array that is made sets this, so that a program with none need not read their header.
inline cudaError_t (*__copy_with_arrays)(const cudaMemcpy3DParms*, cudaStream_t, bool) = nullptr;

__host__ inline cudaError_t __copy_3d(const cudaMemcpy3DParms* p, cudaStream_t stream, bool async) {
  return __copy_with_arrays && p && (p->srcArray || p->dstArray)
             ? __copy_with_arrays(p, stream, async)
             : __cuda_copy_box(p, &p->srcPos, &p->dstPos, &p->extent, &p->kind, stream, async);
}
__host__ inline cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* p) {
  return __copy_3d(p, 0, false);
}
inline cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* p, cudaStream_t stream = 0) {
  if (__on_device()) {
    return __cuda_copy_box(p, &p->srcPos, &p->dstPos, &p->extent, &p->kind, stream, true);
  } else {
    return __copy_3d(p, stream, true);
  }
}

__host__ inline cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from,
                                           int from_device, size_t bytes) {
  return __cuda_copy_peer(to, to_device, from, from_device, bytes, 0, false);
}
__host__ inline cudaError_t cudaMemcpyPeerAsync(void* to, int to_device, const void* from,
                                                int from_device, size_t bytes,
                                                cudaStream_t stream = 0) {
  return __cuda_copy_peer(to, to_device, from, from_device, bytes, stream, true);
}

template <class T>
__host__ cudaError_t cudaMemcpyToSymbol(const T& symbol, const void* from, size_t bytes,
                                        size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return __cuda_copy_symbol(__symbol_address(symbol), offset, from, bytes, kind, true, 0, false);
}
template <class T>
__host__ cudaError_t cudaMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes,
                                             size_t offset = 0,
                                             cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                                             cudaStream_t stream = 0) {
  return __cuda_copy_symbol(__symbol_address(symbol), offset, from, bytes, kind, true, stream,
                            true);
}

template <class T>
__host__ cudaError_t cudaMemcpyFromSymbol(void* to, const T& symbol, size_t bytes,
                                          size_t offset = 0,
                                          cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return __cuda_copy_symbol(__symbol_address(symbol), offset, to, bytes, kind, false, 0, false);
}
template <class T>
__host__ cudaError_t cudaMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes,
                                               size_t offset = 0,
                                               cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                               cudaStream_t stream = 0) {
  return __cuda_copy_symbol(__symbol_address(symbol), offset, to, bytes, kind, false, stream, true);
}

__host__ inline cudaError_t cudaMemset(void* to, int value, size_t bytes) {
  return __cuda_fill(to, bytes, 0, value, 1, bytes, 1, 1, 0, false);
}
inline cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream = 0) {
  return __cuda_fill(to, bytes, 0, value, 1, bytes, 1, 1, stream, true);
}

__host__ inline cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t row_bytes,
                                         size_t rows) {
  return __cuda_fill(to, pitch, rows, value, 1, row_bytes, rows, 1, 0, false);
}
inline cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t row_bytes,
                                     size_t rows, cudaStream_t stream = 0) {
  return __cuda_fill(to, pitch, rows, value, 1, row_bytes, rows, 1, stream, true);
}

__host__ inline cudaError_t cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent) {
  return __cuda_fill(to.ptr, to.pitch, to.ysize, value, 1, extent.width, extent.height,
                     extent.depth, 0, false);
}
inline cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int value, cudaExtent extent,
                                     cudaStream_t stream = 0) {
  return __cuda_fill(to.ptr, to.pitch, to.ysize, value, 1, extent.width, extent.height,
                     extent.depth, stream, true);
}
