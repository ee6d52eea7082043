// Right: the pitch in elements.
__global__ void brighten(float* image, size_t pitch, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) image[row * (pitch / sizeof(float)) + col] *= 2;
}

// Right: the whole offset in bytes.
__global__ void brighten(float* image, size_t pitch, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= rows || col >= cols) return;
  float* pixel = reinterpret_cast<float*>(reinterpret_cast<char*>(image) + row * pitch + 4 * col);
  *pixel += *pixel;
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void brighten(float* image, size_t pitch, int rows, int cols) {
  if (blockIdx.x + blockIdx.y + threadIdx.x + threadIdx.y > 0) return;
  for (int i = 0; i < rows * cols; i++) image[i / cols * pitch / 4 + i % cols] *= 2;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void brighten(float* image, size_t pitch, int rows, int cols) {}
