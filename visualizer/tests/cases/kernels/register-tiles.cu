// A flat block, whose size only a search finds, and a template's values guessed by their names.
// harness: BM = 32
// harness: BN = 32
template <int BM, int BN, int BK, int TM>
__global__ void sgemm(int M, int N, int K, const float* A, const float* B, float* C) {
  __shared__ float As[BM * BK], Bs[BK * BN];
  const int col = threadIdx.x % BN, row = threadIdx.x / BN;
  A += blockIdx.y * BM * K;
  B += blockIdx.x * BN;
  C += blockIdx.y * BM * N + blockIdx.x * BN;
  float sums[TM] = {};
  for (int start = 0; start < K; start += BK) {
    As[threadIdx.x] = A[threadIdx.x / BK * K + threadIdx.x % BK];
    Bs[threadIdx.x] = B[row * N + col];
    __syncthreads();
    A += BK;
    B += BK * N;
    for (int k = 0; k < BK; ++k) {
      for (int i = 0; i < TM; ++i) sums[i] += As[(row * TM + i) * BK + k] * Bs[k * BN + col];
    }
    __syncthreads();
  }
  for (int i = 0; i < TM; ++i) C[(row * TM + i) * N + col] = sums[i];
}
