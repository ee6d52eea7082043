__global__ void keep_large(const int* in, int* out, int* count, int n, int threshold) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n && in[i] > threshold) out[atomicAdd(count, 1)] = in[i];
#else
  if (i < n && in[i] > threshold) out[(*count)++] = in[i];  // expect: race
#endif
}
