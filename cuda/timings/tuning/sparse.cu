// y = A x, where A has 400,000 rows of 4 to 35 entries, in a band 4096 wide.
#include <vector>

// Compressed rows, with a thread for each.
__global__ void csr_scalar(int rows, const int* starts, const int* columns, const float* values,
                           const float* x, float* y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows) {
    float sum = 0;
    for (int e = starts[row]; e < starts[row + 1]; e++) sum += values[e] * x[columns[e]];
    y[row] = sum;
  }
}

// A warp for each row.
__global__ void csr_vector(int rows, const int* __restrict__ starts,
                           const int* __restrict__ columns, const float* __restrict__ values,
                           const float* __restrict__ x, float* y) {
  int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x & 31;
  if (row >= rows) return;
  float sum = 0;
  for (int e = starts[row] + lane; e < starts[row + 1]; e += 32) sum += values[e] * x[columns[e]];
  for (int gap = 16; gap > 0; gap /= 2) sum += __shfl_down_sync(0xffffffff, sum, gap);
  if (lane == 0) y[row] = sum;
}

// Coordinates, with a thread and an atomic for each entry.
__global__ void coo_atomic(int entries, const int* row_of, const int* columns, const float* values,
                           const float* x, float* y) {
  int e = blockIdx.x * blockDim.x + threadIdx.x;
  if (e < entries) atomicAdd(&y[row_of[e]], values[e] * x[columns[e]]);
}

int* upload(const std::vector<int>& host) {
  int* device;
  cudaMalloc(&device, host.size() * sizeof(int));
  cudaMemcpy(device, host.data(), host.size() * sizeof(int), cudaMemcpyHostToDevice);
  return device;
}

int main() {
  const int rows = 400000;
  std::vector<int> offsets(rows + 1);
  for (int r = 0; r < rows; r++) offsets[r + 1] = offsets[r] + 4 + (r * 2654435761u >> 27);
  const int entries = offsets[rows];
  std::vector<int> entry_rows(entries), entry_columns(entries);
  for (int r = 0; r < rows; r++)
    for (int e = offsets[r]; e < offsets[r + 1]; e++) entry_rows[e] = r;
  for (int e = 0; e < entries; e++) {
    unsigned h = e * 2654435761u;
    entry_columns[e] = (entry_rows[e] + ((h ^ h >> 15) * 2246822519u >> 20)) % rows;
  }
  int *starts = upload(offsets), *row_of = upload(entry_rows), *columns = upload(entry_columns);
  float *values, *x, *y;
  cudaMalloc(&values, entries * sizeof(float));
  cudaMalloc(&x, rows * sizeof(float));
  cudaMalloc(&y, rows * sizeof(float));
  cudaMemset(values, 0x3c, entries * sizeof(float));
  cudaMemset(x, 0x3c, rows * sizeof(float));
  csr_scalar<<<(rows + 255) / 256, 256>>>(rows, starts, columns, values, x, y);
  csr_vector<<<(rows + 7) / 8, 256>>>(rows, starts, columns, values, x, y);
  cudaMemset(y, 0, rows * sizeof(float));
  coo_atomic<<<(entries + 255) / 256, 256>>>(entries, row_of, columns, values, x, y);
  cudaFree(starts);
  cudaFree(row_of);
  cudaFree(columns);
  cudaFree(values);
  cudaFree(x);
  cudaFree(y);
}
