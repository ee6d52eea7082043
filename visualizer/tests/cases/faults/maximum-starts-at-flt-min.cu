// FLT_MIN is the smallest positive float, so it beats every negative score and the softmax is 0 / 0.
// message: First: block 0, thread 0 computes 0 / 0.
#include <cfloat>
#include <cstdio>
__global__ void softmax(const float* scores, float* out, int n) {
#ifdef FIXED
  float top = -FLT_MAX;
#else
  float top = FLT_MIN;
#endif
  for (int i = 0; i < n; i++) top = fmaxf(top, scores[i]);
  float sum = 0;
  for (int i = 0; i < n; i++) sum += expf(scores[i] - top);
  out[threadIdx.x] = expf(scores[threadIdx.x] - top) / sum;  // expect-warning: non-finite
}
int main() {
  float host[4] = {-300, -301, -302, -303}, *scores, *out;
  cudaMalloc(&scores, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMemcpy(scores, host, sizeof host, cudaMemcpyHostToDevice);
  softmax<<<1, 4>>>(scores, out, 4);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  printf("%.3f\n", host[0]);
  cudaFree(scores);
  return cudaFree(out);
}
