__global__ void reverse_tiles(const int* in, int* out, int n) {
  __shared__ int s[64];
  int t = threadIdx.x, base = blockIdx.x * 64;
#ifdef FIXED
  if (base + t < n) s[t] = in[base + t];
#else
  if (base + t < n && t < 60) s[t] = in[base + t];
#endif
  __syncthreads();
  if (base + t < n) out[base + t] = s[t];  // expect: uninitialized-read
}
