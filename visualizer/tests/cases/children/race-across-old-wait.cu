// A wait for children is no barrier: the parent's own threads can still race across it.
// message: __syncthreads
__global__ void nothing() {}
__global__ void parent(int* out) {
  __shared__ int value;
  if (threadIdx.x == 0) {
    value = 1;
    nothing<<<1, 1>>>();
    cudaDeviceSynchronize();
  }
#ifdef FIXED
  __syncthreads();
#endif
  if (threadIdx.x == 32) *out = value;  // expect: race
}
int main() {
  int* out;
  cudaMalloc(&out, 4);
  parent<<<1, 64>>>(out);
  cudaFree(out);
}
