__global__ void scan_pass(const int* in, int* out, int n, int offset) {
  int i = threadIdx.x + blockIdx.x * blockDim.x;
  if (i >= n) return;
#ifdef FIXED
  out[i] = i >= offset ? in[i] + in[i - offset] : in[i];
#else
  out[i] = in[i] + in[i - offset];  // expect: out-of-bounds
#endif
}
