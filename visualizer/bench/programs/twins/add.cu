// The twin of add.py.
#include <cstdio>
#include <cstdlib>
#include <vector>

__global__ void add(const float* x, const float* y, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i] + y[i];
}

int main(int, char** argv) {
  const int n = std::atoi(argv[1]), launches = std::atoi(argv[2]);
  std::vector<float> host(n, 1.0f);
  float *in, *out;
  cudaMalloc(&in, host.size() * sizeof(float));
  cudaMalloc(&out, host.size() * sizeof(float));
  cudaMemcpy(in, host.data(), host.size() * sizeof(float), cudaMemcpyHostToDevice);
  for (int i = 0; i < launches; ++i) {
    add<<<n / 256, 256>>>(in, in, out, n);
  }
  cudaMemcpy(host.data(), out, sizeof(float), cudaMemcpyDeviceToHost);
  std::printf("%.0f\n", host[0]);
  cudaFree(in);
  cudaFree(out);
}
