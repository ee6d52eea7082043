// message: its temporary storage is too small
// message: its temporary storage is not device memory
// message: its output is its input
// message: it only says how much it needs, and does no work
#include <cub/cub.cuh>

int main() {
  int *in, *out, *shorter, on_host[100] = {};
  void* storage;
  cudaMalloc(&in, 100 * sizeof(int));
  cudaMalloc(&out, 100 * sizeof(int));
  cudaMalloc(&shorter, 99 * sizeof(int));
  cudaMemset(in, 0, 100 * sizeof(int));
  size_t bytes = 0, none = 0;
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, in, out, 100);
  cudaMalloc(&storage, bytes);
  size_t more = bytes + 1;

  cub::DeviceScan::InclusiveSum(storage, bytes, in, shorter, 100);  // expect-error: out-of-bounds
  cub::DeviceScan::InclusiveSum(storage, bytes, out, in, 100);  // expect-error: uninitialized-read
  cudaMemset(in, 0, 100 * sizeof(int));
  cub::DeviceScan::InclusiveSum(storage, none, in, out, 100);  // expect-warning: failed-call
  cub::DeviceScan::InclusiveSum(storage, more, in, out, 100);  // expect-error: out-of-bounds
  cub::DeviceScan::InclusiveSum(&storage, bytes, in, out, 100);  // expect-error: wrong-memory-space
  cub::DeviceRadixSort::SortKeys(storage, bytes, in, in, 100);  // expect-warning: aliased-restrict
  cub::DeviceReduce::Sum(nullptr, bytes, in, out, 100);  // expect-warning: failed-call
  cub::DeviceScan::InclusiveSum(storage, bytes, on_host, out, 100);  // expect-error: wrong-memory-space
  cudaDeviceSynchronize();
}
