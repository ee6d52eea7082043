// CUDA arrays and their copies. Here an array is pitched device memory, and its handle is its
// address, so that it is checked and drawn like any other. Only the host knows its shape.
#pragma once

#include <cuda/textures/formats.h>

#define cudaArrayDefault 0x00
#define cudaArrayLayered 0x01
#define cudaArraySurfaceLoadStore 0x02
#define cudaArrayCubemap 0x04
#define cudaArrayTextureGather 0x08

typedef const cudaArray* cudaArray_const_t;

struct [[unsupported("prelude-mipmaps")]] cudaMipmappedArray_t;
[[unsupported("prelude-mipmaps")]] cudaError_t cudaMallocMipmappedArray(...);

// A freed array stays in the list, so that a use of it is found to be one after it was freed.
struct __array_shape {
  char* texels;
  size_t pitch;
  cudaExtent extent;  // as it was asked for, with 0 for an axis that it lacks
  cudaChannelFormatDesc format;
  unsigned flags;
  const __array_shape* older;

  size_t row_bytes() const { return extent.width * __texel_bytes(format); }
  size_t rows() const { return extent.height ? extent.height : 1; }
  size_t slices() const { return extent.depth ? extent.depth : 1; }
};
inline const __array_shape* __newest_array = nullptr;

__host__ inline cudaError_t __find_array(cudaArray_const_t array, const __array_shape*& shape) {
  for (shape = __newest_array; shape; shape = shape->older) {
    if (shape->texels == (const char*)array) return cudaSuccess;
  }
  return __cuda_refuse(cudaErrorInvalidResourceHandle, "prelude-no-array");
}

// --- Copies ---

// Along a row, both `at` and `box` count bytes.
__host__ inline cudaError_t __check_window(const __array_shape& shape, cudaPos at, cudaExtent box,
                                           const char*& start) {
  const auto fits = [](size_t first, size_t count, size_t size) {
    return count <= size && first <= size - count;
  };
  start = shape.texels + (at.z * shape.rows() + at.y) * shape.pitch + at.x;
  const bool inside = fits(at.x, box.width, shape.row_bytes()) &&
                      fits(at.y, box.height, shape.rows()) && fits(at.z, box.depth, shape.slices());
  return inside ? cudaSuccess : __cuda_refuse(cudaErrorInvalidValue, "prelude-array-window");
}

__host__ inline cudaError_t __check_direction(cudaMemcpyKind kind, bool to_array, bool from_array) {
  const bool to_host = kind == cudaMemcpyHostToHost || kind == cudaMemcpyDeviceToHost;
  const bool from_host = kind == cudaMemcpyHostToHost || kind == cudaMemcpyHostToDevice;
  if (!(to_array && to_host) && !(from_array && from_host)) return cudaSuccess;
  return __cuda_refuse(cudaErrorInvalidMemcpyDirection, "prelude-array-direction");
}

// One end of a copy: plain memory, or a place in the first slice of an array.
struct __copy_end {
  const char* start;
  size_t pitch;
  bool in_array = false;
  cudaPos at = {};

  __copy_end(const void* memory, size_t pitch) : start((const char*)memory), pitch(pitch) {}
  __copy_end(cudaArray_const_t array, size_t x, size_t y)
      : start((const char*)array), pitch(0), in_array(true), at{x, y, 0} {}

  __host__ cudaError_t locate(size_t row_bytes, size_t rows) {
    const __array_shape* shape;
    if (!in_array) return cudaSuccess;
    if (cudaError_t status = __find_array((cudaArray_const_t)start, shape)) return status;
    pitch = shape->pitch;
    return __check_window(*shape, at, {row_bytes, rows, 1}, start);
  }
};

__host__ inline cudaError_t __copy_rows(__copy_end to, __copy_end from, size_t row_bytes,
                                        size_t rows, cudaMemcpyKind kind, cudaStream_t stream = 0,
                                        bool async = false) {
  if (row_bytes == 0 || rows == 0) return cudaSuccess;
  if (cudaError_t status = __check_direction(kind, to.in_array, from.in_array)) return status;
  if (cudaError_t status = to.locate(row_bytes, rows)) return status;
  if (cudaError_t status = from.locate(row_bytes, rows)) return status;
  return __cuda_copy((void*)to.start, to.pitch, from.start, from.pitch, row_bytes, rows, kind,
                     stream, async);
}

