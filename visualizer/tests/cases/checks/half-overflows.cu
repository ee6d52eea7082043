// A float that is too large for 16 bits becomes infinity, unless it is rounded towards zero.
// message: 70000 in a type that is too small for it
#include <cuda_bf16.h>
__global__ void narrow(half* out, nv_bfloat16* wide, float x) {
  out[0] = __float2half_rz(70000 * x);
  out[1] = __hmin(__float2half(70000 * x), __float2half(1));
  wide[0] = __float2bfloat16(70000 * x);
}
__global__ void overflow(half* out, float x) {
  out[0] = __float2half(70000 * x);  // expect-warning: non-finite
}
__global__ void square(half* out, float x) {
  const half h = __float2half(300 * x);
  out[0] = h * h;  // expect-warning: non-finite
}
int main() {
  half* out;
  cudaMalloc(&out, 3 * sizeof(half));
  narrow<<<1, 1>>>(out, (nv_bfloat16*)out + 2, 1);
  overflow<<<1, 1>>>(out, 1);
  square<<<1, 1>>>(out, 1);
  return cudaFree(out);
}
