// No kernel is given the array, and yet it is the device's.
__global__ void shift(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[(i + 1) % n] = in[i];
}
extern "C" void solve(float* data, int N) {
  float* scratch;
  cudaMalloc(&scratch, 2 * N * sizeof(float));
  cudaMemcpy(scratch, data, N * sizeof(float), cudaMemcpyDeviceToDevice);
  shift<<<(N + 63) / 64, 64>>>(scratch, scratch + N, N);
  cudaMemcpy(data, scratch + N, N * sizeof(float), cudaMemcpyDeviceToDevice);
  cudaFree(scratch);
}
