// The area under a damped wave, by the midpoint rule: 128 strips for each of a million threads.
#include <cmath>

constexpr int STRIPS = 128;

template <typename Real, typename Curve>
__device__ void integrate(Real* areas, Real width, Curve curve) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  Real sum = 0;
  for (int s = 0; s < STRIPS; s++) sum += curve((i * STRIPS + s + Real(0.5)) * width);
  areas[i] = sum * width;
}

// The maths library, in floats.
__global__ void in_floats(float* areas, float width) {
  integrate(areas, width, [](float x) { return sinf(x) / sqrtf(1.0f + x * x); });
}

// The special function unit alone.
__global__ void with_intrinsics(float* areas, float width) {
  integrate(areas, width, [](float x) { return __sinf(x) * rsqrtf(1.0f + x * x); });
}

// The maths library, in doubles.
__global__ void in_doubles(double* areas, double width) {
  integrate(areas, width, [](double x) { return sin(x) / sqrt(1.0 + x * x); });
}

// The root is written as a power.
__global__ void with_powf(float* areas, float width, float power) {
  integrate(areas, width, [=](float x) { return sinf(x) * powf(1.0f + x * x, power); });
}

int main() {
  const int n = 1 << 20;
  const double width = 10.0 / n / STRIPS;
  float* floats;
  double* doubles;
  cudaMalloc(&floats, n * sizeof(float));
  cudaMalloc(&doubles, n * sizeof(double));
  in_floats<<<n / 128, 128>>>(floats, width);
  with_intrinsics<<<n / 128, 128>>>(floats, width);
  in_doubles<<<n / 128, 128>>>(doubles, width);
  with_powf<<<n / 128, 128>>>(floats, width, -0.5f);
  cudaFree(floats);
  cudaFree(doubles);
}
