// A layer of 32 filters of 16 x 5 x 5 on 48 images of 68 x 68.
constexpr int kC = 16, kM = 32, kK = 5, kIn = 68, kOut = 64;
__constant__ float fixed[kM * kC * kK * kK];

// A thread for each output, with the sizes as arguments.
__global__ void runtime_sizes(const float* X, const float* W, float* Y, int C, int K, int side) {
  int x = blockIdx.y % 4 * 16 + threadIdx.x, y = blockIdx.y / 4 * 16 + threadIdx.y, m = blockIdx.x,
      b = blockIdx.z;
  float sum = 0;
  for (int c = 0; c < C; c++)
    for (int p = 0; p < K; p++)
      for (int q = 0; q < K; q++)
        sum += X[((b * C + c) * side + y + p) * side + x + q] * W[((m * C + c) * K + p) * K + q];
  Y[((b * kM + m) * kOut + y) * kOut + x] = sum;
}

// The sizes are constants, and the weights are in constant memory.
__global__ void constant_weights(const float* X, float* Y) {
  int x = blockIdx.y % 4 * 16 + threadIdx.x, y = blockIdx.y / 4 * 16 + threadIdx.y, m = blockIdx.x,
      b = blockIdx.z;
  float sum = 0;
  for (int c = 0; c < kC; c++)
    for (int p = 0; p < kK; p++)
      for (int q = 0; q < kK; q++)
        sum +=
            X[((b * kC + c) * kIn + y + p) * kIn + x + q] * fixed[((m * kC + c) * kK + p) * kK + q];
  Y[((b * kM + m) * kOut + y) * kOut + x] = sum;
}

template <int Filters>
__device__ void convolve_tile(const float* X, const float* W, float* Y) {
  __shared__ float tile[20][20], weights[Filters][25];
  int left = blockIdx.y % 4 * 16, top = blockIdx.y / 4 * 16, m = blockIdx.x * Filters,
      b = blockIdx.z;
  int x = threadIdx.x, y = threadIdx.y, t = y * 16 + x;
  float sum[Filters];
  for (int f = 0; f < Filters; f++) sum[f] = 0;
  for (int c = 0; c < kC; c++) {
    if (t < Filters * 25) weights[t / 25][t % 25] = W[((m + t / 25) * kC + c) * 25 + t % 25];
    for (int i = t; i < 400; i += 256)
      tile[i / 20][i % 20] = X[((b * kC + c) * kIn + top + i / 20) * kIn + left + i % 20];
    __syncthreads();
    for (int p = 0; p < kK; p++)
      for (int q = 0; q < kK; q++)
        for (int f = 0; f < Filters; f++) sum[f] += tile[y + p][x + q] * weights[f][p * kK + q];
    __syncthreads();
  }
  for (int f = 0; f < Filters; f++)
    Y[((b * kM + m + f) * kOut + top + y) * kOut + left + x] = sum[f];
}

// The input tile and the weights are in shared memory.
__global__ void one_filter(const float* X, const float* W, float* Y) { convolve_tile<1>(X, W, Y); }

// Each tile serves eight filters.
__global__ void eight_filters(const float* X, const float* W, float* Y) {
  convolve_tile<8>(X, W, Y);
}

int main() {
  const int images = 48, weights = kM * kC * kK * kK;
  static float host[weights];
  for (int i = 0; i < weights; i++) host[i] = (i % 17 - 8) * 0.01f;
  float *X, *W, *Y;
  cudaMalloc(&X, images * kC * kIn * kIn * sizeof(float));
  cudaMemset(X, 0x3c, images * kC * kIn * kIn * sizeof(float));
  cudaMalloc(&W, weights * sizeof(float));
  cudaMalloc(&Y, images * kM * kOut * kOut * sizeof(float));
  cudaMemcpy(W, host, sizeof(host), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(fixed, host, sizeof(host));
  runtime_sizes<<<dim3(kM, 16, images), dim3(16, 16)>>>(X, W, Y, kC, kK, kIn);
  constant_weights<<<dim3(kM, 16, images), dim3(16, 16)>>>(X, Y);
  one_filter<<<dim3(kM, 16, images), dim3(16, 16)>>>(X, W, Y);
  eight_filters<<<dim3(kM / 8, 16, images), dim3(16, 16)>>>(X, W, Y);
  cudaFree(X);
  cudaFree(W);
  cudaFree(Y);
}
