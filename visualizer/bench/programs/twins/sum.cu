// The twin of sum.py.
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int THREADS = 256;

__global__ void sum_blocks(const float* x, float* sums) {
  __shared__ float partial[THREADS];
  const int t = threadIdx.x;
  partial[t] = x[blockIdx.x * blockDim.x + t];
  __syncthreads();
  for (int stride = THREADS / 2; stride > 0; stride /= 2) {
    if (t < stride) partial[t] += partial[t + stride];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = partial[0];
}

int main(int, char** argv) {
  const int n = std::atoi(argv[1]), launches = std::atoi(argv[2]);
  std::vector<float> host(n, 1.0f);
  float *in, *out;
  cudaMalloc(&in, host.size() * sizeof(float));
  cudaMalloc(&out, host.size() * sizeof(float));
  cudaMemcpy(in, host.data(), host.size() * sizeof(float), cudaMemcpyHostToDevice);
  for (int i = 0; i < launches; ++i) {
    sum_blocks<<<n / THREADS, THREADS>>>(in, out);
  }
  cudaMemcpy(host.data(), out, sizeof(float), cudaMemcpyDeviceToHost);
  std::printf("%.0f\n", host[0]);
  cudaFree(in);
  cudaFree(out);
}
