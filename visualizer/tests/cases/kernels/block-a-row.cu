// `rows` is never used: it is the number of blocks.
__global__ void softmax(float* out, const float* in, int rows, int cols) {
  extern __shared__ float part[];
  const float* x = in + blockIdx.x * cols;
  float sum = 0;
  for (int i = threadIdx.x; i < cols; i += blockDim.x) sum += expf(x[i]);
  part[threadIdx.x] = sum;
  for (int s = blockDim.x / 2; s >= 1; s /= 2) {
    __syncthreads();
    if (threadIdx.x < s) part[threadIdx.x] += part[threadIdx.x + s];  // expect: race
  }
#ifdef FIXED
  __syncthreads();
#endif
  for (int i = threadIdx.x; i < cols; i += blockDim.x) out[blockIdx.x * cols + i] = expf(x[i]) / part[0];  // expect: race
}
