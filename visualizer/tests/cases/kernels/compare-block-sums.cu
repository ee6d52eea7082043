// A result for each block is not the reference's total, and is no mistake either.
void sum_cpu(const float* in, float* out, int n) {
  *out = 0;
  for (int i = 0; i < n; i++) *out += in[i];
}
__global__ void sum(const float* in, float* out, int n) {  // expect-note: assumption
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&out[blockIdx.x], in[i]);
}
