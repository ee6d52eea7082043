__global__ void convolve(const float* input, const float* kernel, float* output, int input_size, int kernel_size) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i > input_size - kernel_size) return;
#else
  if (i >= input_size) return;
#endif
  float sum = 0;
  for (int j = 0; j < kernel_size; j++) sum += input[i + j] * kernel[j];  // expect: out-of-bounds
  output[i] = sum;
}
