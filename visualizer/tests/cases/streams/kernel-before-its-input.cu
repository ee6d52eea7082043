// message: 8 threads read `x` while a memset in another stream may still be writing it
__device__ int out[8];
__global__ void use(const int* x) { out[threadIdx.x] = x[threadIdx.x]; }  // expect-error: race
int main() {
  int* d_x;
  cudaStream_t filling, computing;
  cudaStreamCreate(&filling);
  cudaStreamCreate(&computing);
  cudaMalloc(&d_x, 32);
  cudaMemsetAsync(d_x, 0, 32, filling);
#ifdef FIXED
  cudaStreamSynchronize(filling);
#endif
  use<<<1, 8, 0, computing>>>(d_x);
  return cudaDeviceSynchronize();
}
