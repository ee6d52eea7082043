// Transposing 8192 x 8192 floats.
__global__ void scattered_stores(const float* in, float* out, int n) {
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  out[x * n + y] = in[y * n + x];
}
__global__ void scattered_loads(const float* in, float* out, int n) {
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  out[y * n + x] = in[x * n + y];
}
template <int PAD>
__device__ void through_tile(const float* in, float* out, int n) {
  __shared__ float tile[32][32 + PAD];
  int left = blockIdx.x * 32, top = blockIdx.y * 32, tx = threadIdx.x;
  for (int r = threadIdx.y; r < 32; r += 8) tile[r][tx] = in[(top + r) * n + left + tx];
  __syncthreads();
  for (int r = threadIdx.y; r < 32; r += 8) out[(left + r) * n + top + tx] = tile[tx][r];
}
__global__ void unpadded(const float* in, float* out, int n) { through_tile<0>(in, out, n); }
__global__ void padded(const float* in, float* out, int n) { through_tile<1>(in, out, n); }
int main() {
  const int n = 8192;
  float *in, *out;
  cudaMalloc(&in, sizeof(float) * n * n);
  cudaMalloc(&out, sizeof(float) * n * n);
  cudaMemset(in, 0x3c, sizeof(float) * n * n);
  dim3 block(32, 8);
  scattered_stores<<<dim3(n / 32, n / 8), block>>>(in, out, n);
  scattered_loads<<<dim3(n / 32, n / 8), block>>>(in, out, n);
  unpadded<<<dim3(n / 32, n / 32), block>>>(in, out, n);
  padded<<<dim3(n / 32, n / 32), block>>>(in, out, n);
  cudaFree(in);
  cudaFree(out);
}
