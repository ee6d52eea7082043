// harness: block = 64, 32  // expect: missing-hint
__global__ void clear(float* x, int rows, int cols) {
  int row = blockIdx.y * blockDim.y + threadIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows && col < cols) x[row * cols + col] = 0;
}
// message: at most 1024 threads
// exit: 2
