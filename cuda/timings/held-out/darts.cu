// Estimating pi from 131 million random darts.

__device__ float uniform(unsigned& state) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state * 2.3283064e-10f;
}

__device__ unsigned seed() { return (blockIdx.x * blockDim.x + threadIdx.x + 1) * 2654435761u; }

// Each hit goes to one global counter.
__global__ void global_counter(unsigned* hits, int throws) {
  unsigned state = seed();
  for (int i = 0; i < throws; i++) {
    float x = uniform(state), y = uniform(state);
    if (x * x + y * y <= 1) atomicAdd(hits, 1u);
  }
}

// Each hit goes to the block's counter.
__global__ void shared_counter(unsigned* hits, int throws) {
  __shared__ unsigned count;
  if (threadIdx.x == 0) count = 0;
  __syncthreads();
  unsigned state = seed();
  for (int i = 0; i < throws; i++) {
    float x = uniform(state), y = uniform(state);
    if (x * x + y * y <= 1) atomicAdd(&count, 1u);
  }
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(hits, count);
}

// Each thread counts in a register.
__global__ void register_counter(unsigned* hits, int throws) {
  unsigned state = seed(), count = 0;
  for (int i = 0; i < throws; i++) {
    float x = uniform(state), y = uniform(state);
    count += x * x + y * y <= 1;
  }
  atomicAdd(hits, count);
}

// A 64-bit generator, doubles and a square root.
__global__ void wide_generator(unsigned* hits, int throws) {
  unsigned long long state = seed();
  unsigned count = 0;
  for (int i = 0; i < throws; i++) {
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    double x = (state >> 11) / 9007199254740992.0;
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    double y = (state >> 11) / 9007199254740992.0;
    if (sqrt(x * x + y * y) <= 1) count++;
  }
  atomicAdd(hits, count);
}

int main() {
  unsigned* hits;
  cudaMalloc(&hits, 4 * sizeof(unsigned));
  cudaMemset(hits, 0, 4 * sizeof(unsigned));
  global_counter<<<1024, 256>>>(hits, 500);
  shared_counter<<<1024, 256>>>(hits + 1, 500);
  register_counter<<<1024, 256>>>(hits + 2, 500);
  wide_generator<<<1024, 256>>>(hits + 3, 500);
  cudaFree(hits);
}
