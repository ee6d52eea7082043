// The result is in device memory too, so the host cannot clear it by assignment.
__global__ void add_up(const float* input, float* total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(total, input[i]);
}
extern "C" void solve(const float* input, float* output, int N) {
#ifdef FIXED
  cudaMemset(output, 0, sizeof(float));
#else
  *output = 0;  // expect: wrong-memory-space
#endif
  add_up<<<(N + 63) / 64, 64>>>(input, output, N);
}
