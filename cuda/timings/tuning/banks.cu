// Each thread weighs 256 entries of a table in shared memory.
constexpr int TABLE = 2048, STEPS = 256;

__device__ float look_up(const float* table, int stride) {
  __shared__ float copy[TABLE];
  for (int i = threadIdx.x; i < TABLE; i += blockDim.x) copy[i] = table[i];
  __syncthreads();
  float sum = 0;
  for (int s = 0; s < STEPS; s++) sum = 0.5f * sum + copy[(threadIdx.x * stride + s) % TABLE];
  return sum;
}

// Each lane has a bank to itself.
__global__ void no_conflict(const float* table, float* out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = look_up(table, 1);
}

// Four lanes share a bank.
__global__ void four_way(const float* table, float* out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = look_up(table, 4);
}

// All the lanes share a bank.
__global__ void one_bank(const float* table, float* out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = look_up(table, 32);
}

// The entries are picked at random, so some lanes collide.
__global__ void random_banks(const float* table, float* out) {
  __shared__ float copy[TABLE];
  for (int i = threadIdx.x; i < TABLE; i += blockDim.x) copy[i] = table[i];
  __syncthreads();
  unsigned id = blockIdx.x * blockDim.x + threadIdx.x, state = id * id * 2654435761u + id;
  float sum = 0;
  for (int s = 0; s < STEPS; s++) {
    state = state * 1664525u + 1013904223u;
    sum = 0.5f * sum + copy[state >> 21];
  }
  out[id] = sum;
}

int main() {
  const int n = 1 << 21;
  float *table, *out;
  cudaMalloc(&table, TABLE * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(table, 0x3c, TABLE * sizeof(float));
  no_conflict<<<n / 256, 256>>>(table, out);
  four_way<<<n / 256, 256>>>(table, out);
  one_bank<<<n / 256, 256>>>(table, out);
  random_banks<<<n / 256, 256>>>(table, out);
  cudaFree(table);
  cudaFree(out);
}
