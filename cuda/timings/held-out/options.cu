// Black-Scholes prices of 10 million call options.

// Spreads the spot, strike and term of the options.
__global__ void fill_options(float* spot, float* strike, float* years, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  unsigned h = i * 2654435761u;
  h = (h ^ h >> 15) * 2246822519u;
  h ^= h >> 13;
  spot[i] = 20 + h % 61;
  strike[i] = 20 + (h >> 8) % 59;
  years[i] = 0.25f + (h >> 16) % 20 * 0.25f;
}

// Everything in double, with the library's error function.
__global__ void in_double(const float* spot, const float* strike, const float* years, float* call,
                          double r, double v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  double s = spot[i], k = strike[i], t = years[i];
  double d1 = (log(s / k) + (r + 0.5 * v * v) * t) / (v * sqrt(t)), d2 = d1 - v * sqrt(t);
  call[i] = s * 0.5 * (1 + erf(d1 / sqrt(2.0))) - k * exp(-r * t) * 0.5 * (1 + erf(d2 / sqrt(2.0)));
}

// The same in float.
__global__ void in_float(const float* spot, const float* strike, const float* years, float* call,
                         float r, float v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float s = spot[i], k = strike[i], t = years[i];
  float d1 = (logf(s / k) + (r + 0.5f * v * v) * t) / (v * sqrtf(t)), d2 = d1 - v * sqrtf(t);
  call[i] = s * 0.5f * (1 + erff(d1 * 0.70710678f)) -
            k * expf(-r * t) * 0.5f * (1 + erff(d2 * 0.70710678f));
}

__device__ float normal_below(float d) {
  float k = __fdividef(1, 1 + 0.33267f * fabsf(d));
  float tail =
      0.39894228f * __expf(-0.5f * d * d) * k * (0.4361836f + k * (-0.1201676f + k * 0.937298f));
  return d > 0 ? 1 - tail : tail;
}

// A polynomial and the fast intrinsics, in a grid-stride loop.
__global__ void intrinsics(const float* spot, const float* strike, const float* years, float* call,
                           float r, float v, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    float s = spot[i], k = strike[i], t = years[i], spread = v * t * rsqrtf(t);
    float d1 = __fdividef(__logf(__fdividef(s, k)) + (r + 0.5f * v * v) * t, spread);
    call[i] = s * normal_below(d1) - k * __expf(-r * t) * normal_below(d1 - spread);
  }
}

int main() {
  const int n = 10000000, blocks = (n + 255) / 256;
  float *spot, *strike, *years, *call;
  cudaMalloc(&spot, n * sizeof(float));
  cudaMalloc(&strike, n * sizeof(float));
  cudaMalloc(&years, n * sizeof(float));
  cudaMalloc(&call, n * sizeof(float));
  fill_options<<<blocks, 256>>>(spot, strike, years, n);
  in_double<<<blocks, 256>>>(spot, strike, years, call, 0.02, 0.3, n);
  in_float<<<blocks, 256>>>(spot, strike, years, call, 0.02f, 0.3f, n);
  intrinsics<<<480, 128>>>(spot, strike, years, call, 0.02f, 0.3f, n);
  cudaFree(spot);
  cudaFree(strike);
  cudaFree(years);
  cudaFree(call);
}
