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

// Right: clamped indices.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float as[TILE][TILE], bs[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * TILE + tx, row = blockIdx.y * TILE + ty;
  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    as[ty][tx] = a[min(row, m - 1) * k + min(start + tx, k - 1)] * (start + tx < k);
    bs[ty][tx] = b[min(start + ty, k - 1) * n + min(col, n - 1)];
    __syncthreads();
    for (int i = 0; i < TILE; i++) sum += as[ty][i] * bs[i][tx];
    __syncthreads();
  }
  if (row < m && col < n) c[row * n + col] = sum;
}

// Wrong: no tiles.
// Fails with: global loads
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= m || col >= n) return;
  float sum = 0;
  for (int i = 0; i < k; i++) sum += a[row * k + i] * b[i * n + col];
  c[row * n + col] = sum;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {}
