__global__ void spmv(int num_rows, const int* row_ptr, const int* cols, const float* values, const float* x, float* y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (row >= num_rows) return;
#endif
  float sum = 0;
  for (int j = row_ptr[row]; j < row_ptr[row + 1]; j++) sum += values[j] * x[cols[j]];  // expect: out-of-bounds
  y[row] = sum;  // expect: out-of-bounds
}
