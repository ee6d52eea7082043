// 64 rounds of an integer hash on each of 4 million keys.
#include <cstdint>

constexpr int ROUNDS = 64;

// Shifts and exclusive ors.
__global__ void xorshift(uint32_t* keys) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  uint32_t h = keys[i] + i;
  for (int r = 0; r < ROUNDS; r++) {
    h ^= h << 13;
    h ^= h >> 17;
    h ^= h << 5;
  }
  keys[i] = h;
}

// A remainder by a constant, which becomes a multiplication.
__global__ void constant_modulus(uint32_t* keys) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  uint32_t h = keys[i];
  for (int r = 0; r < ROUNDS; r++) h = (h * 31 + r) % 1000003;
  keys[i] = h;
}

// A quotient and a remainder by a divisor that changes with each round.
__global__ void changing_divisor(uint32_t* keys, int base) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int h = keys[i] >> 2;
  for (int r = 0; r < ROUNDS; r++) h = h / (base + r) + h % (base + r) * 40503;
  keys[i] = h;
}

// A 64-bit remainder by an argument.
__global__ void wide_modulus(uint32_t* keys, uint64_t modulus) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  uint64_t h = keys[i];
  for (int r = 0; r < ROUNDS; r++) h = (h * h + i) % modulus;
  keys[i] = h;
}

int main() {
  const int n = 1 << 22;
  uint32_t* keys;
  cudaMalloc(&keys, n * sizeof(uint32_t));
  cudaMemset(keys, 0x5a, n * sizeof(uint32_t));
  xorshift<<<n / 256, 256>>>(keys);
  constant_modulus<<<n / 256, 256>>>(keys);
  changing_divisor<<<n / 256, 256>>>(keys, 1009);
  wide_modulus<<<n / 256, 256>>>(keys, 1000000007);
  cudaFree(keys);
}
