// The same 16 million floats, fetched in different ways.
__global__ void contiguous(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i];
}
template <int STRIDE>
__device__ void gather(const float* in, float* out, int n) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i * STRIDE];
}
__global__ void stride_4(const float* in, float* out, int n) { gather<4>(in, out, n); }
__global__ void stride_16(const float* in, float* out, int n) { gather<16>(in, out, n); }
__global__ void tiny_blocks(const float* in, float* out, int n) { gather<1>(in, out, n); }
__global__ void few_blocks(const float* in, float* out, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    out[i] = in[i];
}
int main() {
  const int n = 1 << 24;
  float *in, *out;
  cudaMalloc(&in, 16 * sizeof(float) * n);
  cudaMalloc(&out, sizeof(float) * n);
  cudaMemset(in, 0x3c, 16 * sizeof(float) * n);
  contiguous<<<n / 256, 256>>>(in, out, n);
  stride_4<<<n / 256, 256>>>(in, out, n);
  stride_16<<<n / 256, 256>>>(in, out, n);
  tiny_blocks<<<n / 32, 32>>>(in, out, n);
  few_blocks<<<16, 256>>>(in, out, n);
  cudaFree(in);
  cudaFree(out);
}
