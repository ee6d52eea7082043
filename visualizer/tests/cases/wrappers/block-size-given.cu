// The caller chooses the block, and the wrapper forgets that shared memory is counted in bytes.
__global__ void row_sums(float* out, const float* in, int columns) {
  extern __shared__ float part[];
  float sum = 0;
  for (int i = threadIdx.x; i < columns; i += blockDim.x) sum += in[blockIdx.x * columns + i];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  if (threadIdx.x % 32 == 0) part[threadIdx.x / 32] = sum;  // expect: out-of-bounds
  __syncthreads();
  for (int warp = 1; warp < blockDim.x / 32; ++warp) sum += part[warp];  // expect: out-of-bounds
  if (threadIdx.x == 0) out[blockIdx.x] = sum;
}
template <class T>
cudaError_t sum_rows(T* out, const T* in, int rows, int columns, int block_size, cudaStream_t stream = 0) {
#ifdef FIXED
  row_sums<<<rows, block_size, block_size / 32 * sizeof(T), stream>>>(out, in, columns);
#else
  row_sums<<<rows, block_size, block_size / 32, stream>>>(out, in, columns);
#endif
  return cudaGetLastError();
}
