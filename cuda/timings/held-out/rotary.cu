// Rotary position embedding of 4096 tokens with 40 heads of 128 channels.
constexpr int kHeads = 40, kPairs = 64;

// A thread for each pair works out its own angle.
__global__ void own_angle(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float angle = i / (kHeads * kPairs) / powf(10000, (float)(i % kPairs) / kPairs);
  float c = cosf(angle), s = sinf(angle), x = in[2 * i], y = in[2 * i + 1];
  out[2 * i] = x * c - y * s;
  out[2 * i + 1] = x * s + y * c;
}

// The cosines and sines come from a table, with a block for each head of each token.
__global__ void angle_table(const float2* in, const float2* table, float2* out) {
  int i = (blockIdx.y * kHeads + blockIdx.x) * kPairs + threadIdx.x;
  float2 turn = table[blockIdx.y * kPairs + threadIdx.x], p = in[i];
  out[i] = make_float2(p.x * turn.x - p.y * turn.y, p.x * turn.y + p.y * turn.x);
}

// One angle serves every head.
__global__ void angle_reused(const float2* __restrict__ in, float2* __restrict__ out) {
  int token = blockIdx.x * blockDim.y + threadIdx.y;
  float angle = token * __expf(-9.21034f * threadIdx.x / kPairs), c = cosf(angle), s = sinf(angle);
  for (int head = 0; head < kHeads; head++) {
    int i = (token * kHeads + head) * kPairs + threadIdx.x;
    float2 p = in[i];
    out[i] = make_float2(p.x * c - p.y * s, p.x * s + p.y * c);
  }
}

// Even and odd threads branch, and each writes one channel.
__global__ void branch_on_parity(const float* in, const float2* table, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= 2 * n) return;
  float2 turn = table[i / (2 * kHeads * kPairs) * kPairs + i / 2 % kPairs];
  if (i % 2 == 0)
    out[i] = in[i] * turn.x - in[i + 1] * turn.y;
  else
    out[i] = in[i - 1] * turn.y + in[i] * turn.x;
}

int main() {
  const int tokens = 4096, n = tokens * kHeads * kPairs;
  float2 *in, *out, *table;
  cudaMalloc(&in, n * sizeof(float2));
  cudaMemset(in, 0x3c, n * sizeof(float2));
  cudaMalloc(&out, n * sizeof(float2));
  cudaMalloc(&table, tokens * kPairs * sizeof(float2));
  cudaMemset(table, 0x3f, tokens * kPairs * sizeof(float2));
  own_angle<<<n / 256, 256>>>((const float*)in, (float*)out, n);
  angle_table<<<dim3(kHeads, tokens), kPairs>>>(in, table, out);
  angle_reused<<<tokens / 4, dim3(kPairs, 4)>>>(in, out);
  branch_on_parity<<<2 * n / 256, 256>>>((const float*)in, table, (float*)out, n);
  cudaFree(in);
  cudaFree(out);
  cudaFree(table);
}
