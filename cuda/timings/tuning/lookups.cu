// Looking values up in tables of each kind, for 4 million keys.
#include <vector>

constexpr int SMALL = 64;
__constant__ float kTable[SMALL];

__device__ unsigned key_of(unsigned i) {
  i *= 2654435761u;
  return (i ^ i >> 15) * 2246822519u >> 8;
}

// Each lane reads another word of constant memory.
__global__ void in_constant(float* out) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, key = key_of(i);
  float sum = 0;
  for (int s = 0; s < 16; s++) sum += kTable[(key >> s) % SMALL];
  out[i] = sum;
}

__global__ void in_shared(float* out) {
  __shared__ float table[SMALL];
  if (threadIdx.x < SMALL) table[threadIdx.x] = kTable[threadIdx.x];
  __syncthreads();
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, key = key_of(i);
  float sum = 0;
  for (int s = 0; s < 16; s++) sum += table[(key >> s) % SMALL];
  out[i] = sum;
}

// Each thread makes a table of its own, which is then in local memory.
__global__ void in_own_table(float* out) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, key = key_of(i);
  float table[16];
  for (int j = 0; j < 16; j++) table[j] = key * (j + 0.5f);
  float sum = 0;
  for (int s = 0; s < 16; s++) sum += table[(key >> s) % 16];
  out[i] = sum;
}

// The same, and each lookup changes the table too.
__global__ void updating_own_table(float* out) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, key = key_of(i);
  float table[16] = {};
  float sum = 0;
  for (int s = 0; s < 16; s++) sum += table[(key >> s) % 16] += s;
  out[i] = sum;
}

// A binary search of a million sorted values.
__global__ void by_bisection(const int* sorted, int n, float* out) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  int key = key_of(i), low = 0, high = n;
  while (low < high) {
    int middle = (low + high) / 2;
    if (sorted[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  out[i] = low;
}

// The odd keys are kept, and each takes its place with an atomic.
__global__ void keeping_odd(int* count, float* out) {
  unsigned key = key_of(blockIdx.x * blockDim.x + threadIdx.x);
  if (key % 2 == 1) out[atomicAdd(count, 1)] = key;
}

int main() {
  const int n = 1 << 22, values = 1 << 20;
  std::vector<int> rising(values);
  for (int i = 0; i < values; i++) rising[i] = 16 * i;
  int *sorted, *count;
  float* out;
  cudaMalloc(&sorted, values * sizeof(int));
  cudaMalloc(&count, sizeof(int));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemcpy(sorted, rising.data(), values * sizeof(int), cudaMemcpyHostToDevice);
  cudaMemset(count, 0, sizeof(int));
  in_constant<<<n / 256, 256>>>(out);
  in_shared<<<n / 256, 256>>>(out);
  in_own_table<<<n / 256, 256>>>(out);
  updating_own_table<<<n / 256, 256>>>(out);
  by_bisection<<<n / 256, 256>>>(sorted, values, out);
  keeping_odd<<<n / 256, 256>>>(count, out);
  cudaFree(sorted);
  cudaFree(count);
  cudaFree(out);
}
