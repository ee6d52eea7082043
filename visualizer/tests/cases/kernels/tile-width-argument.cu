__global__ void mm(const float* m, const float* n, float* out, int h, int w, int k, int tw) {
  int tc = threadIdx.x, tr = threadIdx.y, r = blockIdx.y * blockDim.y + tr, c = blockIdx.x * blockDim.x + tc;
  extern __shared__ float ms[];
  float* ns = &ms[tw * tw];
  float p = 0;
  for (int ph = 0; ph < (k + tw - 1) / tw; ++ph) {
    int idx = ph * tw;
    ms[tr * tw + tc] = r < h && idx + tc < k ? m[tc + idx + r * k] : 0;
    ns[tr * tw + tc] = c < w && idx + tr < k ? n[(tr + idx) * w + c] : 0;
    __syncthreads();
    for (int i = 0; i < tw; ++i) p += ms[tr * tw + i] * ns[tw * i + tc];
    __syncthreads();
  }
  if (r < h && c < w) out[r * w + c] = p;
}
