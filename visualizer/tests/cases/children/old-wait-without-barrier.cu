// The thread that waits sees the child's results. The rest of its block needs a barrier too.
// message: need a `__syncthreads()` after it
__device__ int squares[64], copies[64];
__global__ void square() { squares[threadIdx.x] = threadIdx.x * threadIdx.x; }
__global__ void parent() {
  if (threadIdx.x == 0) {
    square<<<1, 64>>>();
    cudaDeviceSynchronize();
  }
#ifdef FIXED
  __syncthreads();
#endif
  copies[threadIdx.x] = squares[threadIdx.x];  // expect: race
}
int main() {
  parent<<<1, 64>>>();
  cudaDeviceSynchronize();
}
