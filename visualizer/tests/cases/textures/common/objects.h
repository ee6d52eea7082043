// Makes a texture or a surface in one line.
#pragma once

template <class T, size_t count>
cudaArray_t row_of(const T (&texels)[count]) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, count, 0, cudaArraySurfaceLoadStore);
  cudaMemcpyToArray(array, 0, 0, texels, sizeof texels, cudaMemcpyHostToDevice);
  return array;
}

inline cudaResourceDesc resource_of(cudaArray_t array) { return {cudaResourceTypeArray, {{array}}}; }

inline cudaResourceDesc resource_of(float* memory, size_t bytes) {
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  resource.res.linear = {memory, cudaCreateChannelDesc<float>(), bytes};
  return resource;
}

inline cudaTextureObject_t texture_of(cudaResourceDesc resource,
                                      cudaTextureFilterMode filter = cudaFilterModePoint) {
  cudaTextureDesc reading = {};
  reading.filterMode = filter;
  cudaTextureObject_t image;
  cudaCreateTextureObject(&image, &resource, &reading, nullptr);
  return image;
}

#define RUN(kernel, ...) (kernel<<<1, 1>>>(__VA_ARGS__), cudaDeviceSynchronize())
