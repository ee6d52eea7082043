int main() {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {cudaResourceTypeArray};
  const cudaTextureDesc reading = {};
  cudaTextureObject_t image;
  cudaMallocArray(&resource.res.array.array, &format, 128);       // expect-note: leak
  cudaCreateTextureObject(&image, &resource, &reading, nullptr);  // expect-note: leak
  // message: cudaFreeArray
  // message: cudaDestroyTextureObject
}
