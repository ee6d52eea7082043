// The names say nothing, but the two agree wherever the block divides the size.
__global__ void first(const int* x, int* sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(sum, x[i]);
}
__global__ void second(const int* x, int* sum, int n) {
  int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
  if (i + 1 < n) atomicAdd(sum, x[i] + x[i + 1]);  // expect: wrong-result
#ifdef FIXED
  if (i + 1 == n) atomicAdd(sum, x[i]);
#endif
}
