// expf(100) is too large for a float, and infinity over infinity is NaN. Subtracting the largest
// value first changes nothing on paper and keeps every power at or below 1.
#include <assert.h>
#include <math.h>
#include <stdio.h>

// [kernel]
__global__ void softmax(const float* in, float* out, int n) {
  float shift = 0;
#ifdef FIXED
  shift = in[0];
  for (int i = 1; i < n; i++) shift = fmaxf(shift, in[i]);
#endif
  float total = 0;
  for (int i = 0; i < n; i++) total += expf(in[i] - shift);
  out[threadIdx.x] = expf(in[threadIdx.x] - shift) / total;  // expect: non-finite
}
// [/kernel]

int main() {
  const int n = 4;
  float h_data[n] = {100, 101, 102, 103}, *d_in, *d_out;
  cudaMalloc(&d_in, sizeof(h_data));
  cudaMalloc(&d_out, sizeof(h_data));
  cudaMemcpy(d_in, h_data, sizeof(h_data), cudaMemcpyHostToDevice);
  softmax<<<1, n>>>(d_in, d_out, n);
  cudaMemcpy(h_data, d_out, sizeof(h_data), cudaMemcpyDeviceToHost);
  cudaFree(d_in);
  cudaFree(d_out);

  float total = h_data[0] + h_data[1] + h_data[2] + h_data[3];
  printf("the results add up to %g, and should add up to 1\n", total);
  assert(fabsf(total - 1) < 1e-5f);  // expect: assertion
}
