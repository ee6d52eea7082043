// Makes arrays, textures and surfaces in one line each.
#pragma once
#include <cstdio>

template <class T>
cudaArray_t array_of(const T* texels, cudaExtent extent, unsigned flags = 0,
                     cudaChannelFormatDesc format = cudaCreateChannelDesc<T>()) {
  cudaArray_t array;
  cudaMalloc3DArray(&array, &format, extent, flags);
  cudaMemcpy3DParms copy = {};
  copy.extent = {extent.width, extent.height ? extent.height : 1, extent.depth ? extent.depth : 1};
  copy.srcPtr = {(void*)texels, extent.width * sizeof(T), extent.width, copy.extent.height};
  copy.dstArray = array;
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
  return array;
}

inline cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

inline cudaResourceDesc resource_of(void* memory, cudaChannelFormatDesc format, size_t bytes) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {memory, format, bytes};
  return resource;
}

inline cudaResourceDesc resource_of(void* memory, cudaChannelFormatDesc format, size_t width,
                                    size_t height, size_t pitch) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {memory, format, width, height, pitch};
  return resource;
}

inline cudaTextureDesc reading(int address = cudaAddressModeClamp, int linear = 0,
                               int normalized = 0, int as_floats = 0) {
  cudaTextureDesc how = {};
  for (auto& mode : how.addressMode) mode = (cudaTextureAddressMode)address;
  how.filterMode = linear ? cudaFilterModeLinear : cudaFilterModePoint;
  how.normalizedCoords = normalized;
  how.readMode = as_floats ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  return how;
}

inline cudaTextureObject_t texture_of(cudaResourceDesc resource, cudaTextureDesc how = reading()) {
  cudaTextureObject_t made = 0;
  if (cudaCreateTextureObject(&made, &resource, &how, nullptr)) printf("no texture\n");
  return made;
}

inline cudaSurfaceObject_t surface_of(cudaArray_t array) {
  const cudaResourceDesc resource = resource_of(array);
  cudaSurfaceObject_t made = 0;
  if (cudaCreateSurfaceObject(&made, &resource)) printf("no surface\n");
  return made;
}

#define RUN(kernel, ...) (kernel<<<1, 1>>>(__VA_ARGS__), cudaDeviceSynchronize())
