// Causal attention scores for 24 heads of 64 channels and 1024 tokens.
constexpr int kT = 1024, kD = 64;

// A thread for each score.
__global__ void thread_per_score(const float* Q, const float* K, float* S, int T, int D) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, key = i % T, query = i / T % T, head = i / (T * T);
  if (key > query) {
    S[i] = -1e30f;
    return;
  }
  float sum = 0;
  for (int d = 0; d < D; d++) sum += Q[(head * T + query) * D + d] * K[(head * T + key) * D + d];
  S[i] = sum / sqrtf((float)D);
}

// The keys are stored channel by channel.
__global__ void keys_transposed(const float* Q, const float* K, float* S) {
  int key = blockIdx.x * 32 + threadIdx.x, query = blockIdx.y * 8 + threadIdx.y, head = blockIdx.z;
  float sum = 0;
  if (key <= query)
    for (int d = 0; d < kD; d++)
      sum += Q[(head * kT + query) * kD + d] * K[(head * kD + d) * kT + key];
  S[(head * kT + query) * kT + key] = key <= query ? sum * 0.125f : -1e30f;
}

template <int Pad>
__device__ void score_tile(const float* Q, const float* K, float* S) {
  __shared__ float q[16][kD + Pad], k[16][kD + Pad];
  int x = threadIdx.x, y = threadIdx.y, base = blockIdx.z * kT;
  int key = blockIdx.x * 16 + x, query = blockIdx.y * 16 + y;
  float sum = 0;
  if (blockIdx.x <= blockIdx.y) {
    for (int d = x; d < kD; d += 16) {
      q[y][d] = Q[(base + query) * kD + d];
      k[y][d] = K[(base + blockIdx.x * 16 + y) * kD + d];
    }
    __syncthreads();
    for (int d = 0; d < kD; d++) sum += q[y][d] * k[x][d];
  }
  S[(base + query) * kT + key] = key <= query ? sum * 0.125f : -1e30f;
}

// Tiles of queries and keys in shared memory.
__global__ void tiles(const float* Q, const float* K, float* S) { score_tile<0>(Q, K, S); }

// The same with padded rows.
__global__ void padded_tiles(const float* Q, const float* K, float* S) { score_tile<1>(Q, K, S); }

int main() {
  const int heads = 24;
  float *Q, *K, *S;
  cudaMalloc(&Q, heads * kT * kD * sizeof(float));
  cudaMemset(Q, 0x3c, heads * kT * kD * sizeof(float));
  cudaMalloc(&K, heads * kT * kD * sizeof(float));
  cudaMemset(K, 0x3c, heads * kT * kD * sizeof(float));
  cudaMalloc(&S, heads * kT * kT * sizeof(float));
  thread_per_score<<<heads * kT * kT / 256, 256>>>(Q, K, S, kT, kD);
  keys_transposed<<<dim3(kT / 32, kT / 8, heads), dim3(32, 8)>>>(Q, K, S);
  tiles<<<dim3(kT / 16, kT / 16, heads), dim3(16, 16)>>>(Q, K, S);
  padded_tiles<<<dim3(kT / 16, kT / 16, heads), dim3(16, 16)>>>(Q, K, S);
  cudaFree(Q);
  cudaFree(K);
  cudaFree(S);
}
