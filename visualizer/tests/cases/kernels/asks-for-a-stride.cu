// exit: 2
__global__ void clear(float* x, int rows, int cols,
                      int stride_row,    // expect: missing-hint
                      int stride_col) {  // expect: missing-hint
  int r = blockIdx.y * blockDim.y + threadIdx.y, c = blockIdx.x * blockDim.x + threadIdx.x;
  if (r < rows && c < cols) x[r * stride_row + c * stride_col] = 0;
}
// message: `// harness: stride_row = ...`
