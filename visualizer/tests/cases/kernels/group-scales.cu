#include <stdint.h>
__global__ void dequant(const uint8_t* q, const float* scales, float* out, int n, int group_size) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int nibble = (q[i / 2] >> (4 * (i & 1))) & 15;
  out[i] = (nibble - 8) * scales[i / group_size];
}
