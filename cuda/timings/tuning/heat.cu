// One step of the heat equation on 4096 x 4096 doubles, by the five-point stencil.
#define AT(x, y) ((y) * nx + (x))

// One thread for each cell.
__global__ void five_points(const double* u, double* next, int nx, int ny, double rate) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1) {
    double around = u[AT(x - 1, y)] + u[AT(x + 1, y)] + u[AT(x, y - 1)] + u[AT(x, y + 1)];
    next[AT(x, y)] = u[AT(x, y)] + rate * (around - 4 * u[AT(x, y)]);
  }
}

// A flat grid, whose neighbouring threads go down a column. The edges wrap round.
__global__ void flat_by_columns(const double* u, double* next, int nx, int ny, double rate) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= nx * ny) return;
  int x = i / ny, y = i % ny;
  double around = u[AT((x + nx - 1) % nx, y)] + u[AT((x + 1) % nx, y)] +
                  u[AT(x, (y + ny - 1) % ny)] + u[AT(x, (y + 1) % ny)];
  next[AT(x, y)] = u[AT(x, y)] + rate * (around - 4 * u[AT(x, y)]);
}

// A tile in shared memory, whose edge threads fetch the halo.
__global__ void tile_with_halo(const double* u, double* next, int nx, int ny, double rate) {
  __shared__ double tile[18][18];
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  int c = threadIdx.x + 1, r = threadIdx.y + 1;
  tile[r][c] = u[AT(x, y)];
  if (c == 1 && x > 0) tile[r][0] = u[AT(x - 1, y)];
  if (c == 16 && x < nx - 1) tile[r][17] = u[AT(x + 1, y)];
  if (r == 1 && y > 0) tile[0][c] = u[AT(x, y - 1)];
  if (r == 16 && y < ny - 1) tile[17][c] = u[AT(x, y + 1)];
  __syncthreads();
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1) {
    double around = tile[r][c - 1] + tile[r][c + 1] + tile[r - 1][c] + tile[r + 1][c];
    next[AT(x, y)] = tile[r][c] + rate * (around - 4 * tile[r][c]);
  }
}

// One thread for each whole column.
__global__ void thread_per_column(const double* u, double* next, int nx, int ny, double rate) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x == 0 || x >= nx - 1) return;
  for (int y = 1; y < ny - 1; y++) {
    double around = u[AT(x - 1, y)] + u[AT(x + 1, y)] + u[AT(x, y - 1)] + u[AT(x, y + 1)];
    next[AT(x, y)] = u[AT(x, y)] + rate * (around - 4 * u[AT(x, y)]);
  }
}

int main() {
  const int n = 4096;
  double *u, *next;
  cudaMalloc(&u, sizeof(double) * n * n);
  cudaMalloc(&next, sizeof(double) * n * n);
  cudaMemset(u, 0x3f, sizeof(double) * n * n);
  dim3 block(16, 16), grid(n / 16, n / 16);
  five_points<<<grid, block>>>(u, next, n, n, 0.2);
  flat_by_columns<<<n * n / 256, 256>>>(u, next, n, n, 0.2);
  tile_with_halo<<<grid, block>>>(u, next, n, n, 0.2);
  thread_per_column<<<n / 64, 64>>>(u, next, n, n, 0.2);
  cudaFree(u);
  cudaFree(next);
}
