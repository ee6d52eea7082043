// The memory is there only from its point in the stream that allocates it.
// also: use-after-free
__global__ void fill(int* x) { x[threadIdx.x] = 1; }  // expect: race
int main() {
  cudaStream_t owner, other;
  cudaEvent_t ready;
  cudaMemPool_t pool;
  cudaStreamCreate(&owner), cudaStreamCreate(&other), cudaEventCreate(&ready);
  cudaDeviceGetDefaultMemPool(&pool, 0);
  int* x;
  cudaMallocFromPoolAsync(&x, 16, pool, owner);
#ifdef FIXED
  cudaEventRecord(ready, owner), cudaStreamWaitEvent(other, ready);
#endif
  fill<<<1, 4, 0, other>>>(x);
  cudaFreeAsync(x, other);
  cudaDeviceSynchronize();
}
