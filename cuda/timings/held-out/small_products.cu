// Multiplying 400,000 pairs of 8 x 8 matrices.

// A thread for each pair adds straight into the result.
__global__ void sums_in_memory(const float* A, const float* B, float* C, int n) {
  int base = (blockIdx.x * blockDim.x + threadIdx.x) * n * n;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      C[base + i * n + j] = 0;
      for (int k = 0; k < n; k++) C[base + i * n + j] += A[base + i * n + k] * B[base + k * n + j];
    }
}

// The batch is the fastest index, and a thread holds its B in registers.
__global__ void batch_innermost(const float* __restrict__ A, const float* __restrict__ B,
                                float* __restrict__ C, int batch) {
  int m = blockIdx.x * blockDim.x + threadIdx.x;
  float b[64];
#pragma unroll
  for (int e = 0; e < 64; e++) b[e] = B[e * batch + m];
  for (int i = 0; i < 8; i++) {
    float a[8];
    for (int k = 0; k < 8; k++) a[k] = A[(i * 8 + k) * batch + m];
#pragma unroll
    for (int j = 0; j < 8; j++) {
      float sum = 0;
      for (int k = 0; k < 8; k++) sum += a[k] * b[k * 8 + j];
      C[(i * 8 + j) * batch + m] = sum;
    }
  }
}

// A block for each pair.
__global__ void block_per_pair(const float* A, const float* B, float* C, int n) {
  int base = blockIdx.x * n * n;
  float sum = 0;
  for (int k = 0; k < n; k++) sum += A[base + threadIdx.y * n + k] * B[base + k * n + threadIdx.x];
  C[base + threadIdx.y * n + threadIdx.x] = sum;
}

// A block stages eight pairs in shared memory.
__global__ void staged_pairs(const float* A, const float* B, float* C) {
  __shared__ float a[8][8][8], b[8][8][8];
  int x = threadIdx.x, y = threadIdx.y, z = threadIdx.z, at = blockIdx.x * 512 + z * 64 + y * 8 + x;
  a[z][y][x] = A[at];
  b[z][y][x] = B[at];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 8; k++) sum += a[z][y][k] * b[z][k][x];
  C[at] = sum;
}

int main() {
  const int batch = 400000;
  float *A, *B, *C;
  cudaMalloc(&A, batch * 64 * sizeof(float));
  cudaMemset(A, 0x3c, batch * 64 * sizeof(float));
  cudaMalloc(&B, batch * 64 * sizeof(float));
  cudaMemset(B, 0x3c, batch * 64 * sizeof(float));
  cudaMalloc(&C, batch * 64 * sizeof(float));
  sums_in_memory<<<batch / 128, 128>>>(A, B, C, 8);
  batch_innermost<<<batch / 128, 128>>>(A, B, C, batch);
  block_per_pair<<<batch, dim3(8, 8)>>>(A, B, C, 8);
  staged_pairs<<<batch / 8, dim3(8, 8, 8)>>>(A, B, C);
  cudaFree(A);
  cudaFree(B);
  cudaFree(C);
}
