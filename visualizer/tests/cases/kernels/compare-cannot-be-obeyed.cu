// harness: compare with twice  // expect: missing-hint
float twice(float x) { return 2 * x; }
__global__ void scale(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= 2;
}
// message: `scale` was not compared with `twice`
// exit: 2
