// Marking the composite numbers below 4 million.

// Trial division in 64 bits by every number up to the root.
__global__ void divide_wide(unsigned char* composite, long long n) {
  long long v = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= n) return;
  bool found = false;
  for (long long d = 2; d * d <= v && !found; d++) found = v % d == 0;
  composite[v] = found;
}

// Only odd numbers and odd divisors, in 32 bits.
__global__ void divide_odd(unsigned char* composite, unsigned n) {
  unsigned v = 2 * (blockIdx.x * blockDim.x + threadIdx.x) + 1;
  if (v >= n) return;
  for (unsigned d = 3; d * d <= v; d += 2)
    if (v % d == 0) {
      composite[v] = 1;
      return;
    }
  composite[v] = 0;
}

// The divisors come from a list of primes.
__global__ void divide_by_primes(unsigned char* composite, const int* primes, int count, int n) {
  int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= n) return;
  bool found = false;
  for (int j = 0; j < count && primes[j] * primes[j] <= v && !found; j++)
    found = v % primes[j] == 0;
  composite[v] = found;
}

// A sieve, with a block for each prime.
__global__ void sieve(unsigned char* composite, const int* primes, int n) {
  int p = primes[blockIdx.x];
  for (int v = p * (p + threadIdx.x); v < n; v += p * blockDim.x) composite[v] = 1;
}

int main() {
  const int n = 4000000;
  int host[400], count = 0;
  for (int v = 2; v * v < n; v++) {
    bool prime = true;
    for (int d = 2; d * d <= v; d++) prime = prime && v % d != 0;
    if (prime) host[count++] = v;
  }
  unsigned char* composite;
  int* primes;
  cudaMalloc(&composite, n);
  cudaMalloc(&primes, count * sizeof(int));
  cudaMemcpy(primes, host, count * sizeof(int), cudaMemcpyHostToDevice);
  divide_wide<<<n / 256, 256>>>(composite, n);
  divide_odd<<<n / 256, 128>>>(composite, n);
  divide_by_primes<<<n / 256, 256>>>(composite, primes, count, n);
  cudaMemset(composite, 0, n);
  sieve<<<count, 256>>>(composite, primes, n);
  cudaFree(composite);
  cudaFree(primes);
}
