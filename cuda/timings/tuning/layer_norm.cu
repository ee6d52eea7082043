// Layer normalisation of 16384 tokens of 768 channels.

// A thread makes three passes over each token.
__global__ void thread_per_token(float* out, const float* in, const float* gain, const float* bias,
                                 int tokens, int channels) {
  int token = blockIdx.x * blockDim.x + threadIdx.x;
  if (token >= tokens) return;
  const float* x = in + token * channels;
  float mean = 0.0f, variance = 0.0f;
  for (int c = 0; c < channels; c++) mean += x[c];
  mean /= channels;
  for (int c = 0; c < channels; c++) variance += (x[c] - mean) * (x[c] - mean);
  float scale = 1.0f / sqrtf(variance / channels + 1e-5f);
  for (int c = 0; c < channels; c++)
    out[token * channels + c] = (x[c] - mean) * scale * gain[c] + bias[c];
}

// A block sums the values and their squares in one pass, through a tree.
__global__ void block_per_token(float* out, const float* in, const float* gain, const float* bias,
                                int channels) {
  extern __shared__ float sums[];
  float* squares = sums + blockDim.x;
  const float* x = in + blockIdx.x * channels;
  int t = threadIdx.x;
  float sum = 0.0f, square = 0.0f;
  for (int c = t; c < channels; c += blockDim.x) {
    sum += x[c];
    square += x[c] * x[c];
  }
  sums[t] = sum;
  squares[t] = square;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half >>= 1) {
    if (t < half) {
      sums[t] += sums[t + half];
      squares[t] += squares[t + half];
    }
    __syncthreads();
  }
  float mean = sums[0] / channels;
  float scale = rsqrtf(squares[0] / channels - mean * mean + 1e-5f);
  for (int c = t; c < channels; c += blockDim.x)
    out[blockIdx.x * channels + c] = (x[c] - mean) * scale * gain[c] + bias[c];
}

__device__ __forceinline__ float warp_sum(float value) {
#pragma unroll
  for (int mask = 16; mask > 0; mask >>= 1) value += __shfl_xor_sync(0xffffffff, value, mask);
  return value;
}

// A warp makes the three passes, and finds the token in L1 after the first.
__global__ void warp_per_token(float* __restrict__ out, const float* __restrict__ in,
                               const float* __restrict__ gain, const float* __restrict__ bias,
                               int channels) {
  int token = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;
  const float* x = in + token * channels;
  float sum = 0.0f, variance = 0.0f;
  for (int c = lane; c < channels; c += 32) sum += x[c];
  float mean = warp_sum(sum) / channels;
  for (int c = lane; c < channels; c += 32) variance += (x[c] - mean) * (x[c] - mean);
  float scale = rsqrtf(warp_sum(variance) / channels + 1e-5f);
  for (int c = lane; c < channels; c += 32)
    out[token * channels + c] = (x[c] - mean) * scale * gain[c] + bias[c];
}

int main() {
  const int tokens = 16384, channels = 768;
  float *in, *out, *gain, *bias;
  cudaMalloc(&in, tokens * channels * sizeof(float));
  cudaMalloc(&out, tokens * channels * sizeof(float));
  cudaMalloc(&gain, channels * sizeof(float));
  cudaMalloc(&bias, channels * sizeof(float));
  cudaMemset(in, 0x3c, tokens * channels * sizeof(float));
  cudaMemset(gain, 0x3f, channels * sizeof(float));
  cudaMemset(bias, 0x3c, channels * sizeof(float));
  thread_per_token<<<tokens / 256, 256>>>(out, in, gain, bias, tokens, channels);
  block_per_token<<<tokens, 256, 2 * 256 * sizeof(float)>>>(out, in, gain, bias, channels);
  warp_per_token<<<tokens / 4, 128>>>(out, in, gain, bias, channels);
  cudaFree(in);
  cudaFree(out);
  cudaFree(gain);
  cudaFree(bias);
}
