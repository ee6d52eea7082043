// The likeliest token in each of 1024 rows of 50257 logits.

// Random values from 0 to 1.
__global__ void fill_uniform(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) values[i] = (h >> 8) / 16777216.0f;
}

// A thread for each row.
__global__ void serial_rows(const float* logits, int* token, int cols) {
  int row = blockIdx.x * blockDim.x + threadIdx.x, at = 0;
  float best = -1e30f;
  for (int c = 0; c < cols; c++)
    if (logits[row * cols + c] > best) best = logits[row * cols + c], at = c;
  token[row] = at;
}

// A warp for each row.
__global__ void warp_rows(const float* logits, int* token, int cols) {
  int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32, at = 0;
  float best = -1e30f;
  for (int c = lane; c < cols; c += 32)
    if (logits[row * cols + c] > best) best = logits[row * cols + c], at = c;
  for (int offset = 16; offset > 0; offset /= 2) {
    float other = __shfl_xor_sync(0xffffffff, best, offset);
    int where = __shfl_xor_sync(0xffffffff, at, offset);
    if (other > best) best = other, at = where;
  }
  if (lane == 0) token[row] = at;
}

// A block of 1024 for each row, with a tree in shared memory.
__global__ void block_rows(const float* logits, int* token, int cols) {
  __shared__ float values[1024];
  __shared__ int places[1024];
  int t = threadIdx.x, at = 0;
  float best = -1e30f;
  for (int c = t; c < cols; c += blockDim.x)
    if (logits[blockIdx.x * cols + c] > best) best = logits[blockIdx.x * cols + c], at = c;
  values[t] = best;
  places[t] = at;
  for (int half = 512; half > 0; half /= 2) {
    __syncthreads();
    if (t < half && values[t + half] > values[t])
      values[t] = values[t + half], places[t] = places[t + half];
  }
  if (t == 0) token[blockIdx.x] = places[0];
}

// A thread for each logit packs it with its place, and each warp offers its largest atomically.
__global__ void packed_atomics(const float* logits, unsigned long long* best, int cols) {
  int c = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned long long mine = 0;
  if (c < cols) mine = (unsigned long long)__float_as_uint(logits[blockIdx.y * cols + c]) << 32 | c;
  for (int offset = 16; offset > 0; offset /= 2) {
    unsigned long long other = __shfl_down_sync(0xffffffff, mine, offset);
    if (other > mine) mine = other;
  }
  if (threadIdx.x % 32 == 0) atomicMax(&best[blockIdx.y], mine);
}

int main() {
  const int rows = 1024, cols = 50257;
  using Packed = unsigned long long;
  float* logits;
  int* token;
  Packed* best;
  cudaMalloc(&logits, rows * cols * sizeof(float));
  cudaMalloc(&token, rows * sizeof(int));
  cudaMalloc(&best, rows * sizeof(Packed));
  cudaMemset(best, 0, rows * sizeof(Packed));
  fill_uniform<<<rows * cols / 256, 256>>>(logits, rows * cols);
  serial_rows<<<rows / 64, 64>>>(logits, token, cols);
  warp_rows<<<rows / 4, 128>>>(logits, token, cols);
  block_rows<<<rows, 1024>>>(logits, token, cols);
  packed_atomics<<<dim3((cols + 255) / 256, rows), 256>>>(logits, best, cols);
  cudaFree(logits);
  cudaFree(token);
  cudaFree(best);
}
