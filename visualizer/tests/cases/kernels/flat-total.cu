__global__ void tr(const float* in, float* out, int n, int rows, int cols) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[(i % cols) * rows + i / cols] = in[i];
}
