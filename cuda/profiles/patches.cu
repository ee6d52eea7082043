// Steps 3 and 4 of matmul-fast/matmul_fast.cu, with only what a profile needs.
#define TILE 16
#define PATCH 8

// [kernels]
// Step 3. A block shares each value that it loads. A multiply-add still costs two shared reads.
__global__ void multiply_tiled(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * TILE + tx, row = blockIdx.y * TILE + ty;
  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    a_tile[ty][tx] = (row < m && start + tx < k) ? a[row * k + start + tx] : 0.0f;
    b_tile[ty][tx] = (start + ty < k && col < n) ? b[(start + ty) * n + col] : 0.0f;
    __syncthreads();  // the tiles are full
    for (int i = 0; i < TILE; i++) sum += a_tile[ty][i] * b_tile[i][tx];
    __syncthreads();  // the tiles may be refilled
  }
  if (row < m && col < n) c[row * n + col] = sum;
}

// Step 4. A thread keeps PATCH x PATCH sums in registers, TILE rows and TILE columns apart. With a
// patch of 8, 16 shared reads feed 64 multiply-adds.
__global__ void multiply_in_registers(const float* a, const float* b, float* c, int m, int n,
                                      int k) {
  __shared__ float a_tile[PATCH * TILE][TILE], b_tile[TILE][PATCH * TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int left = blockIdx.x * PATCH * TILE + tx, top = blockIdx.y * PATCH * TILE + ty;
  float sums[PATCH][PATCH] = {};

  for (int start = 0; start < k; start += TILE) {
    for (int p = 0; p < PATCH; p++) {
      int row = top + p * TILE, col = left + p * TILE;
      a_tile[ty + p * TILE][tx] = (row < m && start + tx < k) ? a[row * k + start + tx] : 0.0f;
      b_tile[ty][tx + p * TILE] = (start + ty < k && col < n) ? b[(start + ty) * n + col] : 0.0f;
    }
    __syncthreads();  // the tiles are full

    for (int i = 0; i < TILE; i++) {
      float from_a[PATCH], from_b[PATCH];
      for (int p = 0; p < PATCH; p++) from_a[p] = a_tile[ty + p * TILE][i];
      for (int q = 0; q < PATCH; q++) from_b[q] = b_tile[i][tx + q * TILE];
      for (int p = 0; p < PATCH; p++) {
        for (int q = 0; q < PATCH; q++) sums[p][q] += from_a[p] * from_b[q];
      }
    }
    __syncthreads();  // the tiles may be refilled
  }

  for (int p = 0; p < PATCH; p++) {
    for (int q = 0; q < PATCH; q++) {
      int row = top + p * TILE, col = left + q * TILE;
      if (row < m && col < n) c[row * n + col] = sums[p][q];
    }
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
  multiply_tiled<<<grid, block>>>(a, b, c, side, side, side);
  dim3 patches(grid.x / PATCH, grid.y / PATCH);
  multiply_in_registers<<<patches, block>>>(a, b, c, side, side, side);
  cudaFree(a);
  cudaFree(b);
  cudaFree(c);
}
