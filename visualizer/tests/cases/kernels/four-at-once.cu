// Vectors need a size that is a multiple of their width.
__global__ void relu(float* x, float* y, int N) {
  int i = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
#ifdef FIXED
  if (i >= N) return;
#else
  if (i > N) return;
#endif
  float4 v = reinterpret_cast<float4*>(&x[i])[0];  // expect: out-of-bounds
  reinterpret_cast<float4*>(&y[i])[0] = make_float4(fmaxf(v.x, 0), fmaxf(v.y, 0), fmaxf(v.z, 0), fmaxf(v.w, 0));  // expect: out-of-bounds
}
