// The guard is flat, but the mean shows that a block has one row.
__global__ void centre(float* x, int rows, int cols) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = x[i];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(0xffffffff, sum, step);
  if (i < rows * cols) x[i] -= sum / cols;
}
