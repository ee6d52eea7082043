// Launches into this stream have no order, even those of one thread.
__device__ int total;
__global__ void count() { ++total; }  // expect: race
__global__ void parent() {
  count<<<1, 1, 0, cudaStreamFireAndForget>>>();
#ifdef FIXED
  count<<<1, 1, 0, cudaStreamTailLaunch>>>();
#else
  count<<<1, 1, 0, cudaStreamFireAndForget>>>();
#endif
}
int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}
