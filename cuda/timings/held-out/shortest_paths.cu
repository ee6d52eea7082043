// One min-plus squaring of a table of distances between 1200 places.

// Random distances.
__global__ void fill_distances(int* d, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) d[i] = 1 + h % 1000;
}

// The x index picks the origin.
__global__ void x_is_origin(const int* d, int* r, int n) {
  int i = blockIdx.x * 16 + threadIdx.x, j = blockIdx.y * 16 + threadIdx.y, best = 1 << 30;
  for (int k = 0; k < n; k++) best = min(best, d[i * n + k] + d[k * n + j]);
  r[i * n + j] = best;
}

// The x index picks the destination.
__global__ void x_is_destination(const int* d, int* r, int n) {
  int j = blockIdx.x * 16 + threadIdx.x, i = blockIdx.y * 16 + threadIdx.y, best = 1 << 30;
  for (int k = 0; k < n; k++) best = min(best, d[i * n + k] + d[k * n + j]);
  r[i * n + j] = best;
}

// Tiles in shared memory.
__global__ void shared_tiles(const int* d, int* r, int n) {
  __shared__ int from[16][16], to[16][16];
  int x = threadIdx.x, y = threadIdx.y, j = blockIdx.x * 16 + x, i = blockIdx.y * 16 + y,
      best = 1 << 30;
  for (int base = 0; base < n; base += 16) {
    from[y][x] = d[i * n + base + x];
    to[y][x] = d[(base + y) * n + j];
    __syncthreads();
    for (int k = 0; k < 16; k++) best = min(best, from[y][k] + to[k][x]);
    __syncthreads();
  }
  r[i * n + j] = best;
}

// A thread keeps 5 x 5 results in registers.
__global__ void register_tiles(const int* d, int* r, int n) {
  int j = blockIdx.x * 40 + threadIdx.x, i = blockIdx.y * 40 + threadIdx.y, best[5][5];
  for (int a = 0; a < 5; a++)
    for (int b = 0; b < 5; b++) best[a][b] = 1 << 30;
  for (int k = 0; k < n; k++) {
    int from[5], to[5];
    for (int a = 0; a < 5; a++) from[a] = d[(i + 8 * a) * n + k], to[a] = d[k * n + j + 8 * a];
    for (int a = 0; a < 5; a++)
      for (int b = 0; b < 5; b++) best[a][b] = min(best[a][b], from[a] + to[b]);
  }
  for (int a = 0; a < 5; a++)
    for (int b = 0; b < 5; b++) r[(i + 8 * a) * n + j + 8 * b] = best[a][b];
}

int main() {
  const int n = 1200;
  int *d, *r;
  cudaMalloc(&d, n * n * sizeof(int));
  cudaMalloc(&r, n * n * sizeof(int));
  fill_distances<<<(n * n + 255) / 256, 256>>>(d, n * n);
  x_is_origin<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(d, r, n);
  x_is_destination<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(d, r, n);
  shared_tiles<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(d, r, n);
  register_tiles<<<dim3(n / 40, n / 40), dim3(8, 8)>>>(d, r, n);
  cudaFree(d);
  cudaFree(r);
}
