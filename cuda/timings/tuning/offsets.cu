// Adding one to 12 million floats, in place, at different addresses.

// Each warp starts three floats past a line.
__global__ void shifted(float* a, int offset) {
  int i = blockDim.x * blockIdx.x + threadIdx.x + offset;
  a[i] = a[i] + 1;
}

// From the last element to the first.
__global__ void backwards(float* a, int n) {
  int i = n - 1 - (blockDim.x * blockIdx.x + threadIdx.x);
  a[i] = a[i] + 1;
}

// Half of each sector is used.
__global__ void every_second(float* a) {
  int i = (blockDim.x * blockIdx.x + threadIdx.x) * 2;
  a[i] = a[i] + 1;
}

// A sector for each lane.
__global__ void every_ninth(float* a, int stride) {
  int i = (blockDim.x * blockIdx.x + threadIdx.x) * stride;
  a[i] = a[i] + 1;
}

// The block's and the thread's numbers have changed places, so a sector is shared by eight blocks.
__global__ void swapped_indices(float* a) {
  int i = gridDim.x * threadIdx.x + blockIdx.x;
  a[i] = a[i] + 1;
}

int main() {
  const int n = 12 << 20;
  float* a;
  cudaMalloc(&a, 9 * sizeof(float) * n);
  cudaMemset(a, 0, 9 * sizeof(float) * n);
  shifted<<<n / 256, 256>>>(a, 3);
  backwards<<<n / 256, 256>>>(a, n);
  every_second<<<n / 256, 256>>>(a);
  every_ninth<<<n / 256, 256>>>(a, 9);
  swapped_indices<<<n / 256, 256>>>(a);
  cudaFree(a);
}
