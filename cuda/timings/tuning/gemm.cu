// C = A B, where A is 2048 x 1024 and B is 1024 x 3072.

// One thread for each element.
__global__ void naive(int M, int N, int K, const float* A, const float* B, float* C) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < M && col < N) {
    float sum = 0.0f;
    for (int k = 0; k < K; ++k) sum += A[row * K + k] * B[k * N + col];
    C[row * N + col] = sum;
  }
}

// The sum is kept in C, which might overlap A or B, so every step stores it.
__global__ void sum_in_memory(int M, int N, int K, const float* A, const float* B, float* C) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < M && col < N) {
    C[row * N + col] = 0.0f;
    for (int k = 0; k < K; ++k) C[row * N + col] += A[row * K + k] * B[k * N + col];
  }
}

// Tiles of 32 x 32 in shared memory, with guards.
__global__ void shared_tiles(int M, int N, int K, const float* A, const float* B, float* C) {
  __shared__ float As[32][32], Bs[32][32];
  int tx = threadIdx.x, ty = threadIdx.y;
  int row = blockIdx.y * 32 + ty, col = blockIdx.x * 32 + tx;
  float sum = 0.0f;
  for (int t = 0; t < (K + 31) / 32; ++t) {
    As[ty][tx] = row < M && t * 32 + tx < K ? A[row * K + t * 32 + tx] : 0.0f;
    Bs[ty][tx] = col < N && t * 32 + ty < K ? B[(t * 32 + ty) * N + col] : 0.0f;
    __syncthreads();
    for (int k = 0; k < 32; ++k) sum += As[ty][k] * Bs[k][tx];
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}

// Each of 512 threads keeps a column of 8 sums.
__global__ void column_of_8(int N, int K, const float* A, const float* B, float* C) {
  __shared__ float As[64 * 8], Bs[8 * 64];
  int t = threadIdx.x, col = t % 64, group = t / 64;
  A += blockIdx.y * 64 * K;
  B += blockIdx.x * 64;
  C += blockIdx.y * 64 * N + blockIdx.x * 64;
  float sums[8] = {};
  for (int start = 0; start < K; start += 8) {
    As[t] = A[t / 8 * K + start + t % 8];
    Bs[t] = B[(start + group) * N + col];
    __syncthreads();
    for (int k = 0; k < 8; ++k) {
      float b = Bs[k * 64 + col];
      for (int i = 0; i < 8; ++i) sums[i] += As[(group * 8 + i) * 8 + k] * b;
    }
    __syncthreads();
  }
  for (int i = 0; i < 8; ++i) C[(group * 8 + i) * N + col] = sums[i];
}

// Each of 256 threads keeps 8 x 8 sums, and moves float4s. A's tile is transposed.
__global__ void __launch_bounds__(256)
    patch_of_64(int N, int K, const float* __restrict__ A, const float* __restrict__ B,
                float* __restrict__ C) {
  __shared__ __align__(16) float As[8][128];
  __shared__ __align__(16) float Bs[8][128];
  int t = threadIdx.x, top = t / 16 * 8, left = t % 16 * 8;
  A += (blockIdx.y * 128 + t / 2) * K + t % 2 * 4;
  B += t / 32 * N + blockIdx.x * 128 + t % 32 * 4;
  C += (blockIdx.y * 128 + top) * N + blockIdx.x * 128 + left;
  float sums[8][8] = {};
  for (int start = 0; start < K; start += 8) {
    float4 quad = *reinterpret_cast<const float4*>(A + start);
    As[t % 2 * 4][t / 2] = quad.x;
    As[t % 2 * 4 + 1][t / 2] = quad.y;
    As[t % 2 * 4 + 2][t / 2] = quad.z;
    As[t % 2 * 4 + 3][t / 2] = quad.w;
    *reinterpret_cast<float4*>(&Bs[t / 32][t % 32 * 4]) =
        *reinterpret_cast<const float4*>(B + start * N);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 8; ++k) {
      float a[8], b[8];
      for (int i = 0; i < 8; ++i) a[i] = As[k][top + i];
      for (int j = 0; j < 8; ++j) b[j] = Bs[k][left + j];
      for (int i = 0; i < 8; ++i)
        for (int j = 0; j < 8; ++j) sums[i][j] += a[i] * b[j];
    }
    __syncthreads();
  }
  for (int i = 0; i < 8; ++i)
    for (int j = 0; j < 8; j += 4)
      *reinterpret_cast<float4*>(C + i * N + j) =
          make_float4(sums[i][j], sums[i][j + 1], sums[i][j + 2], sums[i][j + 3]);
}

int main() {
  const int M = 2048, N = 3072, K = 1024;
  float *A, *B, *C;
  cudaMalloc(&A, M * K * sizeof(float));
  cudaMalloc(&B, K * N * sizeof(float));
  cudaMalloc(&C, M * N * sizeof(float));
  cudaMemset(A, 0x3c, M * K * sizeof(float));
  cudaMemset(B, 0x3c, K * N * sizeof(float));
  dim3 block(32, 32), grid(N / 32, M / 32);
  naive<<<grid, block>>>(M, N, K, A, B, C);
  sum_in_memory<<<grid, block>>>(M, N, K, A, B, C);
  shared_tiles<<<grid, block>>>(M, N, K, A, B, C);
  column_of_8<<<dim3(N / 64, M / 64), 512>>>(N, K, A, B, C);
  patch_of_64<<<dim3(N / 128, M / 128), 256>>>(N, K, A, B, C);
  cudaFree(A);
  cudaFree(B);
  cudaFree(C);
}
