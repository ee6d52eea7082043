// Counts 2^25 random values. The kernel's addresses depend on them, so a profile must make them
// all.
#include <cstdlib>
#include <vector>

__global__ void count(const int* values, int* bins, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&bins[values[i]], 1);
}

int main() {
  const int n = 1 << 25;
  std::vector<int> values(n), bins(256);
  for (int i = 0; i < n; i++) values[i] = rand() % 256;
  int *d_values, *d_bins;
  cudaMalloc(&d_values, n * sizeof(int));
  cudaMalloc(&d_bins, 256 * sizeof(int));
  cudaMemcpy(d_values, values.data(), n * sizeof(int), cudaMemcpyHostToDevice);
  cudaMemset(d_bins, 0, 256 * sizeof(int));
  count<<<n / 256, 256>>>(d_values, d_bins, n);
  cudaMemcpy(bins.data(), d_bins, 256 * sizeof(int), cudaMemcpyDeviceToHost);
  for (int i = 0; i < n; i++) bins[values[i]]--;
  cudaFree(d_values);
  cudaFree(d_bins);
  return bins != std::vector<int>(256);
}
