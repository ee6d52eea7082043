// A block must be as long as a row.
__global__ void add_bias(float* x, const float* bias, int hidden) {
  x[blockIdx.x * hidden + threadIdx.x] += bias[threadIdx.x];
}