// The older calls take an array for one run of bytes, which goes on from row to row.
__host__ inline cudaError_t __copy_run(__copy_end to, __copy_end from, size_t bytes,
                                       cudaMemcpyKind kind, cudaStream_t stream = 0,
                                       bool async = false) {
  __copy_end* const ends[] = {&to, &from};
  size_t row_bytes[] = {SIZE_MAX, SIZE_MAX};
  for (int i = 0; i < 2; ++i) {
    const __array_shape* shape;
    if (!ends[i]->in_array) continue;
    if (cudaError_t status = __find_array((cudaArray_const_t)ends[i]->start, shape)) return status;
    const cudaPos at = ends[i]->at;
    row_bytes[i] = shape->row_bytes();
    if (at.x >= row_bytes[i] || at.y >= shape->rows() ||
        bytes > (shape->rows() - at.y) * row_bytes[i] - at.x) {
      return __cuda_refuse(cudaErrorInvalidValue, "prelude-array-window");
    }
  }
  while (bytes > 0) {
    const size_t width = min(bytes, min(row_bytes[0] - to.at.x, row_bytes[1] - from.at.x));
    const auto is_whole = [&](int i) { return !ends[i]->in_array || row_bytes[i] == width; };
    const size_t rows = is_whole(0) && is_whole(1) ? bytes / width : 1;
    to.pitch = from.pitch = width;
    if (cudaError_t status = __copy_rows(to, from, width, rows, kind, stream, async)) return status;
    bytes -= width * rows;
    for (int i = 0; i < 2; ++i) {
      const size_t x = ends[i]->at.x + width * rows;
      if (ends[i]->in_array) {
        ends[i]->at = {x % row_bytes[i], ends[i]->at.y + x / row_bytes[i], 0};
      } else {
        ends[i]->start += width * rows;
      }
    }
  }
  return cudaSuccess;
}

// Where an array takes part, cudaMemcpy3D counts along a row in its texels, at both ends.
__host__ inline cudaError_t __copy_texels(const cudaMemcpy3DParms* given, cudaStream_t stream,
                                          bool async) {
  cudaMemcpy3DParms p = *given;
  if (p.extent.width == 0 || p.extent.height == 0 || p.extent.depth == 0) return cudaSuccess;
  size_t texel = 0;
  const auto to_memory = [&](cudaArray_t array, cudaPos& at, cudaPitchedPtr& memory) {
    const __array_shape* shape;
    const char* start;
    if (!array) return cudaSuccess;
    if (cudaError_t status = __find_array(array, shape)) return status;
    if (memory.ptr) return __cuda_refuse(cudaErrorInvalidValue, "prelude-array-and-pointer");
    if (texel != 0 && texel != __texel_bytes(shape->format)) {
      return __cuda_refuse(cudaErrorInvalidValue, "prelude-arrays-differ");
    }
    if (texel == 0) p.extent.width *= texel = __texel_bytes(shape->format);
    at.x *= texel;
    memory = {shape->texels, shape->pitch, shape->row_bytes(), shape->rows()};
    return __check_window(*shape, at, p.extent, start);
  };
  if (cudaError_t status = to_memory(p.srcArray, p.srcPos, p.srcPtr)) return status;
  if (cudaError_t status = to_memory(p.dstArray, p.dstPos, p.dstPtr)) return status;
  if (!p.srcArray) p.srcPos.x *= texel;
  if (!p.dstArray) p.dstPos.x *= texel;
  if (cudaError_t status = __check_direction(p.kind, p.dstArray, p.srcArray)) return status;
  return __cuda_copy_box(&p, &p.srcPos, &p.dstPos, &p.extent, &p.kind, stream, async);
}

#define __ARRAY_COPY(name, copy, to, from, size, ...)                             \
  __host__ inline cudaError_t name(__VA_ARGS__, cudaMemcpyKind kind) {            \
    return copy(__copy_end to, __copy_end from, __LIST size, kind);               \
  }                                                                               \
  __host__ inline cudaError_t name##Async(__VA_ARGS__, cudaMemcpyKind kind,       \
                                          cudaStream_t stream = 0) {              \
    return copy(__copy_end to, __copy_end from, __LIST size, kind, stream, true); \
  }
__ARRAY_COPY(cudaMemcpy2DToArray, __copy_rows, (to, x, y), (from, pitch), (row_bytes, rows),
             cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t row_bytes,
             size_t rows)
__ARRAY_COPY(cudaMemcpy2DFromArray, __copy_rows, (to, pitch), (from, x, y), (row_bytes, rows),
             void* to, size_t pitch, cudaArray_const_t from, size_t x, size_t y, size_t row_bytes,
             size_t rows)
__ARRAY_COPY(cudaMemcpyToArray, __copy_run, (to, x, y), (from, 0), (bytes), cudaArray_t to,
             size_t x, size_t y, const void* from, size_t bytes)
