// y = A x, where A is 8192 x 4096.

// A thread walks along each row.
__global__ void thread_per_row(const float* A, const float* x, float* y, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int c = 0; c < cols; c++) sum += A[row * cols + c] * x[c];
  y[row] = sum;
}

// A is stored by columns, so the same walk coalesces.
__global__ void column_major(const float* A, const float* x, float* y, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int c = 0; c < cols; c++) sum += A[c * rows + row] * x[c];
  y[row] = sum;
}

// A warp shares each row.
__global__ void warp_per_row(const float* __restrict__ A, const float* __restrict__ x,
                             float* __restrict__ y, int cols) {
  int row = blockIdx.x * blockDim.y + threadIdx.y;
  float sum = 0;
  for (int c = threadIdx.x; c < cols; c += 32) sum += A[row * cols + c] * x[c];
  for (int offset = 16; offset > 0; offset >>= 1) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x == 0) y[row] = sum;
}

// A thread for each product, which it adds to y atomically.
__global__ void thread_per_product(const float* A, const float* x, float* y, int cols) {
  int c = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y;
  if (c < cols) atomicAdd(&y[row], A[row * cols + c] * x[c]);
}

int main() {
  const int rows = 8192, cols = 4096;
  float *A, *x, *y;
  cudaMalloc(&A, sizeof(float) * rows * cols);
  cudaMalloc(&x, sizeof(float) * cols);
  cudaMalloc(&y, sizeof(float) * rows);
  cudaMemset(A, 0x3c, sizeof(float) * rows * cols);
  cudaMemset(x, 0x3c, sizeof(float) * cols);
  thread_per_row<<<rows / 128, 128>>>(A, x, y, rows, cols);
  column_major<<<rows / 128, 128>>>(A, x, y, rows, cols);
  warp_per_row<<<rows / 4, dim3(32, 4)>>>(A, x, y, cols);
  cudaMemset(y, 0, sizeof(float) * rows);
  thread_per_product<<<dim3(cols / 256, rows), 256>>>(A, x, y, cols);
  cudaFree(A);
  cudaFree(x);
  cudaFree(y);
}
