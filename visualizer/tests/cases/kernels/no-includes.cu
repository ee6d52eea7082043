__global__ void clamp_bytes(const uint8_t* in, float* out, uint32_t n) {
  uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
  assert(n > 0);
#ifdef FIXED
  if (i < n) out[i] = fminf(in[i], FLT_MAX);
#else
  out[i] = fminf(in[i], FLT_MAX);  // expect: out-of-bounds
#endif
  if (i == 1000000) printf("%d\n", INT_MAX);
}
