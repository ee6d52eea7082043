// 512 steps of arithmetic on each of 4 million values.
#define EACH(kernel, type, step)                   \
  __global__ void kernel(float* x, float a) {      \
    int i = blockIdx.x * blockDim.x + threadIdx.x; \
    type v = x[i];                                 \
    for (int s = 0; s < 512; s++) step;            \
    x[i] = v;                                      \
  }
EACH(floats, float, v = v * a + 0.5f)
EACH(doubles, double, v = v * a + 0.5)
EACH(double_literal, float, v = v * 0.9 + 0.5)
EACH(divisions, float, v = a / (v + 1.0f))
EACH(exponentials, float, v = expf(-v * a))
__global__ void odd_and_even(float* x, float a) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float v = x[i];
  if (i % 2 == 0)
    for (int s = 0; s < 512; s++) v = v * a + 0.5f;
  else
    for (int s = 0; s < 512; s++) v = v * v + 0.125f;
  x[i] = v;
}
int main() {
  const int n = 1 << 22;
  float* x;
  cudaMalloc(&x, sizeof(float) * n);
  cudaMemset(x, 0x3c, sizeof(float) * n);
  odd_and_even<<<n / 256, 256>>>(x, 0.9f);
  floats<<<n / 256, 256>>>(x, 0.9f);
  doubles<<<n / 256, 256>>>(x, 0.9f);
  double_literal<<<n / 256, 256>>>(x, 0.9f);
  divisions<<<n / 256, 256>>>(x, 0.9f);
  exponentials<<<n / 256, 256>>>(x, 0.9f);
  cudaFree(x);
}
