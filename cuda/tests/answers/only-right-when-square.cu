// Right: scattering.
__global__ void flip(const float* in, float* out, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= rows || col >= cols) return;
  out[(rows - 1 - row) * cols + col] = in[row * cols + col];
}

// Right: the top half takes a pair each.
__global__ void flip(const float* in, float* out, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  int top = row * cols + col, bottom = (rows - 1 - row) * cols + col;
  if (col >= cols || top > bottom) return;
  out[top] = in[bottom];
  out[bottom] = in[top];
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void flip(const float* in, float* out, int rows, int cols) {
  if (blockIdx.x + blockIdx.y + threadIdx.x + threadIdx.y > 0) return;
  for (int i = 0; i < rows * cols; i++) out[i] = in[(rows - 1 - i / cols) * cols + i % cols];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void flip(const float* in, float* out, int rows, int cols) {}
