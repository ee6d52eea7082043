// Unlike Thrust, CUB returns before its work is done. This form allocates for itself.
#include <cub/cub.cuh>

int main() {
  int* data;
  cudaMallocHost(&data, 4 * sizeof(int));
  for (int i = 0; i < 3; ++i) data[i] = i + 5;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cub::DeviceScan::InclusiveSum(data, data, 3, cuda::stream_ref(stream));
  cub::DeviceReduce::Sum(data, data + 3, 3, stream);
#ifdef FIXED
  cudaStreamSynchronize(stream);
#endif
  const int total = data[3];  // expect-error: missing-sync
  cudaStreamSynchronize(stream);
  assert(data[3] == 5 + 11 + 18);
}
