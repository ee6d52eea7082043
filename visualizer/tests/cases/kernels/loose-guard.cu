// Only a size that the block does not divide shows it.
__global__ void vecAdd(const float* A, const float* B, float* C, int numElements) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
#ifdef FIXED
  if (i < numElements)
#else
  if (i <= numElements)
#endif
    C[i] = A[i] + B[i];  // expect: out-of-bounds
}
// message: here with `numElements = 5`, `block = 32` and `grid = 1`
// message: a length of `numElements`
