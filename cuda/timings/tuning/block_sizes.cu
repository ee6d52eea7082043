// Reversing each block's part of 25 million floats, in blocks of several sizes, and in halves.
#include <cuda_fp16.h>

template <int BLOCK, typename T>
__device__ void reverse(const T* in, T* out) {
  __shared__ T part[BLOCK];
  int i = blockIdx.x * BLOCK + threadIdx.x;
  part[threadIdx.x] = in[i];
  __syncthreads();
  out[i] = part[BLOCK - 1 - threadIdx.x];
}

__global__ void blocks_of_128(const float* in, float* out) { reverse<128>(in, out); }
__global__ void blocks_of_256(const float* in, float* out) { reverse<256>(in, out); }
__global__ void blocks_of_512(const float* in, float* out) { reverse<512>(in, out); }
__global__ void blocks_of_768(const float* in, float* out) { reverse<768>(in, out); }
__global__ void blocks_of_1024(const float* in, float* out) { reverse<1024>(in, out); }

// With no barrier, a block still holds its place until its last warp ends.
__global__ void no_barrier_1024(const float* in, float* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = in[i];
}

// One thread does a small part alone.
__global__ void one_thread(const float* in, float* out, int n) {
  for (int i = 0; i < n; i++) out[i] = 2 * in[i];
}

__global__ void scaling_halves(const __half2* in, __half2* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = __hfma2(in[i], in[i], __float2half2_rn(1.0f));
}

int main() {
  const int n = 3 << 23;
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0x3c, n * sizeof(float));
  blocks_of_128<<<n / 128, 128>>>(in, out);
  blocks_of_256<<<n / 256, 256>>>(in, out);
  blocks_of_512<<<n / 512, 512>>>(in, out);
  blocks_of_768<<<n / 768, 768>>>(in, out);
  blocks_of_1024<<<n / 1024, 1024>>>(in, out);
  no_barrier_1024<<<n / 1024, 1024>>>(in, out);
  one_thread<<<1, 1>>>(in, out, 1 << 20);
  scaling_halves<<<n / 256, 256>>>((const __half2*)in, (__half2*)out);
  cudaFree(in);
  cudaFree(out);
}
