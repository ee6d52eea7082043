// The discrete Fourier transforms of 600 real signals of 1024 samples.
constexpr int kN = 1024;

// The roots of unity.
__global__ void fill_roots(float2* roots) {
  float angle = -6.2831853f * threadIdx.x / kN;
  roots[threadIdx.x] = make_float2(cosf(angle), sinf(angle));
}

// The definition, with angles in double.
__global__ void definition(const float* in, float2* out) {
  int k = blockIdx.x * blockDim.x + threadIdx.x, base = blockIdx.y * kN;
  double re = 0, im = 0;
  for (int t = 0; t < kN; t++) {
    double angle = -6.283185307179586 * k * t / kN;
    re += in[base + t] * cos(angle);
    im += in[base + t] * sin(angle);
  }
  out[base + k] = make_float2(re, im);
}

// The fast sine and cosine of a reduced angle.
__global__ void fast_angles(const float* in, float2* out) {
  int k = blockIdx.x * blockDim.x + threadIdx.x, base = blockIdx.y * kN;
  float re = 0, im = 0;
  for (int t = 0; t < kN; t++) {
    float angle = -6.2831853f / kN * (k * t % kN);
    re += in[base + t] * __cosf(angle);
    im += in[base + t] * __sinf(angle);
  }
  out[base + k] = make_float2(re, im);
}

// The signal and a table of roots are in shared memory.
__global__ void shared_roots(const float* in, const float2* roots, float2* out) {
  __shared__ float signal[kN];
  __shared__ float2 table[kN];
  int k = threadIdx.x, base = blockIdx.x * kN;
  signal[k] = in[base + k];
  table[k] = roots[k];
  __syncthreads();
  float re = 0, im = 0;
  for (int t = 0; t < kN; t++) {
    float2 w = table[k * t % kN];
    re += signal[t] * w.x;
    im += signal[t] * w.y;
  }
  out[base + k] = make_float2(re, im);
}

// Each root is the one before, turned by a complex product.
__global__ void recurrence(const float* in, const float2* roots, float2* out) {
  int k = blockIdx.x * blockDim.x + threadIdx.x, base = blockIdx.y * kN;
  float2 step = roots[k], w = make_float2(1, 0);
  float re = 0, im = 0;
  for (int t = 0; t < kN; t++) {
    re += in[base + t] * w.x;
    im += in[base + t] * w.y;
    w = make_float2(w.x * step.x - w.y * step.y, w.x * step.y + w.y * step.x);
  }
  out[base + k] = make_float2(re, im);
}

int main() {
  const int signals = 600;
  float* in;
  float2 *roots, *out;
  cudaMalloc(&in, signals * kN * sizeof(float));
  cudaMemset(in, 0x3c, signals * kN * sizeof(float));
  cudaMalloc(&roots, kN * sizeof(float2));
  cudaMalloc(&out, signals * kN * sizeof(float2));
  fill_roots<<<1, kN>>>(roots);
  definition<<<dim3(kN / 256, signals), 256>>>(in, out);
  fast_angles<<<dim3(kN / 256, signals), 256>>>(in, out);
  shared_roots<<<signals, kN>>>(in, roots, out);
  recurrence<<<dim3(kN / 256, signals), 256>>>(in, roots, out);
  cudaFree(in);
  cudaFree(roots);
  cudaFree(out);
}