__ARRAY_COPY(cudaMemcpyFromArray, __copy_run, (to, 0), (from, x, y), (bytes), void* to,
             cudaArray_const_t from, size_t x, size_t y, size_t bytes)
#undef __ARRAY_COPY

__host__ inline cudaError_t cudaMemcpy2DArrayToArray(
    cudaArray_t to, size_t to_x, size_t to_y, cudaArray_const_t from, size_t from_x, size_t from_y,
    size_t row_bytes, size_t rows, cudaMemcpyKind kind = cudaMemcpyDeviceToDevice) {
  return __copy_rows({to, to_x, to_y}, {from, from_x, from_y}, row_bytes, rows, kind);
}
__host__ inline cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t to_x, size_t to_y,
                                                   cudaArray_const_t from, size_t from_x,
                                                   size_t from_y, size_t bytes,
                                                   cudaMemcpyKind kind = cudaMemcpyDeviceToDevice) {
  return __copy_run({to, to_x, to_y}, {from, from_x, from_y}, bytes, kind);
}

// --- Allocation ---

__host__ inline bool __is_array_shape(cudaExtent size, unsigned flags) {
  // The attributes for one kind of array are numbered in a row, an axis each.
  const auto within = [](int first_attribute, std::initializer_list<size_t> axes) {
    for (size_t axis : axes) {
      if (axis == 0 || axis > __cuda_attribute(first_attribute++)) return false;
    }
    return true;
  };
  const auto [width, height, depth] = size;
  switch (flags & ~cudaArraySurfaceLoadStore) {
    case cudaArrayDefault:
      if (depth != 0) {
        return within(cudaDevAttrMaxTexture3DWidth, {width, height, depth}) ||
               within(cudaDevAttrMaxTexture3DWidthAlt, {width, height, depth});
      }
      return height == 0 ? within(cudaDevAttrMaxTexture1DWidth, {width})
                         : within(cudaDevAttrMaxTexture2DWidth, {width, height});
    case cudaArrayLayered:
      return height == 0 ? within(cudaDevAttrMaxTexture1DLayeredWidth, {width, depth})
                         : within(cudaDevAttrMaxTexture2DLayeredWidth, {width, height, depth});
    case cudaArrayCubemap:
      return width == height && depth == 6 && within(cudaDevAttrMaxTextureCubemapWidth, {width});
    case cudaArrayCubemap | cudaArrayLayered:
      return width == height && depth % 6 == 0 &&
             within(cudaDevAttrMaxTextureCubemapLayeredWidth, {width, depth});
    case cudaArrayTextureGather:
      return depth == 0 && within(cudaDevAttrMaxTexture2DGatherWidth, {width, height});
  }
  return false;
}

__host__ inline cudaError_t cudaMalloc3DArray(cudaArray_t* array,
                                              const cudaChannelFormatDesc* format,
                                              cudaExtent extent, unsigned flags = 0) {
  if (!array || !format) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-argument");
  *array = nullptr;
  if (!__is_array_shape(extent, flags)) {
    return __cuda_refuse(cudaErrorInvalidValue, "prelude-array-shape");
  }
  if (cudaError_t status = __check_format(*format)) return status;
  __array_shape shape = {nullptr, 0, extent, *format, flags, __newest_array};
  if (cudaError_t status = __cuda_malloc_pitched((void**)array, &shape.pitch, shape.row_bytes(),
                                                 shape.rows(), shape.slices())) {
    return status;
  }
  shape.texels = (char*)*array;
  __newest_array = new __array_shape(shape);
  __copy_with_arrays = __copy_texels;
  return cudaSuccess;
}
__host__ inline cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format,
                                            size_t width, size_t height = 0, unsigned flags = 0) {
  return cudaMalloc3DArray(array, format, {width, height, 0}, flags);
}

__host__ inline cudaError_t cudaFreeArray(cudaArray_t array) {
  const __array_shape* shape;
  if (cudaError_t status = array ? __find_array(array, shape) : cudaSuccess) return status;
  return cudaFree(array);
}

__host__ inline cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent,
                                             unsigned* flags, cudaArray_t array) {
  const __array_shape* shape;
  if (cudaError_t status = __find_array(array, shape)) return status;
  if (format) *format = shape->format;
  if (extent) *extent = shape->extent;
  if (flags) *flags = shape->flags;
  return cudaSuccess;
}
__host__ inline cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format,
                                               cudaArray_const_t array) {
  return cudaArrayGetInfo(format, nullptr, nullptr, (cudaArray_t)array);
}
