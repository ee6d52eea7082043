// NaNs and infinities that are asked for, passed on, or gone before they are stored.
// schedules: 2
#include <math_constants.h>

__global__ void sigmoid(const float* in, float* out) {
  int i = threadIdx.x;
  out[i] = 1 / (1 + expf(200 + i));
  out[32 + i] = in[i] + 1;
  out[64 + i] = INFINITY;
  out[96 + i] = 1.0f / 0.0f;
}
__global__ void masked(float* out) {
  __shared__ float scores[32];
  int i = threadIdx.x;
  scores[i] = i > 3 ? -CUDART_INF_F : logf(i);
  __syncthreads();
  float top = -INFINITY;
  for (int j = 0; j < 32; j++) top = fmaxf(top, scores[j]);
  out[i] = expf(scores[i] - top);
  __syncthreads();
  scores[i] = -INFINITY;
  __syncthreads();
  out[32 + i] = scores[0];
}
__global__ void guarded(float* out, float count) {
  float mean = count / count;
  out[32 + threadIdx.x] = isnan(mean);
  if (isnan(mean)) mean = NAN;
  out[threadIdx.x] = mean;
  out[64 + threadIdx.x] = 1 / count;
  if (count == 0) out[64 + threadIdx.x] = 0;
}

int main() {
  float host[32], *in, *out;
  for (int i = 0; i < 32; i++) host[i] = i % 2 ? NAN : 1.0f / (i - i);
  cudaMalloc(&in, sizeof host), cudaMalloc(&out, 4 * sizeof host);
  cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
  sigmoid<<<1, 32>>>(in, out);
  masked<<<1, 32>>>(out);
  guarded<<<1, 32>>>(out, 0);
  cudaFree(in), cudaFree(out);
}
