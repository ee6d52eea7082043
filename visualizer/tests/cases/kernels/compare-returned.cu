float dot_cpu(const float* a, const float* b, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}
__global__ void dot(const float* a, const float* b, float* result, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n) atomicAdd(result, a[i] * b[i]);
#else
  if (i < n) atomicAdd(result, a[i] + b[i]);  // expect: wrong-result
#endif
}
