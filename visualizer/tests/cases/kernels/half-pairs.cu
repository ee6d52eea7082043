#include <cuda_fp16.h>
__global__ void axpy(int n, half a, const half* x, half* y) {
  int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
  if (i < n) *(half2*)&y[i] = __hfma2(__half2half2(a), *(const half2*)&x[i], *(half2*)&y[i]);
}
