// Right: four named sums.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = 2 * (blockIdx.x * blockDim.x + threadIdx.x),
      row = 2 * (blockIdx.y * blockDim.y + threadIdx.y);
  if (row >= m || col >= n) return;
  float s00 = 0, s01 = 0, s10 = 0, s11 = 0;
  for (int i = 0; i < k; i++) {
    float a0 = a[row * k + i], a1 = a[row * k + k + i], b0 = b[i * n + col],
          b1 = b[i * n + col + 1];
    s00 += a0 * b0, s01 += a0 * b1, s10 += a1 * b0, s11 += a1 * b1;
  }
  c += row * n + col;
  c[0] = s00, c[1] = s01, c[n] = s10, c[n + 1] = s11;
}

// Right: pairs of floats.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = 2 * (blockIdx.x * blockDim.x + threadIdx.x),
      row = 2 * (blockIdx.y * blockDim.y + threadIdx.y);
  if (row >= m || col >= n) return;
  float2 sums[2] = {};
  for (int i = 0; i < k; i++) {
    float2 pair = *(const float2*)&b[i * n + col];
    for (int y = 0; y < 2; y++) {
      float value = a[(row + y) * k + i];
      sums[y].x += value * pair.x;
      sums[y].y += value * pair.y;
    }
  }
  for (int y = 0; y < 2; y++) *(float2*)&c[(row + y) * n + col] = sums[y];
}

// Wrong: one thread does every patch.
// Fails with: threads that do any work
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  if (blockIdx.x + blockIdx.y + threadIdx.x + threadIdx.y > 0) return;
  for (int at = 0; at < m * n / 4; at++) {
    int row = at / (n / 2) * 2, col = at % (n / 2) * 2;
    float sums[4] = {};
    for (int i = 0; i < k; i++) {
      float as[2] = {a[row * k + i], a[row * k + k + i]},
            bs[2] = {b[i * n + col], b[i * n + col + 1]};
      for (int j = 0; j < 4; j++) sums[j] += as[j / 2] * bs[j % 2];
    }
    for (int j = 0; j < 4; j++) c[(row + j / 2) * n + col + j % 2] = sums[j];
  }
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {}

// Right: short loops, which nvcc unrolls so that they share their loads.
__global__ void multiply(const float* a, const float* b, float* c, int m, int n, int k) {
  int col = 2 * (blockIdx.x * blockDim.x + threadIdx.x),
      row = 2 * (blockIdx.y * blockDim.y + threadIdx.y);
  if (row >= m || col >= n) return;
  float sums[2][2] = {};
  for (int i = 0; i < k; i++) {
    for (int y = 0; y < 2; y++) {
      for (int x = 0; x < 2; x++) sums[y][x] += a[(row + y) * k + i] * b[i * n + col + x];
    }
  }
  for (int y = 0; y < 2; y++) {
    for (int x = 0; x < 2; x++) c[(row + y) * n + col + x] = sums[y][x];
  }
}
