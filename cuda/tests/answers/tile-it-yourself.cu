// Right: a shorter last step, with no zeros.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float as[TILE][TILE], bs[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * TILE + tx, row = blockIdx.y * TILE + ty;
  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    int depth = min(TILE, k - start);
    if (row < m && tx < depth) as[ty][tx] = a[row * k + start + tx];
    if (col < n && ty < depth) bs[ty][tx] = b[(start + ty) * n + col];
    __syncthreads();
    for (int i = 0; row < m && col < n && i < depth; i++) sum += as[ty][i] * bs[i][tx];
    __syncthreads();
  }
  if (row < m && col < n) c[row * n + col] = sum;
}

// Right: flat tiles, two of each, and one barrier a step.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float tiles[2][2 * TILE * TILE];
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  int tx = threadIdx.x, ty = threadIdx.y;
  float sum = 0;
  for (int step = 0; step * TILE < k; step++) {
    float *as = tiles[step % 2], *bs = as + TILE * TILE;
    int ax = step * TILE + tx, by = step * TILE + ty;
    as[ty * TILE + tx] = row < m && ax < k ? a[row * k + ax] : 0;
    bs[tx * TILE + ty] = by < k && col < n ? b[by * n + col] : 0;
    __syncthreads();
    for (int i = 0; i < TILE; i++) sum += as[ty * TILE + i] * bs[tx * TILE + i];
  }
  if (row < m && col < n) c[row * n + col] = sum;
}

// Wrong: thread 0 loads both tiles.
// Fails with: busiest thread
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float as[TILE][TILE], bs[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * TILE + tx, row = blockIdx.y * TILE + ty;
  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    for (int i = 0; tx + ty == 0 && i < TILE * TILE; i++) {
      int y = i / TILE, x = i % TILE;
      as[y][x] = row + y < m && start + x < k ? a[(row + y) * k + start + x] : 0;
      bs[y][x] = start + y < k && col + x < n ? b[(start + y) * n + col + x] : 0;
    }
    __syncthreads();
    for (int i = 0; i < TILE; i++) sum += as[ty][i] * bs[i][tx];
    __syncthreads();
  }
  if (row < m && col < n) c[row * n + col] = sum;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {}
