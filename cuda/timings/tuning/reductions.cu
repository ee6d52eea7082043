// Summing 16 million ints, block by block.

// Busy threads are packed together, but their indices collide in the banks.
__global__ void strided_index(const int* in, int* sums, int n) {
  extern __shared__ int part[];
  unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  part[t] = i < n ? in[i] : 0;
  __syncthreads();
  for (unsigned gap = 1; gap < blockDim.x; gap *= 2) {
    unsigned index = 2 * gap * t;
    if (index < blockDim.x) part[index] += part[index + gap];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}

template <int BLOCK>
__device__ int block_sum(int value) {
  __shared__ int warps[BLOCK / 32];
  for (int gap = 16; gap > 0; gap /= 2) value += __shfl_down_sync(0xffffffff, value, gap);
  if (threadIdx.x % 32 == 0) warps[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x == 0)
    for (int w = 1; w < BLOCK / 32; w++) value += warps[w];
  return value;
}

// Two loads to a thread, and shuffles.
__global__ void add_on_load(const int* in, int* sums) {
  int i = blockIdx.x * 512 + threadIdx.x;
  int sum = block_sum<256>(in[i] + in[i + 256]);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

// Each thread first sums many int4s.
__global__ void many_quads(const int4* __restrict__ in, int* sums, int quads) {
  int sum = 0;
  for (int i = blockIdx.x * 512 + threadIdx.x; i < quads; i += gridDim.x * 512) {
    int4 v = in[i];
    sum += v.x + v.y + v.z + v.w;
  }
  sum = block_sum<512>(sum);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

// Thread 0 adds up what the others loaded.
__global__ void first_thread_adds(const int* in, int* sums) {
  __shared__ int part[256];
  part[threadIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
  __syncthreads();
  if (threadIdx.x == 0) {
    int sum = 0;
    for (int i = 0; i < blockDim.x; i++) sum += part[i];
    sums[blockIdx.x] = sum;
  }
}

// The tree is folded in global memory, over the input.
__global__ void in_place(int* data, int* sums) {
  int* part = data + blockIdx.x * blockDim.x;
  for (int half = blockDim.x / 2; half > 0; half >>= 1) {
    if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = part[0];
}

int main() {
  const int n = 1 << 24;
  int *in, *sums;
  cudaMalloc(&in, n * sizeof(int));
  cudaMalloc(&sums, n / 256 * sizeof(int));
  cudaMemset(in, 0, n * sizeof(int));
  strided_index<<<n / 512, 512, 512 * sizeof(int)>>>(in, sums, n);
  add_on_load<<<n / 512, 256>>>(in, sums);
  many_quads<<<n / 32768, 512>>>((const int4*)in, sums, n / 4);
  first_thread_adds<<<n / 256, 256>>>(in, sums);
  in_place<<<n / 512, 512>>>(in, sums);
  cudaFree(in);
  cudaFree(sums);
}
