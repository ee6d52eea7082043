// C = A + B for matrices of 5000 x 6000 floats.

// A thread for each element, with x along the row.
__global__ void x_along_row(const float* A, const float* B, float* C, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) C[row * cols + col] = A[row * cols + col] + B[row * cols + col];
}

// The same with x down the column.
__global__ void x_down_column(const float* A, const float* B, float* C, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x, col = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) C[row * cols + col] = A[row * cols + col] + B[row * cols + col];
}

// A thread for each row.
__global__ void whole_row(const float* A, const float* B, float* C, int rows, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  for (int col = 0; col < cols; col++)
    C[row * cols + col] = A[row * cols + col] + B[row * cols + col];
}

// A thread for each column.
__global__ void whole_column(const float* A, const float* B, float* C, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col >= cols) return;
  for (int row = 0; row < rows; row++)
    C[row * cols + col] = A[row * cols + col] + B[row * cols + col];
}

// A grid-stride loop over the flat array, four floats at a time.
__global__ void flat_vectors(const float4* A, const float4* B, float4* C, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    float4 a = A[i], b = B[i];
    C[i] = make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
  }
}

int main() {
  const int rows = 5000, cols = 6000, n = rows * cols;
  float *A, *B, *C;
  cudaMalloc(&A, n * sizeof(float));
  cudaMalloc(&B, n * sizeof(float));
  cudaMalloc(&C, n * sizeof(float));
  cudaMemset(A, 0x3c, n * sizeof(float));
  cudaMemset(B, 0x3d, n * sizeof(float));
  x_along_row<<<dim3((cols + 15) / 16, (rows + 15) / 16), dim3(16, 16)>>>(A, B, C, rows, cols);
  x_down_column<<<dim3((rows + 15) / 16, (cols + 15) / 16), dim3(16, 16)>>>(A, B, C, rows, cols);
  whole_row<<<(rows + 127) / 128, 128>>>(A, B, C, rows, cols);
  whole_column<<<(cols + 127) / 128, 128>>>(A, B, C, rows, cols);
  flat_vectors<<<2048, 256>>>((const float4*)A, (const float4*)B, (float4*)C, n / 4);
  cudaFree(A);
  cudaFree(B);
  cudaFree(C);
}
