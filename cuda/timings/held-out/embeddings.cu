// Adding token and position embeddings of 768 channels for 32 sequences of 1024 tokens.

// Random tokens.
__global__ void fill_tokens(int* tokens, int vocabulary) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  tokens[i] = h % vocabulary;
}

// A thread for each token.
__global__ void thread_per_token(const int* tokens, const float* words, const float* places,
                                 float* out, int T, int C) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float* word = words + tokens[i] * C;
  for (int c = 0; c < C; c++) out[i * C + c] = word[c] + places[i % T * C + c];
}

// A thread for each channel of each token, with 64-bit indices.
__global__ void thread_per_channel(const int* tokens, const float* words, const float* places,
                                   float* out, size_t T, size_t C) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x, token = i / C, c = i % C;
  out[i] = words[tokens[token] * C + c] + places[token % T * C + c];
}

// A block of one warp for each token.
__global__ void warp_per_token(const int* tokens, const float* words, const float* places,
                               float* out, int T, int C) {
  int i = blockIdx.y * T + blockIdx.x, token = tokens[i];
  for (int c = threadIdx.x; c < C; c += 32)
    out[i * C + c] = words[token * C + c] + places[blockIdx.x * C + c];
}

// Four channels for each thread.
__global__ void four_channels(const int* tokens, const float4* words, const float4* places,
                              float4* out, int T, int quads) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, token = i / quads, c = i % quads;
  float4 a = words[tokens[token] * quads + c], b = places[token % T * quads + c];
  out[i] = make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

int main() {
  const int B = 32, T = 1024, C = 768, V = 50257;
  int* tokens;
  float *words, *places, *out;
  cudaMalloc(&tokens, B * T * sizeof(int));
  cudaMalloc(&words, V * C * sizeof(float));
  cudaMemset(words, 0x3c, V * C * sizeof(float));
  cudaMalloc(&places, T * C * sizeof(float));
  cudaMemset(places, 0x3c, T * C * sizeof(float));
  cudaMalloc(&out, B * T * C * sizeof(float));
  fill_tokens<<<B * T / 256, 256>>>(tokens, V);
  thread_per_token<<<B * T / 128, 128>>>(tokens, words, places, out, T, C);
  thread_per_channel<<<B * T * C / 256, 256>>>(tokens, words, places, out, T, C);
  warp_per_token<<<dim3(T, B), 32>>>(tokens, words, places, out, T, C);
  four_channels<<<B * T * C / 4 / 512, 512>>>(tokens, (const float4*)words, (const float4*)places,
                                              (float4*)out, T, C / 4);
  cudaFree(tokens);
  cudaFree(words);
  cudaFree(places);
  cudaFree(out);
}
