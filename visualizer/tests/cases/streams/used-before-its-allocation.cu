// message: while `cudaMallocAsync` in another stream may still be allocating it
__global__ void fill(int* p) { p[threadIdx.x] = 1; }  // expect-error: race
int main() {
  cudaStream_t first, second;
  cudaEvent_t allocated;
  cudaStreamCreate(&first), cudaStreamCreate(&second), cudaEventCreate(&allocated);
  int *p, *q;
  cudaMallocAsync(&p, 32 * sizeof(int), first);
  cudaMallocAsync(&q, 32 * sizeof(int), first);
  cudaEventRecord(allocated, first);
#ifdef FIXED
  cudaStreamWaitEvent(second, allocated);
#endif
  fill<<<1, 32, 0, second>>>(p);
  cudaMemsetAsync(q, 0, 32 * sizeof(int), second);  // expect-error: race
  cudaDeviceSynchronize();
  cudaFreeAsync(p, first);
  return cudaFree(q);
}
