// Each launch partitions its range, and leaves the two sides to children in streams of their own.
// nvcc: -rdc=true
// out: 0 1 2 3 4 5 6 7 8 9 10 11
#include <cstdio>
__global__ void sort(int* x, int left, int right) {
  int split = left;
  for (int i = left; i <= right; ++i) {
    if (x[i] > x[right]) continue;
    const int kept = x[i];
    x[i] = x[split];
    x[split++] = kept;
  }
  const int ends[2][2] = {{left, split - 2}, {split, right}};
  for (const auto& end : ends) {
    if (end[0] >= end[1]) continue;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    sort<<<1, 1, 0, stream>>>(x, end[0], end[1]);
    cudaStreamDestroy(stream);
  }
}
int main() {
  int host[12] = {7, 2, 9, 0, 11, 4, 1, 10, 3, 8, 6, 5}, *x;
  cudaMalloc(&x, sizeof host);
  cudaMemcpy(x, host, sizeof host, cudaMemcpyHostToDevice);
  sort<<<1, 1>>>(x, 0, 11);
  cudaMemcpy(host, x, sizeof host, cudaMemcpyDeviceToHost);
  for (int i = 0; i < 12; ++i) printf(i < 11 ? "%d " : "%d\n", host[i]);
  cudaFree(x);
}
