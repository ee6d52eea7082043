// Moving 8 million floats through a table of indices.
#include <vector>

// The indices are random within runs of 1024, so a block's loads share sectors.
__global__ void gather_nearby(const float* in, const int* index, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i / 1024 * 1024 + index[i] % 1024];
}

// The indices are random over 4 MB, which L2 holds.
__global__ void gather_from_small(const float* in, const int* index, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[index[i] / 64];
}

// The indices are random over 256 MB.
__global__ void gather_from_large(const float* in, const int* index, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[index[i]];
}

// The stores are random instead. No index occurs twice.
__global__ void scatter(const float* in, const int* index, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[index[i]] = in[i];
}

int main() {
  const int n = 1 << 23, range = 8 * n;
  std::vector<int> shuffled(n);
  for (int i = 0; i < n; i++) {
    unsigned h = i * 2654435761u % range;  // Each of these steps is one to one.
    shuffled[i] = (h ^ h >> 13) * 2246822519u % range;
  }
  float *large, *packed;
  int* index;
  cudaMalloc(&large, range * sizeof(float));
  cudaMalloc(&packed, n * sizeof(float));
  cudaMalloc(&index, n * sizeof(int));
  cudaMemset(large, 0x3c, range * sizeof(float));
  cudaMemcpy(index, shuffled.data(), n * sizeof(int), cudaMemcpyHostToDevice);
  gather_nearby<<<n / 256, 256>>>(large, index, packed, n);
  gather_from_small<<<n / 256, 256>>>(large, index, packed, n);
  gather_from_large<<<n / 256, 256>>>(large, index, packed, n);
  scatter<<<n / 256, 256>>>(packed, index, large, n);
  cudaFree(large);
  cudaFree(packed);
  cudaFree(index);
}
