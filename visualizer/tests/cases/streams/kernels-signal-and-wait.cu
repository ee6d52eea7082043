// One kernel raises a flag for its whole stream, and another holds a second stream back for it.
__device__ int data[32], copy[32];
__device__ volatile int ready;
__global__ void produce() { data[threadIdx.x] = 1; }  // expect: race
__global__ void raise_flag() { ready = 1; }
__global__ void wait() { while (!ready) {} }
__global__ void consume() { copy[threadIdx.x] = data[threadIdx.x]; }  // expect: race
int main() {
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
#ifdef FIXED
  produce<<<1, 32, 0, first>>>();
  raise_flag<<<1, 1, 0, first>>>();
#else
  raise_flag<<<1, 1, 0, first>>>();
  produce<<<1, 32, 0, first>>>();
#endif
  wait<<<1, 1, 0, second>>>();
  consume<<<1, 32, 0, second>>>();
  return cudaDeviceSynchronize();
}
