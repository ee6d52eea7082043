// Steps of a bitonic sort of 16 million random keys.

// One step in global memory, with a thread for each key. Half of them do nothing.
__global__ void step_per_key(unsigned* keys, int j, int k) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int partner = i ^ j;
  if (partner > i) {
    bool ascending = (i & k) == 0;
    if ((keys[i] > keys[partner]) == ascending) {
      unsigned kept = keys[i];
      keys[i] = keys[partner];
      keys[partner] = kept;
    }
  }
}

// One step, with a thread for each pair, and no branch.
__global__ void step_per_pair(unsigned* keys, int j, int k) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  int i = 2 * t - (t & (j - 1));
  unsigned low = min(keys[i], keys[i + j]), high = max(keys[i], keys[i + j]);
  keys[i] = (i & k) ? high : low;
  keys[i + j] = (i & k) ? low : high;
}

// All 45 steps that sort 512 keys, in shared memory.
__global__ void sort_in_shared(unsigned* keys) {
  __shared__ unsigned part[512];
  int t = threadIdx.x;
  part[t] = keys[blockIdx.x * 512 + t];
  __syncthreads();
  for (int k = 2; k <= 512; k *= 2) {
    for (int j = k / 2; j > 0; j /= 2) {
      int partner = t ^ j;
      if (partner > t) {
        unsigned a = part[t], b = part[partner];
        if ((a > b) == ((t & k) == 0)) {
          part[t] = b;
          part[partner] = a;
        }
      }
      __syncthreads();
    }
  }
  keys[blockIdx.x * 512 + t] = part[t];
}

// The 15 steps that sort 32 keys, in registers.
__global__ void sort_in_warps(unsigned* keys) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % 32;
  unsigned key = keys[i];
#pragma unroll
  for (int k = 2; k <= 32; k *= 2) {
#pragma unroll
    for (int j = k / 2; j > 0; j /= 2) {
      unsigned other = __shfl_xor_sync(0xffffffff, key, j);
      key = ((lane & k) == 0) == ((lane & j) == 0) ? min(key, other) : max(key, other);
    }
  }
  keys[i] = key;
}

__global__ void fill(unsigned* keys) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, h = i * 2654435761u;
  keys[i] = (h ^ h >> 15) * 2246822519u;
}

int main() {
  const int n = 1 << 24;
  unsigned* keys;
  cudaMalloc(&keys, n * sizeof(unsigned));
  fill<<<n / 256, 256>>>(keys);
  step_per_key<<<n / 256, 256>>>(keys, n / 16, n / 4);
  step_per_pair<<<n / 512, 256>>>(keys, 4, n / 4);
  sort_in_shared<<<n / 512, 512>>>(keys);
  fill<<<n / 256, 256>>>(keys);
  sort_in_warps<<<n / 256, 256>>>(keys);
  cudaFree(keys);
}
