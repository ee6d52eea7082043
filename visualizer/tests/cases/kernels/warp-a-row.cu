__global__ void gemv(const float* A, const float* x, float* y, int rows, int cols) {
  int row = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize, lane = threadIdx.x & 31;
#ifdef FIXED
  if (row >= rows) return;
#else
  if (row > rows) return;
#endif
  float sum = 0;
  for (int c = lane; c < cols; c += warpSize) sum += A[row * cols + c] * x[c];  // expect: out-of-bounds
  for (int d = 16; d > 0; d >>= 1) sum += __shfl_xor_sync(0xffffffff, sum, d);
  if (lane == 0) y[row] = sum;  // expect: out-of-bounds
}
