// Summing 32 million floats.
__global__ void atomic_each(const float* in, float* total) {
  atomicAdd(total, in[blockIdx.x * 256 + threadIdx.x]);
}
__global__ void modulo_tree(const float* in, float* sums) {
  __shared__ float part[256];
  int t = threadIdx.x;
  part[t] = in[blockIdx.x * 256 + t];
  __syncthreads();
  for (int gap = 1; gap < blockDim.x; gap *= 2) {
    if (t % (2 * gap) == 0) part[t] += part[t + gap];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}
__global__ void folding_tree(const float* in, float* sums) {
  __shared__ float part[256];
  int t = threadIdx.x;
  part[t] = in[blockIdx.x * 256 + t];
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) part[t] += part[t + half];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = part[0];
}
__global__ void stride_and_shuffle(const float* in, float* total, int n) {
  float sum = 0;
  for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) sum += in[i];
  for (int gap = 16; gap > 0; gap /= 2) sum += __shfl_down_sync(0xffffffff, sum, gap);
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}
int main() {
  const int n = 1 << 25;
  float *in, *sums;
  cudaMalloc(&in, sizeof(float) * n);
  cudaMalloc(&sums, sizeof(float) * n / 256);
  cudaMemset(in, 0x3c, sizeof(float) * n);
  cudaMemset(sums, 0, sizeof(float) * n / 256);
  atomic_each<<<n / 256, 256>>>(in, sums);
  modulo_tree<<<n / 256, 256>>>(in, sums);
  folding_tree<<<n / 256, 256>>>(in, sums);
  stride_and_shuffle<<<1056, 256>>>(in, sums, n);
  cudaFree(in);
  cudaFree(sums);
}
