// message: the simulator cannot run `raise_flag` while `wait` waits
// message: A GPU may run those alongside, but need not.
__device__ volatile int ready;
__global__ void wait() { while (!ready) {} }  // expect: unsupported
__global__ void raise_flag() { ready = 1; }
int main() {
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  wait<<<1, 1, 0, first>>>();
  raise_flag<<<1, 1, 0, second>>>();
  return cudaDeviceSynchronize();
}
