// Nothing checks the shapes, and the output is passed in. The kernel mixes up two row lengths.
#include <torch/types.h>
__global__ void product(const half* a, const half* b, float* c, int M, int N, int K) {
  int row = blockIdx.y * 8 + threadIdx.y, column = blockIdx.x * 8 + threadIdx.x;
  if (row >= M || column >= N) return;
  float sum = 0;
  for (int k = 0; k < K; ++k) {
#ifdef FIXED
    sum += float(a[row * K + k] * b[k * N + column]);
#else
    sum += float(a[row * N + k] * b[k * N + column]);  // expect: out-of-bounds
#endif
  }
  c[row * N + column] = sum;
}
void multiply(const at::Tensor& a, const at::Tensor& b, at::Tensor& c) {
  const int M = a.size(0), K = a.size(1), N = b.size(1);
  product<<<dim3((N + 7) / 8, (M + 7) / 8), dim3(8, 8)>>>(
      (half*)a.data_ptr(), (half*)b.data_ptr(), (float*)c.data_ptr(), M, N, K);
}
