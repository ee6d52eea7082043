// A copy and then a fill set flags in device memory. The first also hands over what came before it.
// schedules: 3
// out: 42 42
__global__ void wait(volatile int* flags, const int* input, int* out) {
  while (flags[0] == 0) {}
  const int value = *input + flags[0];
  while (flags[1] == 0) {}
  out[blockIdx.x * blockDim.x + threadIdx.x] = value;
}
int main() {
  int *d, *out, result[192];
  const int input = 41, one = 1;
  cudaStream_t work, control;
  cudaStreamCreate(&work);
  cudaStreamCreate(&control);
  cudaMalloc(&d, 3 * sizeof(int));
  cudaMalloc(&out, sizeof result);
  cudaMemset(d, 0, 3 * sizeof(int));
  wait<<<3, 64, 0, work>>>(d, d + 2, out);
  cudaMemcpyAsync(d + 2, &input, sizeof(int), cudaMemcpyHostToDevice, control);
  cudaMemcpyAsync(d, &one, sizeof(int), cudaMemcpyHostToDevice, control);
  cudaMemsetAsync(d + 1, 1, sizeof(int), control);
  cudaMemcpy(result, out, sizeof result, cudaMemcpyDeviceToHost);
  printf("%d %d\n", result[0], result[191]);
  cudaStreamDestroy(work);
  cudaStreamDestroy(control);
  cudaFree(d);
  return cudaFree(out);
}
