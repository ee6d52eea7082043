// A weighted moving average of 33 samples, along a signal of 16 million.
constexpr int RADIUS = 16, TAPS = 2 * RADIUS + 1, BLOCK = 256;

__constant__ float kWeights[TAPS];

// Samples and weights both come from global memory, in a loop of unknown length.
__global__ void all_global(const float* in, const float* weights, float* out, int n, int taps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k < taps; k++) sum += weights[k] * in[i + k];
  out[i] = sum;
}

// The samples are staged in shared memory, and the weights are constant.
__global__ void staged_samples(const float* in, float* out) {
  __shared__ float window[BLOCK + 2 * RADIUS];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  window[t] = in[i];
  if (t < 2 * RADIUS) window[t + BLOCK] = in[i + BLOCK];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < TAPS; k++) sum += kWeights[k] * window[t + k];
  out[i] = sum;
}

// A thread makes four neighbouring outputs from 36 samples in registers.
__global__ void four_outputs(const float4* __restrict__ in, float4* __restrict__ out) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  float x[TAPS + 3], sum[4] = {};
#pragma unroll
  for (int q = 0; q < (TAPS + 3) / 4; q++) {
    float4 v = in[i + q];
    x[4 * q] = v.x;
    x[4 * q + 1] = v.y;
    x[4 * q + 2] = v.z;
    x[4 * q + 3] = v.w;
  }
#pragma unroll
  for (int k = 0; k < TAPS; k++)
    for (int j = 0; j < 4; j++) sum[j] += kWeights[k] * x[k + j];
  out[i] = make_float4(sum[0], sum[1], sum[2], sum[3]);
}

int main() {
  const int n = 1 << 24;
  float *in, *out, *weights, taps[TAPS];
  for (int k = 0; k < TAPS; k++) taps[k] = (k + 1) * (TAPS - k) / 6545.0f;
  cudaMalloc(&in, (n + 2 * RADIUS) * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMalloc(&weights, sizeof(taps));
  cudaMemset(in, 0x3c, (n + 2 * RADIUS) * sizeof(float));
  cudaMemcpy(weights, taps, sizeof(taps), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(kWeights, taps, sizeof(taps));
  all_global<<<n / BLOCK, BLOCK>>>(in, weights, out, n, TAPS);
  staged_samples<<<n / BLOCK, BLOCK>>>(in, out);
  four_outputs<<<n / 4 / BLOCK, BLOCK>>>((const float4*)in, (float4*)out);
  cudaFree(in);
  cudaFree(out);
  cudaFree(weights);
}
