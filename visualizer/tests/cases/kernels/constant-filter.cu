// The halo makes the block larger than its share of the output.
#define R 1
#define IN_TILE 16
#define OUT_TILE (IN_TILE - 2 * R)
__constant__ float F[2 * R + 1][2 * R + 1];
__global__ void convolve(float* N, float* P, int width, int height) {
  __shared__ float tile[IN_TILE][IN_TILE];
  int col = blockIdx.x * OUT_TILE + threadIdx.x - R, row = blockIdx.y * OUT_TILE + threadIdx.y - R;
  bool inside = row >= 0 && row < height && col >= 0 && col < width;
  tile[threadIdx.y][threadIdx.x] = inside ? N[row * width + col] : 0;
  __syncthreads();
  int x = threadIdx.x - R, y = threadIdx.y - R;
  if (!inside || x < 0 || x >= OUT_TILE || y < 0 || y >= OUT_TILE) return;
  float sum = 0;
  for (int i = 0; i <= 2 * R; i++) {
    for (int j = 0; j <= 2 * R; j++) sum += F[i][j] * tile[y + i][x + j];
  }
  P[row * width + col] = sum;
}
