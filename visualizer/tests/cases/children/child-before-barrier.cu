// A child sees what the launching thread wrote, but the block's writes only across a barrier.
// message: A child runs at any time after its launch
// schedules: 2
__global__ void twice(int* x) { x[threadIdx.x] *= 2; }  // expect: race
__global__ void parent(int* x) {
  x[threadIdx.x] = threadIdx.x;
#ifdef FIXED
  __syncthreads();
#endif
  if (threadIdx.x == 0) twice<<<1, 64>>>(x);
}
int main() {
  int* x;
  cudaMalloc(&x, 256);
  parent<<<1, 64>>>(x);
  cudaFree(x);
}
