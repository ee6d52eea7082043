// The gradient of a bias: the column sums of 16384 x 2304 floats.

// A thread for each column.
__global__ void thread_per_column(const float* dout, float* dbias, int rows, int cols) {
  int c = blockIdx.x * blockDim.x + threadIdx.x;
  if (c >= cols) return;
  float sum = 0;
  for (int r = 0; r < rows; r++) sum += dout[r * cols + c];
  dbias[c] += sum;
}

// A block for each column.
__global__ void block_per_column(const float* dout, float* dbias, int rows, int cols) {
  extern __shared__ float sums[];
  float sum = 0;
  for (int r = threadIdx.x; r < rows; r += blockDim.x) sum += dout[r * cols + blockIdx.x];
  sums[threadIdx.x] = sum;
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  if (threadIdx.x == 0) dbias[blockIdx.x] += sums[0];
}

// An atomic for each element.
__global__ void atomic_per_element(const float* dout, float* dbias, int rows, int cols) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < rows * cols) atomicAdd(&dbias[i % cols], dout[i]);
}

// A block takes 32 columns, and its warps share the rows.
__global__ void block_per_strip(const float* dout, float* dbias, int rows, int cols) {
  __shared__ float sums[16][32];
  int c = blockIdx.x * 32 + threadIdx.x;
  float sum = 0;
  for (int r = threadIdx.y; r < rows; r += 16) sum += dout[r * cols + c];
  sums[threadIdx.y][threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.y > 0) return;
  for (int w = 1; w < 16; w++) sum += sums[w][threadIdx.x];
  dbias[c] += sum;
}

// A thread sums 128 rows of a column and adds that atomically.
__global__ void split_rows(const float* dout, float* dbias, int cols) {
  int c = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int r = 0; r < 128; r++) sum += dout[(blockIdx.y * 128 + r) * cols + c];
  atomicAdd(&dbias[c], sum);
}

int main() {
  const int rows = 16384, cols = 2304;
  float *dout, *dbias;
  cudaMalloc(&dout, rows * cols * sizeof(float));
  cudaMemset(dout, 0x3c, rows * cols * sizeof(float));
  cudaMalloc(&dbias, cols * sizeof(float));
  cudaMemset(dbias, 0, cols * sizeof(float));
  thread_per_column<<<cols / 128, 128>>>(dout, dbias, rows, cols);
  block_per_column<<<cols, 512, 512 * sizeof(float)>>>(dout, dbias, rows, cols);
  atomic_per_element<<<rows * cols / 256, 256>>>(dout, dbias, rows, cols);
  block_per_strip<<<cols / 32, dim3(32, 16)>>>(dout, dbias, rows, cols);
  split_rows<<<dim3(cols / 256, rows / 128), 256>>>(dout, dbias, cols);
  cudaFree(dout);
  cudaFree(dbias);
}
