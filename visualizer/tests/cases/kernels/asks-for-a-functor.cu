struct Plus { __device__ float operator()(float a, float b) const { return a + b; } };
template <typename T, typename Op>
// exit: 2
__global__ void zip(const T* a, const T* b, T* c, size_t n, Op op) {  // expect: missing-hint
  size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
  if (i < n) c[i] = op(a[i], b[i]);
}
