// A polynomial of degree 32 on each of 8 million floats, with too few warps to hide the waits.

__device__ float polynomial(float x) {
  float y = 1.0f;
#pragma unroll
  for (int power = 32; power > 0; power--) y = y * x + 1.0f / power;
  return y;
}

// Enough warps.
__global__ void full(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = polynomial(in[i]);
}

// Blocks of 8 threads, a quarter of a warp.
__global__ void blocks_of_8(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = polynomial(in[i]);
}

// One block, so one SM.
__global__ void single_block(const float* in, float* out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) out[i] = polynomial(in[i]);
}

// Each block of 64 threads asks for 48 KB of shared memory, so an SM holds four.
__global__ void much_shared(const float* in, float* out) {
  extern __shared__ float staged[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  staged[threadIdx.x] = in[i];
  __syncthreads();
  out[i] = polynomial(staged[threadIdx.x]);
}

// One block for each SM, whose threads have eight loads in flight.
__global__ void loads_in_flight(const float* __restrict__ in, float* __restrict__ out, int n) {
  for (int base = blockIdx.x * 1024 + threadIdx.x; base < n; base += gridDim.x * 1024) {
    float x[8];
    for (int j = 0; j < 8; j++) x[j] = in[base + j * 128];
    for (int j = 0; j < 8; j++) out[base + j * 128] = polynomial(x[j]);
  }
}

int main() {
  const int n = 1 << 23;
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0x3e, n * sizeof(float));
  full<<<n / 256, 256>>>(in, out, n);
  blocks_of_8<<<n / 8, 8>>>(in, out, n);
  single_block<<<1, 1024>>>(in, out, n);
  much_shared<<<n / 64, 64, 48 * 1024>>>(in, out);
  loads_in_flight<<<132, 128>>>(in, out, n);
  cudaFree(in);
  cudaFree(out);
}
