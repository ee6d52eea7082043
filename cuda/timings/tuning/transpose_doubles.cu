// Transposing 5000 x 3000 doubles.

// Square blocks, so a warp stores pairs of neighbours.
__global__ void direct(double* out, const double* in, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) out[col * rows + row] = in[row * cols + col];
}

// A flat grid, so every lane stores to another row.
__global__ void flat(double* out, const double* in, int rows, int cols) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < rows * cols) out[i % cols * rows + i / cols] = in[i];
}

template <int TILE, int PAD>
__device__ void via_shared(double* out, const double* in, int rows, int cols) {
  __shared__ double tile[TILE][TILE + PAD];
  int col = blockIdx.x * TILE + threadIdx.x, row = blockIdx.y * TILE + threadIdx.y;
  if (row < rows && col < cols) tile[threadIdx.y][threadIdx.x] = in[row * cols + col];
  __syncthreads();
  col = blockIdx.x * TILE + threadIdx.y;
  row = blockIdx.y * TILE + threadIdx.x;
  if (row < rows && col < cols) out[col * rows + row] = tile[threadIdx.x][threadIdx.y];
}

// A tile of 32 x 32 and as many threads, with bank conflicts.
__global__ void large_tile(double* out, const double* in, int rows, int cols) {
  via_shared<32, 0>(out, in, rows, cols);
}

// A padded tile of 16 x 16.
__global__ void small_padded_tile(double* out, const double* in, int rows, int cols) {
  via_shared<16, 1>(out, in, rows, cols);
}

int main() {
  const int rows = 5000, cols = 3000;
  double *in, *out;
  cudaMalloc(&in, rows * cols * sizeof(double));
  cudaMalloc(&out, rows * cols * sizeof(double));
  cudaMemset(in, 0x3f, rows * cols * sizeof(double));
  dim3 small((cols + 15) / 16, (rows + 15) / 16), large((cols + 31) / 32, (rows + 31) / 32);
  direct<<<small, dim3(16, 16)>>>(out, in, rows, cols);
  flat<<<(rows * cols + 255) / 256, 256>>>(out, in, rows, cols);
  large_tile<<<large, dim3(32, 32)>>>(out, in, rows, cols);
  small_padded_tile<<<small, dim3(16, 16)>>>(out, in, rows, cols);
  cudaFree(in);
  cudaFree(out);
}
