// Sizes are size_t, and the wrapper calls them by other names than its kernel does.
__global__ void product(const float* a, const float* b, float* c, size_t rows, size_t columns, size_t depth) {
  size_t row = blockIdx.y * blockDim.y + threadIdx.y, column = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (row >= rows || column >= columns) return;
#else
  if (row >= rows && column >= columns) return;
#endif
  float sum = 0;
  for (size_t k = 0; k < depth; ++k) sum += a[row * depth + k] * b[k * columns + column];  // expect: out-of-bounds
  c[row * columns + column] = sum;  // expect: out-of-bounds race
}
extern "C" void solution(const float* input_a, const float* input_b, float* output_c, size_t m, size_t n, size_t k) {
  product<<<dim3((n + 7) / 8, (m + 7) / 8), dim3(8, 8)>>>(input_a, input_b, output_c, m, n, k);
}
