// Right: the last threads load the halo.
__global__ void window_sums(const float* in, float* out, int n) {
  __shared__ float tile[BLOCK + WINDOW - 1];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  tile[t] = i < n ? in[i] : 0;
  if (t > BLOCK - WINDOW) tile[t + WINDOW - 1] = i + WINDOW - 1 < n ? in[i + WINDOW - 1] : 0;
  __syncthreads();
  if (i >= n) return;
  float sum = 0;
  for (int j = 0; j < WINDOW; j++) sum += tile[t + j];
  out[i] = sum;
}

// Right: one thread loads the halo, and the sum has the guard.
__global__ void window_sums(const float* in, float* out, int n) {
  __shared__ float tile[BLOCK + WINDOW - 1];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  if (i < n) tile[t] = in[i];
  for (int j = BLOCK; t == 0 && j < BLOCK + WINDOW - 1 && i + j < n; j++) tile[j] = in[i + j];
  __syncthreads();
  float sum = 0;
  for (int j = 0; j < WINDOW && i + j < n; j++) sum += tile[t + j];
  if (i < n) out[i] = sum;
}

// Wrong: thread 0 loads the whole tile.
// Fails with: busiest thread
__global__ void window_sums(const float* in, float* out, int n) {
  __shared__ float tile[BLOCK + WINDOW - 1];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  for (int j = 0; t == 0 && j < BLOCK + WINDOW - 1; j++) tile[j] = i + j < n ? in[i + j] : 0;
  __syncthreads();
  if (i >= n) return;
  float sum = 0;
  for (int j = 0; j < WINDOW; j++) sum += tile[t + j];
  out[i] = sum;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void window_sums(const float* in, float* out, int n) {}
