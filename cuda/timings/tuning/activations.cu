// An activation function on each of 16 million floats.
#include <cmath>

// One comparison, so memory is all that counts.
__global__ void relu(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = fmaxf(in[i], 0.0f);
}

// GELU by its definition.
__global__ void gelu_erf(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 0.5f * in[i] * (1.0f + erff(in[i] * 0.70710678f));
}

// The approximation by tanh, typed from the paper: every literal is a double.
__global__ void gelu_as_printed(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float x = in[i];
  out[i] = 0.5 * x * (1.0 + tanh(sqrt(2.0 / 3.141592653589793) * (x + 0.044715 * pow(x, 3.0))));
}

__device__ float quick_gelu(float x) { return __fdividef(x, 1.0f + __expf(-1.702f * x)); }

// The approximation by a sigmoid, with intrinsics, four values to a thread.
__global__ void gelu_sigmoid(const float4* __restrict__ in, float4* __restrict__ out, int quads) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= quads) return;
  float4 v = in[i];
  out[i] = make_float4(quick_gelu(v.x), quick_gelu(v.y), quick_gelu(v.z), quick_gelu(v.w));
}

__global__ void fill(float* x) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  x[i] = (i * 2654435761u >> 8) / 2097152.0f - 4.0f;
}

int main() {
  const int n = 1 << 24;
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  fill<<<n / 256, 256>>>(in);
  relu<<<n / 256, 256>>>(in, out, n);
  gelu_erf<<<n / 256, 256>>>(in, out, n);
  gelu_as_printed<<<n / 256, 256>>>(in, out, n);
  gelu_sigmoid<<<n / 1024, 256>>>((const float4*)in, (float4*)out, n / 4);
  cudaFree(in);
  cudaFree(out);
}
