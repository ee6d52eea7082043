// One step of the Adam optimiser on 15 million parameters.
struct Parameter {
  float weight, gradient, mean, variance;
};

__device__ void update(float& w, float g, float& m, float& v, float scale1, float scale2) {
  m = 0.9f * m + 0.1f * g;
  v = 0.999f * v + 0.001f * g * g;
  w -= 0.001f * m * scale1 / (sqrtf(v * scale2) + 1e-8f);
}

// Written as the paper has it, with double constants and powers in every thread.
__global__ void as_in_paper(float* w, const float* g, float* m, float* v, int step, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  m[i] = 0.9 * m[i] + 0.1 * g[i];
  v[i] = 0.999 * v[i] + 0.001 * g[i] * g[i];
  float mean = m[i] / (1 - pow(0.9, (double)step)),
        variance = v[i] / (1 - pow(0.999, (double)step));
  w[i] -= 0.001 * mean / (sqrtf(variance) + 1e-8);
}

// The host works out the corrections.
__global__ void corrections_given(float* w, const float* g, float* m, float* v, float scale1,
                                  float scale2, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) update(w[i], g[i], m[i], v[i], scale1, scale2);
}

// A thread takes eight neighbouring parameters.
__global__ void eight_neighbours(float* w, const float* g, float* m, float* v, float scale1,
                                 float scale2, int n) {
  int first = (blockIdx.x * blockDim.x + threadIdx.x) * 8;
  for (int i = first; i < first + 8 && i < n; i++) update(w[i], g[i], m[i], v[i], scale1, scale2);
}

// A parameter's four numbers lie together.
__global__ void structures(Parameter* p, float scale1, float scale2, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) update(p[i].weight, p[i].gradient, p[i].mean, p[i].variance, scale1, scale2);
}

int main() {
  const int n = 15000000, blocks = (n + 511) / 512;
  float *w, *g, *m, *v;
  Parameter* p;
  cudaMalloc(&w, n * sizeof(float));
  cudaMemset(w, 0x3c, n * sizeof(float));
  cudaMalloc(&g, n * sizeof(float));
  cudaMemset(g, 0x3c, n * sizeof(float));
  cudaMalloc(&m, n * sizeof(float));
  cudaMemset(m, 0x3c, n * sizeof(float));
  cudaMalloc(&v, n * sizeof(float));
  cudaMemset(v, 0x3c, n * sizeof(float));
  cudaMalloc(&p, n * sizeof(Parameter));
  cudaMemset(p, 0x3c, n * sizeof(Parameter));
  as_in_paper<<<blocks, 512>>>(w, g, m, v, 10, n);
  corrections_given<<<blocks, 512>>>(w, g, m, v, 1.535f, 100.45f, n);
  eight_neighbours<<<(n + 2047) / 2048, 256>>>(w, g, m, v, 1.535f, 100.45f, n);
  structures<<<blocks, 512>>>(p, 1.535f, 100.45f, n);
  cudaFree(w);
  cudaFree(g);
  cudaFree(m);
  cudaFree(v);
  cudaFree(p);
}
