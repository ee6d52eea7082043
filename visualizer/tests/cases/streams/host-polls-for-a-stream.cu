// A flag that a later kernel or copy sets shows that the stream's earlier work is over.
// out: 7
// out: 7
__global__ void set(int* value) { *value = 7; }
__global__ void raise_flag(volatile int* flag) { *flag = 1; }
int main() {
  int *h, *d;
  cudaMallocHost(&h, 4 * sizeof(int));
  cudaMalloc(&d, sizeof(int));
  volatile int* flags = h + 2;
  flags[0] = flags[1] = 0;
  set<<<1, 1>>>(d);
  cudaMemcpyAsync(&h[0], d, sizeof(int), cudaMemcpyDeviceToHost);
  raise_flag<<<1, 1>>>(flags);
  while (!flags[0]) {}
  printf("%d\n", h[0]);
  set<<<1, 1>>>(&h[1]);
  cudaMemcpyAsync(&h[3], d, sizeof(int), cudaMemcpyDeviceToHost);
  while (!flags[1]) {}
  printf("%d\n", h[1]);
  cudaFree(d);
  return cudaFreeHost(h);
}
