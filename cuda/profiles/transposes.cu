// The four transposes of transpose/transpose.cu, with only what a profile needs.
#define TILE 32

// [kernels]
// A warp reads along a row, and so it has to write down a column.
__global__ void transpose_naive(const float* in, float* out, int rows, int cols) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && col < cols) out[col * rows + row] = in[row * cols + col];
}

// Read rows, write rows, and turn the corner in shared memory. With PAD = 0 a column of the tile
// lies in one bank; with PAD = 1 each row starts one bank later than the row above.
template <int PAD>
__global__ void transpose_shared(const float* in, float* out, int rows, int cols) {
  __shared__ float tile[TILE][TILE + PAD];
  int tx = threadIdx.x, ty = threadIdx.y;
  int left = blockIdx.x * TILE, top = blockIdx.y * TILE;

  if (top + ty < rows && left + tx < cols) {
    tile[ty][tx] = in[(top + ty) * cols + left + tx];
  }
  __syncthreads();  // each thread writes out a cell that another thread loaded
  if (left + ty < cols && top + tx < rows) {
    out[(left + ty) * rows + top + tx] = tile[tx][ty];
  }
}

// A larger tile and fewer threads: each thread has many loads on their way at once. Here blockIdx.x
// runs down the input, so that blocks which run together write neighbouring memory.
template <int SIDE, int HEIGHT>
__global__ void transpose_coarsened(const float* in, float* out, int rows, int cols) {
  __shared__ float tile[SIDE][SIDE + 1];
  int tx = threadIdx.x;
  int top = blockIdx.x * SIDE, left = blockIdx.y * SIDE;

#pragma unroll
  for (int pass = 0; pass < SIDE / HEIGHT; pass++) {
    int ty = pass * HEIGHT + threadIdx.y;
    if (top + ty < rows && left + tx < cols) tile[ty][tx] = in[(top + ty) * cols + left + tx];
  }
  __syncthreads();
#pragma unroll
  for (int pass = 0; pass < SIDE / HEIGHT; pass++) {
    int ty = pass * HEIGHT + threadIdx.y;
    if (left + ty < cols && top + tx < rows) out[(left + ty) * rows + top + tx] = tile[tx][ty];
  }
}
// [/kernels]

int main() {
  int side = 16384;
  size_t bytes = sizeof(float) * side * side;
  float *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemset(in, 0, bytes);
  dim3 block(TILE, TILE);
  dim3 grid(side / TILE, side / TILE);
  transpose_naive<<<grid, block>>>(in, out, side, side);
  transpose_shared<0><<<grid, block>>>(in, out, side, side);
  transpose_shared<1><<<grid, block>>>(in, out, side, side);
  transpose_coarsened<64, 8><<<dim3(side / 64, side / 64), dim3(64, 8)>>>(in, out, side, side);
  cudaFree(in);
  cudaFree(out);
}
