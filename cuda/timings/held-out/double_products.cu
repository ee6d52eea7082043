// C = A B in doubles, where A is 1500 x 900 and B is 900 x 1300.

// A thread for each element adds straight into C.
__global__ void add_into_c(const double* A, const double* B, double* C, int M, int N, int K) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= M || col >= N) return;
  C[row * N + col] = 0;
  for (int k = 0; k < K; k++) C[row * N + col] += A[row * K + k] * B[k * N + col];
}

// The sum is in a register.
__global__ void add_in_register(const double* A, const double* B, double* C, int M, int N, int K) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= M || col >= N) return;
  double sum = 0;
  for (int k = 0; k < K; k++) sum += A[row * K + k] * B[k * N + col];
  C[row * N + col] = sum;
}

// B is stored transposed, as suits a CPU.
__global__ void b_transposed(const double* A, const double* B, double* C, int M, int N, int K) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= M || col >= N) return;
  double sum = 0;
  for (int k = 0; k < K; k++) sum += A[row * K + k] * B[col * K + k];
  C[row * N + col] = sum;
}

template <int Rows>
__device__ void multiply_tiles(const double* A, const double* B, double* C, int M, int N, int K) {
  __shared__ double a[32][32], b[32][32];
  int x = threadIdx.x, y = threadIdx.y * Rows, col = blockIdx.x * 32 + x, row = blockIdx.y * 32 + y;
  double sum[Rows];
  for (int r = 0; r < Rows; r++) sum[r] = 0;
  for (int base = 0; base < K; base += 32) {
    for (int r = 0; r < Rows; r++) {
      a[y + r][x] = row + r < M && base + x < K ? A[(row + r) * K + base + x] : 0;
      b[y + r][x] = base + y + r < K && col < N ? B[(base + y + r) * N + col] : 0;
    }
    __syncthreads();
    for (int k = 0; k < 32; k++)
      for (int r = 0; r < Rows; r++) sum[r] += a[y + r][k] * b[k][x];
    __syncthreads();
  }
  for (int r = 0; r < Rows; r++)
    if (row + r < M && col < N) C[(row + r) * N + col] = sum[r];
}

// Tiles of 32 x 32, with checks at the edges.
__global__ void checked_tiles(const double* A, const double* B, double* C, int M, int N, int K) {
  multiply_tiles<1>(A, B, C, M, N, K);
}

// The same tiles, with eight rows for each thread.
__global__ void coarse_tiles(const double* A, const double* B, double* C, int M, int N, int K) {
  multiply_tiles<8>(A, B, C, M, N, K);
}

int main() {
  const int M = 1500, N = 1300, K = 900;
  double *A, *B, *C;
  cudaMalloc(&A, M * K * sizeof(double));
  cudaMemset(A, 0x3f, M * K * sizeof(double));
  cudaMalloc(&B, K * N * sizeof(double));
  cudaMemset(B, 0x3f, K * N * sizeof(double));
  cudaMalloc(&C, M * N * sizeof(double));
  dim3 fine((N + 15) / 16, (M + 15) / 16), coarse((N + 31) / 32, (M + 31) / 32);
  add_into_c<<<fine, dim3(16, 16)>>>(A, B, C, M, N, K);
  add_in_register<<<fine, dim3(16, 16)>>>(A, B, C, M, N, K);
  b_transposed<<<fine, dim3(16, 16)>>>(A, B, C, M, N, K);
  checked_tiles<<<coarse, dim3(32, 32)>>>(A, B, C, M, N, K);
  coarse_tiles<<<coarse, dim3(32, 4)>>>(A, B, C, M, N, K);
  cudaFree(A);
  cudaFree(B);
  cudaFree(C);
}
