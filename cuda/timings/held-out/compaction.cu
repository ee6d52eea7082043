// Keeping the three in ten of 25 million floats that lie below a limit, in any order.

// Random values from 0 to 1.
__global__ void fill_uniform(float* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  if (i < n) values[i] = (h >> 8) / 16777216.0f;
}

// Each keeper takes its place from a global counter.
__global__ void global_places(const float* in, float* out, int* count, float limit, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && in[i] < limit) out[atomicAdd(count, 1)] = in[i];
}

// The block counts in shared memory, then reserves its places at once.
__global__ void block_places(const float* in, float* out, int* count, float limit, int n) {
  __shared__ int kept, base;
  if (threadIdx.x == 0) kept = 0;
  __syncthreads();
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = i < n ? in[i] : limit;
  int place = value < limit ? atomicAdd(&kept, 1) : -1;
  __syncthreads();
  if (threadIdx.x == 0) base = atomicAdd(count, kept);
  __syncthreads();
  if (place >= 0) out[base + place] = value;
}

// A scan of the block's flags gives the places.
__global__ void scanned_places(const float* in, float* out, int* count, float limit, int n) {
  __shared__ int sums[512], base;
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  float value = i < n ? in[i] : limit;
  sums[t] = value < limit;
  for (int stride = 1; stride < 512; stride *= 2) {
    __syncthreads();
    int before = t >= stride ? sums[t - stride] : 0;
    __syncthreads();
    sums[t] += before;
  }
  if (t == 511) base = atomicAdd(count, sums[t]);
  __syncthreads();
  if (value < limit) out[base + sums[t] - 1] = value;
}

// A warp votes on eight values for each lane, and reserves once for all of them.
__global__ void voted_places(const float* in, float* out, int* count, float limit, int n) {
  int lane = threadIdx.x % 32, first = (blockIdx.x * blockDim.x + threadIdx.x) / 32 * 256 + lane;
  float value[8];
  int place[8], kept = 0, base = 0;
  for (int j = 0; j < 8; j++) value[j] = first + j * 32 < n ? in[first + j * 32] : limit;
  for (int j = 0; j < 8; j++) {
    unsigned votes = __ballot_sync(0xffffffff, value[j] < limit);
    place[j] = kept + __popc(votes & ((1u << lane) - 1));
    kept += __popc(votes);
  }
  if (lane == 0) base = atomicAdd(count, kept);
  base = __shfl_sync(0xffffffff, base, 0);
  for (int j = 0; j < 8; j++)
    if (value[j] < limit) out[base + place[j]] = value[j];
}

int main() {
  const int n = 25000000;
  float *in, *out;
  int* counts;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMalloc(&counts, 4 * sizeof(int));
  cudaMemset(counts, 0, 4 * sizeof(int));
  fill_uniform<<<(n + 255) / 256, 256>>>(in, n);
  global_places<<<(n + 255) / 256, 256>>>(in, out, counts, 0.3f, n);
  block_places<<<(n + 255) / 256, 256>>>(in, out, counts + 1, 0.3f, n);
  scanned_places<<<(n + 511) / 512, 512>>>(in, out, counts + 2, 0.3f, n);
  voted_places<<<(n + 2047) / 2048, 256>>>(in, out, counts + 3, 0.3f, n);
  cudaFree(in);
  cudaFree(out);
  cudaFree(counts);
}
