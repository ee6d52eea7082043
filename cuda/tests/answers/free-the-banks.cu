// Right: a swizzle.
__global__ void transpose(const float* in, float* out, int rows, int cols) {
  __shared__ float tile[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y, left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  if (top + ty < rows && left + tx < cols) tile[ty][tx ^ ty] = in[(top + ty) * cols + left + tx];
  __syncthreads();
  if (left + ty < cols && top + tx < rows) out[(left + ty) * rows + top + tx] = tile[tx][ty ^ tx];
}

// Right: a flat padded tile that every thread fills.
__global__ void transpose(const float* in, float* out, int rows, int cols) {
  __shared__ float tile[TILE * 33];
  int tx = threadIdx.x, ty = threadIdx.y, left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  tile[tx * 33 + ty] = top + ty < rows && left + tx < cols ? in[(top + ty) * cols + left + tx] : 0;
  __syncthreads();
  float value = tile[ty * 33 + tx];
  if (left + ty < cols && top + tx < rows) out[(left + ty) * rows + top + tx] = value;
}

// Wrong: no tile, and scattered loads.
// Fails with: global load sectors
__global__ void transpose(const float* in, float* out, int rows, int cols) {
  int tx = threadIdx.x, ty = threadIdx.y, left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  if (left + ty < cols && top + tx < rows)
    out[(left + ty) * rows + top + tx] = in[(top + tx) * cols + left + ty];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void transpose(const float* in, float* out, int rows, int cols) {}
