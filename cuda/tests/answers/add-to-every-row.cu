// Right: a pointer to the row.
__global__ void add_bias(float* matrix, const float* bias, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= rows || col >= cols) return;
  float* line = matrix + row * cols;
  line[col] = bias[col] + line[col];
}

// Right: one flat index.
__global__ void add_bias(float* matrix, const float* bias, int rows, int cols) {
  int block = blockIdx.y * gridDim.x + blockIdx.x;
  int i = (block * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  if (i < rows * cols) matrix[i] += bias[i % cols];
}

// Wrong: a thread for each column.
// Fails with: threads that do any work
__global__ void add_bias(float* matrix, const float* bias, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  for (int r = 0; row == 0 && col < cols && r < rows; r++) matrix[r * cols + col] += bias[col];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void add_bias(float* matrix, const float* bias, int rows, int cols) {}
