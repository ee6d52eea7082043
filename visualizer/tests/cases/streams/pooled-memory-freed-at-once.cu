// message: `cudaFree` does not wait for memory that came from `cudaMallocAsync`
int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  int *used, *unused;
  cudaMallocAsync(&used, 64, stream);
  cudaMallocAsync(&unused, 64, stream);
  cudaFree(unused);
  cudaMemsetAsync(used, 0, 64, stream);
#ifdef FIXED
  cudaStreamSynchronize(stream);
#endif
  cudaFree(used);  // expect-error: use-after-free
}
