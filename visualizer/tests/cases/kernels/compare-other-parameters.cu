void scale_cpu(float* x, int rows, int cols) {
  for (int i = 0; i < rows * cols; i++) x[i] *= 2;
}
__global__ void scale(float* x, int n) {  // expect-note: assumption
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= 2;
}
// message: `scale` was not compared with `scale_cpu`
