// The first call only measures, and the second one reads the input on the device.
// message: `solve` had no problem
#include <cub/cub.cuh>

extern "C" void solve(const float* input, float* output, int N) {
  size_t bytes = 0;
  void* storage = nullptr;
  cub::DeviceReduce::Sum(storage, bytes, input, output, N);
  cudaMalloc(&storage, bytes);
  cub::DeviceReduce::Sum(storage, bytes, input, output, N);
  cudaFree(storage);
}
