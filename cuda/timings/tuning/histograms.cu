// Counting 16 million bytes into 256 bins. The bytes are even, or skewed: 7 in 8 are zero.
#include <vector>

__device__ void count_in_global(const unsigned char* data, unsigned* bins, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&bins[data[i]], 1);
}

__device__ void count_in_shared(const unsigned char* data, unsigned* bins, int n) {
  __shared__ unsigned own[256];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    atomicAdd(&own[data[i]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}

// Every byte is an atomic in global memory.
__global__ void global_even(const unsigned char* data, unsigned* bins, int n) {
  count_in_global(data, bins, n);
}

// Most of them meet in one bin.
__global__ void global_skewed(const unsigned char* data, unsigned* bins, int n) {
  count_in_global(data, bins, n);
}

// Each block counts for itself, and adds its bins at the end.
__global__ void shared_even(const unsigned char* data, unsigned* bins, int n) {
  count_in_shared(data, bins, n);
}

// Most lanes meet in one bin of shared memory.
__global__ void shared_skewed(const unsigned char* data, unsigned* bins, int n) {
  count_in_shared(data, bins, n);
}

// A block counts only 256 bytes, so it has as many bins to add.
__global__ void shared_small_share(const unsigned char* data, unsigned* bins, int n) {
  count_in_shared(data, bins, n);
}

int main() {
  const int n = 1 << 24;
  std::vector<unsigned char> bytes(n);
  unsigned char *even, *skewed;
  unsigned* bins;
  cudaMalloc(&even, n);
  cudaMalloc(&skewed, n);
  cudaMalloc(&bins, 256 * sizeof(unsigned));
  cudaMemset(bins, 0, 256 * sizeof(unsigned));
  for (int i = 0; i < n; i++) {
    unsigned h = i * 2654435761u;
    bytes[i] = (h ^ h >> 15) * 2246822519u >> 24;
  }
  cudaMemcpy(even, bytes.data(), n, cudaMemcpyHostToDevice);
  for (int i = 0; i < n; i++) bytes[i] = bytes[i] < 224 ? 0 : bytes[i];
  cudaMemcpy(skewed, bytes.data(), n, cudaMemcpyHostToDevice);
  global_even<<<n / 256, 256>>>(even, bins, n);
  global_skewed<<<n / 256, 256>>>(skewed, bins, n);
  shared_even<<<512, 256>>>(even, bins, n);
  shared_skewed<<<512, 256>>>(skewed, bins, n);
  shared_small_share<<<n / 256, 256>>>(even, bins, n);
  cudaFree(even);
  cudaFree(skewed);
  cudaFree(bins);
}
