// A copy of pages that nothing has touched leaves its target unwritten.
// flags: --max-memory=8M
#include <cstdlib>

__global__ void twice(const int* x, int* y, size_t at) {
  y[0] = 2 * x[0];
  y[1] = 2 * x[at];  // expect: uninitialized-read
}

int main() {
  const size_t count = size_t(1) << 26;
  int *host = (int*)malloc(count * sizeof(int)), *x, *y;
  host[0] = 1;
  cudaMalloc(&x, count * sizeof(int));
  cudaMalloc(&y, 2 * sizeof(int));
  cudaMemset(x, 0, count * sizeof(int));
  cudaMemcpy(x, host, count * sizeof(int), cudaMemcpyHostToDevice);
  twice<<<1, 1>>>(x, y, count / 2);
  cudaDeviceSynchronize();
}
