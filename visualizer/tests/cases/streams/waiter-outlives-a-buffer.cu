// The copy is still in its stream when its source is freed.
__global__ void wait(volatile int* flag) { while (*flag == 0) {} }
int main() {
  int *h, *pooled;
  cudaMallocHost(&h, 2 * sizeof(int));
  cudaMallocAsync(&pooled, sizeof(int), 0);
  cudaMemset(pooled, 0, sizeof(int));
  cudaDeviceSynchronize();
  h[0] = 0;
  wait<<<1, 1>>>(h);
  cudaMemcpyAsync(h + 1, pooled, sizeof(int), cudaMemcpyDeviceToHost);  // expect: use-after-free
#ifdef FIXED
  cudaFreeAsync(pooled, 0);
#else
  cudaFree(pooled);
#endif
  h[0] = 1;
  return cudaFreeHost(h);
}
