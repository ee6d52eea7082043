// For each of a million series of 64 digits in base 32, the count of its commonest digit.
constexpr int LENGTH = 64, BASE = 32, BLOCK = 128;

// The counts have run-time indices, so they live in local memory.
__global__ void counts_in_local(const unsigned char* digits, int* most, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  int counts[BASE] = {};
  for (int s = 0; s < LENGTH; s++) counts[digits[s * n + i]]++;
  int best = 0;
  for (int d = 0; d < BASE; d++) best = max(best, counts[d]);
  most[i] = best;
}

// Comparing with every digit keeps them in registers.
__global__ void counts_in_registers(const unsigned char* digits, int* most, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  int counts[BASE] = {};
  for (int s = 0; s < LENGTH; s++) {
    int digit = digits[s * n + i];
#pragma unroll
    for (int d = 0; d < BASE; d++) counts[d] += digit == d;
  }
  int best = 0;
  for (int d = 0; d < BASE; d++) best = max(best, counts[d]);
  most[i] = best;
}

// Each thread has a column of shared memory.
__global__ void counts_in_shared(const unsigned char* digits, int* most, int n) {
  __shared__ int counts[BASE][BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  for (int d = 0; d < BASE; d++) counts[d][t] = 0;
  for (int s = 0; s < LENGTH; s++) counts[digits[s * n + i]][t]++;
  int best = 0;
  for (int d = 0; d < BASE; d++) best = max(best, counts[d][t]);
  most[i] = best;
}

// An insertion sort in local memory, and then the longest run.
__global__ void sort_in_local(const unsigned char* digits, int* most, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  int sorted[LENGTH];
  for (int s = 0; s < LENGTH; s++) {
    int digit = digits[s * n + i], place = s;
    for (; place > 0 && sorted[place - 1] > digit; place--) sorted[place] = sorted[place - 1];
    sorted[place] = digit;
  }
  int best = 1, run = 1;
  for (int s = 1; s < LENGTH; s++) {
    run = sorted[s] == sorted[s - 1] ? run + 1 : 1;
    best = max(best, run);
  }
  most[i] = best;
}

__global__ void fill(unsigned char* digits, int n) {
  int i = blockIdx.x * BLOCK + threadIdx.x;
  for (int s = 0; s < LENGTH; s++) {
    unsigned h = (s * n + i) * 2654435761u;
    digits[s * n + i] = (h ^ h >> 15) * 2246822519u >> 27;
  }
}

int main() {
  const int n = 1 << 20;
  unsigned char* digits;
  int* most;
  cudaMalloc(&digits, n * LENGTH);
  cudaMalloc(&most, n * sizeof(int));
  fill<<<n / BLOCK, BLOCK>>>(digits, n);
  counts_in_local<<<n / BLOCK, BLOCK>>>(digits, most, n);
  counts_in_registers<<<n / BLOCK, BLOCK>>>(digits, most, n);
  counts_in_shared<<<n / BLOCK, BLOCK>>>(digits, most, n);
  sort_in_local<<<n / BLOCK, BLOCK>>>(digits, most, n);
  cudaFree(digits);
  cudaFree(most);
}
