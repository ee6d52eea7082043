// Prefix sums within each 1024 of 16 million floats.
#define SECTION 1024

// Kogge and Stone: every thread adds at every step, between two barriers.
__global__ void kogge_stone(const float* in, float* out, int n) {
  __shared__ float sums[SECTION];
  int t = threadIdx.x, i = blockIdx.x * SECTION + t;
  sums[t] = i < n ? in[i] : 0.0f;
  for (int gap = 1; gap < blockDim.x; gap *= 2) {
    __syncthreads();
    float before = t >= gap ? sums[t - gap] : 0.0f;
    __syncthreads();
    sums[t] += before;
  }
  if (i < n) out[i] = sums[t];
}

// Brent and Kung: up a tree and down again, with half as many threads.
__global__ void brent_kung(const float* in, float* out) {
  __shared__ float sums[SECTION];
  int t = threadIdx.x, i = blockIdx.x * SECTION + t;
  sums[t] = in[i];
  sums[t + SECTION / 2] = in[i + SECTION / 2];
  for (int gap = 1; gap < SECTION; gap *= 2) {
    __syncthreads();
    int right = (t + 1) * 2 * gap - 1;
    if (right < SECTION) sums[right] += sums[right - gap];
  }
  for (int gap = SECTION / 4; gap > 0; gap /= 2) {
    __syncthreads();
    int left = (t + 1) * 2 * gap - 1;
    if (left + gap < SECTION) sums[left + gap] += sums[left];
  }
  __syncthreads();
  out[i] = sums[t];
  out[i + SECTION / 2] = sums[t + SECTION / 2];
}

__device__ float warp_scan(float value, int lane) {
  for (int gap = 1; gap < 32; gap *= 2) {
    float before = __shfl_up_sync(0xffffffff, value, gap);
    if (lane >= gap) value += before;
  }
  return value;
}

// Each warp scans by shuffles, and the first then scans their totals.
__global__ void by_shuffles(const float* in, float* out) {
  __shared__ float totals[32];
  int i = blockIdx.x * SECTION + threadIdx.x, lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  float sum = warp_scan(in[i], lane);
  if (lane == 31) totals[warp] = sum;
  __syncthreads();
  if (warp == 0) totals[lane] = warp_scan(totals[lane], lane);
  __syncthreads();
  out[i] = warp > 0 ? sum + totals[warp - 1] : sum;
}

// One thread walks through each section.
__global__ void sequential(const float* in, float* out) {
  int first = (blockIdx.x * blockDim.x + threadIdx.x) * SECTION;
  float sum = 0.0f;
  for (int i = first; i < first + SECTION; i++) {
    sum += in[i];
    out[i] = sum;
  }
}

int main() {
  const int n = 1 << 24, sections = n / SECTION;
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0x3c, n * sizeof(float));
  kogge_stone<<<sections, SECTION>>>(in, out, n);
  brent_kung<<<sections, SECTION / 2>>>(in, out);
  by_shuffles<<<sections, SECTION>>>(in, out);
  sequential<<<sections / 64, 64>>>(in, out);
  cudaFree(in);
  cudaFree(out);
}
