// Right: a barrier after each write.
__global__ void rotate(float* x, int n, int steps) {
  __shared__ float ring[128];
  int t = threadIdx.x;
  ring[t] = x[t];
  __syncthreads();
  while (steps-- > 0) {
    float next = ring[(t + 1) % n];
    __syncthreads();
    ring[t] = next;
    __syncthreads();
  }
  x[t] = ring[t];
}

// Right: two rings, and one barrier a step.
__global__ void rotate(float* x, int n, int steps) {
  __shared__ float ring[2][128];
  float value = x[threadIdx.x];
  for (int step = 0; step < steps; step++) {
    ring[step % 2][threadIdx.x] = value;
    __syncthreads();
    value = ring[step % 2][(threadIdx.x + 1) % n];
  }
  x[threadIdx.x] = value;
}

// Wrong: no ring.
// Fails with: barriers come to 1
__global__ void rotate(float* x, int n, int steps) {
  float value = x[(threadIdx.x + steps) % n];
  __syncthreads();
  x[threadIdx.x] = value;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void rotate(float* x, int n, int steps) {}
