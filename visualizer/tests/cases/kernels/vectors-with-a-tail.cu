// Code for what is left over promises any size.
__global__ void copy(const int* in, int* out, int n) {
  int first = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = first; i < n / 4; i += blockDim.x * gridDim.x)
    reinterpret_cast<int4*>(out)[i] = reinterpret_cast<const int4*>(in)[i];
#ifdef FIXED
  if (first < n % 4) out[n - 1 - first] = in[n - 1 - first];
#else
  if (first < n % 4) out[n - first] = in[n - first];  // expect: out-of-bounds
#endif
}
