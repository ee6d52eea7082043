// Right: adding up in c.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < m && col < n) {
    c[row * n + col] = 0;
    for (int i = 0; i < k; i++) c[row * n + col] += a[row * k + i] * b[i * n + col];
  }
}

// Right: walking pointers, in double.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= m || col >= n) return;
  double sum = 0;
  b += col;
  for (const float* p = a + row * k; p < a + (row + 1) * k; p++, b += n) sum += *p * *b;
  c[row * n + col] = sum;
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  if (blockIdx.x + blockIdx.y + threadIdx.x + threadIdx.y > 0) return;
  for (int at = 0; at < m * n; at++) {
    c[at] = 0;
    for (int i = 0; i < k; i++) c[at] += a[at / n * k + i] * b[i * n + at % n];
  }
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {}
