// The style of books from before CUDA 12.
texture<float> linear;  // expect-note: removed-call
texture<unsigned char, 2, cudaReadModeNormalizedFloat> image;
texture<float2, cudaTextureType2D> pitched;
surface<void, cudaSurfaceType2D> canvas;  // expect-note: removed-call
// no-note: leak

__device__ float second_of(texture<float> given) { return tex1Dfetch(given, 1); }
__global__ void show() {
  printf("%g %g %g %.3f %g\n", tex1Dfetch(linear, 2), second_of(linear), tex1Dfetch(linear, -1),
         tex2D(image, 1.0f, -4), tex2D(pitched, 9, 0).y);
}
__global__ void paint() { surf2Dwrite((unsigned char)(threadIdx.x * 255), canvas, threadIdx.x, 0); }

int main() {
  float values[8] = {1, 2, 3, 4, 5, 6, 7, 8}, *data;
  cudaMalloc(&data, sizeof values);
  cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);
  cudaArray* array;
  cudaMallocArray(&array, &image.channelDesc, 2, 1, cudaArraySurfaceLoadStore);
  const cudaChannelFormatDesc pair = cudaCreateChannelDesc<float2>();
  size_t offset;
  cudaBindTexture(NULL, linear, data, sizeof values);
  cudaBindTexture2D(0, &pitched, data, &pair, 2, 1, 32);
  cudaBindTextureToArray(image, array);
  cudaBindSurfaceToArray(canvas, array);
  paint<<<1, 2>>>();
  show<<<1, 1>>>();  // out: 3 2 0 1.000 4
  image.filterMode = cudaFilterModeLinear;
  cudaBindTexture(&offset, linear, data + 1);
  show<<<1, 1>>>();  // out: 3 2 0 0.500 4
  cudaDeviceSynchronize();
  printf("%zu\n", offset);  // out: 4
  cudaUnbindTexture(linear);
  cudaFreeArray(array), cudaFree(data);
}
