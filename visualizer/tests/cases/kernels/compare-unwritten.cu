void reference(const int* in, int* out, int n) {
  for (int i = 0; i < n; i++) out[i] = i > 0 ? in[i] - in[i - 1] : 0;
}
__global__ void differences(const int* in, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i < n) out[i] = in[i] - in[i - 1];  // expect: wrong-result
#ifdef FIXED
  if (i == 0) out[0] = 0;
#endif
}
// message: `differences` never writes 1 cell that `reference` does
// message: `out[0]` is never written, and `reference` gives 0
