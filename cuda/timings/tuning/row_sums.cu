// The sums of the rows, or of the columns, of 6000 x 6000 floats.
const size_t SIDE = 6000;

// A thread for each row.
__global__ void rows_by_thread(const float* matrix, float* sums, size_t side) {
  size_t row = threadIdx.x + blockDim.x * blockIdx.x;
  if (row < side) {
    float sum = 0.0f;
    for (size_t i = 0; i < side; i++) sum += matrix[row * side + i];
    sums[row] = sum;
  }
}

// A thread for each column.
__global__ void columns_by_thread(const float* matrix, float* sums, size_t side) {
  size_t col = threadIdx.x + blockDim.x * blockIdx.x;
  if (col < side) {
    float sum = 0.0f;
    for (size_t i = 0; i < side; i++) sum += matrix[i * side + col];
    sums[col] = sum;
  }
}

// A block for each row.
__global__ void rows_by_block(const float* matrix, float* sums, size_t side) {
  __shared__ float part[256];
  float sum = 0.0f;
  for (size_t i = threadIdx.x; i < side; i += blockDim.x) sum += matrix[blockIdx.x * side + i];
  part[threadIdx.x] = sum;
  for (unsigned half = blockDim.x / 2; half > 0; half >>= 1) {
    __syncthreads();
    if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = part[0];
}

// A thread for each 50 rows of a column, and an atomic to join them.
__global__ void columns_in_bands(const float* matrix, float* sums, size_t side) {
  size_t col = threadIdx.x + blockDim.x * blockIdx.x;
  if (col >= side) return;
  float sum = 0.0f;
  for (int i = 0; i < 50; i++) sum += matrix[(blockIdx.y * 50 + i) * side + col];
  atomicAdd(sums + col, sum);
}

int main() {
  const int blocks = (SIDE + 255) / 256;
  float *matrix, *sums;
  cudaMalloc(&matrix, SIDE * SIDE * sizeof(float));
  cudaMalloc(&sums, SIDE * sizeof(float));
  cudaMemset(matrix, 0x3c, SIDE * SIDE * sizeof(float));
  rows_by_thread<<<blocks, 256>>>(matrix, sums, SIDE);
  columns_by_thread<<<blocks, 256>>>(matrix, sums, SIDE);
  rows_by_block<<<SIDE, 256>>>(matrix, sums, SIDE);
  cudaMemset(sums, 0, SIDE * sizeof(float));
  columns_in_bands<<<dim3(blocks, SIDE / 50), 256>>>(matrix, sums, SIDE);
  cudaFree(matrix);
  cudaFree(sums);
}
