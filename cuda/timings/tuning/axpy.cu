// y = a x + y on 30 million floats.

// One element to a thread.
__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = a * x[i] + y[i];
}

// A fixed grid strides over the array.
__global__ void saxpy_grid_stride(int n, float a, const float* x, float* y) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    y[i] = a * x[i] + y[i];
}

// Each thread takes 32 neighbours, as a CPU thread would.
__global__ void saxpy_chunks(int n, float a, const float* x, float* y) {
  int first = (blockIdx.x * blockDim.x + threadIdx.x) * 32;
  for (int i = first; i < first + 32 && i < n; i++) y[i] = a * x[i] + y[i];
}

// Loads and stores of 16 bytes.
__global__ void saxpy_float4(int n, float a, const float* __restrict__ x, float* __restrict__ y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n / 4) return;
  float4 u = reinterpret_cast<const float4*>(x)[i];
  float4 v = reinterpret_cast<float4*>(y)[i];
  v.x += a * u.x;
  v.y += a * u.y;
  v.z += a * u.z;
  v.w += a * u.w;
  reinterpret_cast<float4*>(y)[i] = v;
}

int main() {
  const int n = 30000000;
  float *x, *y;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&y, n * sizeof(float));
  cudaMemset(x, 0x3c, n * sizeof(float));
  cudaMemset(y, 0x3d, n * sizeof(float));
  saxpy<<<(n + 511) / 512, 512>>>(n, 2.0f, x, y);
  saxpy_grid_stride<<<264, 256>>>(n, 2.0f, x, y);
  saxpy_chunks<<<(n / 32 + 127) / 128, 128>>>(n, 2.0f, x, y);
  saxpy_float4<<<(n / 4 + 255) / 256, 256>>>(n, 2.0f, x, y);
  cudaFree(x);
  cudaFree(y);
}
