// The two products of matmul-tiled/matmul_tiled.cu, with only what a profile needs.
#define TILE 16

// [kernels]
__global__ void multiply_naive(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < m && col < n) {
    float sum = 0;
    for (int i = 0; i < k; i++) {
      sum += a[row * k + i] * b[i * n + col];
    }
    c[row * n + col] = sum;
  }
}

__global__ void multiply_tiled(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float a_tile[TILE][TILE];
  __shared__ float b_tile[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * TILE + tx;
  int row = blockIdx.y * TILE + ty;

  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    // Every thread loads one cell of each tile. Outside the matrix it stores 0, which adds nothing.
    int a_col = start + tx;
    int b_row = start + ty;
    a_tile[ty][tx] = (row < m && a_col < k) ? a[row * k + a_col] : 0.0f;
    b_tile[ty][tx] = (b_row < k && col < n) ? b[b_row * n + col] : 0.0f;
    __syncthreads();  // nobody reads the tiles until they are full

    for (int i = 0; i < TILE; i++) {
      sum += a_tile[ty][i] * b_tile[i][tx];
    }
    __syncthreads();  // nobody refills the tiles until everybody has read them
  }
  if (row < m && col < n) {
    c[row * n + col] = sum;
  }
}
// [/kernels]

int main() {
  int side = 4096;
  size_t bytes = sizeof(float) * side * side;
  float *a, *b, *c;
  cudaMalloc(&a, bytes);
  cudaMalloc(&b, bytes);
  cudaMalloc(&c, bytes);
  cudaMemset(a, 0, bytes);
  cudaMemset(b, 0, bytes);
  dim3 block(TILE, TILE);
  dim3 grid(side / TILE, side / TILE);
  multiply_naive<<<grid, block>>>(a, b, c, side, side, side);
  multiply_tiled<<<grid, block>>>(a, b, c, side, side, side);
  cudaFree(a);
  cudaFree(b);
  cudaFree(c);
}
