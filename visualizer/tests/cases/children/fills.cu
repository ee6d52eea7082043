// Fills that a kernel issues.
// out: 01010101 01010101 01010101 01010101 097f7f7f ffffffff 09090902 09090902
#include <cstdio>
__global__ void fill(unsigned* x) {
  cudaMemsetAsync(x, 1, 16);
  cudaMemsetAsync(x + 4, 0x7f, 3);
  cudaMemsetAsync(x + 5, 0xff, 4);
  cudaMemset2DAsync(x + 6, 4, 2, 1, 2);
}
int main() {
  unsigned *x, host[8];
  cudaMalloc(&x, sizeof host);
  cudaMemset(x, 9, sizeof host);
  fill<<<1, 1>>>(x);
  cudaMemcpy(host, x, sizeof host, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 8; ++i) printf("%08x%c", host[i], i == 7 ? '\n' : ' ');
}
