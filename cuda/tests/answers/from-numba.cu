// Right: an early return, and a branch.
__global__ void edges(const float* image, float* out, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= rows || col >= cols) return;
  int i = row * cols + col;
  out[i] = image[i];
  if (col > 0) out[i] -= image[i - 1];
  if (out[i] < 0) out[i] = -out[i];
}

// Right: a helper for the subscripts.
__global__ void edges(const float* image, float* out, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  auto at = [&](int x) { return x < 0 ? 0.0f : image[row * cols + x]; };
  if (row < rows && col < cols) out[row * cols + col] = fabsf(at(col) - at(col - 1));
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void edges(const float* image, float* out, int rows, int cols) {
  if (blockIdx.x + blockIdx.y + threadIdx.x + threadIdx.y > 0) return;
  for (int i = 0; i < rows * cols; i++)
    out[i] = fabsf(image[i] - (i % cols > 0 ? image[i - 1] : 0));
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void edges(const float* image, float* out, int rows, int cols) {}
