__global__ void sgemm(int M, int N, int K, float alpha, const float* A, const float* B, float beta, float* C) {
  const unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= M || y >= N) return;
  float sum = 0;
#ifdef FIXED
  for (int i = 0; i < K; ++i) sum += A[x * K + i] * B[i * N + y];
#else
  for (int i = 0; i < K; ++i) sum += A[x * K + i] * B[i * K + y];  // expect: out-of-bounds
#endif
  C[x * N + y] = alpha * sum + beta * C[x * N + y];
}
