// Right: blocks of 16 x 16.
__global__ void halve(float* matrix, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) matrix[row * cols + col] /= 2;
}
void halve_all(float* matrix, int rows, int cols) {
  halve<<<dim3(ceil_div(cols, 16), ceil_div(rows, 16)), dim3(16, 16)>>>(matrix, rows, cols);
}

// Right: blocks of 8 x 8.
__global__ void halve(float* matrix, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) matrix[row * cols + col] /= 2;
}
void halve_all(float* matrix, int rows, int cols) {
  halve<<<dim3(ceil_div(cols, 8), ceil_div(rows, 8)), dim3(8, 8)>>>(matrix, rows, cols);
}

// Right: one flat index.
__global__ void halve(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] *= 0.5f;
}
void halve_all(float* matrix, int rows, int cols) { halve<<<2, 128>>>(matrix, rows * cols); }

// Wrong: blocks that are one thread wide.
// Fails with: sectors
__global__ void halve(float* matrix, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) matrix[row * cols + col] /= 2;
}
void halve_all(float* matrix, int rows, int cols) {
  halve<<<dim3(ceil_div(cols, 1), ceil_div(rows, 32)), dim3(1, 32)>>>(matrix, rows, cols);
}

// Wrong: one warp does it all.
// Fails with: threads that do any work
__global__ void halve(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] *= 0.5f;
}
void halve_all(float* matrix, int rows, int cols) { halve<<<1, 32>>>(matrix, rows * cols); }

// Wrong: it does nothing.
// Fails with: WRONG
void halve_all(float* matrix, int rows, int cols) {}

// Wrong: a fixed grid, with no loop.
// Fails with: WRONG
__global__ void halve(float* matrix, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) matrix[row * cols + col] *= 0.5f;
}
void halve_all(float* matrix, int rows, int cols) {
  halve<<<dim3(4, 16), dim3(32, 4)>>>(matrix, rows, cols);
}
