// The two kernels of coalescing/rows_or_columns.cu, with only what a profile needs.

// [kernels]
// The lanes of a warp walk down a column: their addresses are a whole row apart.
__global__ void double_x_as_row(const float* in, float* out, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  int col = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) out[row * cols + col] = 2 * in[row * cols + col];
}

// The lanes of a warp walk along a row: their addresses are neighbours.
__global__ void double_x_as_column(const float* in, float* out, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) out[row * cols + col] = 2 * in[row * cols + col];
}
// [/kernels]

int main() {
  int side = 8192;
  size_t bytes = sizeof(float) * side * side;
  float *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemset(in, 0, bytes);
  dim3 block(32, 8);
  dim3 grid(side / block.x, side / block.y);
  double_x_as_row<<<grid, block>>>(in, out, side, side);
  double_x_as_column<<<grid, block>>>(in, out, side, side);
  cudaFree(in);
  cudaFree(out);
}
