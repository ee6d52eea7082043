// The kernel of limits/roofline.cu, with only what a profile needs. Its argument is `steps`.
#include <stdlib.h>

// [kernels]
// For each element: 8 bytes moved and 2 * steps operations, so steps / 4 operations a byte.
__global__ void iterate(const float4* in, float4* out, int quads, int steps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < quads) {
    float4 v = in[i];
#pragma unroll 16
    for (int step = 0; step < steps; step++) {
      v.x = v.x * 0.999f + 0.001f;
      v.y = v.y * 0.999f + 0.001f;
      v.z = v.z * 0.999f + 0.001f;
      v.w = v.w * 0.999f + 0.001f;
    }
    out[i] = v;
  }
}
// [/kernels]

int main(int argc, char** argv) {
  int steps = argc > 1 ? atoi(argv[1]) : 4;
  int quads = 1 << 24;
  float4 *in, *out;
  cudaMalloc(&in, quads * sizeof(float4));
  cudaMalloc(&out, quads * sizeof(float4));
  cudaMemset(in, 0, quads * sizeof(float4));
  iterate<<<quads / 256, 256>>>(in, out, quads, steps);
  cudaFree(in);
  cudaFree(out);
}
