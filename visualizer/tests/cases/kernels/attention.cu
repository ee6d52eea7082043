__global__ void attention(const float* Q, const float* K, const float* V, float* O, int N, int d, float scale) {
  extern __shared__ float scores[];
  int i = blockIdx.x;
  for (int j = threadIdx.x; j < N; j += blockDim.x) {
    float s = 0;
    for (int k = 0; k < d; k++) s += Q[i * d + k] * K[j * d + k];
    scores[j] = expf(s * scale / d);  // expect: race
  }
#ifdef FIXED
  __syncthreads();
#endif
  for (int k = threadIdx.x; k < d; k += blockDim.x) {
    float num = 0, den = 0;
    for (int j = 0; j < N; j++) { num += scores[j] * V[j * d + k]; den += scores[j]; }  // expect: race uninitialized-read
    O[i * d + k] = num / den;
  }
}
