// Only the pages that are touched count towards the limit: clearing and copying touch none.
// out: 0 7 0 7
#include <cstdio>
#include <cstdlib>

__global__ void mark(int* x, size_t apart) { x[threadIdx.x * apart] += 7; }

int main() {
  const size_t count = size_t(3) << 25, bytes = count * sizeof(int), apart = count / 32;
  int *zeros = (int*)calloc(count, sizeof(int)), *result = (int*)malloc(bytes), *x, *y;
  cudaMalloc(&x, bytes);
  cudaMalloc(&y, bytes);
  cudaMemset(x, 0, bytes);
  mark<<<1, 32>>>(x, apart);
  cudaMemcpy(y, x, bytes, cudaMemcpyDeviceToDevice);
  cudaMemcpy(result, y, bytes, cudaMemcpyDeviceToHost);
  std::printf("%d %d %d %d\n", zeros[count - 1], result[0], result[count - 1], result[31 * apart]);
  cudaFree(x);
  cudaFree(y);
  free(zeros);
  free(result);
}
