// The twin of product.py.
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int TILE = 16;

__global__ void multiply(const float* a, const float* b, float* c, int n) {
  __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int col = blockIdx.x * blockDim.x + tx, row = blockIdx.y * blockDim.y + ty;
  float total = 0;
  for (int start = 0; start < n; start += TILE) {
    a_tile[ty][tx] = a[row * n + start + tx];
    b_tile[ty][tx] = b[(start + ty) * n + col];
    __syncthreads();
    for (int k = 0; k < TILE; ++k) total += a_tile[ty][k] * b_tile[k][tx];
    __syncthreads();
  }
  c[row * n + col] = total;
}

int main(int, char** argv) {
  const int n = std::atoi(argv[1]), launches = std::atoi(argv[2]);
  std::vector<float> host(n * n, 1.0f);
  float *in, *out;
  cudaMalloc(&in, host.size() * sizeof(float));
  cudaMalloc(&out, host.size() * sizeof(float));
  cudaMemcpy(in, host.data(), host.size() * sizeof(float), cudaMemcpyHostToDevice);
  for (int i = 0; i < launches; ++i) {
    multiply<<<dim3(n / TILE, n / TILE), dim3(TILE, TILE)>>>(in, in, out, n);
  }
  cudaMemcpy(host.data(), out, sizeof(float), cudaMemcpyDeviceToHost);
  std::printf("%.0f\n", host[0]);
  cudaFree(in);
  cudaFree(out);
}
